package graph

import (
	"context"
	"slices"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/skephub/skep/graph/generated"
	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/xslices"
)

type recordConnectionResolver struct{ *resolver }

// recordListing is where a page of records comes from.
type recordListing struct {
	question hub.RecordQuestion
	isWhole  bool // the page has all that fit, so they need no counting
}

func (r *resolver) RecordConnection() generated.RecordConnectionResolver {
	return recordConnectionResolver{r}
}

func (r queryResolver) Record(ctx context.Context, hiveID string, asOf *time.Time) (*wire.Record, error) {
	if asOf != nil {
		found, err := r.hub.RecordAsOf(ctx, CallerOf(ctx), hiveID, *asOf)
		return record(found), err
	}
	found, err := r.hub.Record(ctx, CallerOf(ctx), hiveID)
	return record(found), err
}

func (r queryResolver) RecordByExternalID(ctx context.Context, integrationKey, shape, externalID string) (*wire.Record, error) {
	found, err := r.hub.RecordByExternalID(ctx, CallerOf(ctx), integrationKey, shape, externalID)
	return record(found), err
}

func (r queryResolver) Records(
	ctx context.Context, shape string, where *wire.JSON, timeZone, search *string, orderBy []*wire.Order,
	integrationKey *string, includeDeleted *bool, first *int, after *string,
) (*wire.RecordConnection, error) {
	question := hub.RecordQuestion{
		Shape: shape, Where: string(given(where)), Search: given(search), OrderBy: xslices.Map(orderBy, order),
		IntegrationKey: given(integrationKey), IncludeDeleted: given(includeDeleted), TimeZone: given(timeZone),
	}
	request, selected := pageRequest(first, after), graphql.CollectAllFields(ctx)
	request.IsTrial = !slices.Contains(selected, "nodes") && !slices.Contains(selected, "pageInfo")
	page, err := r.hub.Records(ctx, CallerOf(ctx), question, request)
	listing := recordListing{question, !request.IsTrial && request.After == "" && !page.HasNext}
	return &wire.RecordConnection{Source: listing, Nodes: xslices.Map(page.Items, record), PageInfo: pageInfo(page)}, err
}

func (r recordConnectionResolver) TotalCount(ctx context.Context, connection *wire.RecordConnection) (int, error) {
	listing := sourceOf[recordListing](connection.Source)
	if listing.isWhole {
		return len(connection.Nodes), nil
	}
	return r.hub.CountRecords(ctx, CallerOf(ctx), listing.question)
}

func order(asked *wire.Order) filter.Order {
	return filter.Order{Field: asked.Field, Descending: given(asked.Descending)}
}
