package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

func TestARawPayloadsFateIsItsStatus(t *testing.T) {
	h := hubtest.Start(t, company)
	shop := h.WithKey(hub.Integration, "shop")
	for _, c := range []struct {
		shape, key, body string
		status           int
		path, want       string
	}{
		{"Product", "a", `{"sku": "A", "price": 19.90}`, 200, "objects.0.outcome", `"CREATED"`},
		{"Product", "a", `{"sku": "A", "price": 19.90}`, 200, "isDuplicate", `true`},
		{"Product", "a", `{"sku": "B"}`, 422, "problems.0.code", `"MESSAGE_ID_REUSED"`},
		{"Order", "", `{"externalId": 1, "lines": [{"product": "p"}]}`, 202, "status", `"WAITING"`},
		{"Nothing", "", `{}`, 422, "problems.0.code", `"UNKNOWN_SHAPE"`},
		{"Product", "b", `[{"sku": "C"}, {}, 3]`, 422, "#.status", `["ACCEPTED","REJECTED","REJECTED"]`},
		{"Product", "b", `[{"sku": "C"}, {"sku": "D"}]`, 200, "#.isDuplicate", `[true,false]`},
		{"Product", "", `{"product": {"sku": "C"}}`, 200, "objects.0.outcome", `"UNCHANGED"`},
		{"Product", "", `{"products": [{"sku": "C"}, {"sku": "D"}]}`, 200, "#.status", `["ACCEPTED","ACCEPTED"]`},
		{"Product", "", `{"product": {"sku": "C"}, "event": {}}`, 422, "problems.0.code", `"UNKNOWN_FIELD"`},
		{"Order", "", `{"lines": [{"externalId": 1}]}`, 422, "problems.0.code", `"MISSING_IDENTIFIER"`},
		{"Product", "M\xfcller", `{"sku": "E"}`, 400, "errors.0.extensions.code", `"INVALID"`},
		{"Product", "", `[]`, 200, "#", `0`},
		{"Product", "", `{"sku": "E"}, "dryRun": true`, 400, "errors.0.extensions.code", `"INVALID"`},
		{"Product", "", `{"sku": "E", "sku": "F"}`, 400, "errors.0.extensions.code", `"INVALID"`},
		{"Product", "", "[" + strings.Repeat(`{},`, 1000) + "{}]", 413, "errors.0.extensions.code", `"TOO_LARGE"`},
	} {
		got := shop.Request(http.MethodPost, "/ingest/"+c.shape, c.body, "Idempotency-Key", c.key)
		if got.Status != c.status || gjson.Get(got.Body, c.path).Raw != c.want {
			t.Errorf("%.50s: got %d %s", c.body, got.Status, got.Body)
		}
	}
	h.Do(`{ records(shape: "Product") { nodes { data } } }`).At("nodes.#.data").Is(`[{"sku": "A", "price": "19.90"}, {"sku": "C"}, {"sku": "D"}]`)
}

const vendor = `
shapes:
  Person: {fields: {name: text}}
  Sale: {fields: {country: text, on: {type: date, dropsTime: true}, buyer: {ref: Person}, seller: {ref: Person}}}
integrations:
  shop: {shapes: {Person: {names: {meta.id: externalId}}, Sale: {names: {ship.to.country: country, ship.by: seller, meta.id: externalId}}}}
  till: {timeZone: Pacific/Auckland, unknownFields: IGNORE, shapes: {Sale: {names: {ship.country: country}}}}`

func TestNamesTakeValuesOutOfAVendorsObjects(t *testing.T) {
	h := hubtest.Start(t, vendor)
	shop := h.WithKey(hub.Integration, "shop")
	for body, want := range map[string]string{
		`{"meta": {"id": 1}}`: `[]`,
		`{"meta": {"id": 1}, "ship": {"to": {"country": "NZ"}}}`:                          `[]`,
		`{"meta.id": 1, "ship.to.country": "NZ"}`:                                         `[]`,
		`{"meta": {"id": 1}, "ship": null}`:                                               `[]`,
		`{"meta": {"id": 1}, "ship": "by air"}`:                                           `[["UNKNOWN_FIELD","ship"]]`,
		`{"meta": {"id": 1}, "ship": {"to": {"zip": 1}}}`:                                 `[["UNKNOWN_FIELD","ship.to.zip"]]`,
		`{"meta": {"id": 1}, "ship": {"by": 7}}`:                                          `[["INVALID_VALUE","ship.by"]]`,
		`{"meta": {"id": 1}, "ship": {"to": {"country": "AU"}}, "ship.to.country": "NZ"}`: `[["INVALID_VALUE","ship.to.country"]]`,
	} {
		if got := shop.Request(http.MethodPost, "/ingest/Sale", body); gjson.Get(got.Body, "problems.#.[code,path]").Raw != want {
			t.Errorf("%s: got %s", body, got.Body)
		}
	}
	h.Do(`{ records(shape: "Sale") { nodes { data } } }`).At("nodes.#.data").Is(`[{"country": "NZ"}]`)
}

