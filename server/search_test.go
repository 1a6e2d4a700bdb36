package server_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hubtest"
)

func customersFound(h *hubtest.Hub, text string) hubtest.Value {
	return h.Do(`query($text: String) { records(shape: "Customer", search: $text) { nodes { data } } }`, hubtest.Vars{"text": text}).At("nodes.#.data.country")
}

func TestSearchFollowsEveryChangeAtOnce(t *testing.T) {
	h := startTrader(t)
	for _, text := range []string{"GROSSE backer", "alfki", " zebra "} {
		customersFound(h, text).Is(`["Germany"]`)
	}
	for _, text := range []string{"%", `" OR bon`, "teapot", "germany france"} {
		customersFound(h, text).Is(`[]`)
	}
	customersFound(h, " ").Is(`["Germany", "France"]`)
	orderNumbers(h.Client, `search: "jug", where: {freight: {lt: 1}}`).Is(`["A"]`)

	german := h.Put("erp", "Customer", `{"externalId": "ALFKI", "name": "Alfreds"}`)
	customersFound(h, "grosse").Is(`[]`)
	h.Put("crm", "Customer", `{"hiveId": "`+german+`", "externalId": "Lead-77"}`)
	customersFound(h, "lead-77").Is(`["Germany"]`)
	h.Put("erp", "Order", `{"externalId": "2", "lines": [{"externalId": "10", "article": "Kettle"}]}`)
	orderNumbers(h.Client, `search: "kettle"`).Is(`["B"]`)

	twin := h.Put("crm", "Customer", `{"externalId": "twin"}`)
	h.Do(`mutation($keep: ID!, $absorb: ID!) { mergeRecords(keep: $keep, absorb: $absorb) { hiveId } }`, hubtest.Vars{"keep": german, "absorb": twin})
	for _, text := range []string{strings.ToLower(german), twin, "twin"} {
		customersFound(h, text).Is(`["Germany"]`)
	}

	h.Configure(strings.Replace(trader, " secret: text,", "", 1))
	customersFound(h, "zebra").Is(`[]`)
	h.Configure(trader)
	h.Restart()
	customersFound(h, "zebra").Is(`["Germany"]`)
}

func TestSearchFindsAnAcknowledgedIDAndNothingOfAnErasedRecord(t *testing.T) {
	h := startTrader(t)
	delivery := h.Do(`mutation { claimDeliveries(integrationKey: "carrier", first: 1) { id } }`).At("0.id").Str
	orderNumbers(h.Client, `search: "parcel"`).Is(`[]`)
	h.Do(`mutation($id: ID!) { acknowledge(id: $id, externalId: "Parcel-1") { problems { code } } }`, hubtest.Vars{"id": delivery})
	orderNumbers(h.Client, `search: "parcel"`).At("#").Is(`1`)

	const zebras = `{ records(shape: "Customer", search: "zebra", includeDeleted: true) { totalCount } }`
	h.Do(zebras).Is(`{"totalCount": 1}`)
	h.Do(`mutation($id: ID!) { eraseRecord(hiveId: $id) }`, hubtest.Vars{"id": h.Put("erp", "Customer", `{"externalId": "ALFKI"}`)})
	h.Do(zebras).Is(`{"totalCount": 0}`)
}

func TestSearchAndAggregateCoverManyRecords(t *testing.T) {
	h := hubtest.Start(t, trader)
	const count = 21_000 // more than one batch of an aggregate
	load(t, h.Core, "Order", count, func(i int) string {
		return fmt.Sprintf(`{"externalId": "o%d", "number": "Common n%d Kind%02d", "freight": "%d.1"}`, i, i, i%50, i%2)
	})
	orderNumbers(h.Client, `search: "common kind49 n20999"`).Is(`["Common n20999 Kind49"]`)
	orderNumbers(h.Client, `search: "common kind48 n20999"`).Is(`[]`)

	var found []int64
	for after, hasNext := "", true; hasNext; {
		page := h.Do(`query($after: String) { records(shape: "Order", search: "kind07 common", first: 100, after: $after) {
			nodes { identities { externalId } } pageInfo { hasNextPage endCursor } } }`, hubtest.Vars{"after": after})
		for id := range page.At("nodes.#.identities.0.externalId").Values() {
			found = append(found, gjson.Parse(id.Str[1:]).Int())
		}
		after, hasNext = page.At("pageInfo.endCursor").Str, page.At("pageInfo.hasNextPage").Bool()
	}
	if want := each(count/50, func(i int) int64 { return int64(7 + 50*i) }); !slices.Equal(found, want) {
		t.Errorf("the pages have the orders %v, want %v", found, want)
	}

	h.Do(`{ aggregate(shape: "Order", groupBy: ["freight"], sum: ["freight"], maximum: ["freight"]) { count sum maximum } }`).
		At("#.[count,sum.freight,maximum.freight]").Is(`[[10500, "1050.0", "0.1"], [10500, "11550.0", "1.1"]]`)
	h.Refused(fault.TooLarge, `{ aggregate(shape: "Order", groupBy: ["number"]) { count } }`)
}

func TestSearchFindsAnIDThatOnlyAPartWasGiven(t *testing.T) {
	h := hubtest.Start(t, `
shapes:
  Tax: {fields: {rate: integer}}
  Line: {fields: {article: text, tax: {ref: Tax, owned: true}}, keys: [{fields: [article]}]}
  Order: {fields: {number: text, lines: {ref: Line, list: true, owned: true}}, keys: [{fields: [number]}]}
integrations:
  erp: {}
  carrier: {shapes: {Order: {subscribe: ALL, sees: ALL}}}`)
	h.Put("erp", "Order", `{"number": "A", "lines": [{"article": "Jug", "tax": {"rate": 15}}]}`)
	orderNumbers(h.Client, `search: "position"`).Is(`[]`)
	h.Put("erp", "Order", `{"number": "A", "lines": [{"article": "Jug", "externalId": "Position-1"}]}`)
	orderNumbers(h.Client, `search: "position"`).Is(`["A"]`)

	delivery := h.Do(`mutation { claimDeliveries(integrationKey: "carrier") { id payload } }`).At("0")
	const acknowledge = `mutation($id: ID!, $parts: [PartIdentity!]) { acknowledge(id: $id, externalId: "7", parts: $parts) { problems { code } } }`
	h.Do(acknowledge, hubtest.Vars{"id": delivery.At("id").Str})
	orderNumbers(h.Client, `search: "levy"`).Is(`[]`)
	tax := hubtest.Vars{"hiveId": delivery.At("payload.data.lines.0.tax.hiveId").Str, "externalId": "Levy-1"}
	h.Do(acknowledge, hubtest.Vars{"id": delivery.At("id").Str, "parts": tax})
	orderNumbers(h.Client, `search: "levy"`).Is(`["A"]`)
}
