package model

import (
	"maps"
	"slices"
	"strconv"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/xslices"
)

// MaxSubscriberID is the highest number of an integration that a feed's row has room for.
const MaxSubscriberID = 1<<16 - 1

// FeedKey names a feed: an integration, and either a record or, for notices, one of its messages.
type FeedKey struct {
	Subscriber config.IntegrationID
	Record     RecordID
	Message    MessageID
}

// Token is announced when the feed's CREATE stops being out.
func (k FeedKey) Token() Token {
	return TokenOf("feed " + strconv.Itoa(int(k.Subscriber)) + " " + strconv.FormatInt(int64(k.Record), 10))
}

// Feed is what one subscriber has of one record, and what it is due. A subscriber that was never
// handed anything, and has only said what won, needs none stored: its own claims are its trails.
type Feed struct {
	FeedKey
	Shape config.ShapeID // 0 for notices

	State  FeedState
	Action Action // of the delivery that is due or out
	// DueAt is the end of a lease or a back-off. In other states it is when the state began.
	DueAt Instant
	// Out is the delivery that was handed out and is not settled.
	Out *Delivery
	// LastHanded and LastAcknowledged are the HandedAt of those deliveries.
	LastHanded, LastAcknowledged Instant
	// Version is the last version of the record that the subscriber was in step with.
	Version int

	// Trails has those of the record, of its parts, and of the records that show through its references.
	Trails map[RecordID][]Trail
	// Unnamed lists the references that last went out without an ID of the subscriber's, or have lost it since. It is sorted.
	Unnamed []RecordID
	// Absorbed lists the records whose merge into this one the subscriber has yet to be told of.
	Absorbed []RecordID
	// Blockers are what a Blocked feed waits for. Excused are those that an admin has let it pass.
	Blockers, Excused []RecordID
	// WithheldBy is the other integration's CREATE that a Withheld record may turn out to be a twin of.
	WithheldBy FeedKey
	// ErasedIDs are the subscriber's IDs of an erased record. They stand nowhere else, and only until its DELETE is acknowledged.
	ErasedIDs []string

	// DoubtedVersion is the record's version when a trail was last doubted.
	DoubtedVersion int
	// Corrections counts those that were handed out for CorrectedVersion.
	Corrections, CorrectedVersion int

	IsOwed        bool // it is due whatever the trails say
	IsToldDeleted bool // it was handed a DELETE, and has acknowledged nothing later
	LacksID       bool // it acknowledged the CREATE without an ID
	QuotesOthers  bool // Trails or Out may hold values of referred records
}

// Delivery is something that was handed to an integration. A feed's key and HandedAt make its ID.
type Delivery struct {
	Action   Action
	Version  int
	Record   RecordID // for a notice, the root of an accepted message
	Payload  string   // JSON; "" once an erasure has taken it, until it is written anew
	HandedAt Instant
	LeasedAt Instant
	// MayExistSince is set while the subscriber may have acted on a CREATE without having said so.
	MayExistSince Instant
	// Absorbed is the record that a MERGE tells of.
	Absorbed RecordID
	// NewParts are the parts that the subscriber had not been handed before.
	NewParts []RecordID
	Attempts int
	Failures []Failure // the last few
}

// Failure is an attempt that did not settle a delivery.
type Failure struct {
	At     Instant
	Reason string
}

// Action is what a delivery asks for. The numbers of this and the next type are stored, so they never change.
type Action uint8

// The actions.
const (
	Create Action = iota + 1
	Update
	Delete
	Merge
	Notice
)

func (a Action) String() string {
	return [...]string{"", "CREATE", "UPDATE", "DELETE", "MERGE", "NOTICE"}[a]
}

// FeedState is where a feed stands. Those that most need an admin come first.
type FeedState uint8

// The states. A feed has a delivery out while it is Parked, Failing or Out.
const (
	Current FeedState = iota
	Parked
	Failing
	Looping
	Drifted
	Blocked
	Withheld
	Out
	Due
	Unidentified // Current, but the subscriber has given no ID
)

var feedStateNames = []string{"CURRENT", "PARKED", "FAILING", "LOOPING", "DRIFTED", "BLOCKED", "WITHHELD", "OUT", "DUE", "UNIDENTIFIED"}

func (s FeedState) String() string { return feedStateNames[s] }

// FeedStateNamed returns the state that String gives this name, or Current.
func FeedStateNamed(name string) FeedState {
	return FeedState(max(slices.Index(feedStateNames, name), 0))
}

