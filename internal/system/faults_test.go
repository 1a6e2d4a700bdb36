//go:build linux

package system

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

// await fails the test unless a count reaches want. It is patient only as long as the count moves.
func await(t *testing.T, what string, count func() int64, want int64) {
	t.Helper()
	const patience = 2 * time.Minute // longer than a webhook's lease
	for last, movedAt := count(), time.Now(); last != want; time.Sleep(25 * time.Millisecond) {
		if now := count(); now != last {
			last, movedAt = now, time.Now()
		}
		if t.Failed() || time.Since(movedAt) > patience {
			t.Fatalf("%s: %d, want %d", what, last, want)
		}
	}
}

// work returns at a random moment after the company has had some more messages answered.
func (c *company) work() {
	c.t.Helper()
	want := c.answers.Load() + 20
	await(c.t, "answers", func() int64 { return min(c.answers.Load(), want) }, want)
	time.Sleep(rand.N(100 * time.Millisecond))
}

// settle stops selling, and checks that nothing is lost, twice there or undelivered.
func (c *company) settle() {
	c.t.Helper()
	c.isClosing.Store(true)
	c.sending.Wait()
	orders, database := c.orders.Load(), c.hubs[0].database
	rows := func(from string) func() int64 {
		return func() int64 { return int64(storetest.Count(c.t, database, from)) }
	}
	await(c.t, "the ERP's orders", c.erp.countUpToDate, orders)
	await(c.t, "the CRM's orders", c.crm.countUpToDate, orders)
	await(c.t, "accepted messages", rows("messages WHERE status = 1"), c.answers.Load())
	await(c.t, "identities", rows("external_identities"), 4*orders) // the order's three, and the customer's
	if messages, records := rows("messages")(), rows("records")(); messages != (lastEdition+1)*orders || records != 5*orders {
		c.t.Errorf("%d orders made %d messages and %d records", orders, messages, records)
	}
	wantSound(c.t, database)
	c.t.Logf("%d orders, %d messages, %d calls that failed and were repeated", orders, c.answers.Load(), c.failures.Load())
}

func newFile(t *testing.T) string { return filepath.Join(t.TempDir(), "skep.db") }

func TestKillsOnSQLiteLoseNothing(t *testing.T) {
	t.Parallel()
	hub := startHub(t, newFile(t))
	c := startCompany(t, hub)
	for range *kills {
		c.work()
		hub.kill()
		hub.start()
	}
	c.settle()
}

func TestKillsAndRestartsOnPostgresLoseNothing(t *testing.T) {
	t.Parallel()
	server := startPostgres(t)
	hubs := []*process{startHub(t, server.address()), startHub(t, server.address())}
	c := startCompany(t, hubs...)
	for _, turn := range rand.Perm(*kills + *restarts) {
		c.work()
		if turn < *kills {
			hubs[turn%2].kill()
			hubs[turn%2].start()
			continue
		}
		server.stop([]string{"immediate", "fast"}[turn%2])
		wantStatus(t, hubs[0], "/healthz", http.StatusOK)
		wantStatus(t, hubs[0], "/readyz", http.StatusServiceUnavailable)
		server.start()
	}
	c.settle()
	wantStatus(t, hubs[0], "/readyz", http.StatusOK)
}

func wantStatus(t *testing.T, hub *process, path string, want int) {
	t.Helper()
	answer, err := (&http.Client{Transport: hub}).Get("http://hub" + path)
	testkit.Must(t, err)
	defer answer.Body.Close()
	if answer.StatusCode != want {
		t.Errorf("%s answered %d, want %d", path, answer.StatusCode, want)
	}
}

func TestADiskThatFillsUpLosesNothingAndNeedsNoRestart(t *testing.T) {
	t.Parallel()
	hub := startHub(t, newFile(t))
	c := startCompany(t, hub)
	limitFiles := func(size uint64) {
		testkit.Must(t, unix.Prlimit(hub.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	for range 3 {
		c.work()
		limitFiles(1)
		_, err := hub.Send(t.Context(), client.Message{Meta: client.Meta{IntegrationKey: "shop", Shape: "Customer"}, Data: map[string]int{"externalId": -1}})
		if refusal, ok := errors.AsType[*client.Error](err); !ok || refusal.Status != http.StatusServiceUnavailable || !strings.Contains(refusal.Message, "disk") {
			t.Errorf("on a full disk, a message got %v", err)
		}
		testkit.Must(t, hub.Query(t.Context(), `{ records(shape: "Order") { totalCount } }`, nil, nil))
		limitFiles(unix.RLIM_INFINITY)
	}
	c.settle()
}

func TestSIGTERMAnswersWhatIsUnderWayAndEndsLongPolls(t *testing.T) {
	t.Parallel()
	hub := startHub(t, newFile(t))
	hub.configure(`{shapes: {Customer: {fields: {name: text}}}, integrations: {shop: {}, erp: {}}}`)
	results := make(chan error, 2)
	go func() {
		results <- hub.Query(t.Context(), `mutation { claimDeliveries(integrationKey: "erp", waitSeconds: 30) { id } }`, nil, nil)
	}()
	time.Sleep(200 * time.Millisecond) // Nothing shows that a poll has begun to wait.
	release := storetest.HoldWriteLock(t, hub.database)
	go func() {
		_, err := hub.Send(t.Context(), client.Message{Meta: client.Meta{IntegrationKey: "shop", Shape: "Customer"}, Data: map[string]int{"externalId": 1}})
		results <- err
	}()
	await(t, "objects on their way", func() int64 { return gauge(t, hub, "skep_intake_objects") }, 1)
	time.AfterFunc(200*time.Millisecond, release)
	began := time.Now()
	testkit.Must(t, errors.Join(hub.end(syscall.SIGTERM), <-results, <-results))
	if stored := storetest.Count(t, hub.database, "records"); stored != 1 || time.Since(began) > 20*time.Second {
		t.Errorf("it stored %d records, and ended after %s", stored, time.Since(began))
	}
}

func gauge(t *testing.T, hub *process, name string) (value int64) {
	t.Helper()
	body, err := hub.Stream(t.Context(), http.MethodGet, "/metrics", "", nil)
	testkit.Must(t, err)
	defer body.Close()
	text, err := io.ReadAll(body)
	testkit.Must(t, err)
	_, rest, _ := strings.Cut(string(text), "\n"+name+" ")
	_, err = fmt.Sscan(rest, &value)
	testkit.Must(t, err)
	return value
}
