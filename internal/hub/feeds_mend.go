package hub

import (
	"context"
	"math"

	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// FeedSelection names some of an integration's feeds: those with these IDs or, without any, all in a state.
type FeedSelection struct {
	IntegrationKey string
	IDs            []string
	State          model.FeedState
}

// RetryDeliveries sends failing and parked deliveries again, now and as they are. It returns how many.
func (h *Hub) RetryDeliveries(ctx context.Context, caller Caller, selection FeedSelection) (int, error) {
	return h.mendFeeds(ctx, caller, "Retried", selection, (*deliver.Desk).Retry)
}

// ReleaseDeliveries has feeds send their records' present state, whatever held them up. It returns how many.
func (h *Hub) ReleaseDeliveries(ctx context.Context, caller Caller, selection FeedSelection) (int, error) {
	return h.mendFeeds(ctx, caller, "Released", selection, (*deliver.Desk).Release)
}

func (h *Hub) mendFeeds(ctx context.Context, caller Caller, deed string, selection FeedSelection, mend func(*deliver.Desk, []model.FeedKey) int) (total int, err error) {
	if err := caller.require("retry or release deliveries", Admin); err != nil {
		return 0, err
	}
	keys, err := readResult(ctx, h, func(s *snapshot) ([]model.FeedKey, error) { return s.selectFeeds(selection) })
	for ; len(keys) > 0 && err == nil; keys = keys[min(len(keys), pageSize):] {
		var count int
		err = h.write(ctx, func(w *work) error {
			err := w.changeFeeds(keys[:min(len(keys), pageSize)], func(some []model.FeedKey) { count += mend(w.desk, some) })
			if err != nil || count == 0 {
				return err
			}
			return w.auditIntegration(caller, "%s deliveries to %s: %d.", deed, selection.IntegrationKey, count)
		})
		total += count
	}
	return total, err
}

func (s *snapshot) selectFeeds(selection FeedSelection) ([]model.FeedKey, error) {
	integration, err := IntegrationNamed(s.config, selection.IntegrationKey)
	switch {
	case err != nil:
		return nil, err
	case (selection.IDs == nil) == (selection.State == model.Current):
		return nil, fault.New(fault.Invalid, "Give either ids, or a state other than CURRENT.")
	case selection.IDs == nil:
		return s.FeedsDueBy(integration.ID, selection.State, math.MaxInt64, math.MaxInt32)
	}
	keys := make([]model.FeedKey, len(selection.IDs))
	for i, text := range selection.IDs {
		id, ok := deliver.ParseID(text, s.hub.hiveIDs)
		if keys[i] = id.FeedKey; !ok || id.Subscriber != integration.ID {
			return nil, deliver.UnknownDelivery(text)
		}
	}
	return keys, nil
}
