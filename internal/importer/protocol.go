package importer

import (
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/spelling"
)

// Limits on one import.
const (
	MaxBytes = 2 << 30
	MaxFiles = 100
)

// Request says how to import some files. With no Shape, each row is a whole message.
// The hub's errors name these options by the command's flags.
type Request struct {
	Integration string            `json:"integration"`
	Shape       string            `json:"shape"`
	Map         map[string]string `json:"map"`
	// AlsoID names a column that holds the row's external ID as well as its field's value.
	AlsoID string `json:"alsoId"`
	// ExportedAt is the time of the rows that have no updatedAt. It is read as one of the sender's timestamps.
	ExportedAt string `json:"exportedAt"`

	Encoding      string       `json:"encoding"`
	Sheet         string       `json:"sheet"`
	Decimal       spelling.Way `json:"decimal"`
	Dates         spelling.Way `json:"dates"`
	FirstYear     int          `json:"firstYear"`
	ListSeparator string       `json:"listSeparator"`

	DryRun   bool `json:"dryRun"`
	Complete bool `json:"complete"`
	Yes      bool `json:"yes"`
}

// Check refuses options that contradict each other, or that do not exist.
func (r Request) Check() error {
	if r.Shape == "" && (r.Integration != "" || len(r.Map) > 0 || r.AlsoID != "" || r.ExportedAt != "" || r.Complete) {
		return fault.New(fault.Invalid, "--integration, --map, --exported-at and --complete are for rows, and need --shape")
	}
	return r.spelling().Check()
}

func (r Request) spelling() spelling.Choices {
	return spelling.Choices{Decimal: r.Decimal, Dates: r.Dates, FirstYear: r.FirstYear}
}

// Upload is a file that has been saved at Path, in a folder that the import may write to.
type Upload struct{ Name, Path string }

// Event is one piece of news from an import. It has one field besides Causes, and the last has Summary or Error.
type Event struct {
	Progress  *Progress  `json:"progress,omitempty"`
	Note      string     `json:"note,omitempty"`
	Rejection *Rejection `json:"rejection,omitempty"`
	Summary   *Summary   `json:"summary,omitempty"`
	Error     string     `json:"error,omitempty"`
	// Causes may come with Error or Note, and say the same without flags or the configuration's words.
	Causes []fault.Cause `json:"causes,omitempty"`
}

// Progress counts rows. Total is 0 while the files are still being read.
type Progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// Rejection is a row that did not go in.
type Rejection struct {
	File   int    `json:"file"`  // an index into the files
	Place  string `json:"place"` // such as "line 14"
	Reason string `json:"reason"`
	// Text is what to append to a file of that file's rejected rows. The first has the header too.
	Text string `json:"text"`
}

// Summary is the outcome of an import. Rows, Rejected and Erased count rows, and the rest count messages.
type Summary struct {
	Rows      int `json:"rows"`
	Created   int `json:"created"`
	Updated   int `json:"updated"`
	Unchanged int `json:"unchanged"`
	Deleted   int `json:"deleted"`
	Waiting   int `json:"waiting"`
	Rejected  int `json:"rejected"`
	// Erased counts those of the rejected rows that speak of an erased record.
	Erased int `json:"erased,omitempty"`
	// Overruled counts the values that were stale, outranked or read-only, and differ from the record's.
	Overruled int `json:"overruled"`
	// Missing counts the identities that Complete deleted. If Withheld says why, it deleted none.
	Missing  int    `json:"missing"`
	Withheld string `json:"withheld,omitempty"`
	// RecordsKept counts the records that lost an identity, and stay since they have another, or another holder. A dry run does not know it.
	RecordsKept int `json:"recordsKept,omitempty"`
	// NeedsYes says that Yes would let them go.
	NeedsYes bool `json:"needsYes,omitempty"`
	// Discarded counts the rows of earlier imports that still waited, and that Complete gave up since the files lack them.
	Discarded int `json:"discarded,omitempty"`
}
