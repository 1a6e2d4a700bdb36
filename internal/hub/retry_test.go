package hub_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hubtest"
)

const waitingOrders = `
shapes:
  Customer: {fields: {email: email}, keys: [{fields: [email]}]}
  Order: {fields: {note: text, customer: {ref: Customer}}}
integrations:
  shop: {rules: {Order.customer: RETRY_IF_NOT_FOUND}, retry: {limit: 3, first: 1m, longest: 3m}}
  crm: {}`

const (
	orderOfC       = `{"externalId": "o", "note": "old", "customer": "c"}`
	replayMutation = `mutation($id: ID!) { replayMessage(id: $id) { status retries isDuplicate } }`
)

func TestAWaitingMessageBacksOffFailsAndCanBeReplayed(t *testing.T) {
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock)
	id := h.Send("shop", "Order", orderOfC).At("id").Str
	for retries, wait := range []time.Duration{time.Minute, 2 * time.Minute, 3 * time.Minute} {
		h.Advance(wait - time.Second)
		h.Message(id, "status retries").Is(fmt.Sprintf(`{"status": "WAITING", "retries": %d}`, retries))
		h.Advance(2 * time.Second)
	}
	h.Message(id, "status retries nextRetryAt problems { code }").Is(`{"status": "FAILED", "retries": 3, "nextRetryAt": null, "problems": [{"code": "NOT_FOUND"}]}`)

	h.Put("shop", "Customer", `{"externalId": "c"}`)
	h.Advance(0)
	h.Message(id, "status").Is(`{"status": "FAILED"}`)
	h.Do(replayMutation, hubtest.Vars{"id": id}).At("status").Is(`"ACCEPTED"`)
}

func TestAWaitingMessageSurvivesARestartAndKeepsItsPlaceInTime(t *testing.T) {
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock)
	id := h.Send("shop", "Order", `{"externalId": "o", "note": "old", "customer": {"email": "a@example.test"}}`).At("id").Str
	order := h.Put("shop", "Order", `{"externalId": "o", "note": "new"}`)
	h.Restart()
	customer := h.Put("crm", "Customer", `{"email": "A@example.test"}`)
	h.Advance(0)
	h.Message(id, "status retries").Is(`{"status": "ACCEPTED", "retries": 0}`)
	h.Record(order, "data").At("data").Is(`{"note": "new", "customer": {"hiveId": "` + customer + `"}}`)
}

func TestAPublicationWakesWaitingMessagesThoughTheirNamesChanged(t *testing.T) {
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock)
	id := h.Send("shop", "Order", orderOfC).At("id").Str
	h.Configure(`
shapes:
  Customer: {fields: {email: email}}
  Sale: {was: Order, fields: {remark: {type: text, was: note}, customer: {ref: Customer}}}
integrations: {store: {was: shop, unknownFields: IGNORE}, crm: {}}`)
	h.Advance(0)
	h.Record(h.Message(id, "hiveId").At("hiveId").Str, "data").At("data.remark").Is(`"old"`)
}

func TestAMessageIDIsHeldOnlyWhileItsMessageIsAcceptedOrWaiting(t *testing.T) {
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock)
	m1 := hubtest.Vars{"messageId": "m1"}
	first := h.Send("shop", "Order", orderOfC, m1).At("id")
	again := h.Send("shop", "Order", `{"customer": "\u0063", "note": "old", "externalId": "o"}`, m1)
	again.At("[id,isDuplicate,status]").Is(`[` + first.Raw + `, true, "WAITING"]`)
	h.Send("shop", "Order", `{"externalId": "other"}`, m1).At("problems.#.code").Is(`["MESSAGE_ID_REUSED"]`)
	h.Put("crm", "Order", `{"externalId": "other"}`, m1)

	discard := `mutation($id: ID!) { discardMessage(id: $id) { status } }`
	h.Do(discard, hubtest.Vars{"id": first.Str})
	h.Put("shop", "Customer", `{"externalId": "c"}`)
	resent := h.Send("shop", "Order", orderOfC, m1)
	resent.At("[isDuplicate,status]").Is(`[false, "ACCEPTED"]`)
	h.Do(replayMutation, hubtest.Vars{"id": first.Str}).At("isDuplicate").Is(`true`)
	h.Refused(fault.Conflict, discard, hubtest.Vars{"id": resent.At("id").Str})
}

func TestADryRunsHiveIDNeverNamesARecord(t *testing.T) {
	h := hubtest.Start(t, waitingOrders)
	tried := h.Do(`mutation { ingest(meta: {integrationKey: "crm", shape: "Customer"}, data: {externalId: "c"}, dryRun: true) { hiveId } }`)
	h.Put("crm", "Customer", `{"externalId": "d"}`)
	h.Record(tried.At("hiveId").Str, "data").Is(`null`)
	h.Do(`{ messages { totalCount } }`).Is(`{"totalCount": 1}`)
}
