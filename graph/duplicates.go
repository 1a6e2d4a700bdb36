package graph

import (
	"context"

	"github.com/skephub/skep/graph/generated"
	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/xslices"
)

// defaultMinProbability is the schema's default, which an explicit null gets too.
const defaultMinProbability = 0.5

type suggestionConnectionResolver struct{ *resolver }

func (r *resolver) SuggestionConnection() generated.SuggestionConnectionResolver {
	return suggestionConnectionResolver{r}
}

func (r mutationResolver) FindDuplicates(ctx context.Context, shape string) (bool, error) {
	return true, r.hub.FindDuplicates(ctx, CallerOf(ctx), shape)
}

func (r mutationResolver) DismissSuggestion(ctx context.Context, id string) (bool, error) {
	return true, r.hub.DismissSuggestion(ctx, CallerOf(ctx), id)
}

func (r queryResolver) ScoredShapes(ctx context.Context) ([]string, error) {
	return r.hub.ScoredShapes(ctx, CallerOf(ctx))
}

func (r queryResolver) Suggestions(
	ctx context.Context, shape string, minProbability *float64, first *int, after *string,
) (*wire.SuggestionConnection, error) {
	question := hub.SuggestionQuestion{Shape: shape, MinProbability: givenOr(minProbability, defaultMinProbability)}
	page, err := r.hub.Suggestions(ctx, CallerOf(ctx), question, pageRequest(first, after))
	return &wire.SuggestionConnection{
		Source: question, IsScoring: page.Scoring.IsPending(), ScoredAt: optionalTime(page.Scoring.ScoredAt),
		Nodes: xslices.Map(page.Items, suggestion), PageInfo: pageInfo(page.Page),
	}, err
}

func (r suggestionConnectionResolver) TotalCount(ctx context.Context, connection *wire.SuggestionConnection) (int, error) {
	return r.hub.CountSuggestions(ctx, CallerOf(ctx), sourceOf[hub.SuggestionQuestion](connection.Source))
}

func suggestion(s hub.Suggestion) *wire.Suggestion {
	return &wire.Suggestion{
		ID: s.ID, Records: xslices.Map(s.Records, record), Probability: s.Probability,
		Evidence: xslices.Map(s.Evidence, func(e hub.Evidence) *wire.Evidence { return &wire.Evidence{Field: e.Field, Weight: e.Bits} }),
	}
}
