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

const (
	// mostSweptAtOnce is how many records a transaction looks at beyond those that it changed. A worker does the rest.
	mostSweptAtOnce = 2 * deliver.SweepStep
	// stepCost is what a step of a sweep counts as if it finds nothing.
	stepCost      = 10
	sweepsInRound = 16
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

// sweep carries sweeps out as far as one transaction should, and stores what is left. The World must have no unsaved changes.
func (w *work) sweep(sweeps []model.Sweep) error {
	for swept, step := 0, deliver.SweepStep; len(sweeps) > 0 && swept < mostSweptAtOnce; {
		var count int
		fitting, err := halveToFit(step, func(step int) (int, error) {
			return step, w.InOnePortion(step, func() error {
				w.renewWorld()
				count = w.desk.Advance(sweeps[0], step)
				return w.world.Err()
			})
		})
		if err != nil {
			return err
		}
		sweeps, swept, step = sweeps[1:], swept+max(count, stepCost), min(2*fitting, deliver.SweepStep)
		further, err := w.save()
		if err != nil {
			return err
		}
		sweeps = append(sweeps, further...)
	}
	if len(sweeps) > 0 {
		w.thenWake(w.hub.deliveries.sweeper)
	}
	return w.AddSweeps(sweeps)
}

// resumeSweeps goes on with a subscriber's stored sweeps or, for 0, anyone's. It reports whether there were any.
func (w *work) resumeSweeps(subscriber config.IntegrationID) (bool, error) {
	sweeps, err := w.TakeSweeps(subscriber, sweepsInRound)
	if err != nil {
		return false, err
	}
	return len(sweeps) > 0, w.sweep(sweeps)
}

func (h *Hub) sweepStored(ctx context.Context) (time.Duration, error) {
	if hasAny, err := answer(ctx, h, func(s *snapshot) (bool, error) { return s.HasSweeps(0) }); !hasAny {
		return untilWoken, err
	}
	return 0, h.write(ctx, func(w *work) error {
		_, err := w.resumeSweeps(0)
		return err
	})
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
	keys, err := answer(ctx, h, func(s *snapshot) ([]model.FeedKey, error) { return abandoned(s.Reader, s.config, s.state.Pauses) })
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
