// Package server is Skep's HTTP side: routes, credentials, CORS, limits and the admin pages.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/rs/cors"

	"github.com/skephub/skep/frontend"
	"github.com/skephub/skep/graph"
	"github.com/skephub/skep/graph/engine"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/share"
)

const (
	headerTimeout = 10 * time.Second
	idleTimeout   = 2 * time.Minute
	// bodyTimeout lets the largest body in, or an answer of that size out, at about 1 Mbit/s.
	bodyTimeout    = 2 * time.Minute
	drainTimeout   = 30 * time.Second
	maxHeaderBytes = 64 << 10
)

// Options are a server's settings. The zero value is safe.
type Options struct {
	Version string
	// AllowedOrigins lists the web origins whose scripts may call the API with a token, such as https://app.example.com.
	AllowedOrigins []string
	Logger         *slog.Logger
}

type server struct {
	hub    *hub.Hub
	logger *slog.Logger
	api    *engine.Engine
	data   dataAPI

	importTurns chan struct{}
	inFlight    *share.Pool[hub.Caller] // bytes of requests
}

// New returns the handler of all of a hub's routes.
func New(h *hub.Hub, options Options) http.Handler {
	if options.Logger == nil {
		options.Logger = slog.Default()
	}
	s := &server{hub: h, logger: options.Logger, api: engine.New(graph.NewSchema(h, options.Version), options.Logger)}
	s.importTurns = make(chan struct{}, importsAtOnce)
	s.inFlight = share.NewPool[hub.Caller](mostBytesInFlight)
	mux := http.NewServeMux()
	for pattern, handler := range s.routes() {
		mux.Handle(pattern, handler)
	}
	mux.Handle("/", unrouted(mux, newPages(frontend.Files)))
	return withCORS(options.AllowedOrigins, mux)
}

func (s *server) routes() map[string]http.Handler {
	return map[string]http.Handler{
		"POST /graphql":        s.authenticated(s.serveGraphQL),
		"POST /graphql/data":   s.authenticated(s.serveData),
		"GET /session":         http.HandlerFunc(s.showSession),
		"POST /session":        http.HandlerFunc(s.signIn),
		"DELETE /session":      http.HandlerFunc(s.signOut),
		"POST /ingest/{shape}": s.authenticated(s.serveIngest),
		"POST /import":         s.authenticated(s.serveImport),
		"POST /import/inspect": s.authenticated(s.serveInspection),
		"GET /export/{shape}":  s.authenticated(s.serveExport),
		"GET /healthz":         http.HandlerFunc(serveHealth),
		"GET /readyz":          http.HandlerFunc(s.serveReadiness),
		"GET /metrics":         s.authenticated(s.serveMetrics),
	}
}

func withCORS(origins []string, next http.Handler) http.Handler {
	if len(origins) == 0 {
		return next // rs/cors would take an empty list for "every origin".
	}
	return cors.New(cors.Options{
		AllowedOrigins: slices.Clone(origins),
		AllowedMethods: []string{http.MethodGet, http.MethodPost},
		AllowedHeaders: []string{"Authorization", "Content-Type", "Idempotency-Key"},
		ExposedHeaders: []string{"Retry-After"},
		MaxAge:         600,
	}).Handler(next)
}

// Serve answers requests until ctx ends, and then lets those under way finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, logger *slog.Logger) error {
	// There is no WriteTimeout, which would count from the request and so cut off a long poll. Answers set their own.
	web := &http.Server{
		Handler: handler, MaxHeaderBytes: maxHeaderBytes, ErrorLog: slog.NewLogLogger(logger.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: headerTimeout, ReadTimeout: bodyTimeout, IdleTimeout: idleTimeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serving on %s: %w", listener.Addr(), err)
	case <-ctx.Done():
	}
	logger.Info("stopping once the requests under way are answered")
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := web.Shutdown(drain); err != nil {
		return errors.Join(fmt.Errorf("requests were still running after %s: %w", drainTimeout, err), web.Close())
	}
	return nil
}
