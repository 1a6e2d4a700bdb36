package webhook_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/webhook"
	"github.com/skephub/skep/server"
)

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}

var withCourier = hubtest.With(func(options *hub.Options, _ *server.Options) { options.Courier = webhook.NewCourier(loopback) })

type call struct {
	header http.Header
	body   string
}

// receiver is a webhook on loopback that keeps its calls.
type receiver struct {
	*httptest.Server
	mutex sync.Mutex
	calls []call
}

// listen starts a receiver. answer gets the number of the call, from 1.
func listen(t testing.TB, answer func(w http.ResponseWriter, r *http.Request, number int, body string)) *receiver {
	r := &receiver{}
	r.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		r.mutex.Lock()
		r.calls = append(r.calls, call{request.Header, string(body)})
		number := len(r.calls)
		r.mutex.Unlock()
		answer(w, request, number, string(body))
	}))
	t.Cleanup(func() {
		r.CloseClientConnections()
		r.Close()
	})
	return r
}

func (r *receiver) seen() []call {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.calls
}

func giveAnID(w http.ResponseWriter, _ *http.Request, _ int, body string) {
	fmt.Fprintf(w, `{"externalId": "id of %s"}`, gjson.Get(body, "hiveId").Str)
}

// company has erp, and a subscriber for each webhook: s0, s1 and so on.
func company(webhooks ...string) string {
	text := "shapes: {Product: {fields: {name: text}}}\nintegrations:\n  erp: {}"
	for i, url := range webhooks {
		text += fmt.Sprintf("\n  s%d: {webhook: %q, retry: {first: 10ms}, shapes: {Product: {subscribe: ALL, sees: ALL}}}", i, url)
	}
	return text
}

func hasIDFrom(h *hubtest.Hub, subscriber, hiveID string) func() bool {
	return func() bool {
		return h.Record(hiveID, "identities { integrationKey }").At(`identities.#(integrationKey="` + subscriber + `")`).Exists()
	}
}

func (c call) isSignedWith(t *testing.T, secret string) bool {
	t.Helper()
	verifier, err := standardwebhooks.NewWebhook(secret)
	if err != nil {
		t.Fatal(err)
	}
	return verifier.Verify([]byte(c.body), c.header) == nil
}

const rotate = `mutation { rotateWebhookSecret(integrationKey: "s0") }`

func TestADeliveryIsSignedAndTriedAgainUntilItsIDComesBack(t *testing.T) {
	endpoint := listen(t, func(w http.ResponseWriter, r *http.Request, number int, body string) {
		if number < 3 {
			w.WriteHeader(http.StatusInternalServerError)
		} else {
			giveAnID(w, r, number, body)
		}
	})
	h := hubtest.Start(t, company(endpoint.URL), withCourier)
	secret := h.Do(rotate).Str
	hiveID := h.Put("erp", "Product", `{"externalId": "m1", "name": "Jug"}`)
	h.Eventually(hasIDFrom(h, "s0", hiveID))
	want := `{"id":"` + endpoint.seen()[0].header.Get("webhook-id") + `","action":"CREATE","hiveId":"` + hiveID + `","version":1,` +
		`"payload":{"meta":{"integrationKey":"s0","shape":"Product"},"data":{"hiveId":"` + hiveID + `","externalId":[],"name":"Jug"}}}`
	for _, call := range endpoint.seen() {
		if call.body != want || !call.isSignedWith(t, secret) || len(endpoint.seen()) != 3 {
			t.Errorf("got %v", endpoint.seen())
		}
	}
}

func TestTheFormerSecretSignsTooForADay(t *testing.T) {
	endpoint := listen(t, giveAnID)
	h := hubtest.Start(t, company(endpoint.URL), withCourier, hubtest.FakeClock)
	oldest, former, current := h.Do(rotate).Str, h.Do(rotate).Str, h.Do(rotate).Str
	for i, isFormerValid := range []bool{true, false} {
		h.Do(`mutation { testWebhook(integrationKey: "s0") { status failure } }`).Is(`{"status": 200, "failure": null}`)
		if call := endpoint.seen()[i]; !call.isSignedWith(t, current) || call.isSignedWith(t, former) != isFormerValid || call.isSignedWith(t, oldest) {
			t.Errorf("call %d has %v", i, call.header)
		}
		h.Advance(25 * time.Hour)
	}
}

func TestADroppedIntegrationsSecretsSignNothingWhenItsNameReturns(t *testing.T) {
	endpoint := listen(t, giveAnID)
	h := hubtest.Start(t, company(endpoint.URL, endpoint.URL), withCourier)
	const rotateDropped = `mutation { rotateWebhookSecret(integrationKey: "s1") }`
	kept, former, last := h.Do(rotate).Str, h.Do(rotateDropped).Str, h.Do(rotateDropped).Str
	h.Configure(company(endpoint.URL))
	h.Configure(company(endpoint.URL, endpoint.URL))

	h.Do(`mutation { testWebhook(integrationKey: "s0") { status } }`)
	h.Do(`mutation { testWebhook(integrationKey: "s1") { status } }`)
	if !endpoint.seen()[0].isSignedWith(t, kept) {
		t.Error("the integration that stayed has lost its secret")
	}
	if call := endpoint.seen()[1]; call.isSignedWith(t, last) || call.isSignedWith(t, former) {
		t.Error("a secret from before the drop still signs")
	}
}

