package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/demo"
	"github.com/skephub/skep/internal/hub"
)

type demoCommand struct {
	Listening listening `embed:""`
}

// demoPace is the time between two edits in the demo's systems.
const demoPace = 3 * time.Second

const demoGreeting = `The demo is running. This link signs you in:

  %[1]s/#token=%[3]s

Its overview shows some rejected and waiting messages. They are there on purpose, for you to look into.

To try the other commands on it, in another terminal (in a checkout, write "go run ." for "skep"):

  export SKEP_URL=%[1]s SKEP_TOKEN=%[2]s
  skep export --shape Product --integration SapS4

Ctrl-C ends it, and throws its data away.
`

func (c *demoCommand) Run(ctx context.Context, terminal Terminal, buildVersion version) error {
	folder, err := os.MkdirTemp("", "skep-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	token := cmp.Or(c.Listening.AdminToken, "demo-"+rand.Text()+rand.Text()[:6])
	c.Listening.AdminToken = token
	service, err := c.Listening.open(ctx, terminal, hub.Options{Database: filepath.Join(folder, "demo.db")}, buildVersion)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return service.serve(ctx) })
	group.Go(func() error {
		hub := client.New(service.url(), token)
		if err := demo.Populate(ctx, hub); err != nil {
			return err
		}
		fmt.Fprintf(terminal.Out, demoGreeting, service.url(), token, url.QueryEscape(token))
		if err := demo.Run(ctx, hub, demoPace); ctx.Err() == nil {
			return err
		}
		return nil
	})
	return group.Wait()
}
