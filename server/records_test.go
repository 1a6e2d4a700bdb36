package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hubtest"
)

func TestARecordIsFoundByEachOfItsIDs(t *testing.T) {
	h := hubtest.Start(t, company)
	jug := h.Put("erp", "Product", `{"externalId": "M1", "sku": "J", "price": 12345678901234567.90}`)
	h.Put("shop", "Product", `{"externalId": 7, "sku": "J", "name": "Jug"}`)

	h.Record(strings.ToLower(jug), "hiveId shape version data identities { integrationKey externalId }").Is(fmt.Sprintf(`{
		"hiveId": %q, "shape": "Product", "version": 2, "data": {"sku": "J", "name": "Jug", "price": "12345678901234567.90"},
		"identities": [{"integrationKey": "erp", "externalId": "M1"}, {"integrationKey": "shop", "externalId": "7"}]}`, jug))
	h.Do(`{ recordByExternalId(integrationKey: "shop", shape: "Product", externalId: " 7 ") { version } }`).Is(`{"version": 2}`)
	h.Do(`{ recordByExternalId(integrationKey: "erp", shape: "Product", externalId: "7") { version } }`).Is(`null`)
	h.Record("no such ID", "version").Is(`null`)
	h.Record(jug, "views { integrationKey view }").At("views.#.view.data.@keys").
		Is(`[["hiveId", "externalId", "sku", "price"], ["hiveId", "externalId", "sku", "name"]]`)

	wantIn(t, h.Refused(fault.Invalid, `{ records(shape: "Prodcut") { totalCount } }`), `Did you mean "Product"?`)
}

func TestRecordsArePagedAndLeaveOutTheDeletedAndAbsorbed(t *testing.T) {
	h := hubtest.Start(t, company)
	var ids []string
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		ids = append(ids, h.Put("erp", "Product", fmt.Sprintf(`{"externalId": %q, "name": %[1]q}`, name)))
	}
	h.Put("erp", "Product", `{"externalId": "b", "isDeleted": true}`)
	h.Do(`mutation($keep: ID!, $absorb: ID!) { mergeRecords(keep: $keep, absorb: $absorb) { hiveId } }`,
		hubtest.Vars{"keep": ids[4], "absorb": ids[3]}).At("hiveId").Is(quoted(ids[4]))
	h.Record(ids[3], "hiveId").At("hiveId").Is(quoted(ids[4]))

	const page = `query($after: String) { records(shape: "Product", first: 2, after: $after) { totalCount nodes { data } pageInfo { hasNextPage endCursor } } }`
	first := h.Do(page)
	first.At("[totalCount,nodes.#.data.name,pageInfo.hasNextPage]").Is(`[3, ["a", "c"], true]`)
	h.Do(page, hubtest.Vars{"after": first.At("pageInfo.endCursor").Str}).At("[nodes.#.data.name,pageInfo.hasNextPage]").Is(`[["e"], false]`)
	h.Do(`{ records(shape: "Product", includeDeleted: true) { totalCount } }`).Is(`{"totalCount": 4}`)
	h.Do(`{ records(shape: "Product", integrationKey: "shop") { totalCount } }`).Is(`{"totalCount": 0}`)

	h.Refused(fault.Invalid, page, hubtest.Vars{"after": "elsewhere"})
	h.Refused(fault.TooLarge, `{ records(shape: "Product", first: 1001) { totalCount } }`)
}

func TestLinksLeadToPartsAndReferencesAndBack(t *testing.T) {
	h := hubtest.Start(t, company)
	order := h.Put("erp", "Order", `{"externalId": "O", "lines": [{"externalId": 1, "product": "P", "quantity": 2}]}`)
	links := h.Record(order, "links { field isOwned records { owner { hiveId } links { field records { isPlaceholder owner { hiveId } } } } }")
	links.Is(fmt.Sprintf(`{"links": [{"field": "lines", "isOwned": true, "records": [{"owner": {"hiveId": %q},
		"links": [{"field": "product", "records": [{"isPlaceholder": true, "owner": null}]}]}]}]}`, order))
}

