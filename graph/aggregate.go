package graph

import (
	"context"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/xslices"
)

func (r queryResolver) Aggregate(
	ctx context.Context, shape string, where *wire.JSON, search, integrationKey *string,
	groupBy []string, timeZone *string, sum, average, minimum, maximum []string,
) ([]*wire.Group, error) {
	groups, err := r.hub.Aggregate(ctx, CallerOf(ctx), hub.GroupQuestion{
		RecordQuestion: hub.RecordQuestion{
			Shape: shape, Where: string(given(where)), Search: given(search), IntegrationKey: given(integrationKey), TimeZone: given(timeZone),
		},
		GroupBy:  groupBy,
		Measures: map[filter.Function][]string{filter.Sum: sum, filter.Average: average, filter.Minimum: minimum, filter.Maximum: maximum},
	})
	return xslices.Map(groups, func(group hub.Group) *wire.Group {
		return &wire.Group{
			Group: wire.JSON(group.Values), Count: group.Count,
			Sum: wire.JSON(group.Results[filter.Sum]), Average: wire.JSON(group.Results[filter.Average]),
			Minimum: wire.JSON(group.Results[filter.Minimum]), Maximum: wire.JSON(group.Results[filter.Maximum]),
		}
	}), err
}
