package importer

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// census is what complete files tell of their sender's copies.
type census struct {
	listed *presence
	lists  listTallies
	erased int // rows that were rejected, but leave no doubt which copy they are
	// unrestored is why the first copy that the files have again could not come back.
	unrestored error
}

// listErased is for a system that must retain an erased person. That row would otherwise stop its deletions every night.
func (j *Job) listErased(sent entry, problems []model.Problem) {
	if len(sent.ExternalIDs) > 0 && !slices.ContainsFunc(problems, func(problem model.Problem) bool { return problem.Code != model.Erased }) {
		j.census.listed.add(0, sent.ExternalIDs)
		j.census.erased += len(sent.Rows)
	}
}

// complete deletes the sender's copies that the files lack, unless they look incomplete, and brings back those that earlier files lacked.
func (j *Job) complete(ctx context.Context) error {
	j.census.listed.seal()
	held, missing, returned := 0, 0, 0
	err := j.hub.EachCopy(ctx, j.begun, func(copies []hub.HeldCopy) error {
		held += len(where(copies, func(held hub.HeldCopy) bool { return !held.IsDeleted }))
		missing, returned = missing+len(where(copies, j.isMissing)), returned+len(where(copies, j.hasReturned))
		j.checkLists(copies)
		return nil
	})
	if err != nil {
		return err
	}
	if !j.request.DryRun {
		held -= j.summary.Created // The share is of what was there before, or a wrong file could make room for itself.
	}
	isSuspect := missing > 0 && 10*missing > held && !j.request.Yes
	if !isSuspect {
		if err := j.restoreReturned(ctx, returned > 0); err != nil {
			return err
		}
	}
	isWhole := j.summary.Rejected+j.summary.Waiting <= j.census.erased
	if isWhole {
		j.note(j.census.lists.notes()...)
	}
	switch {
	case !isWhole:
		j.summary.Withheld = "not every row was accepted, so it is not certain what the files lack."
	case isSuspect:
		j.summary.Withheld = fmt.Sprintf("%d of %d identities would go, which is more than a tenth. If that is right, add --yes.", missing, max(held, missing))
	case j.request.DryRun:
		j.summary.Missing = missing
	case missing > 0:
		err = j.hub.EachCopy(ctx, j.begun, func(copies []hub.HeldCopy) error {
			return j.tell(ctx, where(copies, j.isMissing), true, &j.summary.Missing)
		})
	}
	return cmp.Or(err, j.census.unrestored)
}

func (j *Job) checkLists(copies []hub.HeldCopy) {
	for _, held := range copies {
		if len(j.census.lists) > 0 && !held.IsDeleted && j.census.listed.covers(held) {
			j.census.lists.check(held)
		}
	}
}

func (j *Job) restoreReturned(ctx context.Context, areAnyLive bool) (err error) {
	restored := 0
	restore := func(copies []hub.HeldCopy) error { return j.tell(ctx, where(copies, j.hasReturned), false, &restored) }
	if areAnyLive {
		err = j.hub.EachCopy(ctx, j.begun, restore)
	}
	if err == nil {
		err = j.hub.EachCopyOfDeleted(ctx, j.begun, restore)
	}
	if restored > 0 {
		j.note(fmt.Sprintf("Identities that earlier files lacked, and that are now restored: %d.", restored))
	}
	return err
}

func (j *Job) isMissing(held hub.HeldCopy) bool {
	return !held.IsDeleted && held.HeardAt <= j.asOf && !j.census.listed.covers(held)
}

func (j *Job) hasReturned(held hub.HeldCopy) bool {
	return held.IsDeleted && held.IsMissing && held.DeletedAt < j.asOf && j.census.listed.names(held)
}

func where(copies []hub.HeldCopy, holds func(hub.HeldCopy) bool) []hub.HeldCopy {
	return slices.DeleteFunc(slices.Clone(copies), func(held hub.HeldCopy) bool { return !holds(held) })
}

// tell sends the word that copies are deleted or are there, and counts them.
func (j *Job) tell(ctx context.Context, copies []hub.HeldCopy, areDeleted bool, count *int) error {
	if j.request.DryRun {
		*count += len(copies)
		return nil
	}
	for batch := range slices.Chunk(copies, model.MaxBatch) {
		messages, err := j.ingest(ctx, xslices.Map(batch, func(held hub.HeldCopy) model.Payload { return j.wordOn(held, areDeleted) }))
		if err != nil {
			return err
		}
		for _, message := range messages {
			switch {
			case message.Status != model.Rejected:
				*count++
			case areDeleted:
				return fault.New(fault.Conflict, "The rows went in, but --complete stopped after %d deletions: %s", *count, describeProblems(message.Problems))
			case j.census.unrestored == nil:
				j.census.unrestored = fault.New(fault.Conflict, "The rows went in, but --complete could not restore %s: %s", fault.Cut(message.Data), describeProblems(message.Problems))
			}
		}
	}
	return nil
}

// wordOn loses to whatever the sender has said since. A deletion has the files' time, and a restoration just
// after the deletion. It restores by that date alone, since `isDeleted: false` would also undo another system's deletion.
func (j *Job) wordOn(held hub.HeldCopy, isDeleted bool) model.Payload {
	object := map[string]any{config.ExternalID: held.ExternalID}
	if held.ExternalID == "" {
		object = map[string]any{config.HiveID: j.hub.HiveIDs().Format(held.Record)}
	}
	at := min(max(held.DeletedAt, held.RecordDeletedAt)+1, j.begun.Began)
	if isDeleted {
		object[config.IsDeleted], at = true, j.asOf
	}
	data, _ := json.Marshal(object) // It holds only text and a boolean.
	meta := model.Meta{IntegrationKey: j.begun.Sender.Key, Shape: j.begun.Shape.Name, IsMissing: isDeleted, UpdatedAt: at.Time().Format(time.RFC3339Nano)}
	return model.Payload{Meta: meta, Data: string(data)}
}
