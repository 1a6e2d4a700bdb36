package deliver_test

import (
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
)

func (s script) split(hiveID, integration, externalID string) string {
	s.t.Helper()
	return s.Do(`mutation { splitRecord(hiveId: "` + hiveID + `", integrationKey: "` + integration + `", externalId: "` + externalID + `") { hiveId } }`).At("hiveId").Str
}

func TestARecordThatASplitLeavesWithoutValuesIsFilledByItsHolder(t *testing.T) {
	s := start(t, "", follows("Customer"), follows("Customer", "Order"))
	both := s.Put("erp", "Customer", `{"externalId": "e1", "name": "Ana"}`)
	s.ack(s.take("shop", "CREATE"), "s1")
	s.ack(s.take("crm", "CREATE"), "c1")
	s.Put("shop", "Order", `{"externalId": "o", "customer": "s1"}`)
	s.ack(s.take("crm", "CREATE"), "o1")

	moved := s.split(both, "shop", "s1")
	s.ack(s.take("shop", "CREATE"), "s2") // It is sent nothing that would empty s1.
	s.states("crm").Is(`["BLOCKED"]`)
	s.Put("shop", "Customer", `{"externalId": "s1", "name": "Ana"}`)
	created := s.take("crm", "CREATE")
	created.At("[hiveId,payload.data.name]").Is(`["` + moved + `", "Ana"]`)
	s.ack(created, "c2")
	s.take("crm", "UPDATE").At("payload.data.customer.externalId").Is(`["c2"]`)
	s.isDueNothing("shop")
}

func TestSplittingOffTheOnlySenderEmptiesNoCopy(t *testing.T) {
	s := start(t, "", "shapes: {Product: {subscribe: ALL, sees: ALL}}", "")
	both := s.Put("erp", "Product", `{"externalId": "m1", "name": "A", "price": "5"}`)
	s.ack(s.take("shop", "CREATE"), "s1")
	s.split(both, "erp", "m1")
	s.ack(s.take("shop", "CREATE"), "s2")
	s.verdict("shop", "name", "A").Is(`"WRITTEN"`)
	s.isDueNothing("shop")
}

func TestACopyThatComesBackIsSentWhatItsMessageLeftOut(t *testing.T) {
	for name, test := range map[string]struct{ data, due string }{
		"bare":           {`{"externalId": "s1", "isDeleted": false}`, `["5"]`},
		"some fields":    {`{"externalId": "s1", "isDeleted": false, "name": "B"}`, `["5"]`},
		"a blank":        {`{"externalId": "s1", "isDeleted": false, "sku": "K", "name": "A", "price": null}`, `["5"]`},
		"by a timestamp": {`{"externalId": "s1", "updatedAt": "2100-01-01T00:00:00Z", "name": "A"}`, `["5"]`},
		"a new ID":       {`{"externalId": "s2", "sku": "K"}`, `["5"]`},
		"whole":          {`{"externalId": "s1", "isDeleted": false, "sku": "K", "name": "B", "price": "5"}`, `[]`},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, "", follows("Product"), "")
			s.Put("erp", "Product", `{"externalId": "m1", "sku": "K", "name": "A", "price": "5"}`)
			s.ack(s.take("shop", "CREATE"), "s1")
			s.Put("shop", "Product", `{"externalId": "s1", "isDeleted": true}`, s.now())
			s.Put("shop", "Product", test.data)
			s.claim("shop").At("#.payload.data.price").Is(test.due)
		})
	}
}

func TestACopyThatComesBackIsSentWhatItsPartsLack(t *testing.T) {
	for line, due := range map[string]string{`{"externalId": "l1"}`: `[2]`, `{"externalId": "l1", "quantity": 2}`: `[]`} {
		t.Run(line, func(t *testing.T) {
			s := start(t, "", follows("Order"), "")
			s.Put("erp", "Order", `{"externalId": "e", "lines": [{"externalId": 1, "quantity": 2}]}`)
			s.ack(s.take("shop", "CREATE"), "o", "l1")
			s.Put("shop", "Order", `{"externalId": "o", "isDeleted": true}`)
			s.Put("shop", "Order", `{"externalId": "o", "isDeleted": false, "lines": [`+line+`]}`)
			s.claim("shop").At("#.payload.data.lines.0.quantity").Is(due)
		})
	}
}

