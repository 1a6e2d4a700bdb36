package deliver_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

const shapes = `
shapes:
  Product:
    fields:
      sku: text
      name: text
      colour: {type: text, authority: {rejectEmptyValues: false}}
      price: {type: decimal, authority: {strategy: SELECTED_SOURCE, source: erp}}
    keys: [{fields: [sku]}]
    deletedBy: [erp]
  Country: {fields: {name: text}}
  Customer: {fields: {name: text, country: {ref: Country}, partner: {ref: Customer}, address: {ref: Address, owned: true}}}
  Address: {fields: {street: text, city: text}}
  Line: {fields: {product: {ref: Product}, quantity: integer}}
  Tax: {fields: {rate: decimal}}
  Order:
    fields:
      note: text
      customer: {ref: Customer}
      lines: {ref: Line, list: true, owned: true}
      taxes: {ref: Tax, list: true, owned: true}
integrations:
`

// follows is the setting of an integration that subscribes to all of some shapes.
func follows(shapes ...string) string {
	return "shapes: {" + strings.Join(shapes, ": {subscribe: ALL, sees: ALL}, ") + ": {subscribe: ALL, sees: ALL}}"
}

// script is a hub on a fake clock, with the integrations erp, shop and crm.
type script struct {
	*hubtest.Hub
	t *testing.T
}

func company(erp, shop, crm string) string {
	return shapes + "  erp: {" + erp + "}\n  shop: {" + shop + "}\n  crm: {" + crm + "}"
}

func start(t *testing.T, erp, shop, crm string) script {
	t.Helper()
	t.Parallel()
	return script{hubtest.Start(t, company(erp, shop, crm), hubtest.FakeClock), t}
}

// sharedProduct is a product that erp has made as m1, and the shop holds as s1.
func sharedProduct(t *testing.T) (script, string) {
	t.Helper()
	s := start(t, follows("Product"), follows("Product"), "")
	hiveID := s.Put("erp", "Product", `{"externalId": "m1", "name": "A", "price": "5"}`)
	s.ack(s.take("shop", "CREATE"), "s1")
	return s, hiveID
}

// now lets a second pass, and stamps a message with the moment in the middle of it.
func (s script) now() hubtest.Vars {
	s.Advance(time.Second)
	return hubtest.Vars{"updatedAt": s.Now().Add(-time.Second / 2).Format(time.RFC3339Nano)}
}

func (s script) claim(subscriber string) hubtest.Value {
	s.t.Helper()
	return s.Do(`mutation($key: String!) { claimDeliveries(integrationKey: $key, first: 1000, leaseSeconds: 10) { id action hiveId version payload } }`,
		hubtest.Vars{"key": subscriber})
}

// take claims the one delivery that must be due, notices aside.
func (s script) take(subscriber, action string) hubtest.Value {
	s.t.Helper()
	claimed := s.claim(subscriber)
	if action != "NOTICE" {
		claimed = claimed.At(`#(action!="NOTICE")#`)
	}
	if claimed.At("#").Int() != 1 || claimed.At("0.action").Str != action {
		s.t.Fatalf("%s is not due one %s, but %s", subscriber, action, claimed.Raw)
	}
	return claimed.At("0")
}

func (s script) isDueNothing(subscribers ...string) {
	s.t.Helper()
	for _, subscriber := range subscribers {
		s.claim(subscriber).At(`#(action!="NOTICE")#`).Is(`[]`)
	}
}

// tryAck acknowledges with the record's ID, and then those of its lines. It returns the problems' codes.
func (s script) tryAck(delivery hubtest.Value, ids ...string) hubtest.Value {
	s.t.Helper()
	var parts []hubtest.Vars
	for i, line := range delivery.At("payload.data.lines").Array() {
		if i+1 < len(ids) {
			parts = append(parts, hubtest.Vars{"hiveId": line.Get("hiveId").Str, "externalId": ids[i+1]})
		}
	}
	return s.Do(`mutation($id: ID!, $ids: [String!], $parts: [PartIdentity!]) { acknowledge(id: $id, externalId: $ids, parts: $parts) { problems { code } } }`,
		hubtest.Vars{"id": delivery.At("id").Str, "ids": ids[:min(1, len(ids))], "parts": parts}).At("problems.#.code")
}

func (s script) ack(delivery hubtest.Value, ids ...string) {
	s.t.Helper()
	s.tryAck(delivery, ids...).Is(`[]`)
}

func (s script) decline(delivery hubtest.Value) {
	s.t.Helper()
	s.Do(`mutation($id: ID!) { decline(id: $id, reason: "It is locked.") { id } }`, hubtest.Vars{"id": delivery.At("id").Str})
}

// verdict sends a product's field, and returns how it fared.
func (s script) verdict(sender, field string, value any, meta ...hubtest.Vars) hubtest.Value {
	s.t.Helper()
	data, _ := json.Marshal(hubtest.Vars{"externalId": map[string]string{"erp": "m1", "shop": "s1"}[sender], field: value})
	return s.Send(sender, "Product", string(data), meta...).At("objects.0.fields.0.verdict")
}

func (s script) feeds(subscriber, fields string) hubtest.Value {
	s.t.Helper()
	return s.Do(`query($key: String!) { feeds(integrationKey: $key) { nodes { `+fields+` } } }`, hubtest.Vars{"key": subscriber}).At("nodes")
}

func (s script) states(subscriber string) hubtest.Value {
	s.t.Helper()
	return s.feeds(subscriber, "state action").At(`#(action!="NOTICE")#.state`)
}

func (s script) mend(how, subscriber, state string) {
	s.t.Helper()
	s.Do(`mutation { ` + how + `Deliveries(integrationKey: "` + subscriber + `", state: ` + state + `) }`).Is(`1`)
}

func (s script) productCount() hubtest.Value {
	s.t.Helper()
	return s.Do(`{ records(shape: "Product") { totalCount } }`).At("totalCount")
}

func (s script) merge(keep, absorb string) {
	s.t.Helper()
	s.Do(`mutation { mergeRecords(keep: "` + keep + `", absorb: "` + absorb + `") { hiveId } }`)
}
