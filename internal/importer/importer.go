// Package importer sends the rows of files to the hub, for the command and the import page alike.
// It reads every file to its end before it stores anything.
//
// A file is opened as a source, whose rows make entries. These go to the hub in batches: first to be
// surveyed, then to be sent. Each one's outcome is counted, and complete files delete what they lack.
package importer

import (
	"cmp"
	"context"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// Job is one import.
type Job struct {
	hub     *hub.Hub
	caller  hub.Caller
	request Request
	begun   hub.Import    // zero for files of whole messages
	asOf    model.Instant // when the files were exported or, if that is not said, when the import began

	report       func(Event)
	sources      []*source
	summary      Summary
	done         int     // rows
	census       *census // nil unless the files are complete
	waiting      *hub.WaitingPayloads
	refusals     refusals
	placeholders placeholders
	spared       spared
	lost         lost
	changed      changed
	partsRemoved int
	stayDeleted  map[model.RecordID]int // messages about records that were deleted already
	isWanted     func(entry) bool       // nil for all

	series   *decide.Series // nil for whole messages
	disputed map[int64]bool // by the entry's number
	outdated int            // values that were left out
}

// Begin checks a request and the caller's right to it. It comes before the upload of the files.
func Begin(ctx context.Context, h *hub.Hub, caller hub.Caller, request Request) (*Job, error) {
	job := &Job{
		hub: h, caller: caller, request: request,
		placeholders: placeholders{}, spared: spared{}, lost: lost{}, changed: changed{}, stayDeleted: map[model.RecordID]int{},
	}
	err := request.Check()
	switch {
	case err != nil:
	case request.Shape == "":
		err = h.MaySend(caller)
	default:
		if job.begun, err = h.BeginImport(ctx, caller, request.Integration, request.Shape); err == nil {
			job.asOf, err = exportTime(request.ExportedAt, job.begun)
		}
	}
	return job, err
}

func exportTime(written string, begun hub.Import) (model.Instant, error) {
	switch stamp, err := value.ReadText(value.Timestamp, written, begun.Sender.TimeZone); {
	case err != nil:
		return 0, fault.New(fault.Invalid, "--exported-at: %s.", err)
	case stamp.IsNull():
		return begun.Began, nil
	default:
		return min(model.InstantOf(stamp.Time()), begun.Began), nil
	}
}

// Run imports the files, and reports all news but the last. What went in before an error stays.
func (j *Job) Run(ctx context.Context, uploads []Upload, report func(Event)) (Summary, error) {
	j.report = report
	defer func() {
		for _, source := range j.sources {
			_ = source.Close() // The caller removes the whole folder.
		}
	}()
	for _, upload := range uploads {
		if err := j.open(ctx, upload); err != nil {
			return Summary{}, inFile(upload.Name, err)
		}
	}
	if err := j.checkMap(); err != nil {
		return Summary{}, err
	}
	if err := j.deferSupplements(ctx); err != nil {
		return Summary{}, err
	}
	if err := j.findRefusals(ctx); err != nil {
		return Summary{}, err
	}
	if j.request.Complete {
		j.census = &census{listed: newPresence(), lists: newListTallies(j.begun.Shape), updated: recordSet{}}
	}
	err := j.send(ctx, func(batch []entry, answers []*model.Message) error { return j.countBatch(ctx, batch, answers) })
	if err == nil {
		err = cmp.Or(j.takeStock(), j.discardReplaced(ctx))
	}
	if err == nil && j.request.Complete {
		err = j.complete(ctx)
	}
	j.noteStayDeleted()
	return j.summary, err
}
