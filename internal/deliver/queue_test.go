package deliver_test

import (
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

// ownProductHeld is a shop whose message 2, about a product of its own, waits for the CREATE of another.
func ownProductHeld(t *testing.T) script {
	t.Helper()
	s := start(t, "", follows("Product")+", rules: {Order.lines.product: FAIL_IF_NOT_FOUND}", "")
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.take("shop", "CREATE")
	s.sendHeld("Product", `{"externalId": "s2", "price": "1"}`)
	return s
}

// sendHeld sends a message of the shop's that must wait.
func (s script) sendHeld(shape, data string, meta ...hubtest.Vars) (id string) {
	s.t.Helper()
	message := s.Send("shop", shape, data, meta...)
	message.At("[status,problems.#.code]").Is(`["WAITING", ["AWAITING_ACKNOWLEDGEMENT"]]`)
	return message.At("id").Str
}

func TestNoMessageOvertakesAHeldOneWhoseTimeHasCome(t *testing.T) {
	s := ownProductHeld(t)
	s.Restart()
	s.Skip(11 * time.Second)
	s.Put("shop", "Product", `{"externalId": "s3"}`)
	s.Send("shop", "Product", `{"externalId": "s2", "price": "dear"}`).At("problems.#.code").Is(`["INVALID_VALUE"]`)
	later := s.sendHeld("Product", `{"externalId": "s2", "price": "2"}`)

	s.Advance(0)
	s.Record(s.Message(later, "hiveId").At("hiveId").Str, "data").At("data.price").Is(`"1"`) // The first price filled the blank.
	s.Put("shop", "Product", `{"externalId": "s2", "name": "Own"}`)
}

func TestAReferenceWaitsForTheHeldMessageThatBringsItsRecord(t *testing.T) {
	s := ownProductHeld(t)
	s.Skip(11 * time.Second)
	order := s.sendHeld("Order", `{"externalId": "o", "lines": [{"product": "s2"}]}`)
	s.Advance(0)
	s.Message(order, "status retries").Is(`{"status": "ACCEPTED", "retries": 0}`)
}

func TestAnEditKeepsItsTimeWhileItsMessageIsHeld(t *testing.T) {
	s := start(t, "", follows("Product", "Order"), "")
	order := s.Put("shop", "Order", `{"externalId": "o", "note": "first"}`)
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	create := s.take("shop", "CREATE")
	s.sendHeld("Order", `{"externalId": "o", "note": "earlier", "lines": [{"product": "s1"}]}`, s.now())
	s.Put("erp", "Order", `{"hiveId": "`+order+`", "note": "last"}`, s.now())
	repeat := s.sendHeld("Order", `{"hiveId": "`+order+`", "note": "earlier"}`, s.now())

	s.ack(create, "s1")
	s.Advance(0)
	s.Message(repeat, "status").At("status").Is(`"ACCEPTED"`)
	s.Record(order, "data").At("data.note").Is(`"last"`)
}

func TestABatchQueuesBehindItsOwnHeldMessage(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.take("shop", "CREATE")
	s.Do(`mutation { ingestBatch(messages: [
		{meta: {integrationKey: "shop", shape: "Order"}, data: {externalId: "o", lines: [{product: "s1"}]}},
		{meta: {integrationKey: "shop", shape: "Order"}, data: {externalId: "o", note: "later"}},
		{meta: {integrationKey: "shop", shape: "Order"}, data: {externalId: "other"}}]) { status } }`).At("#.status").Is(`["WAITING", "WAITING", "ACCEPTED"]`)
}

func TestAMessageThatGivesTheAwaitedIDDoesNotQueue(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	hiveID := s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.take("shop", "CREATE")
	early := s.sendHeld("Product", `{"externalId": "s1", "name": "A"}`)
	s.Put("shop", "Product", `{"hiveId": "`+hiveID+`", "externalId": "s1"}`)
	s.Advance(0)
	s.Message(early, "hiveId").At("hiveId").Is(`"` + hiveID + `"`)
}

func TestAQueueGoesOnWhenItsFirstMessageIsDiscarded(t *testing.T) {
	s := ownProductHeld(t)
	s.sendHeld("Order", `{"externalId": "o", "lines": [{"product": "s2"}]}`)
	later := s.sendHeld("Order", `{"externalId": "o", "note": "later"}`)
	s.Do(`{ waitingGroups { identifier count } }`).Is(`[{"identifier": "externalId \"s2\"", "count": 2}, {"identifier": "message 3", "count": 1}]`)
	s.Do(`mutation { discardMessage(id: 3) { status } }`)
	s.Advance(61 * time.Second)
	s.Message(later, "status").At("status").Is(`"ACCEPTED"`)
}

func TestOrdersDoNotQueueForSharingAProduct(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	s.Put("shop", "Product", `{"externalId": "s2", "sku": "K"}`)
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.take("shop", "CREATE")
	s.sendHeld("Order", `{"externalId": "o", "lines": [{"product": "s1"}, {"product": {"sku": "K"}}]}`)
	s.Put("shop", "Order", `{"externalId": "other", "lines": [{"product": "s2"}, {"product": {"sku": "K"}}]}`)
	s.Put("shop", "Product", `{"externalId": "s2", "name": "Own"}`)
}
