package decide_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/model"
)

func order(lines string) string { return `{"externalId": "o", "lines": [` + lines + `]}` }

func TestAWinningListReplacesAndAPartsChangeIsItsOwners(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Order", `{"externalId": "other", "lines": [{"externalId": 1, "quantity": 9}]}`)
	first := s.send("erp", "Order", order(`{"externalId": 1, "quantity": 1}, {"externalId": 2, "quantity": 2}`))
	second := s.send("erp", "Order", order(`{"externalId": 2}`))
	equal(t, "the kept part", second.object("lines[0]").Record, first.object("lines[1]").Record)
	s.put("erp", "Order", order(`{"externalId": 2, "quantity": 3}`)).has(`{"lines": [{"quantity": 3}]}`).hasVersion(3)
	s.hasLive("Line", 2)
}

func TestAHoleInAListDeletesNoPart(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Order", order(`{"externalId": 1}, {"externalId": 2}`))
	for _, hole := range []string{`null`, `" "`, `"undefined"`, `[]`} {
		s.send("erp", "Order", order(`{"externalId": 1}, `+hole)).is(model.Rejected, "INVALID_VALUE@lines[1]")
	}
}

func TestALosingListKeepsItsNewPartsForLater(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Order", order(`{"externalId": 1, "quantity": 1}`), at(2))
	late := s.send("erp", "Order", order(`{"externalId": 2, "quantity": 2}`), at(1)).wants("lines", model.Stale)
	equal(t, "outcome", late.object("lines[0]").Outcome, model.Deleted)
	late.root().hasVersion(1)
	s.put("erp", "Order", order(`2, 1`), at(3)).has(`{"lines": [{"quantity": 2}, {"quantity": 1}]}`)
}

func TestAListWithoutIdentifiersIsComparedWhole(t *testing.T) {
	s := newScript(t, nil)
	lines := `{"quantity": 1, "product": "p"}, {"quantity": 2}`
	s.put("erp", "Order", order(lines))
	stored := s.put("erp", "Order", order(lines)).hasVersion(1)
	s.put("shop", "Order", `{"hiveId": "`+stored.hiveID()+`", "lines": [{"quantity": 5}]}`)
	s.send("erp", "Order", order(lines)).wants("lines", model.Stale).root().has(`{"lines": [{"quantity": 5}]}`)
	s.hasLive("Line", 1)
	s.send("erp", "Order", order(`{"externalId": 1}, {"quantity": 2}`)).is(model.Rejected, "MISSING_IDENTIFIER@lines[1]")
}

func TestTwoEntriesMayNotBeOnePart(t *testing.T) {
	s := newScript(t, with{"Line": "keys: [{fields: [product]}]"})
	for lines, remedy := range map[string]string{
		`1, 1`:                               "give each its own identifier",
		`{"product": "p"}, {"product": "p"}`: "change the keys of Line",
		`{"externalId": 1, "product": "p"}, {"externalId": 2, "product": "p"}`: "change the keys of Line",
	} {
		refused := s.send("erp", "Order", order(lines))
		refused.is(model.Rejected, "IDENTITY_CONFLICT@lines[1]")
		if message := refused.Problems[0].Message; !strings.Contains(message, remedy) {
			t.Errorf("%s: %q does not say %q", lines, message, remedy)
		}
	}
}

func TestAKeyMatchesPartsThatTwoSystemsNumberDifferently(t *testing.T) {
	for line, problems := range map[string][]string{"": {"IDENTITY_CONFLICT@lines"}, "keys: [{fields: [product]}]": nil} {
		s := newScript(t, with{"Line": line})
		stored := s.put("shop", "Order", order(`{"externalId": "a", "product": {"sku": "K"}, "quantity": 1}`))
		second := s.send("erp", "Order", `{"hiveId": "`+stored.hiveID()+`", "lines": [{"externalId": 10, "product": {"sku": "K"}}]}`)
		if problems == nil {
			second.wants("lines", model.Same)
		} else {
			second.is(model.Rejected, problems...)
		}
	}
}

