package server_test

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

const trader = `
shapes:
  Customer:
    fields: {name: text, country: text, secret: text, parent: {ref: Customer}}
  Line:
    fields: {article: text, price: decimal, quantity: integer, discount: decimal}
  Order:
    fields:
      number: text
      customer: {ref: Customer}
      placed: date
      freight: decimal
      lines: {ref: Line, list: true, owned: true}
integrations:
  erp: {}
  crm: {}
  carrier:
    shapes:
      Order: {subscribe: ALL, where: {freight: {gte: 10}}, sees: [number, customer.country]}
`

// startTrader returns a hub with the orders A to D.
func startTrader(t *testing.T, options ...hubtest.Option) *hubtest.Hub {
	t.Helper()
	h := hubtest.Start(t, trader, options...)
	h.Put("erp", "Customer", `{"externalId": "ALFKI", "name": "Große Bäckerei", "country": "Germany", "secret": "zebra"}`)
	h.Put("erp", "Customer", `{"externalId": "BONAP", "name": "Bon app'", "country": "France"}`)
	h.Put("erp", "Order", `{"externalId": "1", "number": "A", "customer": "ALFKI", "placed": "2025-01-31", "freight": "0.10", "lines": [
		{"externalId": "10", "article": "Teapot", "price": "19.99", "quantity": 3, "discount": "0.1"},
		{"externalId": "20", "article": "Jug", "price": "0.20", "quantity": 1}]}`)
	h.Put("erp", "Order", `{"externalId": "2", "number": "B", "customer": "ALFKI", "placed": "2025-02-01", "freight": "100", "lines": [
		{"externalId": "10", "article": "Jug", "price": "5", "quantity": 2}]}`)
	h.Put("erp", "Order", `{"externalId": "3", "number": "C", "customer": "BONAP", "placed": "2025-02-28", "freight": "20.2"}`)
	h.Put("erp", "Order", `{"externalId": "4", "number": "D"}`)
	return h
}

// orderNumbers returns the numbers of the orders that some arguments of `records` select.
func orderNumbers(c *hubtest.Client, arguments string) hubtest.Value {
	return c.Do(`{ records(shape: "Order", ` + arguments + `) { nodes { view(integrationKey: "carrier") } } }`).At("nodes.#.view.data.number")
}

func TestRecordsAreFilteredAndSortedByType(t *testing.T) {
	h := startTrader(t)
	orderNumbers(h.Client, `where: {freight: {gt: 20.19999999999999999999}}`).Is(`["B", "C"]`)
	orderNumbers(h.Client, `where: {customer: {country: {eq: "Germany"}}, lines: {article: {contains: "Tea"}}}`).Is(`["A"]`)
	orderNumbers(h.Client, `orderBy: {field: "freight", descending: true}`).Is(`["B", "C", "A", "D"]`)
	orderNumbers(h.Client, `orderBy: [{field: "customer.country"}, {field: "placed", descending: true}]`).Is(`["C", "B", "A", "D"]`)

	h.Put("erp", "Order", `{"externalId": "2", "isDeleted": true}`)
	orderNumbers(h.Client, `where: {freight: {gt: 1}}`).Is(`["C"]`)
	orderNumbers(h.Client, `where: {freight: {gt: 1}}, includeDeleted: true`).Is(`["B", "C"]`)
}

func TestACursorKeepsItsPlaceWhileRecordsChange(t *testing.T) {
	h := startTrader(t)
	const byFreight = `orderBy: {field: "freight"}`
	cursor := h.Do(`{ records(shape: "Order", first: 2, ` + byFreight + `) { pageInfo { endCursor } } }`).At("pageInfo.endCursor").Raw

	h.Put("erp", "Order", `{"externalId": "3", "isDeleted": true}`)
	h.Put("erp", "Order", `{"externalId": "5", "number": "early", "freight": 1}`)
	h.Put("erp", "Order", `{"externalId": "6", "number": "late", "freight": 21}`)
	orderNumbers(h.Client, byFreight+`, after: `+cursor).Is(`["late", "B", "D"]`)

	h.Refused(fault.Invalid, `{ records(shape: "Order", orderBy: {field: "number"}, after: `+cursor+`) { totalCount } }`)
}

