package cli

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"time"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/server"
)

type serveCommand struct {
	database
	Config    string    `placeholder:"FILE" help:"Publish this configuration at the start, if it differs."`
	KeepDays  int       `default:"30" help:"How long accepted messages and notices are kept, and so how long a messageId makes resending safe."`
	TLSCert   string    `name:"tls-cert" and:"tls" placeholder:"FILE" help:"Serve HTTPS with this PEM certificate. A renewed one is picked up within a minute."`
	TLSKey    string    `name:"tls-key" and:"tls" placeholder:"FILE" help:"The certificate's PEM key."`
	Listening listening `embed:""`
}

// Validate is called by kong.
func (c *serveCommand) Validate() error {
	if c.KeepDays < 1 || c.KeepDays > 36500 {
		return errors.New("--keep-days must be from 1 to 36500")
	}
	return nil
}

func (c *serveCommand) Run(ctx context.Context, terminal Terminal, buildVersion version) (err error) {
	// Files are read first, so that a mistake in one leaves no database behind.
	var document []byte
	if c.Config != "" {
		if document, err = readConfig(terminal, c.Config); err != nil {
			return err
		}
	}
	var secure *tls.Config
	if c.TLSCert != "" {
		if secure, err = server.TLS(c.TLSCert, c.TLSKey, c.Listening.logger(terminal)); err != nil {
			return err
		}
	}
	service, err := c.Listening.open(ctx, terminal, hub.Options{Database: c.DB, Retention: time.Duration(c.KeepDays) * 24 * time.Hour}, buildVersion)
	if err != nil {
		return err
	}
	if secure != nil {
		service.listener, service.scheme = tls.NewListener(service.listener, secure), "https"
	}
	if err := c.prepare(ctx, terminal, service, document); err != nil {
		return errors.Join(err, service.close())
	}
	fmt.Fprintf(terminal.Out, "Skep is running at %s\n", service.url())
	return service.serve(ctx)
}

func (c *serveCommand) prepare(ctx context.Context, terminal Terminal, service *service, document []byte) error {
	if document != nil {
		if _, err := service.hub.Apply(ctx, hub.Caller{Role: hub.Admin, Name: "--config"}, document, hub.PublishOptions{}, false); err != nil {
			return fmt.Errorf("%s was not published: %w", c.Config, err)
		}
	}
	token, err := service.hub.FirstAdminToken(ctx)
	if token != "" {
		fmt.Fprintf(terminal.Out, "This is the first admin token. Keep it, for it is shown only now:\n\n  %s\n\n", token)
	}
	return err
}
