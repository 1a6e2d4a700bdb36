package decide_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/model"
)

func (s *script) merge(kept, absorbed stored) {
	s.t.Helper()
	if _, err := s.world.Merge(kept.id, absorbed.id, "admin"); err != nil {
		s.t.Fatalf("%v", err)
	}
}

func TestAMergeJudgesAllClaimsAgainAndMovesIdentitiesAndKeys(t *testing.T) {
	s := newScript(t, nil)
	kept := s.put("crm", "Customer", `{"externalId": "c", "name": "Ana Li", "address": {"city": "York"}}`, at(1))
	absorbed := s.put("shop", "Customer", `{"externalId": "s", "name": "Ana", "phone": "555-0101", "address": {"city": "Leeds"}}`, at(2))
	s.merge(kept, absorbed)
	kept.has(`{"name": "Ana", "phone": "555-0101", "address": {"city": "Leeds"}}`)
	s.hasLive("Address", 1)
	for _, data := range []string{`{"externalId": "s"}`, `{"phone": "555-0101"}`, absorbed.ref()} {
		s.put("shop", "Customer", data).is(kept).hasVersion(2)
	}
	s.put("shop", "Customer", `{"externalId": "s", "address": {"city": "Hull"}}`).hasVersion(3)
}

func TestAMergedRecordIsLiveIfEitherWas(t *testing.T) {
	s := newScript(t, nil)
	kept, absorbed := s.put("pim", "Product", deletion), s.put("shop", "Product", `{"sku": "K"}`)
	s.merge(kept, absorbed)
	s.put("erp", "Product", `{"sku": "K"}`).is(kept).isDeleted(false)
}

func TestAMergeRepointsLosingClaimsToo(t *testing.T) {
	s := newScript(t, nil)
	stored := s.put("shop", "Order", `{"externalId": "o", "customer": "old"}`)
	s.put("erp", "Order", `{"hiveId": "`+stored.hiveID()+`", "customer": "new"}`)
	s.merge(s.put("crm", "Customer", `{"externalId": "c"}`), s.put("shop", "Customer", `{"externalId": "old"}`))
	s.send("shop", "Order", `{"externalId": "o", "customer": "old"}`).wants("customer", model.Stale)
}

func TestWhereAMergeGivesTwoRecordsOrPartsOneKeyBothStay(t *testing.T) {
	s := newScript(t, with{"Line": "keys: [{fields: [product]}]"})
	lines := order(`{"product": "p", "quantity": 1}, {"product": "q", "quantity": 2}`)
	s.put("erp", "Order", lines)
	s.put("erp", "Stock", `{"externalId": 1, "product": "p", "site": "north"}`)
	second := s.put("erp", "Stock", `{"externalId": 2, "product": "q", "site": "north"}`)
	s.merge(s.put("erp", "Product", `{"externalId": "p"}`), s.put("erp", "Product", `{"externalId": "q"}`))

	s.hasLive("Stock", 2)
	s.put("erp", "Stock", `{"externalId": 2, "product": "q", "site": "north"}`).is(second)
	s.send("erp", "Stock", `{"product": "p", "site": "north"}`).is(model.Rejected, "MISSING_IDENTIFIER@")
	s.put("erp", "Order", lines).hasVersion(2)
}

func TestOnlyTwoRecordsOfOneShapeMerge(t *testing.T) {
	s := newScript(t, nil)
	sent := s.send("erp", "Order", order(`1, {"externalId": 2, "product": "p"}`))
	for _, pair := range [][2]model.RecordID{
		{sent.Record, sent.object("lines[1].product").Record}, {sent.object("lines[0]").Record, sent.object("lines[1]").Record}, {sent.Record, 999},
	} {
		if _, err := s.world.Merge(pair[0], pair[1], "admin"); err == nil {
			t.Errorf("%v were merged", pair)
		}
	}
}

func TestAMergeSaysWhichRecordIsUnknown(t *testing.T) {
	s := newScript(t, nil)
	known := s.put("crm", "Customer", `{"externalId": "c"}`).id
	for want, pair := range map[string][2]model.RecordID{"to keep": {known + 1, known}, "to absorb": {known, known + 1}} {
		if _, err := s.world.Merge(pair[0], pair[1], "admin"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestASystemMergesAtMostAThousandOfItsIDsIntoOneRecord(t *testing.T) {
	s := newScript(t, with{"crm": "merges: true"})
	ids := make([]string, model.MaxIDsPerObject-1)
	for i := range ids {
		ids[i] = strconv.Itoa(i + 1)
	}
	kept := s.put("crm", "Customer", `{"externalId": [`+strings.Join(ids, ",")+`]}`)
	last := s.put("crm", "Customer", `{"externalId": "last"}`)
	s.put("crm", "Customer", `{"externalId": "too many"}`)

	s.put("crm", "Customer", `{"externalId": [1, "last"]}`).is(kept).is(last)
	s.send("crm", "Customer", `{"externalId": [1, "too many"]}`).is(model.Rejected, "TOO_LARGE@")
	s.hasLive("Customer", 2)
}

func TestTwoLinesThatAMergeHasGivenOneKeyPointToIt(t *testing.T) {
	s := newScript(t, with{"Line": "keys: [{fields: [product]}]"})
	s.merge(s.put("shop", "Product", `{"externalId": "a", "name": "A"}`), s.put("shop", "Product", `{"externalId": "b", "name": "B"}`))
	for second, isHinted := range map[string]bool{"a": false, "b": true} {
		refused := s.send("shop", "Order", `{"externalId": 1, "lines": [{"product": "a"}, {"product": "`+second+`"}]}`)
		equal(t, refused.Problems[0].Message, strings.Contains(refused.Problems[0].Message, "take its merge back"), isHinted)
	}
}
