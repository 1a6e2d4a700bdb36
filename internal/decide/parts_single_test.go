package decide_test

import (
	"fmt"
	"testing"

	"github.com/skephub/skep/internal/model"
)

func livingAt(address string) string { return `{"email": "a@x.test", "address": ` + address + `}` }

func TestAMoveKeepsNothingOfAnotherSystemsAddress(t *testing.T) {
	for name, options := range map[string][]func(*model.Meta){"a message": nil, "a row": {snapshot}} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t, with{"Address": "country: text, flat: text"})
			s.put("erp", "Customer", livingAt(`{"street": "Markt 1", "city": "Aachen", "country": "DE", "flat": null}`), options...)
			s.put("shop", "Customer", livingAt(`{"street": "Ring 2", "city": "Graz", "country": "AT", "flat": "4"}`))
			s.put("erp", "Customer", livingAt(`{"street": "Tal 3", "city": "Munich", "country": "DE", "flat": null}`), options...).
				has("%s", livingAt(`{"street": "Tal 3", "city": "Munich", "country": "DE"}`))
		})
	}
}

func TestACorrectionOfOneFieldOfAnAddressUndoesNoOther(t *testing.T) {
	s := newScript(t, with{"Address": "country: text, flat: text"})
	s.put("erp", "Customer", livingAt(`{"street": "Markt 1", "city": "Achen", "country": "DE", "flat": ""}`))
	s.put("shop", "Customer", livingAt(`{"city": "Aachen"}`))
	s.put("erp", "Customer", livingAt(`{"street": "Markt 1a", "city": "Achen", "country": "DE", "flat": "4"}`)).
		has("%s", livingAt(`{"street": "Markt 1a", "city": "Aachen", "country": "DE", "flat": "4"}`))
}

func TestACorrectionOfAWholeAddressBringsAllOfIt(t *testing.T) {
	const old, moved = `{"street": "Hanover Sq.", "city": "London"}`, `{"street": "Rue X", "city": "Paris"}`
	for _, changed := range []string{`{"street": "Hanover Square", "city": "London"}`, `{"street": "Hanover Sq.", "city": "London", "flat": "4"}`} {
		s := newScript(t, with{"address": "whole: true", "Address": "flat: text"})
		s.put("erp", "Customer", livingAt(old), snapshot)
		s.put("shop", "Customer", livingAt(moved))
		s.put("erp", "Customer", livingAt(old), snapshot).has("%s", livingAt(moved))
		s.put("erp", "Customer", livingAt(changed), snapshot).has("%s", livingAt(changed))
	}
}

func TestAFieldThatItsSenderMayNotWriteMakesNoAddressNew(t *testing.T) {
	s := newScript(t, with{"address": "whole: true", "Address": "zone: text", "erp": "shapes: {Address: {writes: [street, city]}}"})
	const row = `{"street": "Markt 1", "city": "Aachen", "zone": "%s"}`
	s.put("erp", "Customer", livingAt(fmt.Sprintf(row, "A")), snapshot)
	moved := s.put("shop", "Customer", livingAt(`{"street": "Ring 5", "city": "Graz"}`)).data()
	equal(t, "the customer", s.put("erp", "Customer", livingAt(fmt.Sprintf(row, "B")), snapshot).data(), moved)
}

func TestAnAddressOfNothingButBlanksIsAnEmptyValue(t *testing.T) {
	const known = `{"street": "Markt 1", "city": "Aachen", "country": "DE"}`
	s := newScript(t, with{"Address": "country: text, flat: text"})
	customer := s.put("erp", "Customer", livingAt(known))
	s.send("shop", "Customer", livingAt(`{"street": "", "city": " ", "country": null}`)).wants("address", model.Empty)
	customer.has("%s", livingAt(known))
	s.put("shop", "Customer", livingAt(`{"street": null, "flat": null}`)).has("%s", livingAt(`{"city": "Aachen", "country": "DE"}`))

	s = newScript(t, with{"address": "authority: {rejectEmptyValues: false}"})
	s.put("erp", "Customer", livingAt(`{"street": "Markt 1", "city": "Aachen"}`))
	s.send("shop", "Customer", livingAt(`{"street": null, "city": null}`)).wants("address.city", model.Written)
}