// IsInStep reports whether the subscriber is due nothing.
func (s FeedState) IsInStep() bool { return s == Current || s == Unidentified }

// FeedCounts holds a number of feeds for each state but Current.
type FeedCounts [Unidentified + 1]int

// Trail returns a field's trail, and whether the feed keeps it. One that it does not keep starts with the subscriber's
// own claim or, if the record was handed out without the field, with null. Only a Clone's trail may be changed.
func (f *Feed) Trail(record *Record, field config.FieldID) (trail Trail, isKept bool) {
	for _, kept := range f.Trails[record.ID] {
		if kept.Field == field {
			return kept, true
		}
	}
	trail.Field = field
	if cell := record.Cell(field); cell != nil && cell.ClaimOf(f.Subscriber) != nil {
		trail.Entries = []TrailEntry{{Value: cell.ClaimOf(f.Subscriber).Value}}
	} else if f.WasHanded(record.ID) {
		trail.Entries = []TrailEntry{{}}
	}
	return trail, false
}

// WasHanded reports whether the subscriber was handed this record or part.
func (f *Feed) WasHanded(id RecordID) bool {
	return id == f.Record && f.LastHanded != 0 || slices.ContainsFunc(f.Trails[id], func(trail Trail) bool { return trail.End().WasHanded() })
}

// Keep stores a trail of a record.
func (f *Feed) Keep(id RecordID, trail Trail) {
	if f.Trails == nil {
		f.Trails = map[RecordID][]Trail{}
	}
	if at := slices.IndexFunc(f.Trails[id], func(kept Trail) bool { return kept.Field == trail.Field }); at >= 0 {
		f.Trails[id][at] = trail
	} else {
		f.Trails[id] = append(f.Trails[id], trail)
	}
}

// Acknowledge notes on the trails that a record's delivery has arrived.
func (f *Feed) Acknowledge(with RecordID, at Instant) {
	for _, trails := range f.Trails {
		for i := range trails {
			trails[i].acknowledge(with, at)
		}
	}
}

// Inherit takes over all the trails of a copy that moves to the feed's record from another, as that one was before.
func (f *Feed) Inherit(record *Record, from *Feed, other *Record) {
	f.Join(record, from, other)
	for id, trails := range from.Clone().Trails {
		if id != other.ID && f.Trails[id] == nil {
			for _, trail := range trails {
				f.Keep(id, trail)
			}
		}
	}
	f.QuotesOthers = f.QuotesOthers || from.QuotesOthers
}

// Join adds the trails of another record or part to those of one that it becomes. An echo of either is then an echo.
func (f *Feed) Join(record *Record, from *Feed, other *Record) {
	// Where the other was handed out without a field, its copy has null there.
	fields := xslices.Map(slices.Concat(other.Cells, record.Cells), func(cell Cell) config.FieldID { return cell.Field })
	for _, field := range xslices.Distinct(fields) {
		trail, _ := from.Trail(other, field)
		if len(trail.Entries) == 0 {
			continue
		}
		own, _ := f.Trail(record, trail.Field)
		trail.Entries = slices.Concat(own.Entries, trail.Entries)
		trail.InCopies = xslices.Distinct(slices.Concat(own.InCopies, trail.InCopies))
		for j := len(own.Entries); j < len(trail.Entries) && len(own.Entries) > 0; j++ {
			trail.Entries[j].IsCrossed = true
		}
		trail.dropRepeats()
		f.Keep(record.ID, trail)
	}
}

// AddStandIns makes a list on the trails an echo also with stand-ins in the place of some parts.
func (f *Feed) AddStandIns(standIns map[RecordID]RecordID) {
	for _, trails := range f.Trails {
		for i := range trails {
			trails[i].addStandIns(standIns)
		}
	}
}

// Clone returns a feed that shares nothing changeable with f.
func (f *Feed) Clone() *Feed {
	clone := *f
	clone.Unnamed, clone.Absorbed = slices.Clone(f.Unnamed), slices.Clone(f.Absorbed)
	clone.Trails = maps.Clone(f.Trails)
	for id, trails := range clone.Trails {
		trails = slices.Clone(trails)
		for i := range trails {
			trails[i].Entries = slices.Clone(trails[i].Entries)
		}
		clone.Trails[id] = trails
	}
	if f.Out != nil {
		clone.Out = new(*f.Out)
	}
	return &clone
}
