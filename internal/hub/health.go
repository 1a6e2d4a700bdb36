package hub

import (
	"context"
	"time"

	"github.com/skephub/skep/internal/fault"
)

const readyTimeout = 3 * time.Second

// Drain says that the process is about to end. Calls still work, but none waits for news, and the hub is no longer ready.
func (h *Hub) Drain() { h.drain() }

// UntilDraining returns a context for work that is too long to be waited for when the process ends.
func (h *Hub) UntilDraining(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(h.draining, cancel)
	return ctx, func() {
		stop()
		cancel()
	}
}

// Ready returns why the process should get no requests just now, or nil. Anyone may ask.
// A full disk leaves it ready: reads work, and only a write can find out that there is room again.
func (h *Hub) Ready(ctx context.Context) error {
	if h.draining.Err() != nil {
		return fault.New(fault.Unavailable, "The hub is shutting down.")
	}
	ctx, cancel := context.WithTimeout(ctx, readyTimeout)
	defer cancel()
	err := h.store.Ping(ctx)
	if err != nil && ctx.Err() != nil {
		return fault.New(fault.Unavailable, "The database has not answered within %s.", readyTimeout)
	}
	return err
}
