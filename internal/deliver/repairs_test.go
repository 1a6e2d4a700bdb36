package deliver_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

func TestARestoredRecordComesBackToThoseThatWereToldToDeleteIt(t *testing.T) {
	for action, echoes := range map[string]bool{"UPDATE": false, "CREATE": true} {
		t.Run(action, func(t *testing.T) {
			s, _ := sharedProduct(t)
			s.Put("erp", "Product", `{"externalId": "m1", "isDeleted": true}`)
			s.ack(s.take("shop", "DELETE"))
			if echoes {
				s.Put("shop", "Product", `{"externalId": "s1", "isDeleted": true}`)
			}
			s.isDueNothing("erp", "shop")
			s.Put("erp", "Product", `{"externalId": "m1", "isDeleted": false}`)
			s.ack(s.take("shop", action), "s1")
			s.verdict("erp", "name", "B")
			s.take("shop", "UPDATE").At("payload.data.externalId").Is(`["s1"]`)
		})
	}
}

func TestADeletedCopyGetsNothingMoreNotEvenWhatWasOut(t *testing.T) {
	s, _ := sharedProduct(t)
	s.verdict("erp", "name", "B")
	s.decline(s.take("shop", "UPDATE"))
	s.Put("shop", "Product", `{"externalId": "s1", "isDeleted": true}`)
	s.verdict("erp", "name", "C")
	s.states("shop").Is(`[]`)
}

func TestEachMergeIsToldAfterWhatWasOutForTheAbsorbedRecord(t *testing.T) {
	s := start(t, "", follows("Customer"), "")
	first := s.Put("shop", "Customer", `{"externalId": "s1", "name": "Ana"}`)
	second := s.Put("erp", "Customer", `{"externalId": "e1", "name": "Ana L."}`)
	create := s.take("shop", "CREATE")
	last := s.Put("crm", "Customer", `{"externalId": "c1", "name": "Ana Li"}`)
	s.merge(second, first)
	s.merge(last, second)
	s.isDueNothing("shop")

	s.ack(create, "s2")
	s.Put("shop", "Customer", `{"externalId": "s2", "name": "Ana L."}`)
	s.Put("shop", "Customer", `{"externalId": "s1", "name": "Ana"}`)
	for _, absorbed := range []string{first, second} {
		merge := s.take("shop", "MERGE")
		merge.At("[hiveId,payload.meta.absorbed,payload.data.externalId,payload.data.name]").Is(`["` + last + `", "` + absorbed + `", ["s1", "s2"], "Ana Li"]`)
		s.ack(merge)
	}
	s.isDueNothing("shop")
}

func TestASplitGivesASubscriberItsOwnValuesBack(t *testing.T) {
	s := start(t, "", "shapes: {Product: {subscribe: HELD, sees: ALL}}", "")
	both := s.Put("shop", "Product", `{"externalId": "s1", "sku": "K", "name": "Mug"}`)
	s.Put("erp", "Product", `{"externalId": "m1", "sku": "K", "name": "Jug", "price": "5"}`)
	update := s.take("shop", "UPDATE")
	moved := s.Do(`mutation { splitRecord(hiveId: "` + both + `", integrationKey: "shop", externalId: "s1") { hiveId } }`).At("hiveId").Str
	s.tryAck(update, "s1").Is(`["IDENTITY_CONFLICT"]`) // It must not merge them again.
	s.verdict("shop", "name", "Jug").Is(`"ECHO"`)
	s.take("shop", "UPDATE").At("payload.data").Is(`{"hiveId": "` + moved + `", "externalId": ["s1"], "sku": "K", "name": "Mug", "price": null}`)
}

