package webhook_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/hubtest"
)

const (
	benchShapes = `
shapes:
  Product:
    fields: {sku: text, name: text, price: decimal, stock: integer}
    keys: [{fields: [sku]}]
integrations:
  erp: {}
`
	subscribed   = "shapes: {Product: {subscribe: ALL, sees: ALL}}"
	benchSenders = 32
)

// BenchmarkRoundTrip sends b.N new products through HTTP to a hub without subscribers and to one with two. It then drains one of
// those by pull and the other by webhook, with an ID for each record. Run it with -benchtime 100000x.
func BenchmarkRoundTrip(b *testing.B) {
	for _, batch := range []int{1, 500} {
		b.Run(fmt.Sprintf("batch=%d/subscribers=0", batch), func(b *testing.B) {
			h := hubtest.Start(b, benchShapes, hubtest.Unchecked)
			measure(b, "sent", func() { sendProducts(b, h, batch) })
		})
		b.Run(fmt.Sprintf("batch=%d/subscribers=2", batch), func(b *testing.B) {
			endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				giveAnID(w, r, 0, string(body))
			}))
			defer endpoint.Close()
			h := hubtest.Start(b, benchShapes+fmt.Sprintf("  pulls: {%s}\n  listens: {%[1]s, webhook: %q}", subscribed, endpoint.URL), withCourier, hubtest.Unchecked)
			const pause = `mutation($is: Boolean) { pauseIntegration(integrationKey: "listens", deliveries: $is) { isCatchingUp } }`
			h.Do(pause, hubtest.Vars{"is": true})
			measure(b, "sent", func() { sendProducts(b, h, batch) })
			h.Do(`{ records(shape: "Product", search: "nothing") { totalCount } }`) // The search index catches up now, and not during a drain.
			measure(b, "pulled", func() { pull(b, h) })
			measure(b, "posted", func() {
				for h.Do(pause, hubtest.Vars{"is": false}); h.Do(`{ feeds(integrationKey: "listens", first: 1) { nodes { id } } }`).At("nodes.#").Int() > 0; {
					time.Sleep(20 * time.Millisecond)
				}
			})
		})
	}
}

func measure(b *testing.B, what string, work func()) {
	start := time.Now()
	work()
	b.ReportMetric(float64(b.N)/time.Since(start).Seconds(), what+"/s")
	b.ReportMetric(0, "ns/op")
}

func connect(h *hubtest.Hub) *client.Client {
	return client.New(h.URL, h.Token, client.WithHTTPClient(&http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: benchSenders}}))
}

func sendProducts(b *testing.B, h *hubtest.Hub, batch int) {
	hub := connect(h)
	var senders errgroup.Group
	senders.SetLimit(max(2, benchSenders/batch))
	for first := 0; first < b.N; first += batch {
		senders.Go(func() error {
			messages := make([]client.Message, min(batch, b.N-first))
			for i := range messages {
				id := strconv.Itoa(first + i)
				messages[i] = client.Message{
					Meta: client.Meta{IntegrationKey: "erp", Shape: "Product"},
					Data: map[string]any{"externalId": id, "sku": "SKU-" + id, "name": "Water jug", "price": "19.90", "stock": 7},
				}
			}
			_, err := hub.SendAll(b.Context(), messages)
			return err
		})
	}
	if err := senders.Wait(); err != nil {
		b.Fatal(err)
	}
}

func pull(b *testing.B, h *hubtest.Hub) {
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	var handled atomic.Int64
	var connectors errgroup.Group
	for range 2 {
		connectors.Go(func() error {
			return connect(h).Subscribe(ctx, "pulls", func(_ context.Context, delivery client.Delivery) (client.Receipt, error) {
				if handled.Add(1) == int64(b.N) {
					stop()
				}
				return client.Receipt{ExternalID: delivery.HiveID}, nil
			})
		})
	}
	err := connectors.Wait()
	if left := h.Do(`{ feeds(integrationKey: "pulls") { nodes { id } } }`).At("nodes.#").Int(); left > 0 {
		b.Fatalf("%d or more are left: %v", left, err)
	}
}
