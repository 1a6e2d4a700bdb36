//go:build linux

package system

import (
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

// BenchmarkProcesses sends new products over HTTP, with an INTEGRATION key, to one and to two processes on one database.
// Without SKEP_TEST_POSTGRES it measures one process on SQLite.
func BenchmarkProcesses(b *testing.B) {
	for _, load := range []struct{ batch, connections int }{{1, 32}, {100, 8}} {
		for _, count := range []int{1, 2} {
			b.Run(fmt.Sprintf("batch=%d/processes=%d", load.batch, count), func(b *testing.B) {
				if count > 1 {
					storetest.NeedPostgres(b)
				}
				clients := startShop(b, count)
				var sent atomic.Int64
				var connections sync.WaitGroup
				b.ResetTimer()
				for i := range load.connections {
					connections.Go(func() {
						for n := sent.Add(1); n <= int64(b.N) && !b.Failed(); n = sent.Add(1) {
							sendProducts(b, clients[i%count], n, load.batch)
						}
					})
				}
				connections.Wait()
				b.StopTimer()
				b.ReportMetric(float64(b.N*load.batch)/b.Elapsed().Seconds(), "messages/s")
			})
		}
	}
}

func startShop(b *testing.B, processes int) (clients []*client.Client) {
	b.Helper()
	first := startHub(b, storetest.NewDatabase(b))
	first.configure(`{shapes: {Product: {fields: {sku: text, name: text, price: decimal}, keys: [{fields: [sku]}]}}, integrations: {shop: {}}}`)
	var created struct{ CreateAPIKey struct{ Token string } }
	testkit.Must(b, first.Mutate(b.Context(), `mutation { createApiKey(role: INTEGRATION, integrationKey: "shop") { token } }`, nil, &created))
	for clients = append(clients, first.as(created.CreateAPIKey.Token)); len(clients) < processes; {
		clients = append(clients, startHub(b, first.database).as(created.CreateAPIKey.Token))
	}
	return clients
}

func sendProducts(b *testing.B, shop *client.Client, request int64, count int) {
	messages := make([]client.Message, count)
	for i := range messages {
		messages[i] = client.Message{
			Meta: client.Meta{IntegrationKey: "shop", Shape: "Product"},
			Data: json.RawMessage(fmt.Sprintf(`{"externalId": "%[1]d-%[2]d", "sku": "K%[1]d-%[2]d", "name": "Water jug", "price": "19.90"}`, request, i)),
		}
	}
	results, err := shop.SendAll(b.Context(), messages)
	if err != nil || results[0].Status != client.Accepted {
		b.Errorf("got %v, %v", results, err)
	}
}
