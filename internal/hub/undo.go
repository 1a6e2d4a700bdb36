package hub

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/xslices"
)

// revisionsInStep bounds how many revisions of other senders one step of an undo passes over.
const revisionsInStep = 20_000

// Effect is what an undo or a redecide does.
type Effect struct {
	model.Effect
	Job model.JobID // 0 in a dry run

	// undoLists is set for a forecast, whose lists are not stored. It has only the first to delete.
	undoLists
}

// Undo takes back what an integration has said since a moment. It returns the whole effect,
// which is a forecast in a dry run, and while the job is still running.
func (h *Hub) Undo(ctx context.Context, caller Caller, integrationKey string, since time.Time, isDryRun bool) (Effect, error) {
	if err := caller.require("undo messages", Admin); err != nil {
		return Effect{}, err
	}
	// The snapshot is from before the first step, so that a forecast includes that.
	return readResult(ctx, h, func(s *snapshot) (Effect, error) {
		state, err := s.planUndo(integrationKey, since)
		if err != nil {
			return Effect{}, err
		}
		job := &model.Job{}
		if !isDryRun {
			if job, err = h.startUndo(ctx, caller, state); err != nil {
				return Effect{}, err
			}
			if job.FinishedAt != 0 {
				return Effect{Effect: job.Effect, Job: job.ID}, nil
			}
		}
		effect, err := s.forecastUndo(state)
		effect.Job = job.ID
		return effect, err
	})
}

func (s *snapshot) planUndo(integrationKey string, since time.Time) (state model.JobState, err error) {
	integration, err := IntegrationNamed(s.config, integrationKey)
	if err != nil {
		return state, err
	}
	state.Withdrawal = model.Withdrawal{Sender: integration.ID, Since: model.InstantOf(since), Until: s.now()}
	if state.Withdrawal.Since > state.Withdrawal.Until {
		return state, fault.New(fault.Invalid, "%s has not come yet: the hub's time is %s. Check the time zone.",
			since.UTC().Format(time.RFC3339), state.Withdrawal.Until.Time().Format(time.RFC3339))
	}
	first, err := s.FirstRevisionSince(state.Withdrawal.Since, s.state.LastRevisionID)
	if err != nil {
		return state, err
	}
	state.Cursor = first - 1
	state.Total = s.state.LastRevisionID - state.Cursor
	return state, s.checkIsNoTimeOfChange(state.Withdrawal, first)
}

// checkIsNoTimeOfChange refuses a moment that was copied from a record's history. That is just after the
// receipt of the change's message, so the undo would pass over the very change, and look as if it had worked.
func (s *snapshot) checkIsNoTimeOfChange(withdrawal model.Withdrawal, firstRevision int64) error {
	revisions, _, err := s.RevisionsBy(withdrawal.Sender, firstRevision-1, firstRevision, 1)
	if err != nil || len(revisions) == 0 {
		return err
	}
	change, since := revisions[0], withdrawal.Since.Time()
	isShownAsSince := func(precision time.Duration) bool { return change.At.Time().Truncate(precision).Equal(since) }
	if !slices.ContainsFunc([]time.Duration{time.Microsecond, time.Millisecond, time.Second}, isShownAsSince) {
		return nil
	}
	for _, said := range change.Statements {
		if said.Message != 0 && said.Message == change.Cause.Message && said.ReceivedAt < withdrawal.Since {
			return fault.New(fault.Invalid, "Message %d was stored at %s, but received at %s, and an undo goes by the receipt. "+
				"To take it back too, give that time or an earlier one. To leave it, give a later one.",
				said.Message, since.Format(time.RFC3339Nano), said.ReceivedAt.Time().Format(time.RFC3339Nano))
		}
	}
	return nil
}

func (h *Hub) startUndo(ctx context.Context, caller Caller, state model.JobState) (job *model.Job, err error) {
	err = h.write(ctx, func(w *work) error {
		state.Withdrawal.Until = w.world.Tick()
		job = w.newJob(model.UndoJob, caller.Name, state)
		summary := fmt.Sprintf("Undid what %s said since %s.", w.config.IntegrationKey(state.Withdrawal.Sender), state.Withdrawal.Since.Time().Format(time.RFC3339))
		if err := w.audit(caller.Name, model.AuditEntry{Action: model.AuditUndo, Summary: summary, Job: job.ID}); err != nil {
			return err
		}
		return w.start(job)
	})
	return job, err
}

