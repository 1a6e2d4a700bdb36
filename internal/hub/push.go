package hub

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/model"
)

// Courier posts deliveries to webhooks.
type Courier interface {
	Post(ctx context.Context, post deliver.Post) deliver.Reply
}

// dispatcher keeps a lane open for each integration with a webhook, so that none can hold up another.
type dispatcher struct {
	hub        *Hub
	lanes      sync.Map // the integrations that have one
	hasStarted bool
}

func (d *dispatcher) openLanes(ctx context.Context) (time.Duration, error) {
	h := d.hub
	if h.options.Courier == nil || h.options.Now != nil {
		return untilWoken, nil
	}
	cfg, err := h.currentConfig(ctx)
	if err != nil {
		return 0, err
	}
	for _, integration := range cfg.Integrations {
		if _, isOpen := d.lanes.Load(integration.ID); isOpen || integration.Webhook == "" {
			continue
		}
		if !d.hasStarted && !h.store.IsShared() {
			if err := h.endLeases(ctx, integration.ID); err != nil {
				return 0, err
			}
		}
		d.lanes.Store(integration.ID, true)
		h.running.Go(func() {
			(&lane{hub: h, subscriber: integration.ID, window: leastInFlight, replies: make(chan reply, mostInFlight)}).run(ctx)
			d.lanes.Delete(integration.ID)
			h.deliveries.dispatcher.wake() // The webhook may be back already.
		})
	}
	d.hasStarted = true
	return untilWoken, nil
}

// endLeases is for the only process of a database, whose requests in flight ended with the process before it.
func (h *Hub) endLeases(ctx context.Context, subscriber config.IntegrationID) error {
	return h.write(ctx, func(w *work) error {
		keys, err := w.FeedsDueBy(subscriber, model.Out, math.MaxInt64, pageSize)
		if err != nil {
			return err
		}
		return w.changeFeeds(keys, func(some []model.FeedKey) { w.desk.EndLeases(some) })
	})
}
