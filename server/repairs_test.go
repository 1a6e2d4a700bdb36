package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

// household has a subscriber, the crm, and a sender of raw payloads, the till.
const household = `
shapes:
  Address: {fields: {street: text, city: text}}
  Customer:
    fields:
      email: email
      name: text
      phone: text
      addresses: {ref: Address, list: true, owned: true}
    keys: [{fields: [email]}]
  Product: {fields: {sku: text, name: text}, keys: [{fields: [sku]}]}
  Order: {fields: {note: text, customer: {ref: Customer}, product: {ref: Product}}}
integrations:
  erp: {}
  shop: {rules: {Order.product: RETRY_IF_NOT_FOUND}}
  till: {unknownFields: IGNORE}
  crm:
    shapes:
      Customer: {subscribe: ALL, sees: [email, name, phone]}
      Order: {subscribe: ALL, sees: [note, customer.name]}
`

// repair runs a mutation or, with a leading "{", a query. Its arguments are quoted into it.
func repair(h *hubtest.Hub, call string, arguments ...any) hubtest.Value {
	if !strings.HasPrefix(call, "{") {
		call = "mutation { " + call + " }"
	}
	return h.Do(fmt.Sprintf(call, arguments...))
}

// deliverToCRM hands the crm all that it is due, and acknowledges each record with its hiveId. It returns what went out, by hiveId.
func deliverToCRM(h *hubtest.Hub) map[string]hubtest.Value {
	handed := map[string]hubtest.Value{}
	for {
		deliveries := repair(h, `claimDeliveries(integrationKey: "crm") { id action hiveId payload }`)
		if len(deliveries.Array()) == 0 {
			return handed
		}
		for i := range deliveries.Array() {
			delivery := deliveries.At(fmt.Sprint(i))
			ids := "[]"
			if handed[delivery.At("hiveId").Str] = delivery; delivery.At("action").Str == "CREATE" {
				ids = "[" + delivery.At("hiveId").Raw + "]"
			}
			repair(h, `acknowledge(id: %s, externalId: %s) { problems { code } }`, delivery.At("id").Raw, ids).Is(`{"problems": []}`)
		}
	}
}

const change = "{action,payload.data.name,payload.data.phone}"

func joinAnaAndBo(h *hubtest.Hub) (both string) {
	both = h.Put("erp", "Customer", `{"externalId": "e", "email": "home@x.org", "name": "Ana", "addresses": [{"city": "York"}]}`)
	h.Put("shop", "Customer", `{"externalId": "s", "email": "home@x.org", "name": "Boethius", "phone": "555-0199", "addresses": [{"city": "Leeds"}]}`)
	return both
}

func TestASplitAndAPinReachSubscribers(t *testing.T) {
	h := hubtest.Start(t, household)
	both := joinAnaAndBo(h)
	deliverToCRM(h)

	moved := repair(h, `splitRecord(hiveId: %q, integrationKey: "shop", externalId: "s") { hiveId }`, both).At("hiveId").Str
	handed := deliverToCRM(h)
	handed[both].At(change).Is(`{"action": "UPDATE", "name": "Ana", "phone": null}`)
	handed[moved].At(change).Is(`{"action": "CREATE", "name": "Boethius", "phone": "555-0199"}`)

	repair(h, `pinValue(hiveId: %q, field: "name", value: "Bo") { lineage { pinnedBy } }`, moved).At("lineage.#.pinnedBy").Is(`[null, "SKEP_ADMIN_TOKEN", null, null]`)
	deliverToCRM(h)[moved].At("payload.data.name").Is(`"Bo"`)
	h.Restart()
	repair(h, `unpinValue(hiveId: %q, field: "name") { history { cause actor } }`, moved).At("history.#.cause").Is(`["UNPIN", "PIN", "SPLIT"]`)
	deliverToCRM(h)[moved].At("payload.data.name").Is(`"Boethius"`)
}

func TestADryRunGivesTheAnswerAndStoresNothing(t *testing.T) {
	h := hubtest.Start(t, household)
	both, other := joinAnaAndBo(h), h.Put("till", "Customer", `{"externalId": "t", "name": "Cy", "addresses": [{"city": "Hull"}]}`)
	repair(h, `pinValue(hiveId: %q, field: "name", value: "Cyril") { version }`, other)
	conflict := h.Send("shop", "Customer", `{"externalId": "s2", "email": "home@x.org"}`).At("id").Str
	deliverToCRM(h)
	const everything = `{ records(shape: "Customer", includeDeleted: true) { nodes { version data identities { externalId } } }
		messages { nodes { status payload } } auditLog { totalCount } jobs { id } }`
	before := h.Try(everything).Body

	const shown = "{data.name,data.addresses.#.city}"
	repair(h, `mergeRecords(keep: %q, absorb: %q, dryRun: true) { data }`, both, other).At("data.addresses.#.city").Is(`["Hull"]`)
	repair(h, `splitRecord(hiveId: %q, integrationKey: "shop", externalId: "s", dryRun: true) { data }`, both).At(shown).Is(`{"name": "Boethius", "city": ["Leeds"]}`)
	repair(h, `{ splitPreview(hiveId: %q, integrationKey: "shop", externalId: "s") { from { data } } }`, both).At("from." + shown).Is(`{"name": "Ana", "city": ["York"]}`)
	repair(h, `keepApart(messageId: %q, dryRun: true) { status }`, conflict).Is(`{"status": "ACCEPTED"}`)
	repair(h, `pinValue(hiveId: %q, field: "name", value: "Di", dryRun: true) { data }`, both).At("data.name").Is(`"Di"`)
	repair(h, `unpinValue(hiveId: %q, field: "name", dryRun: true) { data }`, other).At("data.name").Is(`"Cy"`)
	repair(h, `undo(integrationKey: "shop", since: "2020-01-01T00:00:00Z", dryRun: true) { recordsChanged jobId }`).Is(`{"recordsChanged": 1, "jobId": null}`)
	repair(h, `eraseRecord(hiveId: %q, dryRun: true)`, both).Is(`true`)
	repair(h, `{ erasePreview(hiveId: %q) { messageCount } }`, both).Is(`{"messageCount": 3}`)

	if after := h.Try(everything).Body; after != before || len(deliverToCRM(h)) > 0 {
		t.Errorf("the dry runs changed\n%s\nto\n%s", before, after)
	}
	h.Send("shop", "Customer", `{"externalId": "s2", "email": "home@x.org"}`).At("problems.#.code").Is(`["IDENTITY_CONFLICT"]`)
}

