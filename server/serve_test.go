package server_test

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/skephub/skep/server"
)

// oneConnection is a listener in memory, so that the server's time limits run on synctest's clock.
type oneConnection struct {
	waiting chan net.Conn
	close   func()
}

func (l oneConnection) Accept() (net.Conn, error) {
	if conn, isOpen := <-l.waiting; isOpen {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (l oneConnection) Close() error { l.close(); return nil }
func (oneConnection) Addr() net.Addr { return &net.UnixAddr{} }

// serveOne returns a client's connection to a handler, and a function that stops the server as a signal does.
func serveOne(t *testing.T, handler http.HandlerFunc) (client net.Conn, stop func() error) {
	client, accepted := net.Pipe()
	waiting := make(chan net.Conn, 1)
	waiting <- accepted
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		ended <- server.Serve(ctx, oneConnection{waiting, sync.OnceFunc(func() { close(waiting) })}, handler, slog.New(slog.DiscardHandler))
	}()
	return client, func() error {
		cancel()
		return <-ended
	}
}

func TestAClientThatFallsSilentIsDropped(t *testing.T) {
	for sent, limit := range map[string]time.Duration{
		"POST / HTTP/1.1\r\nHost: a\r\n":                           10 * time.Second,
		"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{": 2 * time.Minute,
		"GET / HTTP/1.1\r\nHost: a\r\n\r\n":                        2 * time.Minute,
	} {
		synctest.Test(t, func(t *testing.T) {
			client, stop := serveOne(t, func(_ http.ResponseWriter, r *http.Request) { _, _ = io.ReadAll(r.Body) })
			began := time.Now()
			_, _ = io.WriteString(client, sent)
			_, _ = io.ReadAll(client)
			if took := time.Since(began); took != limit {
				t.Errorf("after %q it was dropped in %s, want %s", sent, took, limit)
			}
			if err := stop(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestStoppingWaitsForARequestButNotForEver(t *testing.T) {
	for takes, isAnswered := range map[time.Duration]bool{20 * time.Second: true, time.Minute: false} {
		synctest.Test(t, func(t *testing.T) {
			client, stop := serveOne(t, func(w http.ResponseWriter, _ *http.Request) {
				time.Sleep(takes)
				_, _ = io.WriteString(w, "done")
			})
			_, _ = io.WriteString(client, "GET / HTTP/1.1\r\nHost: a\r\n\r\n")
			synctest.Wait()
			stopped := make(chan error, 1)
			go func() { stopped <- stop() }()
			answer, _ := io.ReadAll(client)
			if err := <-stopped; (len(answer) > 0) != isAnswered || (err == nil) != isAnswered {
				t.Errorf("a request of %s got %q, and the server ended with %v", takes, answer, err)
			}
			time.Sleep(takes) // for the handler to end
		})
	}
}
