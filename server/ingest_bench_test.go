package server_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/server"
)

// BenchmarkIngestHandler times all that a message costs but the network: token, JSON, GraphQL, deciding and the commit.
func BenchmarkIngestHandler(b *testing.B) {
	const message = `{"meta": {"integrationKey": "erp", "shape": "Product"}, "data": {"externalId": "%d", "name": "Water jug", "price": "19.90"}}`
	for _, test := range []struct {
		name, request   string
		messages, peers int
	}{
		{"one", `{"query": "mutation($meta: Meta!, $data: JSON!) { ingest(meta: $meta, data: $data) { status hiveId } }", "variables": %s}`, 1, 16},
		{"batch", `{"query": "mutation($m: [MessageInput!]!) { ingestBatch(messages: $m) { status hiveId } }", "variables": {"m": [%s]}}`, 500, 2},
	} {
		b.Run(test.name, func(b *testing.B) {
			h := hubtest.Start(b, company)
			handler, token := server.New(h.Core, server.Options{}), "Bearer "+h.WithKey(hub.Integration, "erp").Token
			var lastID atomic.Int64
			b.SetParallelism(test.peers)
			b.ResetTimer()
			b.RunParallel(func(loop *testing.PB) {
				request, messages := httptest.NewRequestWithContext(b.Context(), http.MethodPost, "/graphql", nil), make([]string, test.messages)
				request.Header.Set("Authorization", token)
				for loop.Next() {
					for i := range messages {
						messages[i] = fmt.Sprintf(message, lastID.Add(1))
					}
					body, answer := fmt.Sprintf(test.request, strings.Join(messages, ",")), httptest.NewRecorder()
					request.Body, request.ContentLength = io.NopCloser(strings.NewReader(body)), int64(len(body))
					if handler.ServeHTTP(answer, request); strings.Count(answer.Body.String(), "ACCEPTED") != test.messages {
						b.Errorf("got %.300s", answer.Body)
					}
				}
			})
			b.ReportMetric(float64(lastID.Load())/b.Elapsed().Seconds(), "messages/s")
		})
	}
}
