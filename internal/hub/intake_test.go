package hub

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store/storetest"
)

// openBare returns a hub with the integrations shop and erp, whose background work is left to the test, and its log.
func openBare(t *testing.T) (*Hub, *strings.Builder) {
	t.Helper()
	log := new(strings.Builder)
	h, err := Open(t.Context(), Options{Database: storetest.NewDatabase(t), Logger: slog.New(slog.NewTextHandler(log, nil)), Now: time.Now})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = h.Close() })
	document := `{shapes: {Product: {fields: {name: text}}}, integrations: {shop: {}, erp: {}}}`
	if _, err := h.Apply(t.Context(), Caller{Role: Admin}, []byte(document), PublishOptions{}, false); err != nil {
		t.Fatal(err)
	}
	return h, log
}

func productFrom(sender string) []model.Payload {
	return []model.Payload{{Meta: model.Meta{IntegrationKey: sender, Shape: "Product"}, Data: `{"externalId": "p"}`}}
}

func TestALateSenderIsInTheNextGroupHoweverLongAnothersLaneIs(t *testing.T) {
	in := newIntake()
	var flood []*request
	for range 100 {
		flood = append(flood, &request{sender: 1, objects: 1000})
		in.add(flood[len(flood)-1])
	}
	late := &request{sender: 2, objects: 1}
	in.add(late)
	taken := in.take()
	if !slices.Contains(taken, late) || len(taken) != 5 {
		t.Fatalf("the group has %d requests, and the late one at %d", len(taken), slices.Index(taken, late))
	}
	for in.close(); in.await(); {
		taken = append(taken, in.take()...)
	}
	if !slices.Equal(slices.DeleteFunc(taken, func(r *request) bool { return r == late }), flood) {
		t.Error("the flood was not taken whole and in its order")
	}
}

func TestLargePayloadsDoNotShareATransaction(t *testing.T) {
	h, _ := openBare(t)
	in, large := newIntake(), productFrom("shop")
	large[0].Data += strings.Repeat(" ", mostBytesInGroup)
	for range 2 {
		in.add(h.parseRequest(h.Config(), Caller{}, large, mostObjectsAtOnce))
	}
	if group := in.take(); len(group) != 1 {
		t.Errorf("the group has %d requests", len(group))
	}
}

func TestAFloodIsTurnedAwayWhileOthersAreServed(t *testing.T) {
	h, _ := openBare(t)
	shop := h.Config().Integration("shop").ID
	h.backlog.Take(shop, mostObjectsWaiting/2)
	if _, err := h.Ingest(t.Context(), Caller{Role: Admin}, productFrom("shop")); fault.CodeOf(err) != fault.Overloaded {
		t.Errorf("the flooder got %v", err)
	}
	if _, err := h.DryRun(t.Context(), Caller{Role: Admin}, productFrom("shop")); fault.CodeOf(err) != fault.Overloaded {
		t.Errorf("its dry run got %v", err)
	}
	metrics := httptest.NewRecorder()
	promhttp.HandlerFor(h.metrics.registry, promhttp.HandlerOpts{}).ServeHTTP(metrics, httptest.NewRequest(http.MethodGet, "/", nil))
	if !strings.Contains(metrics.Body.String(), "skep_overload_refusals_total 2") {
		t.Error("the metrics do not count both refusals")
	}
	if _, err := h.Ingest(t.Context(), Caller{Role: Admin}, productFrom("erp")); err != nil {
		t.Errorf("the other got %v", err)
	}
	h.backlog.Return(shop, mostObjectsWaiting/2)
	if messages, err := h.Ingest(t.Context(), Caller{Role: Admin}, productFrom("shop")); err != nil || messages[0].ID != 2 || h.backlog.Lent() != 0 {
		t.Errorf("afterwards it got %v, %v, and %d objects are lent", messages, err, h.backlog.Lent())
	}
}

func TestAPanicInReadingAMessageRejectsItAlone(t *testing.T) {
	h, log := openBare(t)
	r := h.parseRequest(h.Config(), Caller{}, slices.Concat(productFrom("shop"), productFrom("erp")), mostObjectsAtOnce)
	r.cases[0].read(h.Config(), h.logger, func(*config.Config, *model.Message) *decide.Parsed { panic("a bug") })
	h.intake.submit(r)
	spoiled, other := r.cases[0].message, r.cases[1].message
	if spoiled.Status != model.Rejected || spoiled.Problems[0].Code != model.Internal || spoiled.Sender == 0 || other.Status != model.Accepted {
		t.Errorf("got %+v and %+v", spoiled, other)
	}
	if !strings.Contains(log.String(), "a bug") {
		t.Errorf("the log has %q", log)
	}
}

func TestAWorkerGoesOnAfterAPanic(t *testing.T) {
	h, log := openBare(t)
	ctx, stop := context.WithCancel(t.Context())
	rounds := 0
	w := h.addWorker("clumsy", func(context.Context) (time.Duration, error) {
		if rounds++; rounds == 1 {
			panic("a bug")
		}
		stop()
		return untilWoken, nil
	})
	w.wake()
	h.keepWorking(ctx, w)
	if rounds != 2 || !strings.Contains(log.String(), "a bug") {
		t.Errorf("it did %d rounds, and the log has %q", rounds, log)
	}
}
