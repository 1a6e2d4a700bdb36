package decide_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

func TestIDsAreExactTextWithinOneSenderAndShape(t *testing.T) {
	s := newScript(t, nil)
	for _, id := range []string{`"007"`, `7`, `"aB"`, `"Ab"`, `9007199254740992`, `9007199254740993`} {
		s.put("shop", "Product", `{"externalId": `+id+`}`)
	}
	s.put("shop", "Product", `{"externalId": [" 7 "]}`)
	s.put("erp", "Product", `{"externalId": 7}`)
	s.put("shop", "Customer", `{"externalId": 7}`)
	s.hasLive("Product", 7)
}

func TestWhatIsNoIdentifier(t *testing.T) {
	s := newScript(t, with{"shop": `ignoreIds: ["0"], nulls: ["void"]`})
	for _, data := range []string{
		`{}`, `{"externalId": []}`, `{"externalId": " "}`, `{"externalId": 0}`, `{"externalId": "void"}`, `{"externalId": ["NaN", null]}`,
		`{"sku": "N/A"}`, `{"sku": " undefined "}`, `{"sku": ""}`, `{"hiveId": ""}`,
	} {
		s.send("shop", "Product", data).is(model.Rejected, "MISSING_IDENTIFIER@")
	}
	s.send("shop", "Customer", `{"phone": "none"}`).is(model.Rejected, "MISSING_IDENTIFIER@")
	s.send("shop", "Order", `{"externalId": 1, "customer": "[object Object]"}`).wants("customer", model.Empty)
}

func TestAStandInJoinsNoTwoSystemsRecords(t *testing.T) {
	for _, c := range []struct{ shape, field, values string }{
		{"Product", "sku", `NULL None nan <nil> \\N n/a #N/A -`},
		{"Customer", "email", "none unknown @ nobody@ @example.test"},
		{"Customer", "phone", "0 000-0000 (999)999-9999 +49 +1-"},
	} {
		for written := range strings.FieldsSeq(c.values) {
			s := newScript(t, nil)
			for _, sender := range []string{"shop", "erp"} {
				s.put(sender, c.shape, `{"externalId": 1, "`+c.field+`": "`+written+`"}`)
			}
			s.hasLive(c.shape, 2)
		}
	}
}

func TestAShortPhoneNumberIsAKey(t *testing.T) {
	s := newScript(t, nil)
	s.put("shop", "Customer", `{"phone": "1-1-1"}`).is(s.put("erp", "Customer", `{"phone": "111"}`))
}

func TestAStandInIsNoID(t *testing.T) {
	s := newScript(t, nil)
	for _, id := range []string{"NULL", "None", "nan", "N/A", "-"} {
		s.send("shop", "Product", `{"externalId": "`+id+`"}`).is(model.Rejected, "MISSING_IDENTIFIER@")
	}
	for _, id := range []string{"Null", "NAN", "NA", "0"} {
		s.put("shop", "Product", `{"externalId": "`+id+`"}`)
	}
	s.hasLive("Product", 4)
}

func TestAHiveIDMustNameARecordOfTheShape(t *testing.T) {
	s := newScript(t, nil)
	product := s.put("erp", "Product", `{"sku": "K"}`)
	s.put("shop", "Product", `{"hiveId": "`+strings.ToLower(product.hiveID())+`"}`).is(product)
	s.send("shop", "Customer", product.ref()).is(model.Rejected, "UNKNOWN_HIVE_ID@")
	s.send("shop", "Product", `{"hiveId": "nonsense", "sku": "K"}`).is(model.Rejected, "UNKNOWN_HIVE_ID@")
}

func TestKeysCompareByTypeAndFollowTheAgreedValues(t *testing.T) {
	s := newScript(t, nil)
	ana := s.put("crm", "Customer", `{"externalId": "a", "email": "Ana@Example.test", "phone": "+64 9 555"}`)
	s.put("shop", "Customer", `{"email": " ana@example.TEST "}`).is(ana)
	s.put("erp", "Customer", `{"phone": "+64 (9) 5-55"}`).is(ana).hasVersion(1)
	s.put("crm", "Customer", `{"externalId": "a", "email": "new@example.test"}`)
	s.put("crm", "Customer", `{"externalId": "b", "email": "ana@example.test"}`)
	s.hasLive("Customer", 2)
	s.put("erp", "Product", `{"sku": "caf\u00e9"}`).is(s.put("shop", "Product", `{"sku": "cafe\u0301 "}`))
}

