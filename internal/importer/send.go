package importer

import (
	"context"
	"iter"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/errgroup"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// batchBytes keeps a batch of large messages from holding up other senders, and from filling the memory.
const batchBytes = 256 << 10

// entry is a message with the rows that it was made of. One with a Fault is not sent.
type entry struct {
	columns.Object
	source *source
	meta   model.Meta
}

// send reads the next batch while the hub stores the last.
func (j *Job) send(ctx context.Context) error {
	batches := make(chan []entry, 1)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(guarded(func() error {
		defer close(batches)
		return j.cutBatches(ctx, batches)
	}))
	group.Go(guarded(func() error {
		for batch := range batches {
			if err := j.sendBatch(ctx, batch); err != nil {
				return err
			}
			j.report(Event{Progress: &Progress{Done: j.done, Total: j.summary.Rows}})
		}
		return nil
	}))
	return group.Wait()
}

// guarded keeps a panic to this import. Outside a request's own goroutine, it would end the hub.
func guarded(work func() error) func() error {
	return func() (err error) {
		defer fault.Recover(&err)
		return work()
	}
}

func (j *Job) cutBatches(ctx context.Context, batches chan<- []entry) error {
	var batch []entry
	size := 0
	handOver := func() error {
		select {
		case batches <- batch:
			batch, size = nil, 0
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	for _, source := range j.sources {
		for next, err := range j.entries(ctx, source) {
			if batch, size = append(batch, next), size+len(next.Data); err == nil && (len(batch) == model.MaxBatch || size > batchBytes) {
				err = handOver()
			}
			if err != nil {
				return err
			}
		}
	}
	return handOver()
}

func (j *Job) entries(ctx context.Context, from *source) iter.Seq2[entry, error] {
	if from.layout == nil {
		return func(yield func(entry, error) bool) {
			for row, err := range from.All(ctx) {
				payload, cause := readMessage(row)
				if !yield(entry{columns.Object{Rows: []int{row.Index}, Data: payload.Data, Fault: cause}, from, payload.Meta}, err) {
					return
				}
			}
		}
	}
	meta := model.Meta{IntegrationKey: j.begun.Sender.Key, Shape: j.begun.Shape.Name, IsSnapshot: true}
	return func(yield func(entry, error) bool) {
		for object, err := range from.layout.Objects(ctx) {
			if !yield(entry{object, from, meta}, err) {
				return
			}
		}
	}
}

func (j *Job) sendBatch(ctx context.Context, batch []entry) error {
	payloads := make([]model.Payload, 0, len(batch))
	for _, next := range batch {
		if next.Fault == "" {
			payloads = append(payloads, model.Payload{Meta: next.meta, Data: next.Data})
		}
	}
	messages, err := j.ingest(ctx, payloads)
	if err != nil {
		return err
	}
	for _, next := range batch {
		if j.done += len(next.Rows); next.Fault == "" {
			next.Fault, messages = j.count(next, messages[0]), messages[1:]
		}
		if next.Fault == "" {
			continue
		}
		if err := j.reject(next); err != nil {
			return err
		}
	}
	return nil
}

// ingest gives way to other senders while the hub is overloaded.
func (j *Job) ingest(ctx context.Context, payloads []model.Payload) ([]*model.Message, error) {
	switch {
	case len(payloads) == 0 || ctx.Err() != nil:
		return nil, ctx.Err()
	case j.request.DryRun:
		return j.hub.DryRun(ctx, j.caller, payloads)
	}
	return backoff.Retry(ctx, func() ([]*model.Message, error) {
		messages, err := j.hub.Ingest(ctx, j.caller, payloads)
		if err != nil && fault.CodeOf(err) != fault.Overloaded {
			err = backoff.Permanent(err)
		}
		return messages, err
	})
}