func TestTheDeletionOfAnErasedRecordIsToldThatNothingIsLeftToDo(t *testing.T) {
	s, hiveID := sharedProduct(t)
	s.Do(`mutation($id: ID!) { eraseRecord(hiveId: $id) }`, hubtest.Vars{"id": hiveID})
	s.ack(s.take("shop", "DELETE"))
	s.Send("shop", "Product", `{"externalId": "s1", "isDeleted": true}`).At("[status,problems.#.[code,message]]").
		Is(`["REJECTED", [["ERASED", "This Product was erased, so it is deleted already. Nothing is left to do, and the payload was not kept."]]]`)
	s.claim("shop").Is(`[]`)
	s.Do(`{ messages(status: REJECTED) { totalCount } }`).At("totalCount").Is(`0`)

	s.Send("shop", "Product", `{"externalId": "s1", "name": "still there"}`)
	s.take("shop", "NOTICE")
}

func TestASplitClearsNothingInACopyThatWasMadeFromTheOtherSide(t *testing.T) {
	for integration, id := range map[string]string{"shop": "s1", "erp": "m1"} {
		t.Run(integration+" leaves", func(t *testing.T) {
			s := start(t, "", follows("Product"), "")
			both := s.Put("erp", "Product", `{"externalId": "m1", "name": "A", "price": "5"}`)
			s.ack(s.take("shop", "CREATE"), "s1")
			const whole = `{"externalId": "s1", "name": "A", "price": "5", "colour": "red"}`
			s.Put("shop", "Product", whole)
			s.split(both, integration, id)
			s.claim("shop").At(`#(action=="UPDATE")#.payload.data.@keys`).Is(map[string]string{"shop": `[["hiveId", "externalId", "colour"]]`, "erp": `[]`}[integration])
			s.Send("shop", "Product", whole).At("objects.0.fields.#.verdict").Is(`["WRITTEN", "WRITTEN", "ECHO"]`)
		})
	}
}

func TestASplitClearsNothingInThePartsOfSuchACopy(t *testing.T) {
	for integration, id := range map[string]string{"shop": "o", "erp": "e"} {
		t.Run(integration+" leaves", func(t *testing.T) {
			s := start(t, "", follows("Order"), "")
			both := s.Put("erp", "Order", `{"externalId": "e", "note": "A", "lines": [{"externalId": 1, "quantity": 2}]}`)
			s.ack(s.take("shop", "CREATE"), "o", "l1")
			const whole = `{"externalId": "o", "note": "A", "lines": [{"externalId": "l1", "quantity": 2}, {"externalId": "l2", "quantity": 3}]}`
			s.Put("shop", "Order", whole)
			s.split(both, integration, id)
			if sent := s.claim("shop").At("#.payload.data").Raw; strings.Contains(sent, "null") {
				t.Errorf("the shop is sent %s", sent)
			}
			s.Record(s.Put("shop", "Order", whole), "data").At("data.[note,lines.#.quantity]").Is(`["A", [2, 3]]`)
		})
	}
}

func TestASplitClearsWhatAWrongMergeHadBroughtToTheSideThatStays(t *testing.T) {
	s, kept := sharedProduct(t)
	s.merge(kept, s.Put("crm", "Product", `{"externalId": "c1", "colour": "red"}`))
	for _, subscriber := range []string{"erp", "shop"} {
		s.ack(s.take(subscriber, "UPDATE"))
	}
	s.split(kept, "crm", "c1")
	for _, subscriber := range []string{"erp", "shop"} {
		s.claim(subscriber).At(`#(action=="UPDATE").payload.data.[name,colour]`).Is(`["A", null]`)
	}
}

func TestASplitDoesNotClearAFieldThatTheHolderHadButMayNotWrite(t *testing.T) {
	s := start(t, "", "shapes: {Product: {subscribe: HELD, sees: ALL, writes: [colour]}}", "")
	both := s.Put("erp", "Product", `{"externalId": "m1", "sku": "K", "name": "Jug", "price": "5"}`)
	s.Put("shop", "Product", `{"externalId": "s1", "sku": "K", "name": "Mug", "colour": "red"}`)
	s.ack(s.take("shop", "UPDATE"))
	moved := s.split(both, "shop", "s1")
	s.take("shop", "UPDATE").At("payload.data").Is(`{"hiveId": "` + moved + `", "externalId": ["s1"], "colour": "red", "price": null}`)
}

