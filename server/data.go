package server

import (
	"net/http"
	"sync"

	"github.com/skephub/skep/graph"
	"github.com/skephub/skep/graph/engine"
	"github.com/skephub/skep/graph/typed"
	"github.com/skephub/skep/internal/config"
)

// dataAPI is the engine of the typed schema, which is made when a version is first asked for.
type dataAPI struct {
	mutex   sync.Mutex
	version int
	engine  *engine.Engine
}

func (s *server) serveData(w http.ResponseWriter, r *http.Request) {
	cfg, err := s.hub.BrowsedConfig(r.Context(), graph.CallerOf(r.Context()))
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	api, err := s.dataEngine(cfg)
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	s.execute(w, r, api)
}

func (s *server) dataEngine(cfg *config.Config) (*engine.Engine, error) {
	s.data.mutex.Lock()
	defer s.data.mutex.Unlock()
	if s.data.engine == nil || s.data.version < cfg.Version {
		schema, err := typed.NewSchema(s.hub, cfg)
		if err != nil {
			return nil, err
		}
		s.data.version, s.data.engine = cfg.Version, engine.New(schema, s.logger)
	}
	return s.data.engine, nil
}
