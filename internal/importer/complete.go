package importer

import (
	"cmp"
	"context"
	"fmt"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
)

// census is what complete files tell of their sender's copies.
type census struct {
	listed *presence
	lists  listTallies
	erased int // rows that were rejected, but leave no doubt which copy they are
	// updated has the records of the rows that count as updated.
	updated recordSet
	// failure is why the first record could not be brought in line with the files. The others go on.
	failure error
}

func (c *census) fail(action string, refused *model.Message) {
	if c.failure == nil {
		c.failure = fault.New(fault.Conflict, "The rows went in, but the import could not %s %s: %s", action, fault.Cut(refused.Data), describeProblems(refused.Problems))
	}
}

// complete deletes the sender's copies that the files lack, unless they look incomplete, and brings back those that earlier files lacked.
func (j *Job) complete(ctx context.Context) error {
	j.census.listed.seal()
	d, err := j.findDifference(ctx)
	if err != nil {
		return err
	}
	going, before := d.missing+d.unborn, d.held+d.unborn
	if !j.request.DryRun {
		before -= j.summary.Created // The share is of what was there before, or a wrong file could make room for itself.
	}
	isSuspect := going > 0 && 10*going > before && !j.request.Yes
	if !isSuspect {
		if err := j.restoreReturned(ctx, d.returned > 0); err != nil {
			return err
		}
	}
	isWhole := j.summary.Rejected+j.summary.Waiting <= j.census.erased
	if isWhole {
		for _, cause := range j.census.lists.advice() {
			j.advise(cause)
		}
	}
	if isWhole && d.missing > 0 {
		j.note(d.noteOnMissing())
	}
	switch {
	case !isWhole:
		j.summary.Withheld = "not every row was accepted, so it is not certain what the files lack."
	case isSuspect:
		j.summary.Withheld = fmt.Sprintf("%d of %d identities would go, which is more than a tenth.", going, max(before, going))
		j.summary.NeedsYes = true
	case j.request.DryRun:
		j.summary.Missing, j.summary.Discarded = d.missing, len(d.dropped.messages())
	case going > 0:
		// The rows go first, so that one which has gone in meanwhile is deleted with the rest.
		if j.summary.Discarded, err = j.hub.DiscardRows(ctx, hub.Dropped, j.begun, d.dropped.messages()); err == nil {
			err = j.deleteMissing(ctx)
		}
	}
	return cmp.Or(err, j.census.failure)
}
