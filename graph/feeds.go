package graph

import (
	"context"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func (r queryResolver) DeliveryStatus(ctx context.Context, integrationKey string) (*wire.DeliveryStatus, error) {
	status, err := r.hub.DeliveryStatus(ctx, CallerOf(ctx), integrationKey)
	shown := &wire.DeliveryStatus{
		AreMessagesPaused: status.AreMessagesPaused, AreDeliveriesPaused: status.AreDeliveriesPaused,
		IsCatchingUp: status.IsCatchingUp, SecretRotatedAt: optionalTime(status.SecretRotatedAt), Counts: []*wire.FeedCount{},
	}
	for state, count := range status.Counts {
		if count > 0 {
			shown.Counts = append(shown.Counts, &wire.FeedCount{State: wire.FeedState(model.FeedState(state).String()), Count: count})
		}
	}
	return shown, err
}

func (r queryResolver) Feeds(ctx context.Context, integrationKey string, state *wire.FeedState, first *int, after *string) (*wire.FeedConnection, error) {
	if given(state) == wire.FeedStateCurrent {
		return nil, fault.New(fault.Invalid, "Feeds that are CURRENT are not listed. Give another state, or none.")
	}
	page, err := r.hub.Feeds(ctx, CallerOf(ctx), integrationKey, feedState(state), pageRequest(first, after))
	return &wire.FeedConnection{Nodes: xslices.Map(page.Items, r.feed), PageInfo: pageInfo(page)}, err
}

func (r queryResolver) RecordFeeds(ctx context.Context, hiveID string) ([]*wire.Feed, error) {
	feeds, err := r.hub.RecordFeeds(ctx, CallerOf(ctx), hiveID)
	return xslices.Map(feeds, r.feed), err
}

func feedState(state *wire.FeedState) model.FeedState {
	return model.FeedStateNamed(string(given(state)))
}

func (r *resolver) feed(feed *model.Feed) *wire.Feed {
	cfg, hiveIDs := r.hub.Config(), r.hub.HiveIDs()
	shown := &wire.Feed{
		ID: deliver.ID{FeedKey: feed.FeedKey}.Format(hiveIDs), IntegrationKey: cfg.IntegrationKey(feed.Subscriber),
		Shape: optional(cfg.ShapeName(feed.Shape)), HiveID: r.optionalHiveID(feed.Record), MessageID: optionalID(feed.Message),
		State: wire.FeedState(feed.State.String()), Action: optional(wire.Action(feed.Action.String())), At: optionalTime(feed.DueAt),
		Version: optional(feed.Version), WaitsFor: xslices.Map(feed.Blockers, hiveIDs.Format), Failures: []*wire.DeliveryFailure{},
	}
	if by := feed.WithheldBy; by.Record != 0 {
		shown.WaitsFor, shown.WithheldBy = []string{hiveIDs.Format(by.Record)}, new(cfg.IntegrationKey(by.Subscriber))
	}
	if out := feed.Out; out != nil {
		if out.Payload != "" {
			shown.Delivery = r.delivery(deliver.HandedOf(feed))
		}
		shown.Attempts, shown.Failures = out.Attempts, xslices.Map(out.Failures, func(failure model.Failure) *wire.DeliveryFailure {
			return &wire.DeliveryFailure{At: failure.At.Time(), Reason: failure.Reason}
		})
	}
	return shown
}

func (r mutationResolver) RetryDeliveries(ctx context.Context, integrationKey string, ids []string, state *wire.FeedState) (int, error) {
	return r.hub.RetryDeliveries(ctx, CallerOf(ctx), hub.FeedSelection{IntegrationKey: integrationKey, IDs: ids, State: feedState(state)})
}

func (r mutationResolver) ReleaseDeliveries(ctx context.Context, integrationKey string, ids []string, state *wire.FeedState) (int, error) {
	return r.hub.ReleaseDeliveries(ctx, CallerOf(ctx), hub.FeedSelection{IntegrationKey: integrationKey, IDs: ids, State: feedState(state)})
}

func (r mutationResolver) PauseIntegration(ctx context.Context, integrationKey string, messages, deliveries *bool) (*wire.DeliveryStatus, error) {
	isPaused := map[model.Direction]bool{}
	for direction, choice := range map[model.Direction]*bool{model.Inbound: messages, model.Outbound: deliveries} {
		if choice != nil {
			isPaused[direction] = *choice
		}
	}
	if err := r.hub.Pause(ctx, CallerOf(ctx), integrationKey, isPaused); err != nil {
		return nil, err
	}
	return queryResolver(r).DeliveryStatus(ctx, integrationKey)
}

func (r mutationResolver) RotateWebhookSecret(ctx context.Context, integrationKey string) (string, error) {
	return r.hub.RotateWebhookSecret(ctx, CallerOf(ctx), integrationKey)
}

func (r mutationResolver) TestWebhook(ctx context.Context, integrationKey string) (*wire.WebhookTest, error) {
	reply, err := r.hub.TestWebhook(ctx, CallerOf(ctx), integrationKey)
	test := &wire.WebhookTest{Status: optional(reply.Status)}
	if reply.Failure != nil {
		test.Failure = &reply.Failure.Reason
	}
	return test, err
}
