//go:build linux

package system

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

var records = flag.Int("records", 100_000, "how many records BenchmarkGrowth stores")

func median[T cmp.Ordered](all []T) T { return slices.Sorted(slices.Values(all))[len(all)/2] }

// BenchmarkGrowth compares ingest on a new hub and a full one, and reports memory and disk. The two take turns,
// because a machine's speed drifts, and the medians count. Run it with -benchtime 1x.
func BenchmarkGrowth(b *testing.B) {
	p, stored := startRetailer(b), *records
	p.stock(b, "erp", stored)
	rates := map[string][]float64{}
	measure := func(name string, hub *process, l load, count int) {
		start := time.Now()
		l.send(b, hub.Client, count, client.Accepted, func(n int) client.Message { return product("erp", stored+n, 0) })
		rates[name] = append(rates[name], float64(count)/time.Since(start).Seconds())
	}
	for range 3 {
		for name, turn := range map[string]struct {
			load
			count int
		}{"single/s": {oneByOne, 20_000}, "batched/s": {inBatches, 80_000}} {
			empty := startRetailer(b)
			measure("empty-"+name, empty, turn.load, turn.count)
			empty.kill()
			measure("full-"+name, p, turn.load, turn.count)
			stored += turn.count
		}
	}
	for name, all := range rates {
		b.ReportMetric(median(all), name)
	}
	b.ReportMetric(p.megabytes("VmHWM"), "peak-MB")

	p.await(`{ records(shape: "Product", search: "K-0000007") { totalCount } }`, "totalCount", "1") // The search index counts too.
	testkit.Must(b, p.end(syscall.SIGTERM))
	if file, err := os.Stat(p.database); err == nil {
		b.ReportMetric(float64(file.Size())/float64(stored), "disk-B/record")
	}
	p.start()
	p.ask(`{ records(shape: "Product") { nodes { data } } }`)
	b.ReportMetric(p.megabytes("VmRSS"), "idle-MB")
}

// BenchmarkLoneMessage sets a message that has no company against its two unavoidable parts:
// a durable commit of one row to SQLite, and a request that does nothing. They take turns, and the medians count.
func BenchmarkLoneMessage(b *testing.B) {
	p := startRetailer(b)
	bare := storetest.Connect(b, filepath.Join(b.TempDir(), "bare.db")+"?_journal_mode=WAL&_synchronous=FULL")
	exec := func(statement string) {
		_, err := bare.ExecContext(b.Context(), statement)
		testkit.Must(b, err)
	}
	exec("CREATE TABLE rows (n integer)")
	sent := 0
	steps := map[string]func(){
		"commit-µs":  func() { exec("INSERT INTO rows VALUES (1)") },
		"request-µs": func() { testkit.Must(b, p.Mutate(b.Context(), `{ __typename }`, nil, nil)) },
		"message-µs": func() {
			sent++
			message := product("erp", sent, 0)
			testkit.Must(b, p.Mutate(b.Context(), `mutation($meta: Meta!, $data: JSON!) { ingest(meta: $meta, data: $data) { status hiveId } }`,
				client.Variables{"meta": message.Meta, "data": message.Data}, nil))
		},
	}
	took := map[string][]time.Duration{}
	for range 3000 {
		for name, step := range steps {
			start := time.Now()
			step()
			took[name] = append(took[name], time.Since(start))
		}
	}
	for name, times := range took {
		b.ReportMetric(float64(median(times).Microseconds()), name)
	}
	if count := p.ask(`{ records(shape: "Product") { totalCount } }`).Get("totalCount").Int(); int(count) != sent {
		b.Fatalf("%d of %d messages were stored", count, sent)
	}
}
