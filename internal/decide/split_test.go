package decide_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

func (r stored) trySplit(sender, externalID string) (decide.Parting, error) {
	return r.world.Split(r.id, r.world.Config.Integration(sender).ID, externalID, "admin")
}

// split returns the record that the identity moves to.
func (r stored) split(sender, externalID string) stored {
	r.t.Helper()
	parting, err := r.trySplit(sender, externalID)
	r.must(err)
	return stored{r.script, parting.To.ID}
}

func (s *script) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("%v", err)
	}
}

// heldAs checks all copies, each written as "crm:c", or "crm:" without an ID, with a "-" if it is deleted.
func (r stored) heldAs(want string) stored {
	r.t.Helper()
	var copies []string
	for _, held := range r.record().Copies {
		copies = append(copies, map[bool]string{true: "-"}[held.IsDeleted]+r.world.Config.IntegrationKey(held.Integration)+":"+held.ExternalID)
	}
	equal(r.t, "copies", fmt.Sprint(copies), "["+want+"]")
	return r
}

const (
	ana = `{"externalId": "c", "email": "home@x.org", "name": "Ana", "address": {"city": "York", "street": "High St"}}`
	bo  = `{"externalId": "s", "email": "home@x.org", "name": "Bo", "phone": "555-0101", "address": {"city": "Leeds"}}`
)

func TestASplitGivesEachSideItsOwnValuesAndItsOwnAddress(t *testing.T) {
	s := newScript(t, nil)
	both := s.put("crm", "Customer", ana)
	s.put("shop", "Customer", bo).is(both)

	moved := both.split("shop", "s").heldAs("shop:s").has(`{"email": "home@x.org", "name": "Bo", "phone": "555-0101", "address": {"city": "Leeds"}}`)
	both.heldAs("crm:c").has(`{"email": "home@x.org", "name": "Ana", "address": {"city": "York", "street": "High St"}}`)
	s.hasLive("Address", 2)
	s.put("crm", "Customer", ana).is(both).hasVersion(3)
	s.put("shop", "Customer", bo).is(moved).hasVersion(1)
	s.put("erp", "Customer", `{"phone": "555-0101"}`).is(moved)
	s.send("erp", "Customer", `{"email": "home@x.org"}`).is(model.Rejected, "MISSING_IDENTIFIER@")
}

func TestOnlyTheReferencesMadeWithAnIdentityFollowIt(t *testing.T) {
	s := newScript(t, nil)
	both := s.put("crm", "Customer", ana)
	s.put("shop", "Customer", bo)
	byID := s.put("shop", "Order", `{"externalId": 1, "customer": "s"}`)
	byForeignID := s.put("erp", "Order", `{"externalId": 1, "customer": {"externalId": {"integrationKey": "shop", "id": "s"}}}`)
	byOtherID := s.put("crm", "Order", `{"externalId": 1, "customer": "c"}`)
	byHiveID := s.put("shop", "Order", `{"externalId": 2, "customer": `+both.ref()+`}`)

	moved := both.split("shop", "s")
	byID.has(`{"customer": %s}`, moved.ref())
	byForeignID.has(`{"customer": %s}`, moved.ref())
	byOtherID.has(`{"customer": %s}`, both.ref()).hasVersion(1)
	byHiveID.has(`{"customer": %s}`, both.ref())
}

func TestAnAbsorbedRecordReturnsWithAllThatItBroughtAndWasToldSince(t *testing.T) {
	s := newScript(t, nil)
	kept := s.put("crm", "Customer", `{"externalId": "c", "name": "Ana"}`)
	absorbed := s.put("shop", "Customer", `{"externalId": "s", "email": "bo@x.org"}`)
	s.put("erp", "Customer", `{"externalId": "e", "email": "bo@x.org"}`)
	s.put("pim", "Customer", `{"email": "bo@x.org"}`)
	absorbed.pin("name", `"Bo"`)
	s.merge(kept, absorbed)
	s.put("erp", "Customer", `{"externalId": "e", "phone": "555-0101"}`)
	s.put("pim", "Customer", `{"email": "bo@x.org", "address": {"city": "Hull"}}`)

	equal(t, "the returned record", kept.split("shop", "s").id, absorbed.id)
	absorbed.isDeleted(false).heldAs("shop:s erp:e pim:").has(`{"email": "bo@x.org", "name": "Bo", "phone": "555-0101", "address": {"city": "Hull"}}`)
	kept.heldAs("crm:c").has(`{"name": "Ana"}`)
	s.put("crm", "Customer", `{"externalId": "c", "name": "Ana Li"}`).has(`{"name": "Ana Li"}`)
}

