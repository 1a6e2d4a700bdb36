package graph

import (
	"cmp"
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/skephub/skep/graph/generated"
	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

type messageConnectionResolver struct{ *resolver }

func (r *resolver) MessageConnection() generated.MessageConnectionResolver {
	return messageConnectionResolver{r}
}

func (r queryResolver) Message(ctx context.Context, id string) (*wire.Message, error) {
	message, err := r.hub.Message(ctx, CallerOf(ctx), parseID[model.MessageID](id))
	return r.message(message), err
}

func (r queryResolver) Messages(
	ctx context.Context, integrationKey *string, status *wire.MessageStatus, conditions *wire.MessageFilter, first *int, after *string,
) (*wire.MessageConnection, error) {
	merged := given(conditions)
	merged.IntegrationKey, merged.Status = cmp.Or(integrationKey, merged.IntegrationKey), cmp.Or(status, merged.Status)
	filter := messageFilter(merged)
	withPayloads := graphql.FieldRequested(ctx, "nodes.payload")
	page, err := r.hub.Messages(ctx, CallerOf(ctx), filter, pageRequest(first, after), withPayloads)
	return &wire.MessageConnection{Source: filter, Nodes: xslices.Map(page.Items, r.message), PageInfo: pageInfo(page)}, err
}

func (r messageConnectionResolver) TotalCount(ctx context.Context, connection *wire.MessageConnection) (int, error) {
	return r.hub.CountMessages(ctx, CallerOf(ctx), sourceOf[hub.MessageFilter](connection.Source))
}

func (r queryResolver) WaitingGroups(ctx context.Context, integrationKey *string, first *int) ([]*wire.WaitingGroup, error) {
	groups, err := r.hub.WaitingGroups(ctx, CallerOf(ctx), given(integrationKey), givenOr(first, DefaultPage))
	cfg := r.hub.Config()
	return xslices.Map(groups, func(group model.WaitingGroup) *wire.WaitingGroup {
		return &wire.WaitingGroup{
			ID: group.String(), IntegrationKey: cfg.IntegrationKey(group.Sender), Shape: optional(cfg.ShapeName(group.Shape)),
			Identifier: optional(group.Identifier), Count: group.Count, OldestAt: group.OldestAt.Time(),
		}
	}), err
}

func (r mutationResolver) ReplayMessage(ctx context.Context, id string) (*wire.Message, error) {
	message, err := r.hub.Replay(ctx, CallerOf(ctx), parseID[model.MessageID](id))
	return r.message(message), err
}

func (r mutationResolver) DiscardMessage(ctx context.Context, id string) (*wire.Message, error) {
	message, err := r.hub.Discard(ctx, CallerOf(ctx), parseID[model.MessageID](id))
	return r.message(message), err
}

func (r mutationResolver) ReplayMessages(ctx context.Context, filter wire.MessageFilter) (*wire.Settlement, error) {
	counts, err := r.hub.ReplayAll(ctx, CallerOf(ctx), messageFilter(filter))
	return &wire.Settlement{Total: counts.Total(), Counts: statusCounts(counts)}, err
}

func (r mutationResolver) DiscardMessages(ctx context.Context, filter wire.MessageFilter) (*wire.Settlement, error) {
	counts, err := r.hub.DiscardAll(ctx, CallerOf(ctx), messageFilter(filter))
	return &wire.Settlement{Total: counts.Total(), Counts: statusCounts(counts)}, err
}

func messageFilter(filter wire.MessageFilter) hub.MessageFilter {
	return hub.MessageFilter{
		IntegrationKey: given(filter.IntegrationKey), Status: model.StatusNamed(string(given(filter.Status))),
		Shape: given(filter.Shape), MessageID: given(filter.MessageID),
		Since: given(filter.Since), Until: given(filter.Until),
		Problem: model.ProblemCode(given(filter.ProblemCode)), Node: given(filter.Node), WaitingGroup: given(filter.WaitingGroup),
	}
}

func statusCounts(counts model.StatusCounts) *wire.StatusCounts {
	return &wire.StatusCounts{
		Accepted: counts[model.Accepted], Waiting: counts[model.Waiting], Rejected: counts[model.Rejected],
		Failed: counts[model.Failed], Discarded: counts[model.Discarded],
	}
}