func TestASubscriberThatMergesItsCopiesChoosesTheValue(t *testing.T) {
	for name, maker := range map[string]string{"its own": "crm", "one that it was handed": "erp"} {
		t.Run(name, func(t *testing.T) {
			s := start(t, "", "", "merges: true, "+follows("Customer"))
			customer := s.Put(maker, "Customer", `{"externalId": "k1", "name": "Kappa GmbH"}`, s.now())
			if maker == "erp" {
				s.ack(s.take("crm", "CREATE"), "k1")
			}
			s.Put("crm", "Customer", `{"externalId": "k2", "name": "KAPPA dup"}`, s.now())
			s.Put("crm", "Customer", `{"externalId": ["k1", "k2"], "name": "Kappa GmbH"}`, s.now())
			s.Record(customer, "data").At("data.name").Is(`"Kappa GmbH"`)
		})
	}
}

func TestASubscribersMergeUndoesNoEditThatItHasNotHad(t *testing.T) {
	s := start(t, "", "", "merges: true, "+follows("Customer"))
	customer := s.Put("crm", "Customer", `{"externalId": "k1", "name": "Kappa"}`, s.now())
	s.Put("crm", "Customer", `{"externalId": "k2", "name": "KAPPA dup"}`, s.now())
	s.Put("erp", "Customer", `{"hiveId": "`+customer+`", "name": "Kappa GmbH"}`, s.now())
	mergedAt := s.now()
	s.ack(s.take("crm", "UPDATE"))
	s.Put("crm", "Customer", `{"externalId": ["k1", "k2"], "name": "Kappa"}`, mergedAt)
	s.Record(customer, "data").At("data.name").Is(`"Kappa GmbH"`)
}

func TestASubscribersRemainingCopyOutlastsItsDeletedDuplicate(t *testing.T) {
	s := start(t, follows("Customer"), "", "")
	kept := s.Put("erp", "Customer", `{"externalId": "n1", "name": "Nu GmbH"}`, s.now())
	s.merge(kept, s.Put("erp", "Customer", `{"externalId": "n2", "name": "NU dup"}`, s.now()))
	s.Put("erp", "Customer", `{"externalId": "n2", "isDeleted": true}`, s.now())
	s.Put("erp", "Customer", `{"externalId": "n1", "name": "Nu GmbH"}`, hubtest.Vars{"isSnapshot": true})
	s.Record(kept, "data").At("data.name").Is(`"Nu GmbH"`)
	s.take("erp", "MERGE").At("payload.data.name").Is(`"Nu GmbH"`)
}

func TestAnUnmergeClearsASubscribersOwnEditInItsOtherCopy(t *testing.T) {
	for edited, other := range map[string]string{"kept": "absorbed", "absorbed": "kept"} {
		t.Run(edited, func(t *testing.T) {
			s := start(t, "", follows("Product"), "")
			ids := hubtest.Vars{
				"kept":     s.Put("shop", "Product", `{"externalId": "kept", "name": "A"}`),
				"absorbed": s.Put("shop", "Product", `{"externalId": "absorbed", "name": "B"}`),
			}
			s.Do(`mutation($kept: ID!, $absorbed: ID!) { mergeRecords(keep: $kept, absorb: $absorbed) { hiveId } }`, ids)
			s.ack(s.take("shop", "MERGE"))
			s.Put("shop", "Product", `{"externalId": "`+edited+`", "price": "5"}`, s.now())
			s.Do(`mutation($id: ID!) { unmergeRecord(hiveId: $id) { hiveId } }`, hubtest.Vars{"id": ids["absorbed"]})

			due := s.claim("shop")
			due.At(`#(payload.data.externalId.0="` + other + `").payload.data.price`).Is(`null`)
			due.At(`#(payload.data.externalId.0="` + edited + `").payload.data.price`).Is(`"5"`)
		})
	}
}
