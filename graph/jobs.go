package graph

import (
	"context"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func (r queryResolver) Jobs(ctx context.Context, isRunning *bool, first *int) ([]*wire.Job, error) {
	jobs, err := r.hub.Jobs(ctx, CallerOf(ctx), given(isRunning), pageRequest(first, nil).First)
	return xslices.Map(jobs, r.job), err
}

func (r queryResolver) Job(ctx context.Context, id string) (*wire.Job, error) {
	job, err := r.hub.Job(ctx, CallerOf(ctx), parseID[model.JobID](id))
	return r.job(job), err
}

func (r *resolver) job(job *model.Job) *wire.Job {
	if job == nil {
		return nil
	}
	return &wire.Job{
		ID: formatID(job.ID), Kind: wire.JobKind(job.Kind), Actor: job.Actor,
		IntegrationKey: optional(r.hub.Config().IntegrationKey(job.Withdrawal.Sender)), Since: optionalTime(job.Withdrawal.Since),
		StartedAt: job.StartedAt.Time(), FinishedAt: optionalTime(job.FinishedAt), Progress: job.Progress(),
		Effect: effect(hub.Effect{Effect: job.Effect, Job: job.ID}),
	}
}