func TestLinesCanSwapTheirKeys(t *testing.T) {
	s := newScript(t, with{"Line": "keys: [{fields: [quantity]}]"})
	s.put("erp", "Order", order(`{"externalId": 1, "quantity": 1}, {"externalId": 2, "quantity": 2}`))
	s.send("erp", "Order", order(`{"externalId": 1, "quantity": 2}, {"externalId": 2, "quantity": 1}`)).wants("lines", model.Same)
}

func TestASinglePartIsUpdatedUntilItIsClearedOrHasAnotherID(t *testing.T) {
	s := newScript(t, with{"address": "authority: {rejectEmptyValues: false}"})
	move := func(address string) stored {
		return s.put("crm", "Customer", `{"externalId": "c", "address": `+address+`}`)
	}
	move(`{"street": "Elm St", "city": "Leeds"}`)
	move(`{"externalId": 1, "city": "York"}`).has(`{"address": {"street": "Elm St", "city": "York"}}`)
	move(`{"street": null}`).has(`{"address": {"city": "York"}}`)
	move(`{"externalId": 2, "street": "Quay"}`).has(`{"address": {"street": "Quay"}}`)
	move(`null`).has(`{}`)
	move(`{"city": "Paris"}`).has(`{"address": {"city": "Paris"}}`)
	s.hasLive("Address", 1)
}

func TestPartsGoAndComeBackWithTheirOwner(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Order", order(`1, 2, {"externalId": 3, "isDeleted": true}`))
	s.put("erp", "Order", `{"externalId": "o", "isDeleted": true}`)
	s.hasLive("Line", 0)
	s.put("erp", "Order", `{"externalId": "o", "isDeleted": false}`)
	s.hasLive("Line", 2)
}

func TestAPartsHiveIDCountsOnlyInItsOwner(t *testing.T) {
	s := newScript(t, nil)
	part := stored{s, s.send("erp", "Order", order(`1`)).object("lines[0]").Record}
	s.send("erp", "Order", `{"externalId": "other", "lines": [`+part.ref()+`]}`).is(model.Rejected, "UNKNOWN_HIVE_ID@lines[0]")
}

func TestAListWithNoIdentifiersDropsNoFieldThatItsSenderLacks(t *testing.T) {
	for _, setting := range []string{"Order: {sees: [lines.quantity]}", "Line: {writes: [quantity]}"} {
		s := newScript(t, with{"erp": "shapes: {" + setting + "}"})
		placed := s.put("shop", "Order", `{"externalId": 1, "lines": [{"product": "p", "quantity": 1}]}`)

		s.send("erp", "Order", `{"hiveId": "`+placed.hiveID()+`", "lines": [{"quantity": 2}]}`).is(model.Rejected, "IDENTITY_CONFLICT@lines")
		s.put("erp", "Order", `{"externalId": 2, "lines": [{"quantity": 1}]}`)
		s.put("erp", "Order", `{"externalId": 2, "lines": [{"quantity": 2}]}`).has(`{"lines": [{"quantity": 2}]}`)
	}
}

func TestAListThatLeavesOutItsPartsKeyDropsNoFieldThatItsSenderLacks(t *testing.T) {
	s := newScript(t, with{"erp": "shapes: {Line: {writes: [quantity]}}", "Line": "keys: [{fields: [product]}]"})
	placed := s.put("shop", "Order", `{"externalId": 1, "lines": [{"product": {"sku": "K"}, "quantity": 1}]}`)

	s.send("erp", "Order", `{"hiveId": "`+placed.hiveID()+`", "lines": [{"quantity": 2}]}`).is(model.Rejected, "IDENTITY_CONFLICT@lines")
	s.send("erp", "Order", `{"hiveId": "`+placed.hiveID()+`", "lines": [{"product": {"sku": "K"}, "quantity": 2}]}`).wants("lines", model.Same)
	s.send("erp", "Order", `{"hiveId": "`+placed.hiveID()+`", "lines": [{"product": {"sku": "L"}, "quantity": 2}]}`).wants("lines", model.Written)
}

