package graph

import (
	"context"
	"time"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

const defaultSteps, defaultStepSeconds = 24, 3600

func (r queryResolver) Overview(ctx context.Context, steps, stepSeconds *int, fit *bool) (*wire.Overview, error) {
	step := time.Duration(givenOr(stepSeconds, defaultStepSeconds)) * time.Second
	overview, err := r.hub.Overview(ctx, CallerOf(ctx), givenOr(steps, defaultSteps), step, given(fit))
	return &wire.Overview{
		HasMessages: overview.HasMessages,
		Traffic: xslices.Map(overview.Traffic, func(step hub.TrafficStep) *wire.TrafficStep {
			return &wire.TrafficStep{At: step.At.Time(), Counts: statusCounts(step.Counts)}
		}),
		Integrations: xslices.Map(overview.Integrations, integrationHealth),
		Attention: xslices.Map(overview.Attention, func(item hub.Attention) *wire.Attention {
			return &wire.Attention{
				Kind: wire.AttentionKind(item.Kind), Summary: item.Summary, IntegrationKey: optional(item.IntegrationKey), Count: item.Count,
			}
		}),
	}, err
}

func integrationHealth(health hub.IntegrationHealth) *wire.IntegrationHealth {
	return &wire.IntegrationHealth{
		IntegrationKey: health.Integration.Key, Health: wire.Health(health.Health()),
		LastMessageAt: optionalTime(health.LastMessageAt), Recent: statusCounts(health.Recent),
		Waiting: health.Open[model.Waiting], Rejected: health.Open[model.Rejected], Failed: health.Open[model.Failed],
	}
}