func TestAnUndoIsSentToTheSystemThatWasWrongToo(t *testing.T) {
	s, _ := sharedProduct(t)
	s.Advance(time.Hour)
	since := s.Now().Add(-time.Minute).Format(time.RFC3339)
	s.verdict("erp", "name", "Wrong")
	s.ack(s.take("shop", "UPDATE"))
	s.Do(`mutation { undo(integrationKey: "erp", since: "` + since + `") { recordsChanged } }`)
	s.Advance(time.Second)
	for _, subscriber := range []string{"erp", "shop"} {
		s.take(subscriber, "UPDATE").At("payload.data.name").Is(`"A"`)
	}
}

func TestAnUndoneDeletionIsSentToTheSystemThatDeleted(t *testing.T) {
	// The ERP's deletion takes the record with it, and the shop's only its own copy.
	for deleter, id := range map[string]string{"erp": "m1", "shop": "s1"} {
		t.Run(deleter, func(t *testing.T) {
			s, _ := sharedProduct(t)
			s.Advance(time.Hour)
			since := s.Now().Add(-time.Minute).Format(time.RFC3339)
			s.Put(deleter, "Product", `{"externalId": "`+id+`", "isDeleted": true}`)
			s.Do(`mutation { undo(integrationKey: "` + deleter + `", since: "` + since + `") { recordsChanged } }`)
			update := s.take(deleter, "UPDATE")
			update.At("payload.data.[externalId,name]").Is(`[["` + id + `"], "A"]`)
			s.ack(update, id)
			s.isDueNothing("erp", "shop")
		})
	}
}

func TestAnUndoneDeletionOfOneOfTwoCopiesIsSentToo(t *testing.T) {
	s, _ := sharedProduct(t)
	s.Put("shop", "Product", `{"externalId": ["s1", "s2"]}`)
	s.Advance(time.Hour)
	since := s.Now().Add(-time.Minute).Format(time.RFC3339)
	s.Put("shop", "Product", `{"externalId": "s2", "isDeleted": true}`)
	s.Do(`mutation { undo(integrationKey: "shop", since: "` + since + `") { recordsChanged } }`)
	s.take("shop", "UPDATE").At("payload.data.externalId").Is(`["s1", "s2"]`)
}

// undoAfter takes back what a sender says during act.
func (s script) undoAfter(sender string, act func()) {
	s.t.Helper()
	s.Advance(time.Hour)
	since := s.Now().Add(-time.Minute).Format(time.RFC3339)
	act()
	s.Do(`mutation { undo(integrationKey: "` + sender + `", since: "` + since + `") { recordsChanged } }`)
}

func TestAnUndoneValueThatFilledABlankIsClearedAtItsSenderToo(t *testing.T) {
	s, _ := sharedProduct(t)
	s.undoAfter("shop", func() { s.verdict("shop", "colour", "Junk") })
	update := s.take("shop", "UPDATE")
	update.At("payload.data.[name,colour]").Is(`["A", null]`)
	s.ack(update)
	s.isDueNothing("erp", "shop")
}

func TestAnUndoClearsNothingThatItsSenderMayHaveHadAllAlong(t *testing.T) {
	for name, earlier := range map[string][2]string{
		"a reference":   {"Order", `{"externalId": "o", "lines": [{"product": "m1"}]}`},
		"fewer columns": {"Product", `{"externalId": "m1", "name": "A"}`},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, follows("Product"), "", "")
			s.Put("erp", earlier[0], earlier[1])
			s.undoAfter("erp", func() { s.Put("erp", "Product", `{"externalId": "m1", "colour": "Red"}`) })
			s.isDueNothing("erp")
		})
	}
}

