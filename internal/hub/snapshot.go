package hub

import (
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// snapshot is the database at one moment, with the configuration that was published then.
type snapshot struct {
	*store.Reader
	hub    *Hub
	state  store.State
	config *config.Config
	moment *model.Instant // if set, Records gives them as they stood then
}

func (h *Hub) read(ctx context.Context, read func(*snapshot) error) error {
	return h.store.Read(ctx, func(r *store.Reader) error {
		state, err := r.ReadState()
		if err != nil {
			return err
		}
		cfg, err := h.configAt(r, state.ConfigVersion)
		if err != nil {
			return err
		}
		return read(&snapshot{Reader: r, hub: h, state: state, config: cfg})
	})
}

// readResult is read for a function that returns something.
func readResult[T any](ctx context.Context, h *Hub, ask func(*snapshot) (T, error)) (result T, err error) {
	err = h.read(ctx, func(s *snapshot) (err error) {
		result, err = ask(s)
		return err
	})
	return result, err
}

// now is never before the last write, whatever this machine's clock says.
func (s *snapshot) now() model.Instant { return max(s.state.Clock, s.hub.now()) }

// trialWorld returns a World for looking at records and trying things out. Nothing in it is ever stored.
func (s *snapshot) trialWorld() *decide.World {
	return decide.NewWorld(s.Reader, s.config, s.hub.hiveIDs, model.FirstTrialID, s.now(), s.state.HasErasures)
}