func TestAnErasureKeepsWhatNamesTakeOutOfAnObjectThatQuotesIt(t *testing.T) {
	h := hubtest.Start(t, vendor)
	person := h.Put("till", "Person", `{"externalId": "ann@example.com", "name": "Ann"}`)
	id := h.Send("till", "Sale", `{"externalId": 1, "buyer": "ann@example.com", "ship": {"country": "NZ", "to": "ann@example.com"}}`).At("id").Str
	h.Do(`mutation($id: ID!) { eraseRecord(hiveId: $id) }`, hubtest.Vars{"id": person})
	h.Do(`query($id: ID!) { message(id: $id) { payload } }`, hubtest.Vars{"id": id}).At("payload.data.ship").Is(`{"country": "NZ"}`)
}

func TestANestedIDAloneStillRefersToAnErasedRecord(t *testing.T) {
	h := hubtest.Start(t, vendor)
	person := h.Put("shop", "Person", `{"meta": {"id": "p1"}, "name": "Ann"}`)
	h.Do(`mutation($id: ID!) { eraseRecord(hiveId: $id) }`, hubtest.Vars{"id": person})
	h.Send("shop", "Sale", `{"externalId": 1, "buyer": {"meta": {"id": "p1"}}}`).At("status").Is(`"ACCEPTED"`)
	h.Send("shop", "Sale", `{"externalId": 2, "buyer": {"meta": {"id": "p1"}, "name": "Ann"}}`).At("problems.0.code").Is(`"ERASED"`)
}

func TestADateThatDropsTheTimeTakesTheSendersDay(t *testing.T) {
	h := hubtest.Start(t, vendor)
	for _, c := range [][3]string{
		{"shop", `"2025-01-31T23:30:00-05:00"`, "2025-01-31"},
		{"shop", `"2025-01-31 23:30"`, "2025-01-31"},
		{"shop", `1738366200`, "2025-01-31"},
		{"till", `"2025-01-31T23:30:00Z"`, "2025-02-01"},
		{"till", `"2025-01-31 23:30"`, "2025-01-31"},
		{"till", `"2025-01-31T00:00:00-12:00"`, "2025-01-31"},
	} {
		sale := h.Put(c[0], "Sale", `{"externalId": 1, "on": `+c[1]+`}`)
		h.Do(`query($id: ID!) { record(hiveId: $id) { data } }`, hubtest.Vars{"id": sale}).At("data.on").Is(`"` + c[2] + `"`)
	}
	for _, noDay := range []string{`"soon"`, `20250131`, `45688`, `0`} {
		h.Send("shop", "Sale", `{"externalId": 1, "on": `+noDay+`}`).At("problems.0.code").Is(`"INVALID_VALUE"`)
	}
}

func TestUnixMillisecondsAreNamedAsTheCause(t *testing.T) {
	h := hubtest.Start(t, "{shapes: {Tag: }, integrations: {erp: {}}}")
	problem := h.Send("erp", "Tag", `{"externalId": 1, "updatedAt": "1738315800000"}`).At("problems.0.message").Str
	if !strings.Contains(problem, "Unix milliseconds") {
		t.Errorf("got %q", problem)
	}
}

func TestNamesTakeValuesOutOfAnObjectThatHasAField(t *testing.T) {
	h := hubtest.Start(t, `
shapes:
  Address: {fields: {city: text}}
  Person: {fields: {phone: phone, lat: text, address: {ref: Address, owned: true}}, keys: [{fields: [phone]}]}
integrations:
  erp: {}
  shop: {shapes: {Person: {names: {address.phone: phone, address.geo.lat: lat}}}}`)
	ann := h.Put("erp", "Person", `{"externalId": 1, "phone": "030-1"}`)
	h.Put("shop", "Person", `{"externalId": 2, "address": {"city": "Berlin", "phone": "030-1", "geo": {"lat": "52"}}}`)
	h.Record(ann, "data").At("data.[phone,lat,address.city]").Is(`["030-1", "52", "Berlin"]`)

	view := h.Record(ann, `view(integrationKey: "shop")`).At("view.data").Raw
	h.Send("shop", "Person", view).At("objects.#.outcome").Is(`["UNCHANGED", "UNCHANGED"]`)
	h.Send("shop", "Person", `{"externalId": 2, "address": {"zip": 1, "geo": {"lon": 13}}}`).At("problems.#.path").Is(`["address.zip", "address.geo.lon"]`)
	h.Send("shop", "Person", `{"externalId": 2, "address.phone": "1", "address": {"phone": "2"}}`).At("problems.#.path").Is(`["address.phone"]`)
}
