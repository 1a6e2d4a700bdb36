package decide_test

import (
	"testing"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// undo takes back what a sender said since a moment, from the given records or else from all.
func (s *script) undo(sender string, since model.Instant, records ...stored) (total model.Effect) {
	var ids []model.RecordID
	for _, record := range records {
		ids = append(ids, record.id)
	}
	for id := model.RecordID(1); records == nil && id <= s.world.LastRecordID; id++ {
		ids = append(ids, id)
	}
	withdrawal := model.Withdrawal{Sender: s.world.Config.Integration(sender).ID, Since: since, Until: s.world.Tick()}
	for _, undone := range s.world.Undo(ids, withdrawal, "admin") {
		total.Add(undone.Effect)
	}
	return total
}

func TestAnUndoReturnsClaimsToWhatTheyWereAndLeavesOthersBe(t *testing.T) {
	s := newScript(t, nil)
	product := s.put("erp", "Product", `{"externalId": "m", "sku": "K", "name": "Jug", "price": "9"}`, at(1))
	since := s.world.Tick()
	s.put("erp", "Product", `{"externalId": "m", "name": "###", "price": "0", "stock": 99}`)
	s.put("shop", "Product", `{"sku": "K", "price": "11"}`)

	equal(t, "effect", s.undo("erp", since), model.Effect{RecordsChanged: 1})
	product.has(`{"sku": "K", "name": "Jug", "price": "11"}`).hasVersion(4)
	equal(t, "a second undo", s.undo("erp", since), model.Effect{})
	s.send("erp", "Product", `{"externalId": "m", "name": "Jug 2"}`, at(2)).wants("name", model.Written)
}

func TestAnUndoWithdrawsDeletionsAndIdentities(t *testing.T) {
	s := newScript(t, nil)
	deleted := s.put("pim", "Product", `{"externalId": "a", "sku": "A"}`)
	joined := s.put("shop", "Product", `{"externalId": "s", "sku": "B"}`)
	since := s.world.Tick()
	s.put("pim", "Product", `{"externalId": "a", "isDeleted": true}`).isDeleted(true)
	s.put("pim", "Product", `{"externalId": "b", "sku": "B"}`).is(joined)

	equal(t, "effect", s.undo("pim", since), model.Effect{RecordsChanged: 2, RecordsRestored: 1, IdentitiesWithdrawn: 1})
	s.put("erp", "Product", `{"sku": "A"}`).is(deleted).isDeleted(false).heldAs("pim:a erp:")
	joined.heldAs("shop:s")
	s.put("pim", "Product", `{"externalId": "b"}`)
	s.hasLive("Product", 3)
}

func TestARecordThatOnlyUndoneMessagesMadeIsDeletedUntilItsSenderSendsItAgain(t *testing.T) {
	s := newScript(t, nil)
	since := s.world.Tick()
	made := s.put("erp", "Order", `{"externalId": "o", "note": "###", "customer": "u", "lines": [{"externalId": 1, "product": {"externalId": "p", "sku": "K"}}]}`)

	equal(t, "effect", s.undo("erp", since), model.Effect{RecordsChanged: 3, RecordsDeleted: 3})
	made.isDeleted(true).heldAs("erp:o").has(`{}`)
	s.hasLive("Line", 0)

	taken := s.put("shop", "Product", `{"sku": "K"}`)
	s.put("erp", "Order", `{"externalId": "o", "customer": "u", "lines": [{"externalId": 1, "product": {"externalId": "p", "sku": "K"}}]}`).is(made).isDeleted(false)
	s.put("erp", "Product", `{"externalId": "p"}`).is(taken)
	s.hasLive("Customer", 1)
	actual := s.put("crm", "Customer", `{"email": "a@x.org"}`)
	s.put("erp", "Customer", `{"externalId": "u", "email": "a@x.org"}`).is(actual)
}

func TestASenderKeepsItsIDOnARecordThatItMadeAndOthersAddedTo(t *testing.T) {
	s := newScript(t, nil)
	since := s.world.Tick()
	made := s.put("shop", "Order", `{"externalId": "s", "lines": [{"quantity": 99}]}`)
	s.put("erp", "Order", `{"hiveId": "`+made.hiveID()+`", "externalId": "e", "note": "packed"}`)

	equal(t, "effect", s.undo("shop", since), model.Effect{RecordsChanged: 1})
	made.heldAs("shop:s erp:e").has(`{"note": "packed"}`)
	equal(t, "a second undo", s.undo("shop", since), model.Effect{})
	s.put("shop", "Order", `{"externalId": "s", "lines": [{"quantity": 1}]}`).is(made).has(`{"note": "packed", "lines": [{"quantity": 1}]}`)
	s.undo("shop", since)
	s.undo("erp", since)
	made.isDeleted(true)
	s.put("shop", "Order", `{"externalId": "s"}`).isDeleted(false)
}

func TestKeysThatWereSwappedComeBackUnshared(t *testing.T) {
	s := newScript(t, nil)
	first, second := s.put("erp", "Product", `{"externalId": 1, "sku": "A"}`), s.put("erp", "Product", `{"externalId": 2, "sku": "B"}`)
	since := s.world.Tick()
	for _, data := range []string{`{"externalId": 1, "sku": "X"}`, `{"externalId": 2, "sku": "A"}`, `{"externalId": 3, "sku": "B"}`} {
		s.put("erp", "Product", data)
	}
	s.undo("erp", since, first)
	s.put("shop", "Product", `{"sku": "A"}`).is(first)
	s.put("shop", "Product", `{"sku": "B"}`).is(second)
}

func TestAnUndoListsTheRecordsThatOthersJoinedThroughAWithdrawnKey(t *testing.T) {
	s := newScript(t, nil)
	changed, steady := s.put("erp", "Product", `{"externalId": 1, "sku": "A"}`), s.put("erp", "Product", `{"externalId": 2, "sku": "B"}`)
	since := s.world.Tick()
	s.put("erp", "Product", `{"externalId": 1, "sku": "wrong"}`)
	s.put("erp", "Product", `{"externalId": 2, "sku": "B", "name": "###"}`)
	s.put("shop", "Product", `{"externalId": 1, "sku": "wrong"}`).is(changed)
	s.put("shop", "Product", `{"externalId": 2, "sku": "B"}`).is(steady)

	equal(t, "to review", s.undo("erp", since, changed).RecordsToReview, 1)
	equal(t, "to review", s.undo("erp", since, steady).RecordsToReview, 0)
}

func TestAnUndoTakesApartWhatItsMessagesMerged(t *testing.T) {
	s := newScript(t, with{"crm": "merges: true"})
	first, second := s.put("crm", "Customer", `{"externalId": "a", "name": "Ana"}`), s.put("crm", "Customer", `{"externalId": "b", "name": "Bo"}`)
	byAdmin := s.put("shop", "Customer", `{"externalId": "s", "phone": "555-0101"}`)
	placed := s.put("crm", "Order", `{"externalId": "o", "customer": "b"}`)
	since := s.world.Tick()
	s.put("crm", "Customer", `{"externalId": ["a", "b"], "name": "###"}`).is(first)
	s.merge(first, byAdmin)

	equal(t, "effect", s.undo("crm", since), model.Effect{RecordsChanged: 3, RecordsRestored: 1})
	first.heldAs("crm:a shop:s").has(`{"name": "Ana", "phone": "555-0101"}`)
	second.heldAs("crm:b").has(`{"name": "Bo"}`)
	placed.has(`{"customer": %s}`, second.ref())
}

func TestAnUndoReachesAFieldThatIsRestoredLater(t *testing.T) {
	s := newScript(t, with{"Customer": "note: text"})
	customer := s.put("crm", "Customer", `{"externalId": "c", "note": "good"}`)
	since := s.world.Tick()
	s.put("crm", "Customer", `{"externalId": "c", "note": "###"}`)
	s.world.Config = compile(t, nil, s.world.Config.Catalog)
	s.undo("crm", since)
	s.world.Config = compile(t, with{"Customer": "note: text"}, s.world.Config.Catalog)
	customer.has(`{"note": "good"}`)
}

func TestAnIDThatJoinedAnothersRecordAsAPlaceholderIsWithdrawn(t *testing.T) {
	s := newScript(t, nil)
	since := s.world.Tick()
	s.put("shop", "Order", `{"externalId": 1, "customer": "c"}`)
	customer := s.put("erp", "Customer", `{"externalId": "e", "email": "a@x.org"}`)
	s.put("shop", "Customer", `{"externalId": "c", "email": "a@x.org"}`).is(customer)

	s.undo("shop", since)
	customer.heldAs("erp:e")
}

func TestAnUndoLeavesAnIDWhereAnAdminHasMergedIt(t *testing.T) {
	for _, senders := range [][]string{{"shop", "erp"}, {"erp", "shop"}} {
		s := newScript(t, nil)
		since, made := s.world.Tick(), map[string]stored{}
		for _, sender := range senders {
			made[sender] = s.put(sender, "Customer", `{"externalId": 1, "name": "Ann"}`)
		}
		s.merge(made["erp"], made["shop"])

		s.undo("shop", since)
		s.put("shop", "Customer", `{"externalId": 1, "name": "Ann"}`).is(made["erp"])
	}
}

func TestAnUndoLeavesAMergeThatWasReceivedEarlier(t *testing.T) {
	s := newScript(t, with{"erp": "merges: true"})
	kept, absorbed := s.put("erp", "Product", `{"externalId": 1, "name": "A"}`), s.put("erp", "Product", `{"externalId": 2, "sku": "b"}`)
	s.last++
	receipt, since := decide.Receipt{Message: s.last, At: s.world.Tick()}, s.world.Tick()
	merging := model.Payload{Meta: model.Meta{IntegrationKey: "erp", Shape: "Product"}, Data: `{"externalId": [1, 2]}`}
	sent{s, s.world.Decide(decide.Parse(s.world.Config, merging), receipt)}.root()
	s.put("erp", "Product", `{"externalId": 1, "name": "Junk"}`)

	s.undo("erp", since)
	absorbed.is(kept).has(`{"sku": "b", "name": "A"}`)
}
