package decide_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func (r stored) unmerge() stored {
	r.t.Helper()
	parting, err := r.world.Unmerge(r.id, "admin")
	r.must(err)
	equal(r.t, "the returned record", parting.To.ID, r.id)
	return r
}

func (r stored) hasAbsorbed(want ...stored) stored {
	r.t.Helper()
	merges, err := r.world.Absorptions(r.id)
	r.must(err)
	var got []model.RecordID
	for _, merge := range merges {
		got = append(got, merge.Absorbed.ID)
	}
	equal(r.t, "absorbed records", fmt.Sprint(got), fmt.Sprint(xslices.Map(want, func(r stored) model.RecordID { return r.id })))
	return r
}

// person is a customer with no ID, as a file gives it.
func person(name string) string { return fmt.Sprintf(`{"email": "%s@x.org", "name": %[1]q}`, name) }

func TestARecordWithNoIDReturnsWithItsPartsAndTheReferencesToIt(t *testing.T) {
	s := newScript(t, nil)
	const ana, bo = `{"email": "ana@x.org", "address": {"city": "York"}}`, `{"email": "bo@x.org", "address": {"city": "Leeds"}}`
	kept, absorbed := s.put("crm", "Customer", ana), s.put("crm", "Customer", bo)
	byKey := s.put("shop", "Order", `{"externalId": 1, "customer": {"email": "bo@x.org"}}`)
	byHiveID := s.put("shop", "Order", `{"externalId": 2, "customer": `+absorbed.ref()+`}`)
	byPin := s.put("shop", "Order", `{"externalId": 3}`).pin("customer", absorbed.ref())
	ofKept := s.put("shop", "Order", `{"externalId": 4, "customer": `+absorbed.ref()+`}`).pin("customer", kept.ref())
	s.merge(kept, absorbed)
	kept.hasAbsorbed(absorbed)
	byKeySince := s.put("shop", "Order", `{"externalId": 5, "customer": {"email": "bo@x.org"}}`)
	pinnedSince := s.put("shop", "Order", `{"externalId": 6, "customer": `+absorbed.ref()+`}`).pin("customer", kept.ref())

	absorbed.unmerge().isDeleted(false).heldAs("crm:").has(bo)
	kept.hasAbsorbed().heldAs("crm:").has(ana)
	for _, order := range []stored{byKey, byHiveID, byPin, byKeySince} {
		order.has(`{"customer": %s}`, absorbed.ref())
	}
	for _, order := range []stored{ofKept, pinnedSince} {
		order.has(`{"customer": %s}`, kept.ref())
	}
	s.hasLive("Address", 2)
	s.put("erp", "Customer", `{"email": "bo@x.org"}`).is(absorbed)
}

func TestWhatFoundAMergedRecordByAKeyGoesToTheSideThatHadIt(t *testing.T) {
	const withID, again = `{"externalId": "%s", "email": "%[1]s@x.org", "name": "%[1]s"}`, `{"email": "bo@x.org", "name": "Boethius"}`
	for name, test := range map[string]struct{ ana, bo, anaHeld, boHeld string }{
		"neither has an ID":   {person("ana"), person("bo"), "crm:", "crm:"},
		"the other has an ID": {fmt.Sprintf(withID, "ana"), person("bo"), "crm:ana", "crm:"},
	} {
		for _, isKept := range []bool{false, true} {
			t.Run(fmt.Sprint(name, isKept), func(t *testing.T) {
				s := newScript(t, nil)
				ana, bo := s.put("crm", "Customer", test.ana), s.put("crm", "Customer", test.bo)
				pair := []stored{ana, bo}
				if isKept {
					slices.Reverse(pair)
				}
				s.merge(pair[0], pair[1])
				s.put("crm", "Customer", again).is(ana)
				s.put("shop", "Customer", `{"externalId": "s", "email": "bo@x.org"}`)
				s.put("shop", "Customer", `{"externalId": "s", "phone": "555-0101"}`)

				pair[1].unmerge()
				ana.has("%s", person("ana")).heldAs(test.anaHeld)
				bo.has(`{"email": "bo@x.org", "name": "Boethius", "phone": "555-0101"}`).heldAs(test.boHeld + " shop:s")
			})
		}
	}
}

