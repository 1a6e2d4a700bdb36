package hub

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// deliveries is what a process keeps for handing out deliveries. All that is due stands in the database.
type deliveries struct {
	plan                atomic.Pointer[deliver.Plan]
	errands             errands
	due                 signals
	sweeper, dispatcher *worker
}

func (h *Hub) startDeliveries() {
	h.deliveries.errands.turn = make(chan struct{}, 1)
	h.deliveries.sweeper = h.addWorker("sweeps", h.sweepStored)
	h.deliveries.dispatcher = h.addWorker("webhooks", (&dispatcher{hub: h}).openLanes)
	h.addWorker("abandoned deliveries", h.parkAbandoned)
}

func (h *Hub) deskOn(world *decide.World, r *store.Reader) *deliver.Desk {
	plan := h.deliveries.plan.Load()
	if plan == nil || plan.Config != world.Config {
		plan = deliver.NewPlan(world.Config, h.hiveIDs)
		h.deliveries.plan.Store(plan)
	}
	return deliver.NewDesk(world, plan, r)
}

// parkAbandoned parks what a subscriber leased before it went away for good. Others are parked as they fail.
func (h *Hub) parkAbandoned(ctx context.Context) (time.Duration, error) {
	abandoned := func(r *store.Reader, cfg *config.Config, pauses model.Pauses) ([]model.FeedKey, error) {
		for _, integration := range cfg.Integrations {
			if !pauses.Has(integration.ID, model.Outbound) {
				if keys, err := r.FeedsDueBy(integration.ID, model.Out, h.now().Add(-deliver.ParkAfter), pageSize); err != nil || len(keys) > 0 {
					return keys, err
				}
			}
		}
		return nil, nil
	}
	keys, err := readResult(ctx, h, func(s *snapshot) ([]model.FeedKey, error) { return abandoned(s.Reader, s.config, s.state.Pauses) })
	if len(keys) == 0 {
		return untilWoken, err
	}
	return 0, h.write(ctx, func(w *work) error {
		keys, err := abandoned(w.Reader, w.config, w.State.Pauses)
		if err != nil {
			return err
		}
		return w.changeFeeds(keys, func(some []model.FeedKey) { w.desk.ParkAbandoned(some) })
	})
}

// loadFeeds starts a new World with what these feeds need. The last one must have been flushed.
func (w *work) loadFeeds(keys []model.FeedKey) error {
	w.renewWorld()
	w.desk.Load(keys)
	return w.world.Err()
}

// changeFeeds has change work on feeds a portion at a time, and saves each.
func (w *work) changeFeeds(keys []model.FeedKey, change func([]model.FeedKey)) error {
	return eachLoaded(w.Reader, keys, w.loadFeeds, func(some []model.FeedKey) error {
		change(some)
		return w.flush()
	})
}