func TestAListInAnotherOrderDeletesNoLineThatAnotherSystemAdded(t *testing.T) {
	const one, two, three, key = `{"quantity": 1}`, `{"quantity": 2}`, `{"quantity": 3}`, "keys: [{fields: [quantity]}]"
	for name, c := range map[string]struct {
		keys    string
		options []func(*model.Meta)
	}{"a message": {keys: key}, "a row": {key, []func(*model.Meta){snapshot}}, "with no identifiers": {}} {
		t.Run(name, func(t *testing.T) {
			s, options := newScript(t, with{"Line": c.keys}), c.options
			erps := s.put("erp", "Order", order(one+","+two), options...)
			s.put("erp", "Order", order(two+","+one), options...).has(`{"lines": [%s, %s]}`, two, one)
			s.put("shop", "Order", `{"hiveId": "`+erps.hiveID()+`", "lines": [`+one+","+two+","+three+`]}`)
			s.put("erp", "Order", order(one+","+two), options...).has(`{"lines": [%s, %s, %s]}`, one, two, three)
		})
	}
}

func TestAListOfNothingButDeletionsMustNameAllParts(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Order", order(`{"externalId": 1, "quantity": 1}, {"externalId": 2, "quantity": 2}`))
	s.send("erp", "Order", order(`{"externalId": 1, "isDeleted": true}`)).is(model.Rejected, "INVALID_VALUE@lines")
	s.put("erp", "Order", order(`{"externalId": 1, "isDeleted": true}, 2`)).has(`{"lines": [{"quantity": 2}]}`)
	s.put("erp", "Order", order(`{"externalId": 2, "isDeleted": true}`))
	s.hasLive("Line", 0)
}

func TestAnInnerListInAnotherOrderDeletesNoPartThatAnotherSystemAdded(t *testing.T) {
	s := newScript(t, with{"Address": "lines: {ref: Line, list: true, owned: true}", "Customer": "sites: {ref: Address, list: true, owned: true}"})
	sites := func(entries string) string { return `{"email": "a@x.test", "sites": [` + entries + `]}` }
	const one, other = `{"city": "A", "lines": [{"quantity": 1}, {"quantity": 2}]}`, `{"city": "A", "lines": [{"quantity": 3}]}`
	all := sites(one + "," + other + `, {"city": "B"}`)
	s.put("erp", "Customer", sites(one+","+other))
	s.put("shop", "Customer", all)
	s.put("erp", "Customer", sites(other+`, {"city": "A", "lines": [{"quantity": 2}, {"quantity": 1}]}`)).has("%s", all)
}

func TestALateDeletionOfAPartLeavesWhatCameAfterIt(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Order", order(`1`), at(1))
	s.put("erp", "Order", order(`2`), at(3))
	s.send("erp", "Order", order(`{"externalId": 1, "isDeleted": true}`), at(2)).wants("lines", model.Stale)
	since := s.world.Tick()
	shared := s.put("shop", "Order", `{"externalId": {"integrationKey": "erp", "id": "o"}, "lines": [{"externalId": {"integrationKey": "erp", "id": 2}}, 7]}`, at(6))
	s.put("erp", "Order", order(`{"externalId": 1, "isDeleted": true}`), at(5))
	s.undo("shop", since, shared)
	s.hasLive("Line", 1)

	s.put("erp", "Customer", livingAt(`{"externalId": 1, "city": "Kiel"}`), at(1))
	s.put("erp", "Customer", livingAt(`{"externalId": 2, "city": "Linz"}`), at(2))
	s.put("erp", "Customer", livingAt(`{"externalId": 1, "isDeleted": true}`), at(4)).has("%s", livingAt(`{"city": "Linz"}`))
	s.put("erp", "Customer", livingAt(`{"externalId": 3, "city": "Graz"}`), at(3)).has("%s", livingAt(`{"city": "Graz"}`))
	s.put("erp", "Customer", livingAt(`{"externalId": 3, "isDeleted": true}`)).has(`{"email": "a@x.test"}`)
}

