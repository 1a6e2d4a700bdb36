package decide_test

import (
	"fmt"
	"testing"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// say is one claim on a product's name, at a minute or, with 0, unstamped.
type say struct {
	sender, name string
	minute       int
	verdict      model.Verdict
}

func play(s *script, says []say) (product stored) {
	s.t.Helper()
	for _, said := range says {
		stamp := func(*model.Meta) {}
		if said.minute != 0 {
			stamp = at(said.minute)
		}
		product = s.send(said.sender, "Product", `{"sku": "K", "name": `+said.name+`}`, stamp).wants("name", said.verdict).root()
	}
	return product
}

func TestStrategies(t *testing.T) {
	const written, same, stale, outranked, empty = model.Written, model.Same, model.Stale, model.Outranked, model.Empty
	for rule, c := range map[string]struct {
		authority string
		says      []say
	}{
		"a repeat undoes no edit": {"", []say{
			{"shop", `"a"`, 1, written}, {"crm", `"b"`, 2, written}, {"shop", `"a"`, 5, stale}, {"shop", `"c"`, 4, stale}, {"shop", `"c"`, 6, written}, {"shop", `"c"`, 7, same},
		}},
		"the latest record wins, repeat or not": {"strategy: LATEST_RECORD", []say{
			{"shop", `"a"`, 1, written}, {"crm", `"b"`, 2, written}, {"shop", `"a"`, 5, written}, {"crm", `"c"`, 4, stale},
		}},
		"the same value moves the time on": {"", []say{{"shop", `"a"`, 1, written}, {"crm", `"a"`, 5, same}, {"erp", `"b"`, 3, stale}}},
		"at equal times the later message or the first key wins": {"", []say{
			{"erp", `"a"`, 1, written}, {"erp", `"b"`, 1, written}, {"shop", `"c"`, 1, stale}, {"crm", `"d"`, 1, written},
		}},
		"with no strategy timestamps play no part": {"strategy: NONE", []say{{"erp", `"a"`, 9, written}, {"shop", `"b"`, 2, written}, {"shop", `"c"`, 1, written}}},
		"anyone fills a blank, then only the source changes it": {"strategy: SELECTED_SOURCE, source: erp", []say{
			{"shop", `"a"`, 5, written}, {"shop", `"b"`, 6, outranked}, {"erp", `"c"`, 2, written}, {"erp", `"d"`, 1, stale}, {"crm", `"c"`, 9, outranked},
		}},
		"a late message does not refill what the source cleared": {"strategy: SELECTED_SOURCE, source: erp, rejectEmptyValues: false", []say{
			{"erp", `"a"`, 1, written}, {"erp", `null`, 5, written}, {"shop", `"b"`, 4, outranked}, {"shop", `"b"`, 6, written},
		}},
		"ranked sources beat those after them": {"strategy: SELECTED_SOURCE, source: [erp, crm]", []say{
			{"shop", `"a"`, 0, written}, {"crm", `"b"`, 0, written}, {"crm", `"c"`, 0, written}, {"erp", `"d"`, 0, written}, {"crm", `"e"`, 0, outranked},
		}},
		"empties are ignored":   {"", []say{{"erp", `"a"`, 0, written}, {"erp", `null`, 0, empty}, {"erp", `[]`, 0, empty}, {"erp", `" \t"`, 0, empty}}},
		"each guard is its own": {"rejectEmptyStrings: false", []say{{"erp", `"a"`, 0, written}, {"erp", `null`, 0, empty}, {"erp", `""`, 0, written}}},
	} {
		t.Run(rule, func(t *testing.T) { play(newScript(t, with{"name": "authority: {" + c.authority + "}"}), c.says) })
	}
}

func TestABlankStringInPlaceOfAListIsEmpty(t *testing.T) {
	s := newScript(t, nil)
	product := s.put("shop", "Product", `{"sku": "K", "tags": ["a"]}`)
	s.send("shop", "Product", `{"sku": "K", "tags": ""}`).wants("tags", model.Empty)
	product.has(`{"sku": "K", "tags": ["a"]}`)
}

func TestAnObjectsTimeIsItsOwnElseItsParentsAndNeverInTheFuture(t *testing.T) {
	s := newScript(t, nil)
	s.put("crm", "Customer", `{"email": "a@b.test", "name": "Ana"}`, at(5))
	order := `{"externalId": "o", "customer": {"email": "a@b.test", "name": "Bo" %s}, "updatedAt": "2025-01-01T10:01:00Z"}`
	s.send("shop", "Order", fmt.Sprintf(order, ""), at(9)).wants("customer.name", model.Stale)
	s.send("erp", "Order", fmt.Sprintf(order, `, "updatedAt": "2999-01-01T00:00:00Z"`)).wants("customer.name", model.Written)
	s.send("crm", "Customer", `{"email": "a@b.test", "name": "Cy"}`).wants("name", model.Written)
}

func TestASnapshotThatRepeatsItselfIsAnEcho(t *testing.T) {
	s := newScript(t, with{"name": "authority: {strategy: LATEST_RECORD}"})
	s.put("shop", "Product", `{"sku": "K", "name": "old", "stock": 1}`, snapshot)
	s.put("erp", "Product", `{"sku": "K", "name": "new"}`)
	s.send("shop", "Product", `{"sku": "K", "name": "old", "stock": 2}`, snapshot).wants("name", model.Echo).wants("stock", model.Written)
}

func TestWritesLimitsChangesButNotCreation(t *testing.T) {
	s := newScript(t, with{"shop": "shapes: {Product: {writes: [stock]}, Customer: {writes: [name]}}"})
	s.send("shop", "Product", `{"sku": "K", "name": "a"}`).wants("name", model.Written)
	s.send("shop", "Product", `{"sku": "K", "name": "b", "stock": 1}`).wants("name", model.ReadOnly).root().has(`{"sku": "K", "name": "a", "stock": 1}`)
	s.put("crm", "Customer", `{"email": "a@b.test", "address": {"city": "Leeds"}}`)
	s.send("shop", "Customer", `{"email": "a@b.test", "address": {"city": "Paris"}}`).wants("address.city", model.ReadOnly)
}

func TestAnEqualValueKeepsItsSpellingAndVersion(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Product", `{"sku": "K", "price": 19.90}`)
	again := s.send("shop", "Product", `{"sku": "K", "price": "19.9"}`).wants("price", model.Same)
	equal(t, "outcome", again.object("").Outcome, model.Unchanged)
	equal(t, "data", again.root().hasVersion(1).data(), `{"sku":"K","price":"19.90"}`)
}

func TestRedecidingJudgesStoredClaimsUnderTheNewAuthority(t *testing.T) {
	s := newScript(t, nil)
	product := play(s, []say{{"erp", `"ours"`, 1, model.Written}, {"shop", `"theirs"`, 2, model.Written}})
	s.world.Config = compile(t, with{"name": "authority: {strategy: SELECTED_SOURCE, source: erp}"}, s.world.Config.Catalog)
	s.world.Redecide(product.id, []config.FieldID{s.world.Config.Shape("Product").Field("name").ID}, "admin")
	product.has(`{"sku": "K", "name": "ours"}`).hasVersion(3)
}
