package cli

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/skephub/skep/client"
)

// remote holds the flags of the commands that talk to a running hub.
type remote struct {
	URL   string `default:"http://127.0.0.1:8080" help:"Where the hub runs."`
	Token string `placeholder:"TOKEN" help:"An API key's token. Prefer the variable: other users of this machine can see a flag."`
}

// Validate is called by kong.
func (r remote) Validate() error {
	if !strings.HasPrefix(r.URL, "http://") && !strings.HasPrefix(r.URL, "https://") {
		return fmt.Errorf("--url must begin with http:// or https://, but it is %q", r.URL)
	}
	if strings.TrimSpace(r.Token) == "" {
		return errors.New("set SKEP_TOKEN to an API key's token. `skep serve` prints an admin's at its first start")
	}
	return nil
}

func (r remote) client() *client.Client {
	// Somebody is waiting at the terminal, and would rather hear that the hub is down.
	return client.New(r.URL, strings.TrimSpace(r.Token), client.WithRetryFor(3*time.Second))
}

// explain adds the remedy to the errors that a first call usually meets.
func (r remote) explain(err error) error {
	if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" {
		return fmt.Errorf("no hub answers at %s (%w). Start one with `skep serve`, or set SKEP_URL", r.URL, failure.Err)
	}
	if refusal, ok := errors.AsType[*client.Error](err); ok && refusal.Status == http.StatusUnauthorized {
		return fmt.Errorf("the hub at %s does not take this token. Set SKEP_TOKEN to that of a live API key. "+
			"If the admin's is lost, start the hub with SKEP_ADMIN_TOKEN", r.URL)
	}
	if errors.Is(err, http.ErrSchemeMismatch) {
		return fmt.Errorf("the hub at %s does not use TLS. Begin SKEP_URL with http://", r.URL)
	}
	return err
}
