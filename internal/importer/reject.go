package importer

import (
	"fmt"
	"strings"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/rows"
)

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