func TestAnOrderThatCameAgainByKeyWhileMergedReturnsWithItsCustomer(t *testing.T) {
	const orderOf = `{"externalId": "%s", "customer": {"email": "%[1]s@x.org"%s}}`
	for _, isKept := range []bool{false, true} {
		for _, isSnapshot := range []bool{false, true} {
			s := newScript(t, nil)
			ana, bo := s.put("crm", "Customer", person("ana")), s.put("crm", "Customer", person("bo"))
			send := func(name, more string) stored {
				return s.put("shop", "Order", fmt.Sprintf(orderOf, name, more), func(meta *model.Meta) { meta.IsSnapshot = isSnapshot })
			}
			ofAna, ofBo := send("ana", ""), send("bo", "")
			pair := []stored{ana, bo}
			if isKept {
				slices.Reverse(pair)
			}
			s.merge(pair[0], pair[1])
			send("ana", `, "name": "Anna"`)
			send("bo", "")

			pair[1].unmerge()
			ofAna.has(`{"customer": %s}`, ana.ref())
			ofBo.has(`{"customer": %s}`, bo.ref())
			ana.has(`{"email": "ana@x.org", "name": "Anna"}`)
			bo.has("%s", person("bo"))
		}
	}
}

func TestTwoLinesThatNamedOneMergedProductByKeyReturnToTheirOwn(t *testing.T) {
	for _, isKept := range []bool{false, true} {
		s := newScript(t, nil)
		toaster, kettle := s.put("erp", "Product", `{"externalId": 1, "sku": "T"}`), s.put("erp", "Product", `{"externalId": 2, "sku": "K"}`)
		lines := order(`{"externalId": 1, "product": {"sku": "T"}}, {"externalId": 2, "product": {"sku": "K"}}`)
		s.put("shop", "Order", lines)
		pair := []stored{toaster, kettle}
		if isKept {
			slices.Reverse(pair)
		}
		s.merge(pair[0], pair[1])
		again := s.put("shop", "Order", lines)

		pair[1].unmerge()
		again.has(`{"lines": [{"product": %s}, {"product": %s}]}`, toaster.ref(), kettle.ref())
	}
}

func TestAKeyValueThatAnIDBroughtWhileMergedIsItsSides(t *testing.T) {
	s := newScript(t, nil)
	ana, bo := s.put("crm", "Customer", `{"externalId": "a", "email": "ana@x.org"}`), s.put("crm", "Customer", `{"externalId": "b", "email": "bo@x.org"}`)
	s.merge(ana, bo)
	s.put("crm", "Customer", `{"externalId": "b", "email": "new@x.org"}`)
	ofBo := s.put("shop", "Order", `{"externalId": 1, "customer": {"email": "new@x.org"}}`)

	bo.unmerge().has(`{"email": "new@x.org"}`)
	ana.has(`{"email": "ana@x.org"}`)
	ofBo.has(`{"customer": %s}`, bo.ref())
}

func TestAReturningRecordTakesNothingOfOneThatWasAbsorbedLater(t *testing.T) {
	s := newScript(t, nil)
	kept, first := s.put("erp", "Customer", person("ana")), s.put("crm", "Customer", person("bo"))
	s.merge(kept, first)
	second := s.put("crm", "Customer", person("cy"))
	s.merge(kept, second)
	kept.hasAbsorbed(second, first)
	first.unmerge().has("%s", person("bo"))
	second.unmerge().has("%s", person("cy"))
	kept.has("%s", person("ana"))
}

func TestPinsReturnEvenIfTheyGaveWay(t *testing.T) {
	for _, isInnerFirst := range []bool{false, true} {
		s := newScript(t, nil)
		ana, bo, cy := s.put("crm", "Customer", person("ana")), s.put("crm", "Customer", person("bo")), s.put("crm", "Customer", person("cy"))
		s.merge(bo.pin("name", `"B"`), cy.pin("name", `"C"`).pin("phone", `"555-0103"`))
		s.merge(ana.pin("name", `"A"`).pin("phone", "null"), bo)
		if isInnerFirst {
			cy.unmerge()
			bo.unmerge()
		} else {
			bo.unmerge().hasAbsorbed(cy).has(`{"email": "cy@x.org", "name": "B", "phone": "555-0103"}`)
			cy.unmerge()
		}
		s.put("crm", "Customer", person("ana")).has(`{"email": "ana@x.org", "name": "A"}`)
		s.put("crm", "Customer", person("bo")).has(`{"email": "bo@x.org", "name": "B"}`)
		s.put("crm", "Customer", person("cy")).has(`{"email": "cy@x.org", "name": "C", "phone": "555-0103"}`)
	}
}

func TestOnlyAPlaceholderThatAnAdminMergedIsListed(t *testing.T) {
	s := newScript(t, nil)
	kept := s.put("crm", "Customer", person("ana"))
	s.put("shop", "Order", `{"externalId": 1, "customer": "a"}`)
	s.put("shop", "Customer", `{"externalId": "a", "email": "ana@x.org"}`).is(kept).hasAbsorbed()
	placeholder := stored{s, s.send("erp", "Order", `{"externalId": 1, "customer": "b"}`).object("customer").Record}
	s.merge(kept, placeholder)
	kept.hasAbsorbed(placeholder)
	equal(t, "is a placeholder", placeholder.unmerge().record().IsPlaceholder, true)
}

