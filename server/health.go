package server

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/skephub/skep/graph"
)

// serveHealth says that the process is alive. It leaves the database out, whose outage no restart would cure.
func serveHealth(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, http.StatusOK, []byte(`{"status":"ok"}`))
}

func (s *server) serveReadiness(w http.ResponseWriter, r *http.Request) {
	if err := s.hub.Ready(r.Context()); err != nil {
		s.writeError(w, r, err)
		return
	}
	serveHealth(w, r)
}

func (s *server) serveMetrics(w http.ResponseWriter, r *http.Request) {
	metrics, err := s.hub.Metrics(r.Context(), graph.CallerOf(r.Context()))
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	promhttp.HandlerFor(metrics, promhttp.HandlerOpts{}).ServeHTTP(w, r)
}