func TestSeveralMatchesAreAmbiguous(t *testing.T) {
	s := newScript(t, nil)
	s.put("crm", "Customer", `{"externalId": "a", "email": "ana@example.test"}`)
	s.put("crm", "Customer", `{"externalId": "b", "phone": "555-0101"}`)
	refused := s.send("shop", "Customer", `{"email": "ana@example.test", "phone": "555-0101"}`).is(model.Rejected, "AMBIGUOUS_MATCH@")
	equal(t, "candidates", len(refused.Problems[0].Candidates), 2)
	s.send("crm", "Customer", `{"externalId": ["a", "b"]}`).is(model.Rejected, "AMBIGUOUS_MATCH@")
}

func TestAKeyDoesNotFuseWhatASenderHoldsApart(t *testing.T) {
	s := newScript(t, nil)
	first := s.put("shop", "Product", `{"externalId": "1", "sku": "K"}`)
	s.send("shop", "Product", `{"externalId": "2", "sku": "K"}`).is(model.Rejected, "IDENTITY_CONFLICT@")
	s.send("shop", "Order", `{"externalId": "o", "lines": [{"product": {"externalId": "3", "sku": "L"}}, {"product": {"externalId": "4", "sku": "L"}}]}`).
		is(model.Rejected, "IDENTITY_CONFLICT@lines[1].product")
	s.put("shop", "Product", `{"externalId": ["2", "1"], "sku": "K"}`).is(first)
	s.put("shop", "Product", `{"externalId": "5", "hiveId": "`+first.hiveID()+`"}`).is(first)
}

func TestAChangeMayNotTakeAnotherRecordsKey(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Stock", `{"externalId": 1, "product": "p", "site": "north"}`)
	south := s.put("erp", "Stock", `{"externalId": 2, "product": "p", "site": "south"}`)
	s.send("erp", "Stock", `{"externalId": 2, "site": "north", "count": 1}`).is(model.Rejected, "IDENTITY_CONFLICT@")
	s.put("shop", "Stock", `{"product": {"externalId": {"integrationKey": "erp", "id": "p"}}, "site": "south"}`).is(south).hasVersion(1)
}

func TestAnotherIntegrationsIDFindsButIsNeverCreated(t *testing.T) {
	s := newScript(t, nil)
	product := s.put("erp", "Product", `{"externalId": "m"}`)
	s.put("shop", "Product", `{"externalId": [{"integrationKey": "erp", "id": "m"}, "s"]}`).is(product)
	s.send("shop", "Product", `{"externalId": ["t", {"integrationKey": "erp", "id": "n"}]}`).is(model.Rejected, "NOT_FOUND@")
}

func TestObjectsOfOneMessageSeeEachOtherInAnyOrder(t *testing.T) {
	products := []string{`"p"`, `{"sku": "K"}`, `{"externalId": "p", "sku": "K"}`}
	for _, order := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		s := newScript(t, nil)
		s.put("shop", "Order", fmt.Sprintf(`{"externalId": "o", "lines": [{"product": %s}, {"product": %s}, {"product": %s}]}`,
			products[order[0]], products[order[1]], products[order[2]]))
		s.hasLive("Product", 1)
	}
}

func TestTheLaterCopyCounts(t *testing.T) {
	s := newScript(t, with{"name": "authority: {strategy: SELECTED_SOURCE, source: erp}"})
	s.put("shop", "Order", `{"externalId": "o", "lines": [{"product": {"sku": "K", "name": "first", "stock": 1}}, {"product": {"sku": "K", "name": "last"}}]}`)
	s.put("shop", "Product", `{"sku": "K"}`).has(`{"sku": "K", "name": "last", "stock": 1}`).hasVersion(1)
}

func TestAPlaceholderGivesWayToTheRealRecord(t *testing.T) {
	s := newScript(t, nil)
	order := s.put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": 1, "product": "v"}]}`)
	product := s.put("erp", "Product", `{"externalId": "m", "sku": "K"}`)
	s.put("shop", "Product", `{"externalId": "v", "sku": "K"}`).is(product)
	s.hasLive("Product", 1)
	order.has(`{"lines": [{"product": %s}]}`, product.ref()).hasVersion(2)
}

func TestAPlaceholderDoesNotHideAConflict(t *testing.T) {
	s := newScript(t, nil)
	s.put("shop", "Order", `{"externalId": "o", "lines": [{"product": "v"}]}`)
	s.put("shop", "Product", `{"externalId": "w", "sku": "K"}`)
	s.send("shop", "Product", `{"externalId": "v", "sku": "K"}`).is(model.Rejected, "IDENTITY_CONFLICT@")
}

