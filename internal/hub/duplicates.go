package hub

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/duplicates"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// FindDuplicates asks for all of a shape's records to be scored, and from then on every change.
func (h *Hub) FindDuplicates(ctx context.Context, caller Caller, shapeName string) error {
	if err := caller.require("look for duplicates", Admin); err != nil {
		return err
	}
	return h.write(ctx, func(w *work) error {
		shape, err := scorableShape(w.config, shapeName)
		if err != nil {
			return err
		}
		w.thenWake(h.scorer.worker)
		return w.AskForScoring(shape.ID, w.world.Tick())
	})
}

func scorableShape(cfg *config.Config, name string) (*config.Shape, error) {
	shape, err := shapeNamed(cfg, name)
	if err == nil && shape.IsPart {
		return nil, fault.New(fault.Invalid, "%s is a part, and parts are not merged. Look for duplicates among their owners.", shape.Name)
	}
	return shape, err
}

// ScoredShapes names the shapes whose duplicates were ever asked for.
func (h *Hub) ScoredShapes(ctx context.Context, caller Caller) ([]string, error) {
	if err := caller.require("read suggestions", Admin, Analyst); err != nil {
		return nil, err
	}
	return readResult(ctx, h, func(s *snapshot) (names []string, err error) {
		scorings, err := s.Scorings()
		for _, scoring := range scorings {
			if shape := s.config.ShapeByID(scoring.Shape); shape != nil {
				names = append(names, shape.Name)
			}
		}
		return names, err
	})
}

// DismissSuggestion notes that a suggestion's records are two things. The suggestion may be gone by now,
// and either record absorbed by a third.
func (h *Hub) DismissSuggestion(ctx context.Context, caller Caller, id string) error {
	if err := caller.require("dismiss suggestions", Admin); err != nil {
		return err
	}
	first, second, _ := strings.Cut(id, "-")
	return h.write(ctx, func(w *work) error {
		a, b := w.world.Survivor(h.RecordID(first)), w.world.Survivor(h.RecordID(second))
		switch {
		case a == nil || b == nil || a.Shape != b.Shape:
			return fault.New(fault.NotFound, "There is no suggestion %s.", fault.Quote(id))
		case a == b:
			return fault.New(fault.Conflict, "These records have been merged into %s. Split it to make them two again.", h.hiveIDs.Format(a.ID))
		}
		if err := w.NeverSuggest(a.ID, b.ID); err != nil {
			return err
		}
		return w.audit(caller.Name, model.AuditEntry{
			Action: model.AuditKeepApart, Record: a.ID, Other: b.ID, Summary: "Dismissed the suggestion that two records are one.",
		})
	})
}

// SuggestionQuestion asks for one shape's suggestions.
type SuggestionQuestion struct {
	Shape          string
	MinProbability float64
}

// Suggestion is two records that may be one thing.
type Suggestion struct {
	ID          string
	Records     []*Record
	Probability float64
	Evidence    []Evidence
}

// Evidence is what one field adds or takes away, in bits.
type Evidence struct {
	Field string
	Bits  float64
}

// SuggestionPage is some suggestions, and how far the scoring has come.
type SuggestionPage struct {
	Page[Suggestion]
	Scoring model.Scoring
}

// resolve returns the question's shape, and its least odds in bits.
func (q SuggestionQuestion) resolve(cfg *config.Config, caller Caller) (config.ShapeID, float64, error) {
	if err := caller.require("read suggestions", Admin, Analyst); err != nil {
		return 0, 0, err
	}
	shape, err := scorableShape(cfg, q.Shape)
	if err != nil {
		return 0, 0, err
	}
	if q.MinProbability < 0 || q.MinProbability > 1 {
		return 0, 0, fault.New(fault.Invalid, "minProbability is from 0 to 1, not %v.", q.MinProbability)
	}
	// From these odds on, a probability is given as 1.
	const certain = 53
	return shape.ID, min(max(duplicates.Odds(q.MinProbability), -certain), certain), nil
}

// Suggestions returns a page of the suggestions that a question asks for, likeliest first.
func (h *Hub) Suggestions(ctx context.Context, caller Caller, question SuggestionQuestion, request PageRequest) (SuggestionPage, error) {
	return readResult(ctx, h, func(s *snapshot) (page SuggestionPage, err error) {
		shape, leastOdds, err := question.resolve(s.config, caller)
		if err != nil {
			return page, err
		}
		if err := checkPageSize(request.First); err != nil {
			return page, err
		}
		after, err := suggestionAt(request.After)
		if err != nil {
			return page, err
		}
		if page.Scoring, err = s.Scoring(shape); err != nil {
			return page, err
		}
		stored, err := s.Suggestions(shape, leastOdds, after, request.First+1)
		if err != nil {
			return page, err
		}
		page.HasNext, stored = len(stored) > request.First, stored[:min(len(stored), request.First)]
		if len(stored) > 0 {
			last := stored[len(stored)-1]
			page.EndCursor = fmt.Sprintf(suggestionCursor, last.Odds, last.ID)
		}
		page.Items, err = s.showSuggestions(caller, stored)
		return page, err
	})
}

const suggestionCursor = "%g:%d"

// suggestionAt reads a cursor. It is nil at the start.
func suggestionAt(cursor string) (at *model.Suggestion, err error) {
	if cursor != "" {
		at = &model.Suggestion{}
		if _, err := fmt.Sscanf(cursor, suggestionCursor, &at.Odds, &at.ID); err != nil || math.IsNaN(at.Odds) {
			return nil, badCursor(cursor)
		}
	}
	return at, nil
}

func (s *snapshot) showSuggestions(caller Caller, stored []model.Suggestion) ([]Suggestion, error) {
	ids := make([]model.RecordID, 0, 2*len(stored))
	for _, suggestion := range stored {
		ids = append(ids, suggestion.Low, suggestion.High)
	}
	records, err := s.showByID(caller, xslices.SortedSet(ids))
	if err != nil {
		return nil, err
	}
	byID := make(map[model.RecordID]*Record, len(records))
	for _, record := range records {
		byID[s.hub.RecordID(record.HiveID)] = record
	}
	shown := make([]Suggestion, len(stored))
	for at, suggestion := range stored {
		pair := []*Record{byID[suggestion.Low], byID[suggestion.High]}
		shown[at] = Suggestion{
			ID: pair[0].HiveID + "-" + pair[1].HiveID, Records: pair,
			Probability: duplicates.Probability(suggestion.Odds), Evidence: namedEvidence(s.config, suggestion.Evidence),
		}
	}
	return shown, nil
}

// namedEvidence leaves out the fields that were removed since.
func namedEvidence(cfg *config.Config, stored []model.Evidence) (evidence []Evidence) {
	for _, one := range stored {
		if one.IsIn(cfg) {
			evidence = append(evidence, Evidence{one.Path(cfg), one.Bits})
		}
	}
	return evidence
}

// CountSuggestions returns how many suggestions a question asks for.
func (h *Hub) CountSuggestions(ctx context.Context, caller Caller, question SuggestionQuestion) (int, error) {
	return readResult(ctx, h, func(s *snapshot) (int, error) {
		shape, leastOdds, err := question.resolve(s.config, caller)
		if err != nil {
			return 0, err
		}
		return s.CountSuggestions(shape, leastOdds)
	})
}
