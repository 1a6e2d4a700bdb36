// Package hubtest runs the real server on a real database, for API tests.
// The database is SQLite or, if SKEP_TEST_POSTGRES holds a server's URL, a new one there.
package hubtest

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/server"
)

// AdminToken is a valid admin token of every test hub.
const AdminToken = "admin-token-for-tests-0123456789"

// Hub is a running hub, and an admin's client of it. It stops when its test ends.
type Hub struct {
	*Client
	Core *hub.Hub

	settings settings
	handler  atomic.Pointer[http.Handler]
	now      atomic.Int64 // microseconds; only with FakeClock
}

type settings struct {
	hub          hub.Options
	server       server.Options
	hasFakeClock bool
	isUnchecked  bool
}

// Option changes how a test hub starts.
type Option func(*settings)

// FakeClock starts the hub's clock at Noon, where it stands until Advance. Background work runs only then.
func FakeClock(s *settings) { s.hasFakeClock = true }

// On starts the hub on a database that exists.
func On(database string) Option {
	return func(s *settings) { s.hub.Database = database }
}

// Unchecked is for a test that leaves its database damaged.
func Unchecked(s *settings) { s.isUnchecked = true }

// Noon is when a fake clock starts.
var Noon = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)

// With lets a test change the hub's and the server's options.
func With(change func(*hub.Options, *server.Options)) Option {
	return func(s *settings) { change(&s.hub, &s.server) }
}

// Start starts a hub on a new database, and publishes a configuration unless that is "".
// The test fails if the hub logs an error, or leaves a database that `skep check` finds fault with.
func Start(t testing.TB, configuration string, options ...Option) *Hub {
	t.Helper()
	logger := slog.New(slog.NewTextHandler(failingLog{t}, &slog.HandlerOptions{Level: slog.LevelError}))
	h := &Hub{settings: settings{
		hub:    hub.Options{AdminToken: AdminToken, Logger: logger},
		server: server.Options{Version: "test", Logger: logger},
	}}
	for _, option := range options {
		option(&h.settings)
	}
	if h.settings.hub.Database == "" {
		h.settings.hub.Database = storetest.NewDatabase(t)
	}
	if h.settings.hasFakeClock {
		h.now.Store(Noon.UnixMicro())
		h.settings.hub.Now = h.Now
	}
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*h.handler.Load()).ServeHTTP(w, r) }))
	h.Client = &Client{t: t, URL: web.URL, Token: AdminToken, http: web.Client()}
	t.Cleanup(func() {
		web.CloseClientConnections()
		web.Close()
		h.close()
		h.checkDatabase()
	})
	h.open()
	if configuration != "" {
		h.Configure(configuration)
	}
	return h
}

func (h *Hub) open() {
	h.t.Helper()
	core, err := hub.Open(h.t.Context(), h.settings.hub)
	if err != nil {
		h.t.Fatal(err)
	}
	h.Core = core
	h.handler.Store(new(server.New(core, h.settings.server)))
}

func (h *Hub) close() {
	if h.Core != nil {
		if err := h.Core.Close(); err != nil {
			h.t.Error(err)
		}
		h.Core = nil
	}
}

func (h *Hub) checkDatabase() {
	if h.settings.isUnchecked || h.t.Failed() {
		return
	}
	findings, err := hub.Check(context.WithoutCancel(h.t.Context()), h.Database())
	if err != nil || findings.ProblemCount > 0 {
		h.t.Errorf("skep check: %v %s", err, strings.Join(findings.Problems, "\n"))
	}
}

// Restart closes the hub and opens its database again, at the same URL.
func (h *Hub) Restart() {
	h.t.Helper()
	h.close()
	h.open()
}

// Database is the address of the hub's database.
func (h *Hub) Database() string { return h.settings.hub.Database }

// Now is the time on a FakeClock.
func (h *Hub) Now() time.Time { return time.UnixMicro(h.now.Load()).UTC() }

// Skip moves a FakeClock on, and leaves the background work undone.
func (h *Hub) Skip(by time.Duration) { h.now.Add(by.Microseconds()) }

// Advance moves a FakeClock on, and does all the background work that is then due.
func (h *Hub) Advance(by time.Duration) {
	h.t.Helper()
	h.Skip(by)
	if err := h.Core.CatchUp(h.t.Context()); err != nil {
		h.t.Fatal(err)
	}
}

type failingLog struct{ t testing.TB }

func (l failingLog) Write(line []byte) (int, error) {
	l.t.Errorf("the hub logged: %s", strings.ReplaceAll(string(line), `\n`, "\n"))
	return len(line), nil
}