func TestASlowOrDeadEndpointHoldsUpNoOther(t *testing.T) {
	slow := listen(t, func(_ http.ResponseWriter, r *http.Request, _ int, _ string) { <-r.Context().Done() })
	hangsUp := listen(t, func(http.ResponseWriter, *http.Request, int, string) { panic(http.ErrAbortHandler) })
	h := hubtest.Start(t, company(slow.URL, hangsUp.URL, listen(t, giveAnID).URL), withCourier)
	var last string
	for i := range 80 {
		last = h.Put("erp", "Product", fmt.Sprintf(`{"externalId": %d, "name": "Jug"}`, i))
	}
	h.Eventually(hasIDFrom(h, "s2", last))
	if count := len(slow.seen()); count == 0 || count > 4 {
		t.Errorf("the slow endpoint has %d requests in flight", count)
	}
	h.Configure(company() + "\n  s0: {}\n  s1: {}\n  s2: {}")
	slow.CloseClientConnections()
}

func TestRetryAfterIsHeeded(t *testing.T) {
	endpoint := listen(t, func(w http.ResponseWriter, _ *http.Request, _ int, _ string) {
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	h := hubtest.Start(t, company(endpoint.URL), withCourier)
	h.Put("erp", "Product", `{"externalId": "m1", "name": "Jug"}`)
	var next hubtest.Value
	h.Eventually(func() bool {
		next = h.Do(`{ feeds(integrationKey: "s0", state: FAILING) { nodes { at } } }`).At("nodes.0.at")
		return next.Exists()
	})
	if time.Until(next.Time()) < 59*time.Minute {
		t.Errorf("the next attempt is at %s", next.Str)
	}
}

func TestHowAnAnswerIsRead(t *testing.T) {
	elsewhere := listen(t, giveAnID)
	for _, test := range []struct {
		status     int
		body, want string
	}{
		{204, ``, `{[] []}`},
		{200, `OK`, `{[] []}`},
		{200, "\uFEFF" + `{"externalId": 9007199254740993}`, `{[9007199254740993] []}`},
		{201, `{"externalId": ["a", null], "parts": [{"hiveId": "H", "externalId": 10}]}`, `{[a] [{H [10]}]}`},
		{200, `{"externalId": {"id": 1}}`, `is not an ID`},
		{200, `{"externalId": "cut`, `not valid JSON`},
		{307, ``, `No redirect is followed`},
		{422, "No such\n  SKU", `422 Unprocessable Entity: No such SKU`},
	} {
		endpoint := listen(t, func(w http.ResponseWriter, _ *http.Request, _ int, _ string) {
			w.Header().Set("Location", elsewhere.URL)
			w.WriteHeader(test.status)
			_, _ = io.WriteString(w, test.body)
		})
		reply := webhook.NewCourier(loopback).Post(t.Context(), deliver.Post{URL: endpoint.URL})
		got := fmt.Sprint(reply.GivenIDs)
		if reply.Failure != nil {
			got = reply.Failure.Reason
		}
		if !strings.Contains(got, test.want) || len(elsewhere.seen()) > 0 {
			t.Errorf("%d %s: got %s", test.status, test.body, got)
		}
	}
}

func TestLoopbackIsNotCalledUnlessAllowedNotEvenByName(t *testing.T) {
	endpoint := listen(t, giveAnID)
	for _, url := range []string{endpoint.URL, strings.Replace(endpoint.URL, "127.0.0.1", "localhost", 1)} {
		failure := webhook.NewCourier(nil).Post(t.Context(), deliver.Post{URL: url + "?token=secret"}).Failure
		if failure == nil || failure.Kind != deliver.Unreached || !strings.Contains(failure.Reason, "--webhook-allow") ||
			strings.Contains(failure.Reason, "secret") || len(endpoint.seen()) > 0 {
			t.Errorf("%s: got %v", url, failure)
		}
	}
}

func TestFewLargeDeliveriesAreInFlightAtOnce(t *testing.T) {
	third := make(chan struct{})
	endpoint := listen(t, func(w http.ResponseWriter, r *http.Request, number int, body string) {
		switch number {
		case 1, 2:
			select {
			case <-third:
				if number == 1 {
					t.Error("three deliveries of 9 MiB are in flight")
				}
			case <-time.After(3 * time.Second):
			}
		case 3:
			close(third)
		}
		giveAnID(w, r, number, body)
	})
	h := hubtest.Start(t, company(), withCourier)
	var last string
	for n := range 3 {
		last = h.Put("erp", "Product", fmt.Sprintf(`{"externalId": %d, "name": %q}`, n, strings.Repeat("x", 9<<20)))
	}
	h.Configure(company(endpoint.URL))
	h.Eventually(hasIDFrom(h, "s0", last))
}