func TestASubscriberCanSendAgainWhatWasUndone(t *testing.T) {
	const order = `{"externalId": "o", "note": "n", "lines": [{"externalId": 1, "quantity": 2}], "taxes": [{"rate": "5"}]}`
	for name, c := range map[string]struct{ meanwhile, afterwards func(script, string) }{
		"before its DELETE": {},
		"after its DELETE":  {afterwards: func(s script, _ string) { s.ack(s.take("erp", "DELETE")) }},
		"which it was handed back": {meanwhile: func(s script, hiveID string) {
			s.Put("shop", "Order", `{"hiveId": "`+hiveID+`", "customer": "c"}`)
			s.ack(s.take("erp", "UPDATE"))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, follows("Order"), "", "")
			var hiveID string
			s.undoAfter("erp", func() {
				if hiveID = s.Put("erp", "Order", order); c.meanwhile != nil {
					c.meanwhile(s, hiveID)
				}
			})
			if c.afterwards != nil {
				c.afterwards(s, hiveID)
			}
			s.Put("erp", "Order", order, hubtest.Vars{"isSnapshot": true})
			s.Record(hiveID, "data").At("data.[note,lines.#.quantity,taxes.#.rate]").Is(`["n", [2], ["5"]]`)
		})
	}
}

func TestAnUndoneRestorationIsSentToTheSystemThatRestored(t *testing.T) {
	s, _ := sharedProduct(t)
	s.Put("erp", "Product", `{"externalId": "m1", "isDeleted": true}`)
	s.ack(s.take("shop", "DELETE"))
	s.undoAfter("erp", func() {
		s.Put("erp", "Product", `{"externalId": "m1", "isDeleted": false}`)
		s.ack(s.take("shop", "UPDATE"), "s1")
	})
	for subscriber, id := range map[string]string{"erp": "m1", "shop": "s1"} {
		deletion := s.take(subscriber, "DELETE")
		deletion.At("payload.data.externalId").Is(`["` + id + `"]`)
		s.ack(deletion)
	}
	s.productCount().Is(`0`)
	s.isDueNothing("erp", "shop")
}

func TestACopyOfALiveRecordStaysInStepWhenItsRestorationIsUndone(t *testing.T) {
	s, _ := sharedProduct(t)
	s.Put("shop", "Product", `{"externalId": "s1", "isDeleted": true}`)
	s.undoAfter("shop", func() { s.Put("shop", "Product", `{"externalId": "s1", "isDeleted": false, "name": "Wrong"}`) })
	s.take("shop", "UPDATE").At("payload.data.[externalId,name]").Is(`[["s1"], "A"]`)
}

func TestAReferrerIsSentTheNewIDOfARestoredRecord(t *testing.T) {
	s := start(t, "", follows("Product", "Order"), "")
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.ack(s.take("shop", "CREATE"), "s1")
	s.Put("shop", "Order", `{"externalId": "o", "lines": [{"product": "s1"}]}`)
	s.Put("erp", "Product", `{"externalId": "m1", "isDeleted": true}`)
	s.ack(s.take("shop", "DELETE"))
	s.Put("shop", "Product", `{"externalId": "s1", "isDeleted": true}`)
	s.isDueNothing("shop")
	s.Put("erp", "Product", `{"externalId": "m1", "isDeleted": false}`)
	s.ack(s.take("shop", "CREATE"), "s2")
	update := s.take("shop", "UPDATE")
	update.At("payload.data.lines.0.product.externalId").Is(`["s2"]`)
	s.ack(update)
	s.isDueNothing("shop")
}

func TestAReferrerIsSentTheNewIDOfARecordThatASplitTookTheOldOneFrom(t *testing.T) {
	s := start(t, "", follows("Product", "Order"), "")
	s.Put("shop", "Product", `{"externalId": "s1", "sku": "K"}`)
	both := s.Put("erp", "Product", `{"externalId": "m1", "sku": "K"}`)
	s.Put("erp", "Order", `{"externalId": "o", "lines": [{"product": "m1"}]}`)
	s.ack(s.take("shop", "CREATE"), "o1")
	s.Do(`mutation { splitRecord(hiveId: "` + both + `", integrationKey: "shop", externalId: "s1") { hiveId } }`)
	claimed := s.claim("shop")
	s.ack(claimed.At(`#(action=="CREATE")`), "s2")
	s.take("shop", "UPDATE").At("payload.data.lines.0.product.externalId").Is(`["s2"]`)
}