// undoSome takes one step. It goes on to the very end of the revisions, since a split may move statements while the job runs.
func (w *work) undoSome(job *model.Job, met metRecords) (isDone bool, err error) {
	// Waiting messages go first, or they would bring back what is taken.
	if discarded, err := w.discardWaiting(job); err != nil || discarded == pageSize {
		return false, err
	}
	undone, err := w.snapshot().undoNext(w.world, &job.JobState, job.Actor, met)
	if err != nil {
		return false, err
	}
	return job.Cursor >= w.State.LastRevisionID, w.AddReviews(job.ID, undone.toReview)
}

func (w *work) discardWaiting(job *model.Job) (count int, err error) {
	query, err := w.snapshot().waitingIn(job.Withdrawal)
	if err != nil {
		return 0, err
	}
	messages, err := w.Log(query, store.LogPage{Count: pageSize})
	if err != nil {
		return 0, err
	}
	for _, message := range messages {
		discard(message)
	}
	job.Effect.MessagesDiscarded += len(messages)
	return len(messages), w.UpdateMessages(messages)
}

func (s *snapshot) waitingIn(withdrawal model.Withdrawal) (query store.LogQuery, err error) {
	query = store.LogQuery{Sender: withdrawal.Sender, Statuses: []model.Status{model.Waiting}}
	if query.From, err = s.FirstMessageSince(withdrawal.Since, s.state.LastMessageID); err != nil {
		return query, err
	}
	query.Below, err = s.FirstMessageSince(withdrawal.Until+1, s.state.LastMessageID)
	return query, err
}

// metRecords is what the steps of an undo remember, so that a record with many revisions is read and counted once.
// A job can do without: after a restart it finds that such a record has nothing left to take back.
type metRecords map[model.RecordID]struct{ isUndone, isCounted bool }

// undoNext undoes the records that the next revisions name. It lists those that are deleted or to be reviewed, and counts in state.
func (s *snapshot) undoNext(world *decide.World, state *model.JobState, actor string, met metRecords) (listed undoLists, err error) {
	withdrawal := state.Withdrawal
	revisions, through, err := s.RevisionsBy(withdrawal.Sender, state.Cursor, min(state.Cursor+revisionsInStep, s.state.LastRevisionID), pageSize)
	if err != nil {
		return listed, err
	}
	state.Cursor, state.Done = through, state.Done+through-state.Cursor

	var ids []model.RecordID
	for _, revision := range revisions {
		known := met[revision.Record]
		if !known.isUndone && (withdrawal.CoversMerge(revision) || slices.ContainsFunc(revision.Statements, withdrawal.Covers)) {
			known.isUndone = true
			met[revision.Record], ids = known, append(ids, revision.Record)
		}
	}
	for _, undone := range world.Undo(ids, withdrawal, actor) {
		if known := met[undone.Record]; !known.isCounted {
			known.isCounted = true
			met[undone.Record] = known
			state.Effect.Add(undone.Effect)
		}
		if undone.Effect.RecordsToReview > 0 {
			listed.toReview = append(listed.toReview, undone.Record)
		}
		if undone.Effect.RecordsDeleted > 0 {
			listed.toDelete = append(listed.toDelete, undone.Record)
		}
	}
	return listed, world.Err()
}

// forecastUndo takes all the steps of an undo, each in a World that is thrown away.
func (s *snapshot) forecastUndo(state model.JobState) (Effect, error) {
	waiting, err := s.waitingIn(state.Withdrawal)
	if err == nil {
		state.Effect.MessagesDiscarded, err = s.CountLog(waiting)
	}
	toReview, toDelete := []model.RecordID{}, []model.RecordID{}
	for met := (metRecords{}); err == nil && state.Cursor < s.state.LastRevisionID; {
		var more undoLists
		more, err = s.undoNext(s.trialWorld(), &state, "", met)
		toReview = append(toReview, more.toReview...)
		toDelete = append(toDelete, more.toDelete[:min(len(more.toDelete), mostDeletionsListed-len(toDelete))]...)
	}
	return Effect{Effect: state.Effect, undoLists: undoLists{toReview: xslices.SortedSet(toReview), toDelete: toDelete}}, err
}