func TestAMergeIsNotTakenBackWhereOneSideWouldBeEmpty(t *testing.T) {
	s := newScript(t, nil)
	refuses := func(record stored, want fault.Code) {
		t.Helper()
		_, err := s.world.Unmerge(record.id, "admin")
		equal(t, fmt.Sprint(err), fault.CodeOf(err), want)
	}
	sent := s.send("crm", "Customer", ana)
	kept, absorbed := sent.root(), s.put("shop", "Customer", person("bo"))
	refuses(absorbed, fault.Conflict)
	refuses(stored{s, sent.object("address").Record}, fault.Invalid)
	refuses(stored{s, 99}, fault.NotFound)

	s.merge(kept, absorbed)
	refuses(kept, fault.Conflict)
	rest := kept.split("crm", "c")
	refuses(absorbed, fault.Conflict)
	s.merge(kept, rest) // as the refusal advises
	absorbed.unmerge().has("%s", person("bo"))
	kept.heldAs("crm:c")

	s.merge(kept, absorbed)
	s.undo("shop", 0)
	absorbed.unmerge().has(`{}`) // Its ID is left.

	placeholder := stored{s, s.send("shop", "Order", `{"externalId": 1, "customer": "p"}`).object("customer").Record}
	s.put("shop", "Customer", `{"externalId": "p", "hiveId": "`+kept.hiveID()+`"}`)
	s.undo("shop", 0)
	kept.hasAbsorbed(rest)
	refuses(placeholder, fault.Conflict)

	erasure, err := s.world.PlanErasure(kept.id)
	s.must(err)
	erasure.Erase("admin")
	kept.hasAbsorbed()
	refuses(rest, fault.Conflict)
}

func TestAnyMergesOfRecordsWithNoIDsAreTakenBackInAnyOrder(t *testing.T) {
	forEachStrategy(t, func(t *rapid.T, cfg *config.Config) {
		s := startThings(t, cfg, 0)
		codes := []string{"1", "2", "3", "4"}
		for _, code := range codes {
			s.play(stamped{rapid.SampledFrom(senders).Draw(t, "maker"), `{"code": "` + code + `"}`, 0})
		}
		for range rapid.IntRange(0, 10).Draw(t, "messages") {
			partner := maybe(t, "partner", `{"code": "`+rapid.SampledFrom(codes).Draw(t, "partner")+`"}`)
			data := fmt.Sprintf(`{"code": %q%s%s}`, rapid.SampledFrom(codes).Draw(t, "thing"), drawValues(t), partner)
			s.play(stamped{rapid.SampledFrom(senders).Draw(t, "sender"), data, rapid.IntRange(1, 9).Draw(t, "minute")})
		}
		before := s.stateWithParts()

		var absorbed []stored
		for range 4 {
			keep, absorb := s.byCode[rapid.SampledFrom(codes).Draw(t, "keep")], s.byCode[rapid.SampledFrom(codes).Draw(t, "absorb")]
			if other := absorb.record(); other != keep.record() {
				absorbed = append(absorbed, stored{s.script, other.ID})
				s.merge(keep, absorb)
			}
		}
		for _, place := range rapid.Permutation([]int{0, 1, 2}).Draw(t, "order") {
			if place < len(absorbed) {
				absorbed[place].unmerge()
			}
		}
		equal(t, "the things", s.stateWithParts(), before)
	})
}

func TestTwoRecordsOfOneMessageGetTheirOwnPartsBack(t *testing.T) {
	const parent = `{"externalId": "p", "address": {"city": "Bonn"}}`
	const child = `{"externalId": "c", "address": {"street": "Ring"}, "parent": ` + parent + `}`
	for name, isResent := range map[string]bool{"sent before the merge": false, "sent again since": true} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t, with{"Customer": "parent: {ref: Customer}"})
			absorbed := s.put("erp", "Customer", `{"externalId": "p"}`)
			kept := s.put("crm", "Customer", `{"externalId": "k", "address": {"city": "Ulm"}}`)
			s.merge(kept, absorbed)
			s.merge(kept, s.put("erp", "Customer", child))
			if isResent {
				s.put("erp", "Customer", child)
			}

			absorbed.unmerge().has(`{"address": {"city": "Bonn"}}`)
			kept.has(`{"address": {"city": "Ulm", "street": "Ring"}, "parent": %s}`, absorbed.ref())
		})
	}
}
