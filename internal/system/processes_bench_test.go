//go:build linux

package system

import (
	"fmt"
	"sync"
	"testing"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/store/storetest"
)

// BenchmarkProcesses sends new products to one and to two processes on one database.
// Without SKEP_TEST_POSTGRES it measures one process on SQLite. Run it with -benchtime 1x.
func BenchmarkProcesses(b *testing.B) {
	for each, messages := range map[load]int{oneByOne: 20_000, {100, 8}: 80_000} {
		for _, count := range []int{1, 2} {
			b.Run(fmt.Sprintf("batch=%d/processes=%d", each.batch, count), func(b *testing.B) {
				if count > 1 {
					storetest.NeedPostgres(b)
				}
				hubs := []*process{startRetailer(b)}
				for len(hubs) < count {
					hubs = append(hubs, startHub(b, hubs[0].database))
				}
				b.ResetTimer()
				var senders sync.WaitGroup
				for i, p := range hubs {
					senders.Go(func() {
						load{each.batch, each.connections / count}.send(b, p.Client, messages/count, client.Accepted,
							func(n int) client.Message { return product("erp", i*messages+n, 0) })
					})
				}
				senders.Wait()
				b.ReportMetric(float64(messages)/b.Elapsed().Seconds(), "messages/s")
			})
		}
	}
}