func TestAnExportTakesAFilterAndASearch(t *testing.T) {
	h := startTrader(t)
	export := func(where string) hubtest.Response {
		return h.Request(http.MethodGet, "/export/Order?format=ndjson&search=jug&where="+url.QueryEscape(where), "")
	}
	if body := export(`{"freight": {"gt": 1}}`).Body; strings.Count(body, "\n") != 1 || !strings.Contains(body, `"number":"B"`) {
		t.Errorf("got %s, want the order B alone", body)
	}
	if response := export(`freight > 1`); response.Code() != fault.Invalid {
		t.Errorf("a filter that is not JSON: got %s", response.Body)
	}
}

func TestAggregatesAreExact(t *testing.T) {
	h := startTrader(t)
	h.Do(`{ aggregate(shape: "Order", groupBy: ["customer.country", "placed.month"],
		sum: ["freight", "lines.price * lines.quantity * (1 - lines.discount)"]) { group count sum } }`).At(`#.[group.@values,count,sum.@values]`).Is(`[
		[["France", "2025-02"], 1, ["20.2", "0"]],
		[["Germany", "2025-01"], 1, ["0.10", "54.173"]],
		[["Germany", "2025-02"], 1, ["100", "10"]],
		[[null, null], 1, ["0", "0"]]]`)
	h.Do(`{ aggregate(shape: "Order", average: ["freight", "lines.price"], minimum: ["freight", "placed"], maximum: ["lines.quantity", "placed"])
		{ group count sum average minimum maximum } }`).Is(`[{"group": {}, "count": 4, "sum": {},
		"average": {"freight": "40.1", "lines.price": "8.39666667"},
		"minimum": {"freight": "0.10", "placed": "2025-01-31"}, "maximum": {"lines.quantity": "3", "placed": "2025-02-28"}}]`)
	h.Do(`{ aggregate(shape: "Order", where: {number: {eq: "none"}}, sum: ["freight"], average: ["freight"]) { count sum average } }`).
		Is(`[{"count": 0, "sum": {"freight": "0"}, "average": {"freight": null}}]`)
	h.Do(`{ aggregate(shape: "Line", groupBy: ["article"], sum: ["quantity"]) { sum } }`).At("#.sum.quantity").Is(`["3", "3"]`)

	french := h.Put("erp", "Customer", `{"externalId": "BONAP"}`)
	h.Do(`{ aggregate(shape: "Order", where: {number: {eq: "C"}}, groupBy: ["customer", "customer"]) { group } }`).
		Is(`[{"group": {"customer": {"hiveId": "` + french + `"}}}]`)
}

func TestQuestionsThroughManyReferencesFareAlikeOnBothDatabases(t *testing.T) {
	h := hubtest.Start(t, `{shapes: {Node: {fields: {a: {ref: Node}, b: {ref: Node}, n: {type: integer, indexed: true}}}}, integrations: {erp: {}}}`)
	h.Put("erp", "Node", `{"externalId": 1, "a": 1, "b": 1, "n": 1}`)
	h.Put("erp", "Node", `{"externalId": 2, "a": 1, "b": 2, "n": 2}`)
	h.Do(`{ records(shape: "Node", where: {and: [` + strings.Repeat(`{a: {n: {eq: 1}}} {a: {n: {gt: 0}}} `, 80) + `{b: {n: {eq: 2}}}]}) { nodes { data } } }`).
		At("nodes.#.data.n").Is(`[2]`)

	var paths []string
	for i := range 16 {
		paths = append(paths, strings.NewReplacer("0", "a.", "1", "b.").Replace(fmt.Sprintf("%04b000n", i)))
	}
	const sums = `query($paths: [String!]) { aggregate(shape: "Node", sum: $paths) { count } }`
	h.Do(sums, hubtest.Vars{"paths": paths[:8]}).Is(`[{"count": 2}]`)
	wantIn(t, h.Refused(fault.TooLarge, sums, hubtest.Vars{"paths": paths}), "60 references")
}

