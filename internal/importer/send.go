package importer

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/rows"
)

// batchBytes keeps a batch of large messages from holding up other senders, and from filling the memory.
const batchBytes = 512 << 10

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
	group.Go(func() error {
		defer close(batches)
		return j.cutBatches(ctx, batches)
	})
	group.Go(func() error {
		for batch := range batches {
			if err := j.sendBatch(ctx, batch); err != nil {
				return err
			}
			j.report(Event{Progress: &Progress{Done: j.done, Total: j.summary.Rows}})
		}
		return nil
	})
	return group.Wait()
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

func (j *Job) ingest(ctx context.Context, payloads []model.Payload) ([]*model.Message, error) {
	switch {
	case len(payloads) == 0 || ctx.Err() != nil:
		return nil, ctx.Err()
	case j.request.DryRun:
		return j.hub.DryRun(ctx, j.caller, payloads)
	default:
		return j.hub.Ingest(ctx, j.caller, payloads)
	}
}

// count adds a message to the summary, or returns why it was rejected.
func (j *Job) count(sent entry, message *model.Message) (cause string) {
	switch {
	case message.Status == model.Waiting:
		j.summary.Waiting++
	case message.Status != model.Accepted:
		return describeProblems(message.Problems)
	case message.IsDuplicate:
		j.summary.Unchanged++
	default:
		j.summary.addAccepted(message.Objects)
	}
	if j.present != nil {
		j.present.add(message.Record, sent.ExternalIDs)
	}
	return ""
}

func (s *Summary) addAccepted(objects []model.ObjectResult) {
	outcome := model.Unchanged
	for _, object := range objects {
		if object.Path == "" {
			outcome = object.Outcome
		}
		for _, field := range object.Fields {
			if field.Verdict == model.Stale || field.Verdict == model.Outranked || field.Verdict == model.ReadOnly {
				s.Overruled++
			}
		}
	}
	switch outcome {
	case model.Created:
		s.Created++
	case model.Updated:
		s.Updated++
	case model.Deleted:
		s.Deleted++
	default:
		s.Unchanged++
	}
}

func describeProblems(problems []model.Problem) string {
	const mostDescribed = 5
	var sentences []string
	for _, problem := range problems[:min(len(problems), mostDescribed)] {
		place := ""
		if problem.Path != "" {
			place = " at " + problem.Path
		}
		sentences = append(sentences, fmt.Sprintf("%s%s: %s", problem.Code, place, problem.Message))
	}
	if len(problems) > mostDescribed {
		sentences = append(sentences, fmt.Sprintf("And %d more.", len(problems)-mostDescribed))
	}
	return strings.Join(sentences, " ")
}

// reject reports each row of an entry. One of them gives the cause, and the others point to it.
func (j *Job) reject(bad entry) error {
	for _, index := range bad.Rows {
		row, err := bad.source.Row(index)
		if err != nil {
			return err
		}
		if bad.FaultLine == 0 {
			bad.FaultLine = row.Line
		}
		reason := bad.Fault
		if row.Line != bad.FaultLine {
			reason = fmt.Sprintf("it belongs to the same record as line %d, which is rejected", bad.FaultLine)
		}
		j.summary.Rejected++
		j.report(Event{Rejection: bad.source.rejection(row, reason)})
	}
	return nil
}

func (s *source) rejection(row rows.Row, reason string) *Rejection {
	rejection := &Rejection{File: s.index, Place: fmt.Sprintf("line %d", row.Line), Reason: reason, Text: s.Reject(row, reason)}
	if s.IsList {
		rejection.Place += fmt.Sprintf(" (item %d)", row.Index+1)
	}
	if !s.hasRejections {
		s.hasRejections, rejection.Text = true, s.RejectsHeader()+rejection.Text
	}
	return rejection
}