func TestMergesAreTakenApartInAnyOrder(t *testing.T) {
	for _, order := range [][2]string{{"shop", "crm"}, {"crm", "shop"}} {
		s := newScript(t, nil)
		records := map[string]stored{}
		for _, sender := range []string{"shop", "crm", "erp"} {
			records[sender] = s.put(sender, "Customer", `{"externalId": 1, "name": "`+sender+`"}`)
		}
		s.merge(records["crm"], records["shop"])
		s.merge(records["erp"], records["crm"])
		for _, sender := range order {
			equal(t, "the returned record", records[sender].split(sender, "1").id, records[sender].id)
		}
		for sender, record := range records {
			record.heldAs(sender+":1").has(`{"name": %q}`, sender)
		}
	}
}

func TestADeletedRecordThatAMergeBroughtBackReturnsDeleted(t *testing.T) {
	s := newScript(t, nil)
	kept, absorbed := s.put("shop", "Product", `{"externalId": "s"}`), s.put("pim", "Product", `{"externalId": "p", "isDeleted": true}`)
	s.merge(kept, absorbed)
	kept.split("pim", "p").isDeleted(true).heldAs("-pim:p")
	kept.isDeleted(false)
}

func TestWhatWasSaidUnderTwoIDsCountsForBoth(t *testing.T) {
	s := newScript(t, nil)
	both := s.put("crm", "Order", `{"externalId": "a", "note": "first", "lines": [{"externalId": 1, "quantity": 1}]}`)
	s.put("crm", "Order", `{"externalId": ["a", "b"], "lines": [{"externalId": 1, "quantity": 2}]}`)
	moved := both.split("crm", "b").heldAs("crm:b").has(`{"lines": [{"quantity": 2}]}`)
	s.put("crm", "Order", `{"externalId": "b", "lines": [{"externalId": 1, "quantity": 3}]}`).is(moved)
	both.heldAs("crm:a").has(`{"note": "first", "lines": [{"quantity": 2}]}`)
	s.hasLive("Line", 2)
}

func TestWhatASenderSaidBeforeItGaveItsIDMovesWithIt(t *testing.T) {
	s := newScript(t, nil)
	both := s.put("erp", "Product", `{"externalId": "e", "sku": "K"}`)
	s.put("shop", "Product", `{"sku": "K", "name": "Jug"}`)
	s.put("shop", "Product", `{"externalId": "s", "sku": "K"}`)
	both.split("shop", "s").has(`{"sku": "K", "name": "Jug"}`)
	both.heldAs("erp:e").has(`{"sku": "K"}`)
}

func TestASplitNeedsAnIdentityAndSomethingToLeaveBehind(t *testing.T) {
	s := newScript(t, nil)
	sent := s.send("erp", "Order", `{"externalId": "o", "lines": [{"externalId": 1}]}`)
	whole, part := sent.root(), stored{s, sent.object("lines[0]").Record}
	for _, test := range []struct {
		record stored
		id     string
		want   fault.Code
	}{{whole, "o", fault.Invalid}, {whole, "other", fault.NotFound}, {whole, "", fault.NotFound}, {part, "1", fault.Invalid}, {stored{s, 99}, "o", fault.NotFound}} {
		_, err := test.record.trySplit("erp", test.id)
		equal(t, fmt.Sprint("splitting ", test.id), fault.CodeOf(err), test.want)
	}
	whole.hasVersion(1).heldAs("erp:o")
}

func (s *script) sendApart(sender, shape, data string) sent {
	s.last++
	parsed := decide.Parse(s.world.Config, model.Payload{Meta: model.Meta{IntegrationKey: sender, Shape: shape}, Data: data})
	result, _ := s.world.DecideApart(parsed, decide.Receipt{Message: s.last, At: s.world.Tick()})
	return sent{s, result}
}

func TestKeepingApartSharesOnlyTheKeyValuesInDispute(t *testing.T) {
	s := newScript(t, nil)
	first := s.put("shop", "Customer", `{"externalId": 1, "email": "home@x.org", "phone": "555-0101"}`)
	second := s.sendApart("shop", "Customer", `{"externalId": 2, "email": "home@x.org", "phone": "555-0102"}`).root()
	s.hasLive("Customer", 2)
	s.put("erp", "Customer", `{"phone": "555-0101"}`).is(first)
	s.put("erp", "Customer", `{"phone": "555-0102", "email": "home@x.org"}`).is(second)
}

func TestKeepingApartAnswersAnIDAgainstAKey(t *testing.T) {
	s := newScript(t, nil)
	byID, byKey := s.put("shop", "Customer", `{"externalId": 1, "phone": "555-0101"}`), s.put("crm", "Customer", `{"email": "home@x.org"}`)
	s.sendApart("shop", "Customer", `{"externalId": 1, "phone": "555-0101", "email": "home@x.org"}`).root().is(byID).has(`{"phone": "555-0101", "email": "home@x.org"}`)
	byKey.has(`{"email": "home@x.org"}`)
	s.put("erp", "Customer", `{"phone": "555-0101"}`).is(byID)
}