func TestAReferrerThatWentOutDuringAWrongMergeIsSentAgainAfterTheSplit(t *testing.T) {
	s := start(t, "", follows("Product", "Order"), "")
	kept, absorbed := s.Put("shop", "Product", `{"externalId": "s1", "sku": "K"}`), s.Put("shop", "Product", `{"externalId": "s2"}`)
	s.Do(`mutation { mergeRecords(keep: "` + kept + `", absorb: "` + absorbed + `") { hiveId } }`)
	s.ack(s.take("shop", "MERGE"))
	s.Put("erp", "Order", `{"externalId": "o", "lines": [{"product": {"sku": "K"}}]}`)
	created := s.take("shop", "CREATE")
	created.At("payload.data.lines.0.product.externalId").Is(`["s1", "s2"]`)
	s.ack(created, "o1")

	s.Do(`mutation { splitRecord(hiveId: "` + kept + `", integrationKey: "shop", externalId: "s2") { hiveId } }`)
	claimed := s.claim("shop")
	claimed.At(`#(payload.meta.shape=="Order")#.[action,payload.data.lines.0.product.externalId]`).Is(`[["UPDATE", ["s1"]]]`)
	for i := range claimed.At("#").Int() {
		s.ack(claimed.At(fmt.Sprint(i)))
	}
	s.isDueNothing("shop")
}

func TestAPinReachesEveryone(t *testing.T) {
	s, hiveID := sharedProduct(t)
	s.Do(`mutation { pinValue(hiveId: "` + hiveID + `", field: "name", value: "Pinned") { version } }`)
	for _, subscriber := range []string{"erp", "shop"} {
		s.take(subscriber, "UPDATE").At("payload.data.name").Is(`"Pinned"`)
	}
}

func TestAnErasureReachesPayloadsTrailsAndNotices(t *testing.T) {
	s := start(t, "shapes: {Order: {subscribe: ALL, sees: [note, customer.name]}}", "", follows("Customer"))
	person := s.Put("shop", "Customer", `{"externalId": "c", "name": "Zebedee"}`)
	s.Put("shop", "Order", `{"externalId": "o", "customer": "c"}`)
	s.Send("shop", "Customer", `{"externalId": "c", "name": "Zebedee", "country": ["Zebedee"]}`)
	order, create := s.take("erp", "CREATE"), s.take("crm", "CREATE")
	s.take("shop", "NOTICE")
	s.Put("shop", "Order", `{"externalId": "o", "customer": "another"}`) // No link leads from the person to the order now.

	s.Do(`mutation($id: ID!) { eraseRecord(hiveId: $id) }`, hubtest.Vars{"id": person})
	s.Advance(time.Minute)
	again, deletion := s.take("erp", "CREATE"), s.take("crm", "DELETE")
	again.At("id").Is(order.At("id").Raw)
	if all := again.Raw + deletion.Raw + s.take("shop", "NOTICE").Raw; strings.Contains(all, "Zebedee") {
		t.Errorf("the name is in %s", all)
	}
	s.ack(deletion)
	s.ack(create, "late")
	s.take("crm", "DELETE").At("payload.data.externalId").Is(`["late"]`)
}

func TestAnAcknowledgedIDThatWasSplitOffNeedsItsKeyKeptApart(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	both := s.Put("erp", "Product", `{"externalId": "m1", "sku": "K"}`)
	s.ack(s.take("shop", "CREATE"), "s1")
	moved := s.Do(`mutation { splitRecord(hiveId: "` + both + `", integrationKey: "shop", externalId: "s1") { hiveId } }`).At("hiveId").Str
	resent := s.Send("shop", "Product", `{"externalId": "s1", "sku": "K"}`)
	resent.At("problems.#.code").Is(`["AMBIGUOUS_MATCH"]`)
	s.Do(`mutation { keepApart(messageId: ` + resent.At("id").Raw + `) { status } }`).At("status").Is(`"ACCEPTED"`)
	s.Do(`{ record(hiveId: "` + moved + `") { data } }`).At("data").Is(`{"sku": "K"}`)
}