func TestAnOldAddressIsNotWrittenIntoItsSuccessor(t *testing.T) {
	for name, options := range map[string][]func(*model.Meta){"a message": nil, "a row": {snapshot}} {
		t.Run(name, func(t *testing.T) {
			const old = `{"street": "Old 1", "city": "Kiel"}`
			s := newScript(t, nil)
			s.put("erp", "Customer", livingAt(old), options...)
			s.put("shop", "Customer", livingAt(`{"externalId": 1, "street": "Old 1", "city": "Kiel"}`))
			s.put("shop", "Customer", livingAt(`{"externalId": 2, "street": "New 1", "city": "Linz"}`))
			s.put("erp", "Customer", livingAt(old), options...).has("%s", livingAt(`{"street": "New 1", "city": "Linz"}`))
			s.put("erp", "Customer", livingAt(`{"street": "New 1a"}`), options...).has("%s", livingAt(`{"street": "New 1a", "city": "Linz"}`))
		})
	}
}

func TestAPreselectedCountryDoesNotWipeAnotherSystemsAddress(t *testing.T) {
	const known, form = `{"street": "Ring 2", "city": "Graz", "country": "AT"}`, `{"street": "", "city": "", "country": "DE"}`
	s := newScript(t, with{"Address": "country: text"})
	s.put("shop", "Customer", livingAt(form)).has("%s", livingAt(form))
	customer := s.put("erp", "Customer", livingAt(known))
	s.send("crm", "Customer", livingAt(form)).wants("address.country", model.Empty)
	customer.has("%s", livingAt(known))
	s.put("erp", "Customer", livingAt(form)).has("%s", livingAt(form))
}

func TestAPreselectedCountryDoesNotWipeAnAddressThatItsSenderHasGivenToo(t *testing.T) {
	const known, form = `{"street": "Ring 2", "city": "Graz", "country": "AT"}`, `{"street": "", "city": "", "country": "AT"}`
	s := newScript(t, with{"Address": "country: text"})
	s.put("shop", "Customer", livingAt(known))
	s.put("shop", "Customer", livingAt(form)).has("%s", livingAt(form))
	s.put("shop", "Customer", livingAt(known))
	s.put("erp", "Customer", livingAt(known))
	s.put("shop", "Customer", livingAt(form)).has("%s", livingAt(known))
}

func TestAMostlyBlankAddressCountsWhereItIsNoUnfilledForm(t *testing.T) {
	for why, c := range map[string]struct{ fields, sender, form string }{
		"it clears its sender's own": {"country: text", "erp", `{"street": "", "city": "", "country": "DE"}`},
		"its sender is a source":     {"country: {type: text, authority: {strategy: SELECTED_SOURCE, source: crm}}", "crm", `{"street": "", "city": "", "country": "DE"}`},
		"its one value is a part":    {"line: {ref: Line, owned: true}", "crm", `{"street": "", "city": "", "line": {"quantity": 1}}`},
	} {
		t.Run(why, func(t *testing.T) {
			s := newScript(t, with{"Address": c.fields})
			s.put("erp", "Customer", livingAt(`{"street": "Ring 2"}`))
			s.put("shop", "Customer", livingAt(`{"city": "Graz"}`))
			s.put(c.sender, "Customer", livingAt(c.form)).has("%s", livingAt(c.form))
		})
	}
}

func TestABlankFormsVerdictTellsNothingOfAHiddenField(t *testing.T) {
	for _, known := range []string{`{"street": "Ring 2", "country": "AT"}`, `{"country": "AT"}`} {
		s := newScript(t, with{"Address": "country: text", "crm": "shapes: {Customer: {sees: [address.country]}}"})
		s.put("erp", "Customer", livingAt(known))
		s.send("crm", "Customer", livingAt(`{"street": "", "city": "", "country": "DE"}`)).wants("address.country", model.Empty)
	}
}
