package deliver_test

import (
	"fmt"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
)

func (s script) unmerge(absorbed string) {
	s.t.Helper()
	s.Do(`mutation { unmergeRecord(hiveId: "` + absorbed + `") { hiveId } }`)
}

func TestTakingAMergeBackClearsTheOthersValuesHoweverASideBegan(t *testing.T) {
	for name, begin := range map[string]func(script){
		"a reference": func(s script) { s.Put("erp", "Order", `{"externalId": "o", "lines": [{"product": "m1"}]}`) },
		"a bare ID":   func(s script) { s.Put("erp", "Product", `{"externalId": "m1"}`) },
		"a copy that was split off": func(s script) {
			both := s.Put("crm", "Product", `{"externalId": "c0", "name": "A"}`)
			s.ack(s.take("erp", "CREATE"), "m1")
			s.split(both, "erp", "m1")
			s.Put("crm", "Product", `{"externalId": "c0", "isDeleted": true}`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, follows("Product"), follows("Product"), "")
			begin(s)
			kept := s.Put("erp", "Product", `{"externalId": "m1", "name": "B"}`)
			s.ack(s.take("shop", "CREATE"), "s1")
			absorbed := s.Put("crm", "Product", `{"externalId": "c1", "colour": "red"}`)
			s.merge(kept, absorbed)
			s.ack(s.take("shop", "UPDATE"))
			s.unmerge(absorbed)
			s.claim("shop").At(`#(action=="UPDATE").payload.data.[name,colour]`).Is(`["B", null]`)
			s.verdict("shop", "colour", "red").Is(`"ECHO"`)
		})
	}
}

func TestAnEchoThatOvertookItsAcknowledgementIsNotTheHoldersOwnValue(t *testing.T) {
	for _, writes := range []string{"", ", writes: [name]"} {
		t.Run(writes, func(t *testing.T) {
			s := start(t, "", "shapes: {Product: {subscribe: ALL, sees: ALL"+writes+"}}", "")
			kept, absorbed := s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`), s.Put("crm", "Product", `{"externalId": "c1", "colour": "red"}`)
			s.merge(kept, absorbed)
			created := s.take("shop", "CREATE")
			s.Send("shop", "Product", `{"externalId": "s1", "name": "A", "colour": "red"}`)
			s.ack(created, "s1")
			s.Eventually(func() bool { return s.Do(`{ messages { nodes { status } } }`).At("nodes.0.status").Str == "ACCEPTED" })
			s.unmerge(absorbed)
			s.claim("shop").At(`#(action=="UPDATE").payload.data.[name,colour]`).Is(`["A", null]`)
		})
	}
}

// mergedCopies is two products that the shop has made as s1 and s2, and has been told are one.
func mergedCopies(t *testing.T, subscribe string) (s script, hiveIDs map[string]string, merge hubtest.Value) {
	t.Helper()
	s, hiveIDs = start(t, "", "shapes: {Product: {subscribe: "+subscribe+", sees: ALL}}", ""), map[string]string{}
	for _, id := range []string{"s1", "s2"} {
		hiveIDs[id] = s.Put("shop", "Product", fmt.Sprintf(`{"externalId": %q, "name": %[1]q}`, id))
	}
	s.merge(hiveIDs["s1"], hiveIDs["s2"])
	return s, hiveIDs, s.take("shop", "MERGE")
}

func TestACopyThatWasGivenUpForAMergeIsMadeAgain(t *testing.T) {
	for subscribe, acknowledgesLate := range map[string]bool{"ALL": true, "HELD": false} {
		for removed, left := range map[string]string{"s1": "s2", "s2": "s1"} {
			t.Run(subscribe+" "+removed, func(t *testing.T) {
				s, hiveIDs, merge := mergedCopies(t, subscribe)
				if !acknowledgesLate {
					s.ack(merge)
				}
				s.Put("shop", "Product", `{"externalId": "`+removed+`", "isDeleted": true}`)
				s.unmerge(hiveIDs["s2"])
				s.ack(merge)
				s.productCount().Is(`2`)
				claimed := s.claim("shop")
				claimed.At(`#(action=="UPDATE")#.payload.data.[externalId,name]`).Is(fmt.Sprintf(`[[[%q], %[1]q]]`, left))
				created := claimed.At(`#(action=="CREATE")`)
				created.At("payload.data.[hiveId,externalId,name]").Is(fmt.Sprintf(`[%q, [], %q]`, hiveIDs[removed], removed))
				s.ack(created, "s3")
				s.ack(claimed.At(`#(action=="UPDATE")`))
				s.isDueNothing("shop")

				s.Put("shop", "Product", `{"externalId": "s3", "isDeleted": true}`)
				s.productCount().Is(`1`)
				s.isDueNothing("shop")
			})
		}
	}
}

