package importer

import (
	"context"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/xslices"
)

// findOutdated follows the survey, and prepares leaveOutOutdated.
func (j *Job) findOutdated(ctx context.Context) error {
	if j.series == nil {
		return nil
	}
	if j.disputed = j.series.Disputed(); len(j.disputed) == 0 {
		return nil
	}
	err := j.eachBatch(ctx, func(batch []entry) error {
		return j.eachDisputed(ctx, batch, func(world *decide.World, next *entry, message *decide.Parsed) {
			j.series.Note(world, next.number, message)
		})
	})
	if !j.series.HasOutdated {
		j.disputed = nil
	}
	return err
}

func (j *Job) leaveOutOutdated(ctx context.Context, batch []entry) error {
	return j.eachDisputed(ctx, batch, func(world *decide.World, next *entry, message *decide.Parsed) {
		var count int
		next.Data, count = j.series.Trim(world, next.number, message)
		j.outdated += count
	})
}

func (j *Job) eachDisputed(ctx context.Context, batch []entry, visit func(*decide.World, *entry, *decide.Parsed)) error {
	var disputed []*entry
	for i := range batch {
		if j.disputed[batch[i].number] {
			disputed = append(disputed, &batch[i])
		}
	}
	if len(disputed) == 0 {
		return nil
	}
	return j.hub.Rehearse(ctx, xslices.Map(disputed, (*entry).payload), func(world *decide.World, at int, message *decide.Parsed) {
		visit(world, disputed[at], message)
	})
}
