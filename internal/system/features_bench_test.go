//go:build linux

package system

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/model"
)

// feature is timed at its size and at a tenth of it, to show how its cost grows.
type feature struct {
	name string
	size int
	// prepare fills a new hub, and returns what is timed.
	prepare func(b *testing.B, p *process, size int) func()
}

// sending times size messages to a hub that has stocked times size products.
func sending(stocked int, message func(n int) client.Message) func(*testing.B, *process, int) func() {
	return func(b *testing.B, p *process, size int) func() {
		p.stock(b, "erp", stocked*size)
		return func() { inBatches.send(b, p.Client, size, client.Accepted, message) }
	}
}

func longOrder(b *testing.B, p *process, objects, lastQuantity int) {
	b.Helper()
	lines := make([]string, objects-1)
	for n := range lines {
		lines[n] = fmt.Sprintf(`{"externalId": %d, "quantity": %d, "price": "19.90"}`, n, 1+lastQuantity*((n+1)/len(lines)))
	}
	oneByOne.send(b, p.Client, 1, client.Accepted, func(int) client.Message {
		return messageOf("shop", "Order", `{"externalId": "long", "lines": [%s]}`, strings.Join(lines, ","))
	})
}

// revised times an operation on a product with size revisions. In it, REVISED is that one's hiveId and OTHER another product's.
func revised(operation string) func(*testing.B, *process, int) func() {
	return func(b *testing.B, p *process, size int) func() {
		p.stock(b, "erp", 2)
		inBatches.send(b, p.Client, size, client.Accepted, func(n int) client.Message { return product("erp", 0, n) })
		ids := p.ask(`{ records(shape: "Product") { nodes { hiveId } } }`).Get("nodes.#.hiveId").Array()
		return func() {
			p.ask("%s", strings.NewReplacer("REVISED", ids[0].Raw, "OTHER", ids[1].Raw).Replace(operation))
		}
	}
}

var features = []feature{
	{"create", 100_000, sending(0, func(n int) client.Message { return product("erp", n, 0) })},
	{"update", 100_000, sending(1, func(n int) client.Message { return product("erp", n, 1) })},
	{"resend unchanged", 100_000, sending(1, func(n int) client.Message { return product("erp", n, 0) })},
	{"match by key", 100_000, sending(1, func(n int) client.Message { return product("shop", n, 0) })},
	{"one hot record", 100_000, sending(0, func(n int) client.Message { return product("erp", 0, n) })},
	{"long order/create", model.MaxObjects, func(b *testing.B, p *process, size int) func() {
		return func() { longOrder(b, p, size, 0) }
	}},
	{"long order/change a line", model.MaxObjects, func(b *testing.B, p *process, size int) func() {
		longOrder(b, p, size, 0)
		return func() { longOrder(b, p, size, 1) }
	}},
	{"long order/read", model.MaxObjects, func(b *testing.B, p *process, size int) func() {
		longOrder(b, p, size, 0)
		return func() {
			p.ask(`{ recordByExternalId(integrationKey: "shop", shape: "Order", externalId: "long") { data } }`)
		}
	}},
	{"revisions/history", 10_000, revised(`{ record(hiveId: REVISED) { data lineage { source } history { changes { after } } } }`)},
	{"revisions/merge", 10_000, revised(`mutation { mergeRecords(keep: OTHER, absorb: REVISED) { version } }`)},
	{"wake waiting messages", 100_000, func(b *testing.B, p *process, size int) func() {
		inBatches.send(b, p.Client, size, client.Waiting, func(n int) client.Message {
			return messageOf("shop", "Order", `{"externalId": %q, "gift": {"sku": "K-0000000"}}`, scattered(n))
		})
		return func() {
			p.stock(b, "erp", 1)
			p.await(`{ messages(status: WAITING, first: 1) { nodes { id } } }`, "nodes", "[]")
		}
	}},
	{"publish a new key", 100_000, func(b *testing.B, p *process, size int) func() {
		p.stock(b, "erp", size)
		return func() { p.configure(fmt.Sprintf(retailer, "", ", {fields: [ean]}")) }
	}},
	{"redecide", 100_000, func(b *testing.B, p *process, size int) func() {
		p.stock(b, "erp", size)
		p.stock(b, "shop", size)
		return func() {
			document := fmt.Sprintf(retailer, ", authority: {strategy: SELECTED_SOURCE, source: erp}", "")
			p.ask(`mutation { applyConfig(document: %q, redecide: true) { isPublished } }`, document)
			p.await(`{ jobs(isRunning: true) { id } }`, "#", "0")
		}
	}},
	{"first search", 100_000, func(b *testing.B, p *process, size int) func() {
		p.stock(b, "erp", size)
		return func() {
			p.await(`{ records(shape: "Product", search: "K-0000007") { totalCount } }`, "totalCount", "1")
		}
	}},
	{"find duplicates", 100_000, func(b *testing.B, p *process, size int) func() {
		p.stock(b, "erp", size)
		return func() {
			p.ask(`mutation { findDuplicates(shape: "Product") }`)
			p.await(`{ suggestions(shape: "Product") { isScoring } }`, "isScoring", "false")
		}
	}},
	{"start", 100_000, func(b *testing.B, p *process, size int) func() {
		p.stock(b, "erp", size)
		p.kill()
		return p.start
	}},
}

// BenchmarkFeatures times the real command over HTTP. Run it with -benchtime 1x.
func BenchmarkFeatures(b *testing.B) {
	for _, f := range features {
		for _, size := range []int{f.size / 10, f.size} {
			b.Run(fmt.Sprintf("%s/%d", f.name, size), func(b *testing.B) {
				for range b.N {
					b.StopTimer()
					p := startRetailer(b)
					timed := f.prepare(b, p, size)
					b.StartTimer()
					timed()
					b.StopTimer()
					b.ReportMetric(p.megabytes("VmHWM"), "peak-MB")
					p.kill()
				}
				b.ReportMetric(float64(size*b.N)/b.Elapsed().Seconds(), "items/s")
			})
		}
	}
}
