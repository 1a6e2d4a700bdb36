//go:build linux

package system

import (
	"bufio"
	"errors"
	"flag"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/cli"
	"github.com/skephub/skep/internal/testkit"
)

var (
	kills    = flag.Int("kills", 4, "how often a hub is killed, on each database")
	restarts = flag.Int("restarts", 2, "how often PostgreSQL is restarted")
	binary   = flag.String("skep", os.Args[0], "the command to test; this test's own binary can play it")
)

const adminToken = "admin-token-for-tests-0123456789"

// TestMain lets the test binary be the command, which spares a build and keeps -race.
func TestMain(m *testing.M) {
	if os.Getenv("SKEP_TEST_IS_COMMAND") != "" {
		os.Exit(cli.Main(""))
	}
	os.Exit(m.Run())
}

func command(args ...string) *exec.Cmd {
	cmd := exec.Command(*binary, args...)
	cmd.Env = append(os.Environ(), "SKEP_TEST_IS_COMMAND=1", "SKEP_ADMIN_TOKEN="+adminToken)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} // for a test that times out
	return cmd
}

func wantSound(t testing.TB, database string) {
	t.Helper()
	printed, err := command("check", "--db", database).CombinedOutput()
	if err != nil {
		t.Errorf("skep check: %v", err)
	}
	t.Logf("%s", printed)
}

// process is a hub that can be killed and started again. Its client follows it from port to port, and tries each call once.
type process struct {
	*client.Client
	t        testing.TB
	database string
	cmd      *exec.Cmd
	host     atomic.Pointer[string] // nil while it is down
	web      http.Transport
}

func startHub(t testing.TB, database string) *process {
	t.Helper()
	p := &process{t: t, database: database, web: http.Transport{MaxIdleConnsPerHost: 100}}
	p.Client = p.as(adminToken)
	p.start()
	t.Cleanup(func() {
		if p.host.Load() != nil {
			p.kill()
		}
	})
	return p
}

func (p *process) as(token string) *client.Client {
	return client.New("http://hub", token, client.WithHTTPClient(&http.Client{Transport: p}), client.WithRetryFor(0))
}

func (p *process) start() {
	p.t.Helper()
	p.cmd = command("serve", "--db", p.database, "--listen", "127.0.0.1:0", "--webhook-allow", "127.0.0.1/32", "--log-level", "error")
	p.cmd.Stderr = failingLog{p.t}
	printed, err := p.cmd.StdoutPipe()
	testkit.Must(p.t, err)
	testkit.Must(p.t, p.cmd.Start())
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		p.t.Fatalf("the hub did not start: %v", p.cmd.Wait())
	}
	_, host, _ := strings.Cut(strings.TrimSpace(line), "http://")
	p.host.Store(&host)
}

// end returns how the process ended after a signal.
func (p *process) end(signal syscall.Signal) error {
	p.host.Store(nil)
	_ = p.cmd.Process.Signal(signal) // If it has ended by itself, Wait says how.
	defer p.web.CloseIdleConnections()
	return p.cmd.Wait()
}

func (p *process) kill() {
	p.t.Helper()
	if err := p.end(syscall.SIGKILL); err == nil || err.Error() != "signal: killed" {
		p.t.Errorf("the hub had ended by itself: %v", err)
	}
}

func (p *process) RoundTrip(request *http.Request) (*http.Response, error) {
	host := p.host.Load()
	if host == nil {
		return nil, errors.New("the hub is down")
	}
	request = request.Clone(request.Context())
	request.URL.Host = *host
	return p.web.RoundTrip(request)
}

func (p *process) configure(document string) {
	p.t.Helper()
	testkit.Must(p.t, p.Query(p.t.Context(), `mutation($d: JSON!) { applyConfig(document: $d) { isPublished } }`, client.Variables{"d": document}, nil))
}

// failingLog takes errors only, and no fault from outside is one.
type failingLog struct{ t testing.TB }

func (l failingLog) Write(text []byte) (int, error) {
	l.t.Errorf("the hub logged: %s", text)
	return len(text), nil
}