func TestASystemThatDeletedAllItsCopiesOfAMergedRecordHasDeletedBothSides(t *testing.T) {
	s, hiveIDs, merge := mergedCopies(t, "ALL")
	s.ack(merge)
	s.Put("shop", "Product", `{"externalId": "s2", "isDeleted": true}`)
	s.Put("shop", "Product", `{"externalId": "s1", "isDeleted": true}`)
	s.unmerge(hiveIDs["s2"])
	s.productCount().Is(`0`)
	s.isDueNothing("shop")
}

func TestAnOrderWaitsForTheCustomerThatAnUnmergeBringsBack(t *testing.T) {
	for name, id := range map[string]string{"under a new ID": "e3", "under its old one": "e2"} {
		t.Run(name, func(t *testing.T) {
			s := start(t, follows("Customer", "Order"), "", "")
			kept, absorbed := s.Put("erp", "Customer", `{"externalId": "e1", "name": "A"}`), s.Put("erp", "Customer", `{"externalId": "e2", "name": "A"}`)
			s.Put("erp", "Order", `{"externalId": "o", "note": "n", "customer": "e2"}`)
			s.merge(kept, absorbed)
			s.ack(s.take("erp", "MERGE"))
			s.Put("erp", "Customer", `{"externalId": "e2", "isDeleted": true}`)
			s.Put("shop", "Order", `{"externalId": {"integrationKey": "erp", "id": "o"}, "note": "m"}`)
			s.ack(s.take("erp", "UPDATE"))
			s.Do(`mutation { unmergeRecord(hiveId: "` + absorbed + `") { hiveId } }`)
			for _, delivery := range s.claim("erp").Array() {
				switch {
				case delivery.Get("payload.meta.shape").Str == "Order":
					t.Fatalf("the order went out as %s", delivery.Raw)
				case delivery.Get("action").Str == "CREATE":
					s.Do(`mutation { acknowledge(id: "` + delivery.Get("id").Str + `", externalId: ["` + id + `"]) { problems { message } } }`)
				}
			}
			s.take("erp", "UPDATE").At("payload.data.customer.externalId").Is(`["` + id + `"]`)
		})
	}
}

func TestAMergeThatWasTakenBackUntoldBlocksNothing(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	kept, absorbed := s.Put("shop", "Product", `{"externalId": "s1", "name": "A"}`), s.Put("shop", "Product", `{"externalId": "s2", "name": "B"}`)
	s.merge(kept, absorbed)
	s.unmerge(absorbed)
	claimed := s.claim("shop")
	s.ack(claimed.At("0"))
	s.ack(claimed.At("1"))

	s.Put("crm", "Product", `{"hiveId": "`+absorbed+`", "name": "B2"}`)
	s.take("shop", "UPDATE")
	s.Put("crm", "Product", `{"hiveId": "`+kept+`", "name": "A2"}`)
	s.take("shop", "UPDATE").At("payload.data.name").Is(`"A2"`)
}

func TestAChangeInOneMergedCopyOutlastsTheOthersRepeat(t *testing.T) {
	s, _, merge := mergedCopies(t, "HELD")
	s.ack(merge)
	says := func(id, name string) hubtest.Value {
		return s.Send("shop", "Product", fmt.Sprintf(`{"externalId": %q, "name": %q}`, id, name), s.now()).At("objects.0.fields.0.verdict")
	}
	says("s1", "New").Is(`"WRITTEN"`)
	s.isDueNothing("shop")
	says("s1", "s2").Is(`"WRITTEN"`)
	says("s1", "Newer").Is(`"WRITTEN"`)

	says("s2", "s2").Is(`"ECHO"`)
	correction := s.take("shop", "UPDATE")
	correction.At("payload.data.name").Is(`"Newer"`)
	s.ack(correction)
	says("s2", "s2").Is(`"WRITTEN"`)
}