func TestAnUndoneOrderGoesInAgainAfterASubscriberAddedALine(t *testing.T) {
	s := start(t, follows("Order"), "", "")
	const order = `{"externalId": "o", "lines": [{"externalId": 1, "quantity": 2}]}`
	s.undoAfter("shop", func() {
		s.Put("shop", "Order", order)
		s.ack(s.take("erp", "CREATE"), "e", "10")
		s.Put("erp", "Order", `{"externalId": "e", "lines": [{"externalId": 10, "quantity": 2}, {"externalId": 20, "quantity": 1}]}`)
	})
	s.ack(s.take("erp", "UPDATE"))

	s.Send("shop", "Order", order).At("status").Is(`"ACCEPTED"`)
	s.take("erp", "UPDATE").At("payload.data.lines.#.[externalId,quantity]").Is(`[[["10"], 2]]`)
}

func TestAnUndoLeavesAnAcknowledgedIDThatAnEchoBroughtFirst(t *testing.T) {
	for name, echo := range map[string]string{"by its key": `"sku": "K"`, "as a twin": `"name": "A"`} {
		t.Run(name, func(t *testing.T) {
			s := start(t, "", follows("Product"), "")
			s.Put("erp", "Product", `{"externalId": "m1", "sku": "K", "name": "A"}`)
			s.undoAfter("shop", func() {
				created := s.take("shop", "CREATE")
				s.Advance(time.Minute)
				s.Put("shop", "Product", `{"externalId": "s1", `+echo+`}`)
				if s.ack(created, "s1"); name == "as a twin" {
					s.ack(s.take("shop", "MERGE"))
				}
			})
			s.isDueNothing("shop")
		})
	}
}

func TestASplitClearsAnothersValueAlsoWhereAnUndoHasLeftTheID(t *testing.T) {
	s := start(t, "", "shapes: {Product: {subscribe: HELD, sees: ALL}}", "")
	var both string
	s.undoAfter("shop", func() {
		both = s.Put("shop", "Product", `{"externalId": "s1", "name": "Wrong"}`)
		s.Put("erp", "Product", `{"hiveId": "`+both+`", "externalId": "m1", "price": "5"}`)
	})
	s.verdict("shop", "name", "Mug")
	s.ack(s.take("shop", "UPDATE"))

	s.Do(`mutation { splitRecord(hiveId: "` + both + `", integrationKey: "erp", externalId: "m1") { hiveId } }`)
	s.take("shop", "UPDATE").At("payload.data.[name,price]").Is(`["Mug", null]`)
}

const customersByEmail = `
shapes:
  Address: {fields: {street: text, city: text}}
  Customer: {fields: {name: text, email: email, phone: phone, address: {ref: Address, owned: true}}, keys: [{fields: [email]}]}
  Order: {fields: {customer: {ref: Customer}}}
integrations: {erp: {}, shop: {shapes: {Customer: {subscribe: ALL, sees: ALL}, Order: {subscribe: ALL, sees: ALL}}}}`

