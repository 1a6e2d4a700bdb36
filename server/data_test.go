package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql/introspection"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

func TestTypedDataFollowsReferencesBothWays(t *testing.T) {
	data := startTrader(t).WithKey(hub.Analyst, "").At("/graphql/data")
	data.Do(`query($least: JSON, $skip: Boolean = true) {
		Order(where: {freight: {gte: $least}}, orderBy: {field: "freight", descending: true}, first: 1) {
			totalCount pageInfo { hasNextPage }
			nodes { __typename cost: freight placed number @skip(if: $skip) ...Details }
		}
	}
	fragment Details on Order { externalId(integrationKey: "erp") customer { name parent { name } } lines { quantity Order_by_lines { number } } }`,
		hubtest.Vars{"least": "20.2"}).Is(`{"totalCount": 2, "pageInfo": {"hasNextPage": true}, "nodes": [{
		"__typename": "Order", "cost": "100", "placed": "2025-02-01", "externalId": ["2"],
		"customer": {"name": "Große Bäckerei", "parent": null}, "lines": [{"quantity": 2, "Order_by_lines": {"number": "B"}}]}]}`)

	const latest = `query($after: String) { Customer { nodes { Order_by_customer(orderBy: {field: "placed", descending: true}, first: 1, after: $after) {
		totalCount nodes { number lines { article } } pageInfo { hasNextPage endCursor } } } } }`
	pages := data.Do(latest).At("nodes.#.Order_by_customer")
	pages.At(`#.[totalCount,nodes,pageInfo.hasNextPage]`).Is(`[[2, [{"number": "B", "lines": [{"article": "Jug"}]}], true], [1, [{"number": "C", "lines": []}], false]]`)
	data.Do(latest, hubtest.Vars{"after": pages.At("0.pageInfo.endCursor").Str}).At("nodes.0.Order_by_customer.nodes.#.number").Is(`["A"]`)

	data.Do(`{ Customer(search: "bon") { nodes { Order_by_customer(where: {freight: {lt: 1}}) { totalCount nodes { number } pageInfo { endCursor } } } } }`).
		Is(`{"nodes": [{"Order_by_customer": {"totalCount": 0, "nodes": [], "pageInfo": {"endCursor": null}}}]}`)
	data.Refused(fault.Invalid, `{ Order(where: {fraight: {eq: 1}}) { totalCount } }`)
	data.Refused(fault.TooLarge, `{ Order(first: 1001) { nodes { number } } }`)
	data.Refused(fault.Invalid, `mutation { publishDraft { version } }`)
}

func TestTypedDataIsNotForIntegrations(t *testing.T) {
	h := startTrader(t)
	h.WithKey(hub.Integration, "carrier").At("/graphql/data").Refused(fault.Forbidden, `{ __schema { types { name } } }`)
	if status := h.As("").At("/graphql/data").Try(`{ _configVersion }`).Status; status != http.StatusUnauthorized {
		t.Errorf("without a token: got %d", status)
	}
}

func TestTypedDataFollowsEachPublicationAndSpellsEveryName(t *testing.T) {
	h := hubtest.Start(t, "")
	data := h.At("/graphql/data")
	data.Do(`{ _configVersion }`).Is(`0`)

	h.Configure(`
shapes:
  Query: {fields: {"sales order": text, sales_order: integer, Größe: text, "2nd": json, "__x": boolean, 名前: text, 'a"b\': {type: date, list: true}}}
  Query_2Connection: {fields: {}}
  sales channel: {fields: {for: {ref: Query}}}
integrations: {erp: {}}`)
	h.Put("erp", "Query", `{"externalId": 1, "sales order": "A", "sales_order": 9007199254740993, "Größe": "XL", "2nd": {"n": 1.10}, "__x": true, "名前": "Ai"}`)
	data.Do(`{ Query(where: {sales_order_2: {eq: "A"}}, orderBy: {field: "Grosse"}) { nodes {
		sales_order_2 sales_order Grosse _2nd x unnamed a_b sales_channel_by_for { totalCount } } } }`).Is(`{"nodes": [{
		"sales_order_2": "A", "sales_order": 9007199254740993, "Grosse": "XL", "_2nd": {"n": 1.10}, "x": true, "unnamed": "Ai", "a_b": [],
		"sales_channel_by_for": {"totalCount": 0}}]}`)

	data.Do(`{ one: __type(name: "Query_2") { fields { name description } } }`).At(`fields.#(name=="sales_order_2").description`).Is(`"The text field \"sales order\"."`)
	data.Do(introspection.Query).At(`types.#(name=="Query").fields.#.name`).Is(`["Query", "Query_2Connection", "sales_channel", "_configVersion"]`)
}

func TestATypedAnswerThatMultipliesIsStopped(t *testing.T) {
	h := hubtest.Start(t, `{shapes: {Node: {fields: {next: {ref: Node, list: true}}}}, integrations: {erp: {}}}`)
	load(t, h.Core, "Node", 9, func(i int) string {
		return `{"externalId": ` + string(rune('1'+i)) + `, "next": [1, 2, 3, 4, 5, 6, 7, 8, 9]}`
	})
	h.At("/graphql/data").Refused(fault.TooLarge, `{ Node { nodes { `+strings.Repeat("next { ", 12)+"hiveId"+strings.Repeat(" }", 15))
}

func TestAShapeNamedLikeAnOperationIsOnlyAType(t *testing.T) {
	h := hubtest.Start(t, `{shapes: {Subscription: {fields: {plan: text}}, Mutation: {fields: {gene: text}}}, integrations: {erp: {}}}`)
	h.Put("erp", "Subscription", `{"externalId": 1, "plan": "Gold"}`)
	data := h.At("/graphql/data")
	data.Do(`{ Subscription { nodes { __typename plan } } }`).Is(`{"nodes": [{"__typename": "Subscription", "plan": "Gold"}]}`)
	data.Do(`{ __schema { mutationType { name } subscriptionType { name } } }`).Is(`{"mutationType": null, "subscriptionType": null}`)
	data.Refused(fault.Invalid, `subscription { plan }`)
	data.Refused(fault.Invalid, `mutation { gene }`)
}
