package deliver_test

import (
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

func TestAMessageWaitsOnlyForTheCreatesThatWereOutWhenItCame(t *testing.T) {
	s := start(t, "", follows("Product")+", retry: {limit: 0}, rules: {Order.lines.product: FAIL_IF_NOT_FOUND}", "")
	first := s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	create := s.take("shop", "CREATE")
	order := s.Send("shop", "Order", `{"externalId": "o", "lines": [{"externalId": 1, "product": "s1"}]}`)
	order.At("problems.#.{code,path}").Is(`[{"code": "AWAITING_ACKNOWLEDGEMENT", "path": "lines[0].product"}]`)
	own := s.Send("shop", "Product", `{"externalId": "s2", "name": "Own"}`)
	s.Put("shop", "Customer", `{"externalId": "c"}`)

	s.Put("erp", "Product", `{"externalId": "m2", "name": "B"}`)
	s.take("shop", "CREATE")
	s.ack(create, "s1")
	s.Message(order.At("id").Str, "status retries objects { hiveId }").At("[status,retries,objects.2.hiveId]").Is(`["ACCEPTED", 0, "` + first + `"]`)
	s.Message(own.At("id").Str, "status").At("status").Is(`"ACCEPTED"`)
}

func TestAMessageWaitsAMinuteAtMost(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.Do(`mutation { claimDeliveries(integrationKey: "shop", leaseSeconds: 3600) { id } }`)
	id := s.Send("shop", "Product", `{"externalId": "s2"}`).At("id").Str
	s.Advance(59 * time.Second)
	s.Message(id, "status").At("status").Is(`"WAITING"`)
	s.Advance(2 * time.Second)
	s.Message(id, "status retries").Is(`{"status": "ACCEPTED", "retries": 0}`)
}

// lostCreate is a product of the erp whose CREATE the shop has stored, without an acknowledgement before the lease ended.
func lostCreate(t *testing.T) (s script, hiveID string, create hubtest.Value) {
	t.Helper()
	s = start(t, follows("Product"), follows("Product"), "")
	hiveID = s.Put("erp", "Product", `{"externalId": "m1", "name": "A", "price": "5"}`)
	create = s.take("shop", "CREATE")
	s.Advance(time.Minute)
	return s, hiveID, create
}

func TestATwinIsWithheldAndItsEchoStaysAnEcho(t *testing.T) {
	s, hiveID, create := lostCreate(t)
	s.verdict("erp", "name", "B", s.now())
	twin := s.Put("shop", "Product", `{"externalId": "s1", "name": "A", "colour": "red"}`, s.now())
	s.feeds("erp", "state waitsFor withheldBy").Is(`[{"state": "WITHHELD", "waitsFor": ["` + hiveID + `"], "withheldBy": "shop"}]`)
	s.isDueNothing("erp")

	s.ack(create, "s1")
	s.Record(twin, "hiveId data").Is(`{"hiveId": "` + hiveID + `", "data": {"name": "B", "price": "5", "colour": "red"}}`)
	s.take("shop", "MERGE").At("payload.meta.absorbed").Is(`"` + twin + `"`)
	s.take("erp", "UPDATE").At("payload.data.colour").Is(`"red"`)
}

func TestATwinThatWasEditedBackKeepsItsLastEdit(t *testing.T) {
	s, hiveID, create := lostCreate(t)
	for _, name := range []string{"A", "Mine", "A"} {
		s.verdict("shop", "name", name, s.now())
	}
	s.ack(create, "s1")
	s.Record(hiveID, "data").At("data.name").Is(`"A"`)
}

func TestATwinBringsNoDeletedRecordBack(t *testing.T) {
	s, _, create := lostCreate(t)
	s.Put("erp", "Product", `{"externalId": "m1", "isDeleted": true}`)
	s.verdict("shop", "name", "A", s.now())
	s.ack(create, "s1")
	s.productCount().Is(`0`)
	s.take("shop", "DELETE")
}

func TestARecordThatIsNoTwinGoesOutOnceTheCreateIsAnswered(t *testing.T) {
	for name, answer := range map[string]func(script, hubtest.Value){
		"acknowledged": func(s script, create hubtest.Value) { s.ack(create, "s1") },
		"declined":     script.decline,
		"abandoned":    func(s script, _ hubtest.Value) { s.Advance(8 * 24 * time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			s, _, create := lostCreate(t)
			s.Put("shop", "Product", `{"externalId": "s2", "name": "Own"}`)
			s.isDueNothing("erp")
			answer(s, create)
			s.take("erp", "CREATE")
		})
	}
}

func TestAnIDThatOthersHoldTooParksTheDeliveryUntilAMerge(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	theirs := s.Put("shop", "Product", `{"externalId": "s1", "sku": "K"}`)
	s.Put("crm", "Product", `{"externalId": "c1", "sku": "K"}`)
	delivered := s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.tryAck(s.take("shop", "CREATE"), "s1").Is(`["IDENTITY_CONFLICT"]`)
	s.Advance(time.Hour)
	s.isDueNothing("shop")
	s.states("shop").Is(`["PARKED"]`)

	s.merge(theirs, delivered)
	s.take("shop", "MERGE").At("payload.data.[externalId,name]").Is(`[["s1"], "A"]`)
}

func TestATwinsLinesBecomeTheDeliveredOnes(t *testing.T) {
	s := start(t, follows("Order"), "", "")
	order := s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a", "quantity": 1}, {"externalId": "b", "quantity": 2}]}`)
	create := s.take("erp", "CREATE")
	s.Advance(time.Minute)
	s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a", "quantity": 5}, {"externalId": "b"}]}`, s.now())
	s.Put("erp", "Order", `{"externalId": "SO-1", "lines": [{"externalId": "10", "quantity": 1}, {"externalId": "20", "quantity": 7}]}`, s.now())
	s.ack(create, "SO-1", "10", "20")
	s.Record(order, `view(integrationKey: "shop")`).At("view.data.lines.#.[externalId.0,quantity]").Is(`[["a", 5], ["b", 7]]`)
}

func TestAnEventAboutANewLineWaitsForItsID(t *testing.T) {
	s := start(t, follows("Order"), "", "")
	order := s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a", "quantity": 1}]}`)
	s.ack(s.take("erp", "CREATE"), "SO-1", "10")
	s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a"}, {"externalId": "b", "quantity": 2}]}`)
	update := s.take("erp", "UPDATE")
	s.Send("erp", "Order", `{"externalId": "SO-1", "lines": [{"externalId": "10"}, {"externalId": "20", "quantity": 2}]}`).At("status").Is(`"WAITING"`)
	s.ack(update, "SO-1", "10", "20")
	s.Record(order, `version view(integrationKey: "erp")`).At("[version,view.data.lines.#.externalId.0]").Is(`[2, ["10", "20"]]`)
}

func TestAnAcknowledgementMayRenumberLines(t *testing.T) {
	s := start(t, follows("Order"), "", "")
	order := s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a", "quantity": 1}]}`)
	s.ack(s.take("erp", "CREATE"), "SO-1", "10")
	s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "b", "quantity": 2}]}`)
	s.ack(s.take("erp", "UPDATE"), "SO-1", "10")
	s.Put("erp", "Order", `{"externalId": "SO-1", "lines": [{"externalId": "10", "quantity": 3}]}`)
	s.Record(order, `view(integrationKey: "shop")`).At("view.data.lines.#.[externalId.0,quantity]").Is(`[["b", 3]]`)
}

// twinLine is an order whose second line the erp has stored as "20" and announced, after the lease had ended.
// The shop had dropped the first line before that.
func twinLine(t *testing.T) (s script, order string, update hubtest.Value) {
	t.Helper()
	s = start(t, follows("Order"), follows("Order"), "")
	order = s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a", "quantity": 1}]}`)
	s.ack(s.take("erp", "CREATE"), "SO-1", "10")
	s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a"}, {"externalId": "b", "quantity": 2}]}`, s.now())
	update = s.take("erp", "UPDATE")
	s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "b"}]}`, s.now())
	s.Advance(time.Minute)
	s.Put("erp", "Order", `{"externalId": "SO-1", "lines": [{"externalId": "10", "quantity": 1}, {"externalId": "20", "quantity": 2}]}`, s.now())
	return s, order, update
}

func (s script) quantities(order string) hubtest.Value {
	s.t.Helper()
	return s.Record(order, "data").At("data.lines.#.quantity")
}

func TestAListWithATwinLineStaysAnEcho(t *testing.T) {
	s, order, update := twinLine(t)
	s.ack(update, "SO-1", "10", "20")
	s.quantities(order).Is(`[2]`)
	s.take("erp", "UPDATE").At("payload.data.lines.#.externalId").Is(`[["20"]]`)
}

func TestAListThatIsEditedAfterItsEchoKeepsTheEdit(t *testing.T) {
	s, order, update := twinLine(t)
	s.Put("erp", "Order", `{"externalId": "SO-1", "lines": [{"externalId": "20"}, {"externalId": "30", "quantity": 3}]}`, s.now())
	s.ack(update, "SO-1", "10", "20")
	s.quantities(order).Is(`[2, 3]`)
}

func TestATwinLineIsMergedAlsoIfOthersHaveItByNow(t *testing.T) {
	s, order, update := twinLine(t)
	s.ack(s.take("shop", "UPDATE"), "o", "a", "c")
	s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a"}, {"externalId": "c", "quantity": 9}]}`, s.now())
	s.ack(update, "SO-1", "10", "20")
	s.quantities(order).Is(`[9]`)
	s.take("shop", "UPDATE").At("payload.data.lines.#.externalId").Is(`[["b", "c"]]`)
}

