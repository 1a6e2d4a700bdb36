package importer

import (
	"context"
	"iter"
	"slices"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/errgroup"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// batchBytes keeps a batch of large messages from holding up other senders, and from filling the memory.
const batchBytes = 256 << 10

func (j *Job) send(ctx context.Context) (err error) {
	if j.waiting, err = j.hub.FindWaiting(ctx, j.caller, j.begun); err != nil {
		return err
	}
	entries, err := j.trimmedEntries(ctx)
	if err != nil {
		return err
	}
	if err := j.sendEntries(ctx, entries); err != nil {
		return err
	}
	return j.sendTrimmedInVain(ctx)
}

// sendEntries reads the next batch while the hub stores the last.
func (j *Job) sendEntries(ctx context.Context, entries iter.Seq2[entry, error]) error {
	batches := make(chan []entry, 1)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(guarded(func() error {
		defer close(batches)
		return cutBatches(ctx, entries, batches)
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

func cutBatches(ctx context.Context, entries iter.Seq2[entry, error], batches chan<- []entry) error {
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
	for next, err := range entries {
		if batch, size = append(batch, next), size+len(next.Data); err == nil && (len(batch) == model.MaxBatch || size > batchBytes) {
			err = handOver()
		}
		if err != nil {
			return err
		}
	}
	return handOver()
}

func (j *Job) sendBatch(ctx context.Context, batch []entry) error {
	messages, err := j.ingestUnlessWaiting(ctx, slices.DeleteFunc(slices.Clone(batch), func(next entry) bool { return next.Fault != "" }))
	if err != nil {
		return err
	}
	for _, next := range batch {
		if !next.isResent {
			j.done += len(next.Rows)
		}
		if next.Fault == "" {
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

// ingestUnlessWaiting answers a payload that waits since an earlier import with that message, and sends the rest.
func (j *Job) ingestUnlessWaiting(ctx context.Context, entries []entry) ([]*model.Message, error) {
	payloads := xslices.Map(entries, entry.payload)
	messages, err := j.waiting.Among(ctx, payloads)
	if err != nil {
		return nil, err
	}
	fresh := make([]model.Payload, 0, len(payloads))
	for i, payload := range payloads {
		if messages[i] == nil || entries[i].mustBeSent {
			messages[i], fresh = nil, append(fresh, payload)
		}
	}
	answers, err := j.ingest(ctx, fresh)
	if err != nil {
		return nil, err
	}
	for i := range messages {
		if messages[i] == nil {
			messages[i], answers = answers[0], answers[1:]
		}
	}
	return messages, nil
}

// ingest gives way to other senders while the hub is overloaded.
func (j *Job) ingest(ctx context.Context, payloads []model.Payload) ([]*model.Message, error) {
	if len(payloads) == 0 || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	send := j.hub.Ingest
	if j.request.DryRun {
		send = j.hub.DryRun
	}
	return backoff.Retry(ctx, func() ([]*model.Message, error) {
		messages, err := send(ctx, j.caller, payloads)
		if err != nil && fault.CodeOf(err) != fault.Overloaded {
			err = backoff.Permanent(err)
		}
		return messages, err
	})
}