func TestTheDeletionOfAPartThatIsGoneClaimsNoList(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Order", order(`1`), at(1))
	s.put("crm", "Order", `{"externalId": {"integrationKey": "erp", "id": "o"}, "lines": [{"externalId": 55, "isDeleted": true}]}`, at(3))
	s.send("erp", "Order", order(`1, 2`), at(2)).wants("lines", model.Written)
}

func TestTheDeletionOfAPartOutdatesItsSendersEarlierListAndMayLoseToAnothers(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Order", order(`1, 2`), at(2))
	s.put("erp", "Order", order(`{"externalId": 3, "isDeleted": true}`), at(5))
	s.send("erp", "Order", order(`1, 2, 3`), at(4)).wants("lines", model.Stale)

	const cancelled = `{"externalId": {"integrationKey": "erp", "id": "o"}, "lines": [{"externalId": {"integrationKey": "erp", "id": 1}, "isDeleted": true}]}`
	s.send("crm", "Order", cancelled, at(1)).wants("lines", model.Stale)
	s.send("crm", "Order", cancelled, at(6)).is(model.Rejected, "INVALID_VALUE@lines")
}

func TestARepeatedLineFindsItsPartAfterAnotherSystemHasChangedItsKey(t *testing.T) {
	for name, options := range map[string][]func(*model.Meta){"a message": nil, "a row": {snapshot}} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t, with{"Line": "keys: [{fields: [product]}]"})
			order := s.put("shop", "Order", `{"externalId": 1, "lines": [{"externalId": 1, "product": {"sku": "RED"}, "quantity": 1}]}`)
			const red, blue = `{"product": {"sku": "RED"}, "quantity": 1}`, `{"product": {"sku": "BLUE"}, "quantity": 3}`
			lists := func(lines string) string {
				return s.put("erp", "Order", `{"hiveId": "`+order.hiveID()+`", "lines": [`+lines+`]}`, options...).data()
			}
			lists(red)
			edited := s.put("shop", "Order", `{"externalId": 1, "lines": [{"externalId": 1, "product": {"sku": "BLUE"}, "quantity": 3}]}`).data()
			equal(t, "after the repeat", lists(red), edited)
			equal(t, "with both", gjson.Get(lists(red+","+blue), "lines.#.quantity").Raw, "[1,3]")
		})
	}
}

func TestALineThatItsSenderHasDroppedIsNotFoundByItsFormerKey(t *testing.T) {
	for name, options := range map[string][]func(*model.Meta){"a message": nil, "a row": {snapshot}} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t, with{"Line": "keys: [{fields: [product]}]"})
			const green, red = `{"product": {"sku": "GREEN"}}`, `, {"product": {"sku": "RED"}, "quantity": 7}`
			order := s.put("shop", "Order", `{"externalId": 1, "lines": [`+green+`, {"externalId": 2, "product": {"sku": "RED"}}]}`)
			lists := func(lines string) string {
				return gjson.Get(s.put("erp", "Order", `{"hiveId": "`+order.hiveID()+`", "lines": [`+lines+`]}`, options...).data(), "lines.#.product").Raw
			}
			products := lists(green + red)
			s.put("shop", "Order", `{"externalId": 1, "lines": [`+green+`, {"externalId": 2, "product": {"sku": "BLUE"}}]}`)
			s.put("shop", "Order", `{"externalId": 1, "lines": [`+green+`]}`)
			lists(green)
			equal(t, "the products", lists(green+red), products)
		})
	}
}
