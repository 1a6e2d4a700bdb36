package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/webhook"
	"github.com/skephub/skep/internal/xslices"
	"github.com/skephub/skep/server"
)

// listening holds the flags of the commands that run a hub.
type listening struct {
	Listen       string         `default:"127.0.0.1:8080" help:"The address to serve on. :8080 is every interface."`
	AdminToken   string         `placeholder:"TOKEN" help:"A token that is valid as an admin's. Prefer the variable: other users of this machine can see a flag."`
	AllowOrigin  []string       `placeholder:"ORIGIN" help:"Web origins whose scripts may call the API, such as https://app.example.com."`
	WebhookAllow []addressRange `placeholder:"CIDR" help:"Private or loopback ranges that webhooks may call, such as 10.2.0.0/16."`
	LogLevel     slog.Level     `default:"info" help:"debug, info, warn or error."`
	LogFormat    string         `default:"text" enum:"text,json" help:"text or json."`
}

// addressRange is a netip.Prefix whose refusal is written for people.
type addressRange netip.Prefix

func (r addressRange) prefix() netip.Prefix { return netip.Prefix(r) }

// UnmarshalText is called by kong.
func (r *addressRange) UnmarshalText(text []byte) error {
	prefix, err := netip.ParsePrefix(string(text))
	if err != nil {
		return fmt.Errorf("%q is not a range of addresses; write it like 10.2.0.0/16, or 127.0.0.1/32 for this machine", text)
	}
	*r = addressRange(prefix)
	return nil
}

// service is an open hub with its socket.
type service struct {
	hub      *hub.Hub
	listener net.Listener
	scheme   string
	options  server.Options
}

func (l listening) open(ctx context.Context, terminal Terminal, options hub.Options, buildVersion version) (*service, error) {
	if !hasCgo && !store.IsPostgres(options.Database) {
		return nil, errors.New("this build has no SQLite, because Go found no C compiler. " +
			"Install one (gcc or clang), and build again with CGO_ENABLED=1")
	}
	// The socket comes first, so that a start that fails on it leaves no database behind.
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", l.Listen)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address, as in --listen 127.0.0.1:8081", err)
	}
	logger := l.logger(terminal)
	options.AdminToken, options.Logger, options.Courier = l.AdminToken, logger, webhook.NewCourier(xslices.Map(l.WebhookAllow, addressRange.prefix))
	opened, err := hub.Open(ctx, options)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return &service{opened, listener, "http", server.Options{Version: string(buildVersion), AllowedOrigins: l.AllowOrigin, Logger: logger}}, nil
}

func (l listening) logger(terminal Terminal) *slog.Logger {
	options := &slog.HandlerOptions{Level: l.LogLevel}
	if l.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(terminal.Err, options))
	}
	return slog.New(slog.NewTextHandler(terminal.Err, options))
}

// url is where a browser on this machine finds the hub.
func (s *service) url() string {
	address := *s.listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return s.scheme + "://" + address.String()
}

// serve answers until ctx ends. Requests that are under way then finish before the database is closed.
func (s *service) serve(ctx context.Context) error {
	defer context.AfterFunc(ctx, s.hub.Drain)()
	err := server.Serve(ctx, s.listener, server.New(s.hub, s.options), s.options.Logger)
	return errors.Join(err, s.hub.Close())
}

// close ends a service that has not served.
func (s *service) close() error { return errors.Join(s.listener.Close(), s.hub.Close()) }