func TestSplittingOffTheSuccessorOfADeletedCopyPartsThemWhole(t *testing.T) {
	const signUp, address = `{"externalId": "new", "name": "Bo", "email": "a@x.test"`, `, "address": {"street": "B", "city": "%s"}}`
	for name, story := range map[string]struct{ before, after []string }{
		"in one message":      {before: []string{signUp + fmt.Sprintf(address, "Oslo")}},
		"in two":              {before: []string{signUp + "}", signUp + fmt.Sprintf(address, "Oslo")}},
		"around the delivery": {[]string{signUp + "}"}, []string{signUp + `, "phone": "12"` + fmt.Sprintf(address, "Bergen")}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := script{hubtest.Start(t, customersByEmail, hubtest.FakeClock), t}
			ann := s.Put("erp", "Customer", `{"externalId": 1, "name": "Ann", "email": "a@x.test", "phone": "12", "address": {"street": "A", "city": "Oslo"}}`)
			s.ack(s.take("shop", "CREATE"), "old")
			s.Put("erp", "Order", `{"externalId": 1, "customer": 1}`)
			s.ack(s.take("shop", "CREATE"), "order")
			s.Put("shop", "Customer", `{"externalId": "old", "isDeleted": true}`, s.now())
			for _, data := range story.before {
				s.Put("shop", "Customer", data, s.now())
			}
			for i, updates := 0, s.claim("shop"); i < 2; i++ {
				s.ack(updates.At(fmt.Sprint(i)))
			}
			city := "Oslo"
			for _, data := range story.after {
				s.Put("shop", "Customer", data, s.now())
				city = "Bergen"
			}

			bo := s.Do(`mutation { splitRecord(hiveId: "` + ann + `", integrationKey: "shop", externalId: "new") { hiveId } }`).At("hiveId").Str
			const values = "[name,email,phone,address.street,address.city]"
			s.Record(ann, "data").At("data." + values).Is(`["Ann", "a@x.test", "12", "A", "Oslo"]`)
			s.Record(bo, "data").At("data." + values).Is(`["Bo", "a@x.test", "B", "` + city + `"]`)
			due := s.claim("shop")
			due.At(`#(hiveId=="` + bo + `").payload.data.` + values).Is(`["Bo", "a@x.test", null, "B", "` + city + `"]`)
			due.At(`#(hiveId!="` + bo + `")#.payload.data.customer`).Is(`[{"hiveId": "` + ann + `", "externalId": []}]`)
		})
	}
}

func TestACopyThatOutlivedItsDuplicateTakesNoEchoesIntoASplit(t *testing.T) {
	t.Parallel()
	s := script{hubtest.Start(t, customersByEmail, hubtest.FakeClock), t}
	ann := s.Put("shop", "Customer", `{"externalId": 1, "name": "Ann"}`)
	s.Put("shop", "Customer", `{"externalId": 2, "email": "b@x.test"}`)
	s.merge(ann, s.Put("erp", "Customer", `{"externalId": 2, "email": "b@x.test", "phone": "12"}`))
	s.ack(s.take("shop", "MERGE"))
	s.Put("shop", "Customer", `{"externalId": 2, "isDeleted": true}`, s.now())
	s.Put("shop", "Customer", `{"externalId": 1, "name": "Ann", "phone": "12"}`, s.now())
	s.Do(`mutation { splitRecord(hiveId: "` + ann + `", integrationKey: "shop", externalId: "1") { data } }`).Is(`{"data": {"name": "Ann"}}`)
}

func TestSplittingOffTheFirstSystemsIDClearsItsValuesInTheOthersCopies(t *testing.T) {
	s := start(t, "", follows("Product"), follows("Product"))
	joined := s.Put("erp", "Product", `{"externalId": "m1", "sku": "K", "name": "Jug", "colour": "red"}`, s.now())
	s.ack(s.take("crm", "CREATE"), "c1")
	s.Put("shop", "Product", `{"externalId": "s1", "sku": "K", "name": "Cup"}`, s.now())
	s.ack(s.take("shop", "UPDATE"))
	s.ack(s.take("crm", "UPDATE"))
	s.Do(`mutation { splitRecord(hiveId: "` + joined + `", integrationKey: "erp", externalId: "m1") { hiveId } }`)
	for _, holder := range []string{"shop", "crm"} {
		s.claim(holder).At(`#(action=="UPDATE")#.payload.data.[name,colour]`).Is(`[["Cup", null]]`)
	}
}
