package hub

import (
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/store"
)

// Config returns the newest configuration that this process has seen. It knows every name in an answer that the hub has given.
func (h *Hub) Config() *config.Config { return h.published.Load() }

// currentConfig returns the published configuration, without a query where no other process can publish.
func (h *Hub) currentConfig(ctx context.Context) (*config.Config, error) {
	if !h.store.IsShared() {
		return h.published.Load(), nil
	}
	return readResult(ctx, h, func(s *snapshot) (*config.Config, error) { return s.config, nil })
}

func (h *Hub) configAt(r *store.Reader, version int) (*config.Config, error) {
	if cfg := h.published.Load(); cfg != nil && cfg.Version == version {
		return cfg, nil
	}
	cfg, err := r.Config(version)
	if err == nil {
		h.remember(cfg)
	}
	return cfg, err
}

// remember keeps the newest configuration that this process has seen.
func (h *Hub) remember(cfg *config.Config) {
	for {
		known := h.published.Load()
		if known != nil && known.Version >= cfg.Version || h.published.CompareAndSwap(known, cfg) {
			return
		}
	}
}
