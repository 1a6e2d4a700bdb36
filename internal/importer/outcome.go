package importer

import (
	"context"

	"github.com/skephub/skep/internal/model"
)

// count adds a message to the summary, or returns why it was rejected.
func (j *Job) count(sent entry, message *model.Message) (cause string) {
	switch {
	case message.IsErased:
		j.addErased(sent)
		return describeProblems(message.Problems) + " Remove the erased record at the source, or each import rejects it again."
	case isRefused(message):
		return describeProblems(message.Problems)
	case message.Status == model.Waiting:
		j.summary.Waiting++
	case message.IsDuplicate:
		j.summary.Unchanged++
	default:
		j.addAccepted(message)
		j.spared.add(message.Remarks.Spared)
		j.placeholders.add(message.Objects)
		if j.request.DryRun {
			j.changed.add(message.Objects)
		}
		if j.begun.Shape != nil {
			sent.source.repeats.add(message.Objects[0], sent.Rows[0])
		}
		if j.census != nil {
			j.census.lists.add(message.Objects[0])
		}
	}
	if j.census != nil {
		j.census.listed.add(message.Record, sent.ExternalIDs)
	}
	return ""
}

func isRefused(message *model.Message) bool {
	return message.Status != model.Accepted && message.Status != model.Waiting
}

func (j *Job) addErased(sent entry) {
	j.summary.Erased += len(sent.Rows)
	// A system may have to retain an erased person. That row would otherwise stop its deletions every night.
	if j.census != nil && len(sent.ExternalIDs) > 0 {
		j.census.listed.add(0, sent.ExternalIDs)
		j.census.erased += len(sent.Rows)
	}
}

func (j *Job) addAccepted(message *model.Message) {
	s, outcome := &j.summary, model.Unchanged
	for _, object := range message.Objects {
		if object.Path == "" {
			outcome = object.Outcome
		}
		for _, field := range object.Fields {
			if field.Verdict.IsOverruled() {
				s.Overruled++
			}
		}
	}
	s.Overruled -= len(message.Remarks.LostButEqual)
	j.partsRemoved += len(message.Remarks.PartsRemoved)
	if outcome == model.Deleted && message.Remarks.WasDeleted {
		outcome = model.Unchanged
		j.stayDeleted[message.Record]++
	}
	switch outcome {
	case model.Created:
		s.Created++
	case model.Updated:
		s.Updated++
		if j.census != nil {
			j.census.updated.add(message.Record)
		}
	case model.Deleted:
		s.Deleted++
	default:
		s.Unchanged++
	}
}

func (j *Job) recountAsUpdated(messages int) {
	j.summary.Unchanged, j.summary.Updated = j.summary.Unchanged-messages, j.summary.Updated+messages
}

func (j *Job) countBatch(ctx context.Context, batch []entry, messages []*model.Message) error {
	if j.request.DryRun { // After a real one, the earlier parts are gone.
		if err := j.hub.CountLostWithParts(ctx, messages, j.lost); err != nil {
			return err
		}
	}
	for _, next := range batch {
		j.done += len(next.Rows)
		if next.Fault == "" {
			j.refusals.replaceWith(next)
			next.Fault, messages = j.count(next, messages[0]), messages[1:]
		}
		if next.Fault == "" {
			continue
		}
		if err := j.reject(next); err != nil {
			return err
		}
	}
	j.report(Event{Progress: &Progress{Done: j.done, Total: j.summary.Rows}})
	return nil
}
