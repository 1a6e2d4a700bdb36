package hub

import (
	"context"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/view"
)

// GroupQuestion asks for counts and measures of the records that a RecordQuestion selects.
type GroupQuestion struct {
	RecordQuestion
	GroupBy  []string
	Measures map[filter.Function][]string
}

// Group is one row of the answer. Its JSON objects have a member for each entry, named as it was asked.
type Group struct {
	Values  []byte
	Count   int
	Results map[filter.Function][]byte
}

// Aggregate returns the groups in the order of their values.
func (h *Hub) Aggregate(ctx context.Context, caller Caller, question GroupQuestion) ([]Group, error) {
	return answerInTurn(ctx, h, caller, question.RecordQuestion, func(s *snapshot) ([]Group, error) {
		checked, err := s.aggregate(caller, question)
		if err != nil {
			return nil, err
		}
		groups, err := s.Groups(checked)
		shown := make([]Group, len(groups))
		for i, group := range groups {
			shown[i] = s.showGroup(checked, group)
		}
		return shown, err
	})
}

func (s *snapshot) aggregate(caller Caller, question GroupQuestion) (checked store.Aggregate, err error) {
	var scope filter.Scope
	if checked.Selection, scope, err = s.selection(caller, question.RecordQuestion); err != nil {
		return checked, err
	}
	if checked.Groupings, err = scope.GroupBy(question.GroupBy); err != nil {
		return checked, err
	}
	for _, function := range filter.Functions {
		measures, err := scope.Measures(function, question.Measures[function])
		if err != nil {
			return checked, err
		}
		checked.Measures = append(checked.Measures, measures...)
	}
	return checked, nil
}

func (s *snapshot) showGroup(question store.Aggregate, group filter.Group) Group {
	writer := view.Writer{Config: s.config, HiveIDs: s.hub.hiveIDs}
	withMember := func(object []byte, name string, v value.Value) []byte {
		if object = object[:len(object)-1]; len(object) > 1 {
			object = append(object, ',')
		}
		object, _ = jsontext.AppendQuote(object, name) // Requests are valid UTF-8.
		return append(append(append(object, ':'), writer.Value(v)...), '}')
	}
	shown := Group{Values: []byte("{}"), Count: group.Count, Results: map[filter.Function][]byte{}}
	for i, grouping := range question.Groupings {
		shown.Values = withMember(shown.Values, grouping.Name, group.Values[i])
	}
	for _, function := range filter.Functions {
		shown.Results[function] = []byte("{}")
	}
	for i, measure := range question.Measures {
		shown.Results[measure.Function] = withMember(shown.Results[measure.Function], measure.Name, group.Results[i])
	}
	return shown
}
