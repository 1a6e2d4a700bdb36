package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/xslices"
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

// takeStock tells what the summary does not show.
func (j *Job) takeStock() error {
	j.note(j.lost.notes(j.hub.Config())...)
	for _, from := range j.sources {
		if err := j.noteRepeats(from); err != nil {
			return err
		}
	}
	mayHaveKey := func(from *source) bool { return from.layout == nil || !from.layout.MissesKeys() }
	if j.summary.Created > 0 && !slices.ContainsFunc(j.sources, mayHaveKey) {
		j.note(fmt.Sprintf("No columns fill a key of %s, such as %s. So a row with a new ID makes a new record, also for what another system has sent.",
			j.begun.Shape.Name, strings.Join(xslices.Map(j.begun.Shape.Keys[0].Fields, func(field *config.Field) string { return field.Name }), " with ")))
	}
	if j.partsRemoved > 0 {
		j.note(fmt.Sprintf("Parts that are removed or replaced, since the rows' lists no longer have them: %d.", j.partsRemoved))
	}
	if j.outdated > 0 {
		j.note(fmt.Sprintf("Values passed over, since a later row gives the same record another: %d.", j.outdated))
	}
	if len(j.spared) > 0 {
		j.note(j.spared.note(j.hub.Config()))
	}
	j.note(j.placeholders.notes(j.hub.Config())...)
	return nil
}

// noteStayDeleted comes last, since complete files may restore such records.
func (j *Job) noteStayDeleted() {
	total := 0
	for _, messages := range j.stayDeleted {
		total += messages
	}
	if total > 0 {
		j.note(fmt.Sprintf("Rows that found a deleted record, and count as unchanged: %d.", total))
	}
}

func (j *Job) note(notes ...string) {
	for _, note := range notes {
		j.report(Event{Note: note})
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

func (j *Job) recountAsUpdated(messages int) {
	j.summary.Unchanged, j.summary.Updated = j.summary.Unchanged-messages, j.summary.Updated+messages
}
