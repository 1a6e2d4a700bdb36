//go:build linux

package system

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/client"
)

// BenchmarkFlood reports the hub's peak memory under more than it can store. The client sends again what gets a 429. Run it with -benchtime 1x.
func BenchmarkFlood(b *testing.B) {
	order := func(lines int) func(int) client.Message {
		text := strings.Repeat(`,{"quantity": 1, "price": "19.90"}`, lines)[1:]
		return func(n int) client.Message {
			return messageOf("shop", "Order", `{"externalId": %q, "lines": [%s]}`, scattered(n), text)
		}
	}
	longName := strings.Repeat("jug ", 3000)
	for _, flood := range []struct {
		name string
		load
		count   int
		message func(n int) client.Message
	}{
		{"single messages", load{1, 3000}, 30_000, func(n int) client.Message { return product("erp", n, 0) }},
		{"batches", load{1000, 200}, 200_000, func(n int) client.Message { return product("erp", n, 0) }},
		{"longest orders", load{1, 30}, 30, order(9_999)},
		{"12 MB of orders", load{1000, 3}, 3_000, order(300)},
		{"12 MB of text", load{1000, 12}, 12_000, func(n int) client.Message {
			return messageOf("erp", "Product", `{"externalId": %q, "name": %q}`, scattered(n), longName)
		}},
	} {
		b.Run(flood.name, func(b *testing.B) {
			p := startRetailer(b)
			patient := client.New("http://hub", adminToken, client.WithHTTPClient(&http.Client{Transport: p}), client.WithRetryFor(10*time.Minute))
			flood.send(b, patient, flood.count, client.Accepted, flood.message)
			b.ReportMetric(p.megabytes("VmHWM"), "peak-MB")
		})
	}
}