func TestKeepingApartAnswersTwoObjectsOfOneMessageAndAChangedKey(t *testing.T) {
	s := newScript(t, nil)
	s.sendApart("erp", "Order", order(`{"externalId": 1, "product": {"externalId": "a", "sku": "K"}}, {"externalId": 2, "product": {"externalId": "b", "sku": "K"}}`)).root()
	s.hasLive("Product", 2)

	s.put("erp", "Stock", `{"externalId": 1, "product": "a", "site": "north"}`)
	s.put("erp", "Stock", `{"externalId": 2, "product": "a", "site": "south"}`)
	s.send("erp", "Stock", `{"externalId": 2, "site": "north"}`).is(model.Rejected, "IDENTITY_CONFLICT@")
	s.sendApart("erp", "Stock", `{"externalId": 2, "site": "north"}`).wants("site", model.Written)
}

func TestKeepingApartCannotChooseBetweenTwoKeysOrTwoIDs(t *testing.T) {
	s := newScript(t, nil)
	first := s.put("shop", "Customer", `{"externalId": 1, "email": "a@x.org"}`)
	s.put("shop", "Customer", `{"externalId": 2, "phone": "555-0102"}`)
	s.sendApart("erp", "Customer", `{"externalId": "e", "email": "a@x.org", "phone": "555-0102"}`).is(model.Rejected, "AMBIGUOUS_MATCH@")
	s.sendApart("shop", "Customer", `{"externalId": [1, 2], "email": "a@x.org"}`).is(model.Rejected, "AMBIGUOUS_MATCH@")
	s.put("erp", "Customer", `{"email": "a@x.org"}`).is(first)
}

func TestTwoSidesShareNoPartWhenASplitIsMergedAndMadeAgain(t *testing.T) {
	s := newScript(t, nil)
	const row = `{"externalId": ["a", "b"], "address": {"city": "Bonn"}}`
	both := s.put("erp", "Customer", row)
	s.merge(both, both.split("erp", "b"))
	kept := s.put("crm", "Customer", `{"externalId": "c", "address": {"city": "Ulm"}}`)
	s.merge(kept, both)
	s.put("erp", "Customer", row)
	kept.split("erp", "b")

	s.put("erp", "Customer", `{"externalId": "b", "address": {"city": "Köln"}}`).has(`{"address": {"city": "Köln"}}`)
	kept.has(`{"address": {"city": "Ulm"}}`).parts(false)
}

func TestTwoSidesShareNoPartWhenBothListedEachOfTwoMergedOnes(t *testing.T) {
	s := newScript(t, nil)
	first := s.put("erp", "Customer", `{"externalId": "c", "address": {"city": "Ulm"}}`)
	kept := s.put("erp", "Customer", `{"externalId": ["a", "b"], "address": {"city": "Bonn"}}`)
	s.merge(kept, first)
	s.merge(s.put("crm", "Customer", `{"externalId": "k", "address": {"city": "York"}}`), kept)
	s.put("erp", "Customer", `{"externalId": "a", "address": {"city": "Kiel"}}`)
	kept.unmerge().split("erp", "a")

	s.put("erp", "Customer", `{"externalId": "a", "address": {"city": "Köln"}}`).has(`{"address": {"city": "Köln"}}`)
	kept.has(`{"address": {"city": "Bonn"}}`).parts(false)
}

func TestWhatASplitHasMovedToAnotherPartSurvivesLaterMerges(t *testing.T) {
	s := newScript(t, nil)
	absorbed := s.put("crm", "Customer", `{"externalId": "c", "address": {"city": "Ulm"}}`)
	kept := s.put("shop", "Customer", `{"externalId": "s", "address": {"city": "Bonn"}}`)
	s.put("shop", "Customer", `{"externalId": ["s", "t"], "address": {"street": "Ring"}}`, at(1))
	s.merge(kept, absorbed)
	kept.split("shop", "s")
	s.merge(absorbed.unmerge(), kept)

	kept.unmerge().has(`{"address": {"street": "Ring"}}`)
	absorbed.has(`{"address": {"city": "Ulm"}}`)
}

func TestASharedKeyValueFindsTheLastRecordThatHasIt(t *testing.T) {
	for name, leave := range map[string]string{"corrected": `"sku": "L"`, "deleted": `"isDeleted": true`} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t, nil)
			toaster := s.put("erp", "Product", `{"externalId": "m", "sku": "K"}`)
			s.put("crm", "Product", `{"externalId": "typo", "sku": "K"}`).split("crm", "typo")
			s.put("shop", "Product", `{"externalId": "third", "sku": "K"}`)

			s.put("shop", "Product", `{"externalId": "third", `+leave+`}`)
			s.send("shop", "Product", `{"sku": "K"}`).is(model.Rejected, "MISSING_IDENTIFIER@")
			s.put("crm", "Product", `{"externalId": "typo", `+strings.Replace(leave, "L", "M", 1)+`}`)
			s.put("shop", "Product", `{"externalId": "new", "sku": "K"}`).is(toaster)
		})
	}
}
