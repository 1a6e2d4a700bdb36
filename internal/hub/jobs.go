package hub

import (
	"cmp"
	"context"
	"time"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// jobRunner does the jobs on records one after another, a step in each transaction, so that ingest has a turn between any two.
type jobRunner struct {
	*worker
	hub     *Hub
	current model.JobID
	met     metRecords // by the current job
}

func newJobRunner(h *Hub) *jobRunner {
	runner := &jobRunner{hub: h}
	runner.worker = h.addWorker("jobs", runner.takeStep)
	return runner
}

var nextJobOnRecords = store.JobQuery{Kinds: []model.JobKind{model.UndoJob, model.RedecideJob}, IsRunning: true, IsOldestFirst: true}

func (r *jobRunner) takeStep(ctx context.Context) (time.Duration, error) {
	jobs, err := readResult(ctx, r.hub, func(s *snapshot) ([]*model.Job, error) { return s.Jobs(nextJobOnRecords, 1) })
	if len(jobs) == 0 {
		r.current, r.met = 0, nil
		return untilWoken, err
	}
	err = r.hub.write(ctx, func(w *work) error {
		jobs, err := w.Jobs(nextJobOnRecords, 1) // Another process may have gone on with it.
		if len(jobs) == 0 {
			return err
		}
		if jobs[0].ID != r.current {
			r.current, r.met = jobs[0].ID, metRecords{}
		}
		return w.advance(jobs[0], r.met)
	})
	if err != nil {
		r.current = 0
	}
	return 0, err
}

func (w *work) newJob(kind model.JobKind, actor string, state model.JobState) *model.Job {
	return &model.Job{ID: w.NewJobID(), Kind: kind, Actor: actor, StartedAt: w.world.Clock, JobState: state}
}

// start takes a job's first step at once, so that a small job is done when its call answers.
func (w *work) start(job *model.Job) error {
	w.thenWake(w.hub.jobs.worker)
	return w.advance(job, metRecords{})
}

func (w *work) advance(job *model.Job, met metRecords) (err error) {
	var isDone bool
	if job.Kind == model.UndoJob {
		isDone, err = w.undoSome(job, met)
	} else {
		isDone, err = w.redecideSome(job)
	}
	if err != nil {
		return err
	}
	if isDone {
		return w.finish(job)
	}
	return w.SaveJob(job)
}

func (w *work) finish(job *model.Job) error {
	job.FinishedAt = w.world.Clock
	return w.SaveJob(job)
}

// Jobs returns the latest jobs, newest first: all, or only those that are still running.
func (h *Hub) Jobs(ctx context.Context, caller Caller, isRunning bool, count int) ([]*model.Job, error) {
	return h.jobsWhere(ctx, caller, store.JobQuery{IsRunning: isRunning}, count)
}

// Job returns a job, or nil.
func (h *Hub) Job(ctx context.Context, caller Caller, id model.JobID) (*model.Job, error) {
	jobs, err := h.jobsWhere(ctx, caller, store.JobQuery{IDs: []model.JobID{id}}, 1)
	if len(jobs) == 0 {
		return nil, err
	}
	return jobs[0], nil
}

func (h *Hub) jobsWhere(ctx context.Context, caller Caller, query store.JobQuery, count int) ([]*model.Job, error) {
	if err := cmp.Or(caller.require("follow jobs", Admin), checkPageSize(count)); err != nil || count == 0 {
		return nil, err
	}
	return readResult(ctx, h, func(s *snapshot) ([]*model.Job, error) { return s.Jobs(query, count) })
}
