package deliver_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
)

// load sends many messages without running any background work. %d in data is each one's number.
func (s script) load(sender, shape string, count int, data string) {
	s.t.Helper()
	for first := 0; first < count; first += model.MaxBatch {
		payloads := make([]model.Payload, min(model.MaxBatch, count-first))
		for i := range payloads {
			payloads[i] = model.Payload{Meta: model.Meta{IntegrationKey: sender, Shape: shape}, Data: fmt.Sprintf(data, first+i)}
		}
		if _, err := s.Core.Ingest(s.t.Context(), admin, payloads); err != nil {
			s.t.Fatal(err)
		}
	}
}

// drain acknowledges all that is due under new IDs, and returns how much that was.
func (s script) drain(subscriber string) (count int) {
	s.t.Helper()
	for {
		var all []hub.Acknowledgement
		for _, delivery := range s.claim(subscriber).Array() {
			all = append(all, hub.Acknowledgement{ID: delivery.Get("id").Str})
			all[len(all)-1].ExternalIDs = []string{"id of " + delivery.Get("hiveId").Str}
		}
		if _, err := s.Core.Acknowledge(s.t.Context(), admin, all); err != nil {
			s.t.Fatal(err)
		}
		if count += len(all); len(all) == 0 {
			return count
		}
	}
}

func (s script) drains(subscriber string, want int) {
	s.t.Helper()
	if count := s.drain(subscriber); count != want {
		s.t.Errorf("%s was handed %d, not %d", subscriber, count, want)
	}
}

func TestAPlaceholderBlocksUntilItHasAValueAndAnID(t *testing.T) {
	s := start(t, follows("Order", "Product"), "", "")
	s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": 1, "product": "p"}]}`)
	s.isDueNothing("erp")
	product := s.Put("shop", "Product", `{"externalId": "p", "name": "Jug"}`)
	s.feeds("erp", "state waitsFor").Is(`[{"state": "BLOCKED", "waitsFor": ["` + product + `"]}, {"state": "DUE", "waitsFor": []}]`)
	s.ack(s.take("erp", "CREATE"), "MAT-1")
	s.take("erp", "CREATE").At("payload.data.lines.0.product.externalId").Is(`["MAT-1"]`)
}

func TestAReleasedRecordIsSentAgainOnceItsReferenceHasAnID(t *testing.T) {
	s := start(t, follows("Order", "Customer"), "", "")
	s.Put("shop", "Order", `{"externalId": "o", "customer": "c"}`)
	s.mend("release", "erp", "BLOCKED")
	s.ack(s.take("erp", "CREATE"), "SO-1")
	s.Put("shop", "Order", `{"externalId": "o", "note": "It does not wait again."}`)
	s.ack(s.take("erp", "UPDATE"))
	s.Put("shop", "Customer", `{"externalId": "c", "name": "Ana"}`)
	s.ack(s.take("erp", "CREATE"), "BP-1")
	s.take("erp", "UPDATE").At("payload.data.customer.externalId").Is(`["BP-1"]`)
}

func TestARecordThatIsNoLongerFollowedStopsBlocking(t *testing.T) {
	s := start(t, "shapes: {Order: {subscribe: ALL, sees: ALL}, Customer: {subscribe: ALL, sees: ALL, where: {country: {name: {eq: NZ}}}}}", "", "")
	s.Put("shop", "Order", `{"externalId": "o", "customer": {"externalId": "c", "name": "Ana", "country": {"externalId": "n", "name": "NZ"}}}`)
	s.states("erp").Is(`["BLOCKED", "DUE"]`)
	s.Put("shop", "Country", `{"externalId": "n", "name": "Aotearoa"}`)
	s.take("erp", "CREATE").At("payload.meta.shape").Is(`"Order"`)
	s.Put("shop", "Country", `{"externalId": "n", "name": "NZ"}`)
	s.take("erp", "CREATE").At("payload.meta.shape").Is(`"Customer"`)
}

func TestACycleOfAnyLengthDoesNotBlock(t *testing.T) {
	for _, length := range []int{1, 2, 3, 150} {
		t.Run(strconv.Itoa(length), func(t *testing.T) {
			s := start(t, follows("Customer"), "", "")
			for i := range length {
				s.Put("shop", "Customer", fmt.Sprintf(`{"externalId": %d, "name": "N", "partner": %d}`, i, (i+1)%length))
			}
			if length < 100 {
				s.feeds("erp", "state").At(`#(state="DUE")#|#`).Is(strconv.Itoa(length))
			}
			s.drain("erp")
			s.states("erp").Is(`[]`)
			s.Do(`{ records(shape: "Customer", integrationKey: "erp", first: 1000) { nodes { identities { externalId } } } }`).
				At(`nodes.#(identities.#==2)#|#`).Is(strconv.Itoa(length))
		})
	}
}

func TestSubscribingGoesInStepsAndSurvivesARestart(t *testing.T) {
	const count = 2300
	s := start(t, "", "", "")
	s.load("erp", "Product", count, `{"externalId": %d, "name": "Jug"}`)
	s.Configure(company(follows("Product"), follows("Product"), ""))
	s.Do(`{ deliveryStatus(integrationKey: "shop") { isCatchingUp } }`).Is(`{"isCatchingUp": true}`)
	s.Restart()
	s.drains("shop", count)
	s.drains("erp", 0)

	s.Configure(company("", "shapes: {Product: {subscribe: ALL, sees: [sku]}}", ""))
	s.load("erp", "Product", 5, `{"externalId": %d, "name": "Mug"}`)
	s.drains("shop", 0)
	s.Configure(company("", "shapes: {Product: {subscribe: HELD, sees: [name], names: {title: name}}}", ""))
	s.Advance(0)
	s.Configure(company("", "", ""))
	s.Advance(0)
	s.states("shop").Is(`[]`)
}

func TestAChangeReachesAllWhoSeeItThroughReferences(t *testing.T) {
	const count = 1700
	s := start(t, "shapes: {Order: {subscribe: ALL, sees: [note, customer.country.name]}}", "", "")
	s.Put("shop", "Customer", `{"externalId": "c", "country": {"externalId": "n", "name": "NZ"}}`)
	s.load("shop", "Order", count, `{"externalId": %d, "customer": "c"}`)
	s.drains("erp", count)
	s.Put("shop", "Customer", `{"externalId": "c", "name": "It does not see this."}`)
	s.drains("erp", 0)
	s.Put("shop", "Country", `{"externalId": "n", "name": "Aotearoa"}`)
	s.drains("erp", count)
}