func TestAnIntegrationLearnsNothingOfWhatItDoesNotSee(t *testing.T) {
	h := startTrader(t)
	h.Put("carrier", "Order", `{"externalId": ["parcel-9", {"integrationKey": "erp", "id": "4"}]}`)
	carrier := h.WithKey(hub.Integration, "carrier")

	orderNumbers(carrier, `first: 9`).Is(`["B", "C", "D"]`)
	orderNumbers(carrier, `where: {customer: {country: {eq: "Germany"}}}`).Is(`["B"]`)
	orderNumbers(carrier, `search: "parcel-9"`).Is(`["D"]`)
	for _, hidden := range []string{"jug", "100", "2"} {
		orderNumbers(carrier, `search: "`+hidden+`"`).Is(`[]`)
	}
	carrier.Do(`{ aggregate(shape: "Order") { count } }`).Is(`[{"count": 3}]`)

	for _, question := range []string{
		`records(shape: "Order", where: {NAME: {isNull: true}}) { totalCount }`,
		`records(shape: "Order", where: {not: {customer: {NAME: {gt: "x"}}}}) { totalCount }`,
		`records(shape: "Order", orderBy: {field: "customer.NAME"}) { totalCount }`,
		`records(shape: "Customer", orderBy: {field: "NAME"}) { totalCount }`,
		`aggregate(shape: "Order", groupBy: ["NAME.year"]) { count }`,
		`aggregate(shape: "Order", sum: ["2 * NAME"]) { count }`,
	} {
		refusal := func(name string) string {
			return strings.ReplaceAll(carrier.Refused(fault.Invalid, "{"+strings.ReplaceAll(question, "NAME", name)+"}"), `"`+name+`"`, "NAME")
		}
		for _, name := range []string{"freight", "fraight", "secret", "secrte", "placed", "lines"} {
			if got, want := refusal(name), refusal("zzzzzz"); got != want {
				t.Errorf("%s with %s: %q, but with a name that does not exist: %q", question, name, got, want)
			}
		}
	}
	carrier.Refused(fault.Forbidden, `{ records(shape: "Order") { nodes { asOf(time: "2025-01-01T00:00:00Z") { hiveId } } } }`)
}

func TestARecordCanBeReadAsItWas(t *testing.T) {
	h := startTrader(t, hubtest.FakeClock)
	tick := func() time.Time {
		h.Advance(time.Minute)
		defer h.Advance(time.Minute)
		return h.Now()
	}
	asOf := func(hiveID string, moment time.Time, fields string) hubtest.Value {
		return h.Do(`query($id: ID!, $t: Time) { record(hiveId: $id, asOf: $t) { `+fields+` } }`, hubtest.Vars{"id": hiveID, "t": moment})
	}
	const shown = `version isDeleted data links { records { data } }`
	var order string
	moments, states := []time.Time{tick()}, []string{"null"}
	for _, change := range []string{
		`"customer": {"externalId": "NEW", "name": "First"}, "lines": [{"externalId": "1", "quantity": 1}, {"externalId": "2", "quantity": 2}]`,
		`"freight": "1.50", "customer": {"externalId": "NEW", "name": "Second"}`,
		`"lines": [{"externalId": "2", "quantity": 5}, {"externalId": "3", "quantity": 3}]`,
		`"isDeleted": true`,
		`"isDeleted": false, "freight": 2`,
	} {
		order = h.Put("erp", "Order", `{"externalId": "9", `+change+`}`)
		moments, states = append(moments, tick()), append(states, h.Record(order, shown).Raw)
	}
	kept := h.Put("erp", "Order", `{"externalId": "4"}`)
	h.Do(`mutation($keep: ID!, $absorb: ID!) { mergeRecords(keep: $keep, absorb: $absorb) { hiveId } }`, hubtest.Vars{"keep": kept, "absorb": order})

	for i, moment := range moments {
		asOf(order, moment, shown).Is(states[i])
	}
	asOf(order, tick(), "hiveId").Is(`{"hiveId": "` + kept + `"}`)
	h.Do(`query($t: Time!) { records(shape: "Customer") { nodes { asOf(time: $t) { data } } } }`, hubtest.Vars{"t": moments[1]}).
		At("nodes.#.asOf.data.name").Is(`["Große Bäckerei", "Bon app'", "First"]`)
}