func TestARejectedMessageTakesBackItsMerge(t *testing.T) {
	s := newScript(t, with{"crm": "merges: true"})
	a, b := s.put("crm", "Customer", `{"externalId": "a", "name": "Ana"}`), s.put("crm", "Customer", `{"externalId": "b", "phone": "555-0101"}`)
	order := s.put("crm", "Order", `{"externalId": "o", "customer": "b"}`)
	s.send("crm", "Customer", `{"externalId": ["a", "b"], "oops": 1}`).is(model.Rejected, "UNKNOWN_FIELD@oops")
	order.has(`{"customer": %s}`, b.ref()).hasVersion(1)
	s.put("crm", "Customer", `{"externalId": ["a", "b"]}`).has(`{"name": "Ana", "phone": "555-0101"}`)
	order.has(`{"customer": %s}`, a.ref())
}

func TestARowStaysWithTheRecordThatItsKeyValueNoLongerFinds(t *testing.T) {
	const row = `{"externalId": 1, "customer": {"email": "a@x.org"}, "lines": [{"product": {"sku": "K"}}]}`
	for _, changer := range []string{"crm", "shop"} {
		s := newScript(t, nil)
		customer, product := s.put(changer, "Customer", `{"externalId": 1, "email": "a@x.org"}`), s.put("pim", "Product", `{"externalId": 1, "sku": "K"}`)
		placed := s.put("shop", "Order", row, snapshot)
		s.put(changer, "Customer", `{"externalId": 1, "email": "new@x.org"}`)
		s.put("pim", "Product", `{"externalId": 1, "isDeleted": true}`)

		s.put("shop", "Order", row, snapshot).hasVersion(1)
		successor := s.put("pim", "Product", `{"externalId": 2, "sku": "K"}`)
		s.put("shop", "Order", row, snapshot, at(1)).hasVersion(1)
		placed.has(`{"customer": %s, "lines": [{"product": %s}]}`, customer.ref(), product.ref())
		customer.has(`{"email": "new@x.org"}`)

		s.put("shop", "Order", `{"externalId": 2, "lines": [{"product": {"sku": "K"}}]}`, snapshot).has(`{"lines": [{"product": %s}]}`, successor.ref())
		s.put("shop", "Order", `{"externalId": 1, "customer": {"email": "other@x.org"}}`, snapshot).hasVersion(2)
		s.hasLive("Customer", 2)
	}
}

func TestARowFollowsAKeyValueThatALiveRecordHasHandedOn(t *testing.T) {
	s := newScript(t, nil)
	const row = `{"externalId": 1, "lines": [{"product": {"sku": "K"}}]}`
	s.put("pim", "Product", `{"externalId": "typo", "sku": "K"}`)
	s.put("shop", "Order", row, snapshot)
	s.put("pim", "Product", `{"externalId": "typo", "sku": "L"}`)
	meant := s.put("pim", "Product", `{"externalId": 2, "sku": "K"}`)

	s.put("shop", "Order", row, snapshot).has(`{"lines": [{"product": %s}]}`, meant.ref())
}

func TestARowWithManyNewKeyValuesReadsEachEarlierTargetsJournalOnce(t *testing.T) {
	const lines = 50
	rowWith := func(prefix string) string {
		entries := make([]string, lines)
		for i := range entries {
			entries[i] = fmt.Sprintf(`{"product": {"sku": "%s%d"}}`, prefix, i)
		}
		return `{"externalId": 1, "lines": [` + strings.Join(entries, ",") + `]}`
	}
	s, journals := newScript(t, nil), &countsJournals{}
	s.world = decide.NewWorld(journals, s.world.Config, s.world.HiveIDs, 0, s.world.Clock, false)
	s.put("shop", "Order", rowWith("old"), snapshot)
	s.put("shop", "Order", rowWith("new"), snapshot)
	s.hasLive("Product", 2*lines)
	if journals.reads > lines {
		t.Errorf("%d lines took %d journals", lines, journals.reads)
	}
}

func TestAnOrderThatIsSentAgainMakesNoSecondCustomerOfItsOldAddress(t *testing.T) {
	s := newScript(t, with{"erp": "rules: {Order.customer: FAIL_IF_NOT_FOUND}"})
	const placed = `{"externalId": 1, "customer": {"email": "a@x.org"}}`
	customer := s.put("shop", "Customer", `{"externalId": 1, "email": "a@x.org"}`)
	s.put("shop", "Order", placed)
	s.put("erp", "Order", placed)
	s.put("shop", "Customer", `{"externalId": 1, "email": "new@x.org"}`)

	s.put("shop", "Order", placed).has(`{"customer": %s}`, customer.ref())
	customer.has(`{"email": "new@x.org"}`)
	s.hasLive("Customer", 1)
	s.send("erp", "Order", placed).is(model.Rejected, "NOT_FOUND@customer")
}