func TestLineageSaysWhyAClaimLost(t *testing.T) {
	h := hubtest.Start(t, company, hubtest.FakeClock)
	jug := h.Put("shop", "Product", `{"sku": "J", "name": "Jug", "price": "9.90", "updatedAt": "2026-01-01T00:00:00Z"}`)
	h.Put("erp", "Product", `{"sku": "J", "name": "Water jug", "price": "12.00", "updatedAt": "2026-02-01T00:00:00Z"}`)

	lineage := h.Record(jug, "lineage { field value source strategy messageId claims { integrationKey value verdict reason } }").At("lineage")
	lineage.At("0.claims.#.verdict").Is(`["WRITTEN", "SAME"]`)
	lineage.At("1.claims.1").Is(`{"integrationKey": "shop", "value": "Jug", "verdict": "STALE",
		"reason": "erp changed the value later, at 2026-02-01T00:00:00Z. What shop says counts from 2026-01-01T00:00:00Z."}`)
	lineage.At("2").Is(`{"field": "price", "value": "12.00", "source": "erp", "strategy": "SELECTED_SOURCE", "messageId": "2", "claims": [
		{"integrationKey": "erp", "value": "12.00", "verdict": "WRITTEN", "reason": null},
		{"integrationKey": "shop", "value": "9.90", "verdict": "OUTRANKED", "reason": "Only erp can change this field once it has a value."}]}`)
}

func TestLineageHasTheClaimOfEachMergedCopy(t *testing.T) {
	h := hubtest.Start(t, "shapes: {Person: {fields: {name: text, city: text, phone: text}}}\nintegrations: {erp: {}}")
	kept := h.Put("erp", "Person", `{"externalId": 17, "name": "Ann", "city": "Aachen", "phone": "1"}`)
	absorbed := h.Put("erp", "Person", `{"externalId": 103, "name": "Ann", "city": "Bonn"}`)
	h.Do(fmt.Sprintf(`mutation { mergeRecords(keep: %q, absorb: %q) { hiveId } }`, kept, absorbed))

	lineage := h.Record(kept, "lineage { claims { externalIds value } otherCopies { externalIds value verdict reason } }").At("lineage")
	lineage.At("0.otherCopies.#.verdict").Is(`["SAME"]`)
	lineage.At("1").Is(`{"claims": [{"externalIds": ["103"], "value": "Bonn"}], "otherCopies": [
		{"externalIds": ["17"], "value": "Aachen", "verdict": "STALE", "reason": "erp has several copies of this record, and another of them gives its claim."}]}`)
	lineage.At("2").Is(`{"claims": [{"externalIds": [], "value": "1"}], "otherCopies": []}`)
}

func TestHistoryShowsEachVersionWithItsParts(t *testing.T) {
	h := hubtest.Start(t, company, hubtest.FakeClock)
	order := h.Put("erp", "Order", `{"externalId": "O", "note": "a", "lines": [{"externalId": 1, "quantity": 2}]}`)
	h.Put("erp", "Order", `{"externalId": "Other"}`)
	for _, data := range []string{`"note": "b"`, `"note": "b"`, `"lines": [{"externalId": 1, "quantity": 3}]`, `"isDeleted": true`} {
		h.Advance(time.Second)
		h.Put("erp", "Order", `{"externalId": "O", `+data+`}`)
	}
	h.Record(order, "history(first: 3) { version source changes { field before after } }").At("history").Is(`[
		{"version": 4, "source": "erp", "changes": [{"field": "isDeleted", "before": false, "after": true}]},
		{"version": 3, "source": "erp", "changes": [{"field": "lines[0].quantity", "before": 2, "after": 3}]},
		{"version": 2, "source": "erp", "changes": [{"field": "note", "before": "a", "after": "b"}]}]`)
	h.Do(`{ records(shape: "Order", includeDeleted: true) { nodes { history(first: 2, before: 4) { version } } } }`).
		At("nodes.#.history.#.version").Is(`[[3, 2], [1]]`)
}

func TestAViewSentBackChangesNothing(t *testing.T) {
	h := hubtest.Start(t, company)
	order := h.Put("erp", "Order", `{"externalId": "O", "note": "a", "lines": [
		{"externalId": 1, "quantity": 2, "cost": 1.10, "product": {"externalId": "P", "name": "Jug"}}, {"externalId": 2, "quantity": 1}]}`)
	h.Put("erp", "Order", `{"externalId": "O", "lines": [{"externalId": 1, "cost": null}, {"externalId": 2, "isDeleted": true}]}`)
	before := h.Record(order, "version data")
	before.At("data.lines.#.@keys").Is(`[["hiveId", "product", "quantity"]]`)

	for _, key := range []string{"erp", "shop", "crm"} {
		view := h.Record(order, `view(integrationKey: "`+key+`")`).At("view.data")
		h.Send(key, "Order", view.Raw).At("[status,objects.0.outcome]").Is(`["ACCEPTED", "UNCHANGED"]`)
	}
	h.Record(order, "version data").Is(before.Raw)
}
