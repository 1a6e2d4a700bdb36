package decide_test

import (
	"testing"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

func (r stored) pin(field, value string) stored {
	r.t.Helper()
	_, err := r.world.Pin(r.id, field, value, "admin")
	r.must(err)
	return r
}

func (r stored) unpin(field string) stored {
	r.t.Helper()
	_, _, err := r.world.Unpin(r.id, field, "admin")
	r.must(err)
	return r
}

func TestAPinOutranksEveryClaimUntilItIsUnpinned(t *testing.T) {
	s := newScript(t, with{"name": "authority: {strategy: SELECTED_SOURCE, source: erp}"})
	product := s.put("erp", "Product", `{"sku": "K", "name": "Jgu", "stock": 1}`).pin("name", `"Jug"`).pin("stock", "null").pin("tags", `["a"]`)
	s.send("erp", "Product", `{"sku": "K", "name": "Jug, 1 l", "stock": 2}`).wants("name", model.Outranked).wants("stock", model.Outranked)
	product.has(`{"sku": "K", "name": "Jug", "tags": ["a"]}`).hasVersion(4)
	product.unpin("name").unpin("stock").unpin("tags").unpin("price").has(`{"sku": "K", "name": "Jug, 1 l", "stock": 2}`).hasVersion(7)
}

func TestAPinThatOnlyRespellsAValueIsANewVersion(t *testing.T) {
	s := newScript(t, nil)
	s.put("crm", "Customer", `{"email": "ANA@x.org"}`).pin("email", `"ana@x.org"`).has(`{"email": "ana@x.org"}`).hasVersion(2)
}

func TestKeysFollowAPinAndAPinnedReferenceFollowsAMerge(t *testing.T) {
	s := newScript(t, nil)
	first, second := s.put("crm", "Customer", `{"externalId": 1}`).pin("email", `"a@x.org"`), s.put("crm", "Customer", `{"externalId": 2}`)
	s.put("shop", "Customer", `{"email": "a@x.org"}`).is(first)
	pinned := s.put("shop", "Order", `{"externalId": "o"}`).pin("customer", second.ref())
	s.merge(first, second)
	pinned.has(`{"customer": %s}`, first.ref())
}

func TestABadPinChangesNothing(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Product", `{"sku": "taken"}`)
	product, owner := s.put("erp", "Product", `{"sku": "K"}`), s.put("erp", "Order", `{"externalId": "o"}`)
	for _, test := range []struct {
		record       stored
		field, value string
		want         fault.Code
	}{
		{product, "sku", `"taken"`, fault.Conflict},
		{product, "stock", `"many"`, fault.Invalid},
		{product, "tags", `"a"`, fault.Invalid},
		{product, "tags", `[null]`, fault.Invalid},
		{product, "colour", `"a"`, fault.Invalid},
		{owner, "customer", product.ref(), fault.Invalid},
		{owner, "lines", `[]`, fault.Invalid},
	} {
		_, err := s.world.Pin(test.record.id, test.field, test.value, "admin")
		equal(t, test.field+" "+test.value, fault.CodeOf(err), test.want)
	}
	product.has(`{"sku": "K"}`).hasVersion(1)
}
