//go:build linux

package system

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/skephub/skep/client"
)

// The shop sends. The ERP pulls its deliveries, and the CRM gets them by webhook.
const configuration = `
shapes:
  Customer: {fields: {name: text}}
  Line: {fields: {edition: integer}}
  Order: {fields: {number: integer, edition: integer, customer: {ref: Customer}, lines: {ref: Line, list: true, owned: true}}}
integrations:
  shop: {rules: {Order.customer: RETRY_IF_NOT_FOUND}}
  erp: {shapes: {Order: {subscribe: ALL, sees: [number, edition, lines]}}}
  crm: {webhook: %q, retry: {first: 1s, longest: 1s}, shapes: {Order: {subscribe: ALL, sees: [number, edition, lines]}}}`

const (
	senders    = 4
	mostOrders = 100_000
	// lastEdition is how often each order is sent. Its lines carry the edition too, so half of a message would show.
	lastEdition = 3
)

// company is the systems around some hubs, at work. Like real ones, they repeat a call until it is answered.
type company struct {
	t    *testing.T
	hubs []*process

	orders, answers, failures atomic.Int64
	logged                    sync.Map // the messageId of each answered message, by its ID in the log
	erp, crm                  *subscriber

	isClosing atomic.Bool
	sending   sync.WaitGroup
}

func startCompany(t *testing.T, hubs ...*process) *company {
	t.Helper()
	c := &company{t: t, hubs: hubs, erp: newSubscriber(t, "erp"), crm: newSubscriber(t, "crm")}
	webhook := httptest.NewServer(c.crm)
	t.Cleanup(webhook.Close)
	hubs[0].configure(fmt.Sprintf(configuration, webhook.URL))

	var pulling sync.WaitGroup
	for range senders {
		c.sending.Go(func() { c.sell(t.Context()) })
	}
	for range 2 {
		pulling.Go(func() { c.pull(t.Context()) })
	}
	t.Cleanup(pulling.Wait)
	t.Cleanup(c.sending.Wait)
	return c
}

// insist repeats a call, on any of the hubs. It reports false if the test has ended first.
func (c *company) insist(ctx context.Context, call func(*process) error) bool {
	for ctx.Err() == nil {
		err := call(c.hubs[rand.IntN(len(c.hubs))])
		if err == nil {
			return true
		}
		if refusal, ok := errors.AsType[*client.Error](err); ok && refusal.Code != "UNAVAILABLE" {
			c.t.Errorf("a call was refused as %s: %v", refusal.Code, err)
			return false
		}
		c.failures.Add(1)
		time.Sleep(20 * time.Millisecond)
	}
	return false
}

// sell sends each order before its customer, so that its first edition has to wait.
func (c *company) sell(ctx context.Context) {
	for !c.isClosing.Load() && ctx.Err() == nil && c.orders.Load() < mostOrders {
		number := c.orders.Add(1)
		for edition := 1; edition <= lastEdition; edition++ {
			c.send(ctx, "Order", fmt.Sprintf(`{"externalId": %[1]d, "number": %[1]d, "edition": %[2]d, "customer": %[1]d, "lines": [
				{"externalId": 1, "edition": %[2]d}, {"externalId": 2, "edition": %[2]d}, {"externalId": 3, "edition": %[2]d}]}`, number, edition), number, edition)
			if edition == 1 {
				c.send(ctx, "Customer", fmt.Sprintf(`{"externalId": %d, "name": "Ada"}`, number), number, 0)
			}
		}
	}
}

func (c *company) send(ctx context.Context, shape, data string, number int64, edition int) {
	meta := client.Meta{IntegrationKey: "shop", Shape: shape, MessageID: fmt.Sprintf("%d/%d", number, edition)}
	c.insist(ctx, func(hub *process) error {
		result, err := hub.Send(ctx, client.Message{Meta: meta, Data: json.RawMessage(data)})
		if err != nil {
			return err
		}
		if other, isTaken := c.logged.LoadOrStore(result.ID, meta.MessageID); isTaken {
			c.t.Errorf("message %s was lost: %s has its place in the log", other, meta.MessageID)
		}
		c.answers.Add(1)
		return nil
	})
}

func (c *company) pull(ctx context.Context) {
	const (
		claim       = `mutation { claimDeliveries(integrationKey: "erp", first: 200, leaseSeconds: 2, waitSeconds: 1) { id action hiveId version payload } }`
		acknowledge = `mutation($all: [AcknowledgementInput!]!) { acknowledgeBatch(acknowledgements: $all) { problems { message } } }`
	)
	var claimed struct{ ClaimDeliveries []delivery }
	for c.insist(ctx, func(hub *process) error { return hub.Query(ctx, claim, nil, &claimed) }) {
		all := []client.Variables{}
		for _, one := range claimed.ClaimDeliveries {
			all = append(all, client.Variables{"id": one.ID, "externalId": c.erp.take(one)})
		}
		claimed.ClaimDeliveries = nil
		c.insist(ctx, func(hub *process) error { return hub.Query(ctx, acknowledge, client.Variables{"all": all}, nil) })
	}
}

type order struct {
	Number, Edition int
	Lines           []struct{ Edition int }
}

func (o order) isWhole() bool {
	return len(o.Lines) == 3 && o.Lines[0].Edition == o.Edition && o.Lines[1].Edition == o.Edition && o.Lines[2].Edition == o.Edition
}

type delivery struct {
	ID, Action, HiveID string
	Version            int
	Payload            struct{ Data order }
}

// subscriber is a system that acts once on each delivery.
type subscriber struct {
	t     *testing.T
	name  string
	mutex sync.Mutex
	taken map[string]delivery // by ID
	held  map[int]delivery    // the newest, by the order's number
}

func newSubscriber(t *testing.T, name string) *subscriber {
	return &subscriber{t: t, name: name, taken: map[string]delivery{}, held: map[int]delivery{}}
}

// take returns the subscriber's own ID of the order.
func (s *subscriber) take(d delivery) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	got := d.Payload.Data
	held, isHeld := s.held[got.Number]
	switch earlier, isRepeat := s.taken[d.ID]; {
	case isRepeat && reflect.DeepEqual(earlier, d):
	case isRepeat:
		s.t.Errorf("%s got %+v, and then under that ID %+v", s.name, earlier, d)
	case !got.isWhole():
		s.t.Errorf("%s got half of a message: %+v", s.name, d)
	case isHeld == (d.Action == "CREATE") || isHeld && (held.HiveID != d.HiveID || held.Version >= d.Version):
		s.t.Errorf("%s has %+v, and got %+v", s.name, held, d)
	default:
		s.taken[d.ID], s.held[got.Number] = d, d
	}
	return fmt.Sprint(s.name, got.Number)
}

func (s *subscriber) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var d delivery
	if json.NewDecoder(r.Body).Decode(&d) != nil {
		w.WriteHeader(http.StatusBadRequest) // The hub was killed as it wrote.
		return
	}
	fmt.Fprintf(w, `{"externalId": %q}`, s.take(d))
}

func (s *subscriber) countUpToDate() (count int64) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, held := range s.held {
		if held.Payload.Data.Edition == lastEdition {
			count++
		}
	}
	return count
}