func TestASubscriberMayReplaceAllTheLinesThatItHasAcknowledged(t *testing.T) {
	s := start(t, follows("Order"), "", "")
	order := s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a", "quantity": 1}]}`)
	s.ack(s.take("erp", "CREATE"), "SO-1", "10")
	s.Put("erp", "Order", `{"externalId": "SO-1", "lines": [{"externalId": "20", "quantity": 2}]}`)
	s.quantities(order).Is(`[2]`)
}

func TestAnIDOfADeletedThingIsNotTakenForATwins(t *testing.T) {
	deleteOwn := func(s script) {
		s.Put("shop", "Product", `{"externalId": "7", "name": "Old", "colour": "red"}`, s.now())
		s.Put("shop", "Product", `{"externalId": "7", "isDeleted": true}`, s.now())
	}
	nothing := func(script) {}
	for name, story := range map[string]struct{ before, whileOut func(script) }{
		"at the hub's request": {func(s script) {
			s.Put("erp", "Product", `{"externalId": "m1", "name": "Old", "colour": "red"}`)
			s.ack(s.take("shop", "CREATE"), "7")
			s.Put("erp", "Product", `{"externalId": "m1", "isDeleted": true}`)
			s.ack(s.take("shop", "DELETE"))
		}, nothing},
		"by the subscriber": {deleteOwn, nothing},
		"as one of two copies": {func(s script) {
			s.Put("shop", "Product", `{"externalId": ["6", "7"], "name": "Old", "colour": "red"}`)
			s.Put("shop", "Product", `{"externalId": "7", "isDeleted": true}`)
		}, nothing},
		"while the delivery is out": {
			func(s script) { s.Put("shop", "Product", `{"externalId": "7", "name": "Old", "colour": "red"}`) },
			func(s script) { s.Put("shop", "Product", `{"externalId": "7", "isDeleted": true}`) },
		},
		"and brought back by the new thing's event": {deleteOwn, func(s script) { s.Put("shop", "Product", `{"externalId": "7", "name": "New"}`, s.now()) }},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, "", follows("Product"), "")
			story.before(s)
			hiveID := s.Put("erp", "Product", `{"externalId": "m2", "name": "New"}`)
			create := s.take("shop", "CREATE")
			story.whileOut(s)

			s.tryAck(create, "7").Is(`["IDENTITY_CONFLICT"]`)
			s.states("shop").At("0").Is(`"PARKED"`)
			s.ack(create, "8")
			s.Record(hiveID, "data identities { externalId }").Is(`{"data": {"name": "New"}, "identities": [{"externalId": "m2"}, {"externalId": "8"}]}`)
		})
	}
}

func TestARecordThatWasRestoredBeforeTheDeliveryCanBeItsTwin(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	for _, data := range []string{`"colour": "red"`, `"isDeleted": true`, `"isDeleted": false, "colour": "red"`} {
		s.Put("shop", "Product", `{"externalId": "7", `+data+`}`, s.now())
	}
	hiveID := s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.ack(s.take("shop", "CREATE"), "7")
	s.Record(hiveID, "data").Is(`{"data": {"name": "A", "colour": "red"}}`)
}
