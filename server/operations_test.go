package server_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/server"
)

func TestAHubThatDrainsIsAliveButNotReady(t *testing.T) {
	h := hubtest.Start(t, company)
	statuses := func() [2]int {
		return [2]int{h.As("").Request(http.MethodGet, "/healthz", "").Status, h.As("").Request(http.MethodGet, "/readyz", "").Status}
	}
	before := statuses()
	h.Core.Drain()
	if after := statuses(); before != [2]int{200, 200} || after != [2]int{200, 503} {
		t.Errorf("got %v and then %v", before, after)
	}
	h.Put("erp", "Product", `{"sku": "K"}`)
}

func TestMetricsCountMessagesAndAgeTheOldestThatWaits(t *testing.T) {
	h := hubtest.Start(t, company, hubtest.FakeClock)
	for range 3 {
		h.Put("erp", "Product", `{"sku": "private"}`, hubtest.Vars{"messageId": "m"})
	}
	h.Send("private", "Product", `{}`)
	h.Send("erp", "Product", `{}`)
	h.Send("shop", "Order", `{"externalId": "o", "lines": [{"product": "p"}]}`)
	h.Advance(30 * time.Second)
	metrics := h.WithKey(hub.Analyst, "").Request(http.MethodGet, "/metrics", "").Body
	for _, line := range []string{
		`skep_messages_received_total{integration="erp",status="ACCEPTED"} 1`,
		`skep_messages_received_total{integration="erp",status="DUPLICATE"} 2`,
		`skep_messages_open{integration="erp",status="REJECTED"} 1`,
		`skep_messages_open{integration="shop",status="WAITING"} 1`,
		`skep_oldest_waiting_message_seconds{integration="erp"} 0`,
		`skep_oldest_waiting_message_seconds{integration="shop"} 29.9`,
		`skep_config_version 1`, `skep_commit_seconds_count `, `skep_database_bytes `, `go_goroutines `,
	} {
		wantIn(t, metrics, "\n"+line)
	}
	wantNotIn(t, metrics, "private")
}

// upload is a request to /graphql whose body the test writes.
type upload struct {
	*io.PipeWriter
	answer chan *httptest.ResponseRecorder
}

// startUpload returns once the handler is reading the body. length is what it declares, or -1.
func startUpload(t *testing.T, handler http.Handler, token string, length int64) upload {
	t.Helper()
	body, writer := io.Pipe()
	u := upload{writer, make(chan *httptest.ResponseRecorder, 1)}
	request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/graphql", body)
	request.ContentLength = length
	request.Header.Set("Authorization", "Bearer "+token)
	go func() {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, request)
		_ = body.Close()
		u.answer <- answer
	}()
	_, _ = io.WriteString(writer, `{"query": "{ __typename }"}`)
	return u
}

func (u upload) finish(padding int) *httptest.ResponseRecorder {
	_, _ = io.WriteString(u, strings.Repeat(" ", padding))
	_ = u.Close()
	return <-u.answer
}

func TestLargeRequestsOfOneIntegrationGet429WhileOthersAreServed(t *testing.T) {
	const largest = 16 << 20
	h := hubtest.Start(t, company)
	handler, shop, erp := server.New(h.Core, server.Options{}), h.WithKey(hub.Integration, "shop").Token, h.WithKey(hub.Integration, "erp").Token
	var held []upload
	for range 2 {
		held = append(held, startUpload(t, handler, shop, largest))
	}
	for _, length := range []int64{largest, -1} {
		answer := startUpload(t, handler, h.WithKey(hub.Integration, "shop").Token, length).finish(largest - 100)
		if answer.Code != http.StatusTooManyRequests || answer.Header().Get("Retry-After") == "" {
			t.Errorf("with the length %d, got %d %v", length, answer.Code, answer.Header())
		}
		wantIn(t, answer.Body.String(), string(fault.Overloaded))
	}
	for _, u := range append(held, startUpload(t, handler, erp, largest)) {
		wantIn(t, u.finish(0).Body.String(), `"Query"`)
	}
	wantIn(t, startUpload(t, handler, shop, -1).finish(largest-100).Body.String(), `"Query"`)
	wantIn(t, h.Request(http.MethodGet, "/metrics", "").Body, "skep_overload_refusals_total 2")
}
