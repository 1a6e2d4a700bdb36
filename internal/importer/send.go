package importer

import (
	"context"

	"github.com/cenkalti/backoff/v5"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// send goes through the entries up to three times: all, those that are disputed, and all again to send them.
// It visits each batch with the answers to those of its entries that have no Fault.
func (j *Job) send(ctx context.Context, visit func([]entry, []*model.Message) error) error {
	if err := j.survey(ctx); err != nil {
		return err
	}
	if err := j.findOutdated(ctx); err != nil {
		return err
	}
	return j.eachBatch(ctx, func(batch []entry) error {
		if err := j.leaveOutOutdated(ctx, batch); err != nil {
			return err
		}
		answers, err := j.ingestUnlessWaiting(ctx, batch)
		if err != nil {
			return err
		}
		return visit(batch, answers)
	})
}

// survey learns which entries wait since an earlier import, and which say different things about one record.
func (j *Job) survey(ctx context.Context) (err error) {
	if j.waiting, err = j.hub.FindWaiting(ctx, j.caller, j.begun); err != nil {
		return err
	}
	if j.begun.Shape != nil { // Whole messages are sent as they are.
		j.series = decide.NewSeries()
	} else if j.waiting.IsEmpty() {
		return nil
	}
	return j.eachBatch(ctx, func(batch []entry) error {
		numbers, payloads := sendable(batch)
		return j.hub.Survey(ctx, j.waiting, j.series, numbers, payloads)
	})
}

// ingestUnlessWaiting answers a payload that waits since an earlier import with that message, and sends the rest.
func (j *Job) ingestUnlessWaiting(ctx context.Context, batch []entry) ([]*model.Message, error) {
	numbers, payloads := sendable(batch)
	messages, err := j.waiting.Among(ctx, numbers, payloads)
	if err != nil {
		return nil, err
	}
	fresh := make([]model.Payload, 0, len(payloads))
	for i, payload := range payloads {
		if messages[i] == nil {
			fresh = append(fresh, payload)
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
	send := j.hub.IngestRows
	if j.request.DryRun {
		send = j.hub.DryRun
	} else if j.begun.Shape == nil {
		send = j.hub.Ingest
	}
	return backoff.Retry(ctx, func() ([]*model.Message, error) {
		messages, err := send(ctx, j.caller, payloads)
		if err != nil && fault.CodeOf(err) != fault.Overloaded {
			err = backoff.Permanent(err)
		}
		return messages, err
	})
}