func TestAnIndexFollowsItsFieldThroughPublications(t *testing.T) {
	h := startTrader(t)
	withFreight := func(definition string) {
		h.Configure(strings.Replace(trader, "freight: decimal", "freight: "+definition, 1))
	}
	const sorted = `orderBy: {field: "freight"}`

	withFreight("{type: decimal, indexed: true}")
	orderNumbers(h.Client, sorted).Is(`["A", "C", "B", "D"]`)
	orderNumbers(h.Client, `where: {freight: {gt: 1}}`).Is(`["C", "B"]`)

	withFreight("{type: text, indexed: true}")
	var long strings.Builder // It must not compress, or it would fit in an index entry.
	for i := range 5000 {
		fmt.Fprintf(&long, "%c", 0x4E00+i*i%20011)
	}
	h.Put("erp", "Order", `{"externalId": "4", "freight": "`+long.String()+`"}`)
	orderNumbers(h.Client, sorted).Is(`["A", "B", "C", "D"]`)
	orderNumbers(h.Client, `where: {freight: {eq: "`+long.String()+`"}}`).Is(`["D"]`)
	orderNumbers(h.Client, `where: {freight: {eq: "`+long.String()+`!"}}`).Is(`[]`)

	withFreight("text")
	withFreight("{type: text, indexed: true}")
}

func TestPublishingRefusesASubscriptionsWrongFilter(t *testing.T) {
	h := hubtest.Start(t, "")
	sentence := h.Refused(fault.Invalid, `mutation($document: JSON!) { applyConfig(document: $document) { isPublished } }`,
		hubtest.Vars{"document": strings.Replace(trader, "{freight: {gte", "{fraight: {gte", 1)})
	if !strings.Contains(sentence, `Did you mean "freight"?`) {
		t.Errorf("got %s", sentence)
	}
}

func TestEndlessQuestionsHoldUpNoMessageAndEndWithTheirRequests(t *testing.T) {
	h := hubtest.Start(t, `{shapes: {Node: {fields: {name: text, next: {ref: Node, list: true}}}}, integrations: {erp: {}}}`)
	const nodes = 40
	everyNode := strings.Join(each(nodes, func(i int) string { return fmt.Sprintf(`"n%d"`, i) }), ",")
	load(t, h.Core, "Node", nodes, func(i int) string { return fmt.Sprintf(`{"externalId": "n%d", "next": [%s]}`, i, everyNode) })
	// There are 40^8 ways, and the `or` keeps a planner from turning them into joins.
	endless := hub.RecordQuestion{Shape: "Node", Where: strings.Repeat(`{"or": [{"name": {"eq": "x"}}, {"next": `, 7) + `{"name": {"eq": "x"}}` + strings.Repeat(`}]}`, 7)}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	ended := make(chan error)
	for range 20 {
		go func() {
			_, err := h.Core.CountRecords(ctx, admin, endless)
			ended <- err
		}()
	}
	for i := range 5 {
		h.Put("erp", "Node", fmt.Sprintf(`{"externalId": "new%d"}`, i))
	}
	cancel()
	for range 20 {
		if err := <-ended; err == nil {
			t.Error("a question was answered, so it was not endless")
		}
	}
	h.Do(`{ records(shape: "Node") { totalCount } }`).Is(`{"totalCount": 45}`)
}
