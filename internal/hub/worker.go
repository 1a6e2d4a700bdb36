package hub

import (
	"context"
	"time"

	"github.com/skephub/skep/internal/fault"
)

// worker is work that follows commits or the clock. What it has to do stands in the database, so it survives a restart.
type worker struct {
	name string
	// round does a small share of the work. It returns how long the worker can rest: 0 if there is more.
	round  func(context.Context) (time.Duration, error)
	nudges chan struct{}
}

const (
	// untilWoken is the rest of a worker that has nothing to do.
	untilWoken = time.Hour
	// sharedRest is the longest rest where other processes can leave work without a word.
	sharedRest     = time.Second
	restAfterError = time.Second
)

// addWorker is for Open, which starts the workers.
func (h *Hub) addWorker(name string, round func(context.Context) (time.Duration, error)) *worker {
	w := &worker{name: name, round: round, nudges: make(chan struct{}, 1)}
	h.workers = append(h.workers, w)
	return w
}

// wake ends the worker's rest.
func (w *worker) wake() {
	select {
	case w.nudges <- struct{}{}:
	default:
	}
}

// run does one round, whose panic must not end the process.
func (w *worker) run(ctx context.Context) (rest time.Duration, err error) {
	defer fault.Recover(&err)
	return w.round(ctx)
}

func (h *Hub) keepWorking(ctx context.Context, w *worker) {
	for ctx.Err() == nil {
		rest, err := w.run(ctx)
		if err != nil && ctx.Err() == nil {
			h.logFailedWork(w.name, err)
			rest = restAfterError
		}
		if h.store.IsShared() {
			rest = min(rest, sharedRest)
		}
		select {
		case <-time.After(rest):
		case <-w.nudges:
		case <-ctx.Done():
		}
	}
}

func (h *Hub) logFailedWork(name string, err error) {
	if !isOutage(err) { // That is logged where it is met.
		h.logger.Error("background work failed, and will be tried again", "work", name, "error", err)
	}
}

// CatchUp does all the background work that is due. It is for a hub with a clock of its own.
func (h *Hub) CatchUp(ctx context.Context) error {
	for isBusy := true; isBusy; {
		isBusy = false
		for _, w := range h.workers {
			rest, err := w.run(ctx)
			if err != nil {
				return err
			}
			isBusy = isBusy || rest <= 0
		}
	}
	return nil
}