func TestKeepingApartIsRefusedWhereItWouldNotHelp(t *testing.T) {
	h := hubtest.Start(t, household)
	first := h.Put("shop", "Customer", `{"externalId": 1, "email": "a@x.org"}`)
	accepted := h.Send("shop", "Customer", `{"externalId": 2}`)
	twoIDs := h.Send("shop", "Customer", `{"externalId": [1, 2], "email": "a@x.org"}`)
	const keepApart = `mutation($id: ID!) { keepApart(messageId: $id) { status } }`

	wantIn(t, h.Refused(fault.Conflict, keepApart, hubtest.Vars{"id": twoIDs.At("id").Str}), "find 2 records")
	wantIn(t, h.Refused(fault.Conflict, keepApart, hubtest.Vars{"id": accepted.At("id").Str}), "is ACCEPTED")
	h.Refused(fault.NotFound, keepApart, hubtest.Vars{"id": "99"})
	h.Send("erp", "Customer", `{"email": "a@x.org"}`).At("hiveId").Is(quoted(first))
}

func TestTheAuditLogSaysWhoDidWhat(t *testing.T) {
	h := hubtest.Start(t, household)
	key := repair(h, `createApiKey(role: ADMIN, name: "Mere") { id token }`)
	mere := h.As(key.At("token").Str)
	do := func(call string, arguments ...any) hubtest.Value {
		return mere.Do("mutation { " + fmt.Sprintf(call, arguments...) + " }")
	}
	both := joinAnaAndBo(h)
	conflict := h.Send("shop", "Customer", `{"externalId": "s2", "email": "home@x.org"}`).At("id").Str
	apart := do(`keepApart(messageId: %q) { hiveId }`, conflict).At("hiveId").Str
	moved := do(`splitRecord(hiveId: %q, integrationKey: "shop", externalId: "s") { hiveId }`, both).At("hiveId").Str
	for range 2 { // The second time there is nothing to do.
		do(`mergeRecords(keep: %q, absorb: %q) { version }`, moved, apart)
	}
	do(`pinValue(hiveId: %q, field: "name", value: "Secret") { version }`, both)
	do(`unpinValue(hiveId: %q, field: "name") { version }`, both)
	do(`undo(integrationKey: "till", since: "2020-01-01T00:00:00Z") { jobId }`)
	do(`eraseRecord(hiveId: %q)`, moved)
	repair(h, `renameApiKey(id: %s, name: "Mere P") { id }`, key.At("id").Raw)
	repair(h, `revokeApiKey(id: %s) { id }`, key.At("id").Raw)

	log := h.Do(`{ auditLog { nodes { action actor summary } } }`)
	log.At("nodes.#.action").Is(`["KEY", "KEY", "ERASE", "UNDO", "UNPIN", "PIN", "MERGE", "SPLIT", "KEEP_APART", "KEY", "PUBLISH"]`)
	log.At(`nodes.#(actor=="Mere")#|#`).Is(`7`)
	wantIn(t, log.At("nodes.0.summary").Str, `Revoked the key "Mere P" (ADMIN, skep_`)
	wantNotIn(t, log.Raw, "Secret", "home@x.org", key.At("token").Str)

	const ofBoth = `{ auditLog(hiveId: %q, first: 3, after: %q) { totalCount nodes { action hiveIds } pageInfo { hasNextPage endCursor } } }`
	page := repair(h, ofBoth, both, "")
	page.At("[totalCount,nodes.#.action,pageInfo.hasNextPage]").Is(`[4, ["UNPIN", "PIN", "SPLIT"], true]`)
	repair(h, ofBoth, both, page.At("pageInfo.endCursor").Str).At("nodes").Is(fmt.Sprintf(`[{"action": "KEEP_APART", "hiveIds": [%q, %q]}]`, both, apart))
	h.Do(`{ auditLog(action: UNDO) { nodes { job { kind integrationKey progress } } } }`).At("nodes.#.job").Is(`[{"kind": "UNDO", "integrationKey": "till", "progress": 1}]`)
	h.Refused(fault.Invalid, `{ auditLog(hiveId: "nope") { totalCount } }`)
	h.WithKey(hub.Analyst, "").Refused(fault.Forbidden, `{ auditLog { totalCount } }`)
}

func TestKeepingApartWaitsForAPausedSender(t *testing.T) {
	h := hubtest.Start(t, household)
	h.Put("shop", "Customer", `{"externalId": 1, "email": "a@x.org"}`)
	conflict := h.Send("shop", "Customer", `{"externalId": 2, "email": "a@x.org"}`).At("id").Str
	repair(h, `pauseIntegration(integrationKey: "shop", messages: true) { __typename }`)
	wantIn(t, h.Refused(fault.Conflict, `mutation($id: ID!) { keepApart(messageId: $id) { status } }`, hubtest.Vars{"id": conflict}), "Resume it first")
	h.Message(conflict, "status").Is(`{"status": "REJECTED"}`)
}
