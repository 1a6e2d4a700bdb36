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
	d, err := j.compare(ctx)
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
		j.note(j.census.lists.notes()...)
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
		if j.summary.Discarded, err = j.hub.DiscardDroppedRows(ctx, d.dropped.messages()); err == nil {
			err = j.deleteMissing(ctx)
		}
	}
	return cmp.Or(err, j.census.failure)
}

func (j *Job) deleteMissing(ctx context.Context) error {
	remaining := map[string]bool{} // the IDs of the other copies of records that lose one
	err := j.hub.EachCopy(ctx, j.begun, func(copies []hub.HeldCopy) error {
		missing, losesOne := where(copies, j.isMissing), map[model.RecordID]bool{}
		for _, held := range missing {
			losesOne[held.Record] = true
		}
		for _, held := range copies {
			if losesOne[held.Record] && isLive(held) && j.census.listed.names(held) {
				remaining[held.ExternalID] = true
			}
		}
		return j.tell(ctx, missing, true, func(*model.Message) { j.summary.Missing++ })
	})
	if err != nil || len(remaining) == 0 {
		return err
	}
	return j.sendAgain(ctx, remaining)
}

// sendAgain imports the rows with some IDs once more. While their system still had
// a second copy of the record, they were echoes wherever that one had given the value.
func (j *Job) sendAgain(ctx context.Context, ids map[string]bool) error {
	j.isWanted = func(next entry) bool {
		return slices.ContainsFunc(next.ExternalIDs, func(id string) bool { return ids[id] })
	}
	return j.send(ctx, func(_ []entry, answers []*model.Message) error {
		for _, answer := range answers {
			switch {
			case answer.IsErased: // It is reported already.
			case isRefused(answer):
				j.census.fail("replace a deleted copy's values with", answer)
			case answer.Status == model.Accepted && answer.Objects[0].Outcome == model.Updated && j.census.updated.add(answer.Record):
				j.recountAsUpdated(1)
			}
		}
		return nil
	})
}

func (j *Job) recountAsUpdated(messages int) {
	j.summary.Unchanged, j.summary.Updated = j.summary.Unchanged-messages, j.summary.Updated+messages
}

func (j *Job) restoreReturned(ctx context.Context, areAnyLive bool) (err error) {
	restored := 0
	count := func(answer *model.Message) {
		if isRefused(answer) && !j.request.DryRun { // A dry run has not stored the rows, which may clear the way.
			j.census.fail("restore", answer)
			return
		}
		restored++
		if answer.Status == model.Accepted && answer.Remarks.WasDeleted && answer.Objects[0].Outcome != model.Deleted {
			j.recountAsUpdated(j.stayDeleted[answer.Record])
			j.census.updated.add(answer.Record)
			delete(j.stayDeleted, answer.Record)
		}
	}
	restore := func(copies []hub.HeldCopy) error { return j.tell(ctx, where(copies, j.hasReturned), false, count) }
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

// tell sends the word that copies are deleted or are there, and visits the answers. A refused deletion stops it.
func (j *Job) tell(ctx context.Context, copies []hub.HeldCopy, areDeleted bool, visit func(*model.Message)) error {
	for batch := range slices.Chunk(copies, model.MaxBatch) {
		messages, err := j.ingest(ctx, xslices.Map(batch, func(held hub.HeldCopy) model.Payload { return j.wordOn(held, areDeleted) }))
		if err != nil {
			return err
		}
		for _, message := range messages {
			if areDeleted && isRefused(message) {
				return fault.New(fault.Conflict, "The rows went in, but the import stopped after %d deletions: %s", j.summary.Missing, describeProblems(message.Problems))
			}
			visit(message)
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
