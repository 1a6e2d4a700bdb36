package hub

import (
	"context"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/model"
)

const (
	// mostSweptAtOnce is how many records a transaction looks at beyond those that it changed. A worker does the rest.
	mostSweptAtOnce = 2 * deliver.SweepStep
	// stepCost is what a step of a sweep counts as if it finds nothing.
	stepCost      = 10
	sweepsInRound = 16
)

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
	if hasAny, err := readResult(ctx, h, func(s *snapshot) (bool, error) { return s.HasSweeps(0) }); !hasAny {
		return untilWoken, err
	}
	return 0, h.write(ctx, func(w *work) error {
		_, err := w.resumeSweeps(0)
		return err
	})
}
