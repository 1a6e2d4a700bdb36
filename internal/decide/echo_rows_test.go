package decide_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/testkit"
	"github.com/skephub/skep/internal/xslices"
)

func TestImportingAnExportUndoesNoEditThenOrLater(t *testing.T) {
	const nightly = `{"externalId": "a", "name": "Ann"}`
	s := newScript(t, nil)
	customer := s.put("erp", "Customer", nightly, snapshot)
	row := func(name string) string { return fmt.Sprintf(`{"hiveId": %q, "name": %q}`, customer.hiveID(), name) }
	s.put("crm", "Customer", row("Edited"))
	s.put("erp", "Customer", row("Edited"), snapshot)
	s.put("erp", "Customer", nightly, snapshot).has(`{"name": "Edited"}`)

	s.put("erp", "Customer", row("Edited"), snapshot)
	s.put("crm", "Customer", row("Edited again"))
	s.put("erp", "Customer", row("Edited"), snapshot).has(`{"name": "Edited again"}`)
	s.put("erp", "Customer", row("Ann"), snapshot).has(`{"name": "Ann"}`)
}

func TestARowWithAHiveIDIsAClaimWhereNoEchoCanStandForIt(t *testing.T) {
	s := newScript(t, nil)
	customer := s.put("erp", "Customer", `{"externalId": "a", "name": "Ann"}`, snapshot)
	row := func(name string) string { return fmt.Sprintf(`{"hiveId": %q, "name": %q}`, customer.hiveID(), name) }
	s.put("crm", "Customer", row("Bob"))
	for range 201 {
		s.put("erp", "Customer", row("Bob"), snapshot)
	}
	s.put("crm", "Customer", row("Cy"))
	s.put("erp", "Customer", row("Bob"), snapshot).has(`{"name": "Cy"}`)

	customer = s.put("erp", "Customer", `{"externalId": "b", "name": "Jgu"}`, snapshot)
	_, pinErr := s.world.Pin(customer.id, "name", `"Jug"`, "admin")
	s.put("erp", "Customer", row("Jug"), snapshot)
	_, _, unpinErr := s.world.Unpin(customer.id, "name", "admin")
	testkit.Must(t, cmp.Or(pinErr, unpinErr))
	customer.has(`{"name": "Jug"}`)
}

func TestAFilesFirstWordBringsBackNoValueThatWasReplaced(t *testing.T) {
	s := newScript(t, nil)
	customer := s.put("shop", "Customer", `{"email": "a@x.test", "name": "Ann"}`)
	s.put("shop", "Customer", `{"email": "a@x.test", "name": "Anna"}`)
	row := func(sender, name string) stored {
		return s.put(sender, "Customer", `{"externalId": 1, "email": "a@x.test", "name": "`+name+`"}`, snapshot)
	}
	const has = `{"email": "a@x.test", "name": %q}`
	s.put("erp", "Customer", `{"externalId": 1, "email": "a@x.test"}`, snapshot)
	row("erp", "Ann").is(customer).has(has, "Anna")
	row("erp", "Ann").has(has, "Anna")
	s.world.Redecide(customer.id, xslices.Map(s.world.Config.Shape("Customer").Fields, func(field *config.Field) config.FieldID { return field.ID }), "admin")
	customer.has(has, "Anna")
	row("crm", "Annie").has(has, "Annie")
	row("erp", "Anna").has(has, "Anna")
}

func TestAFilesFirstAddressIsOldOrNewAsAWhole(t *testing.T) {
	for given, want := range map[string]string{
		`{"street": "Markt 1", "city": "Aachen"}`:             `["Ring 5", "Graz"]`,
		`{"street": "Markt 1", "city": "Aachen", "zip": "1"}`: `["Ring 5", "Graz"]`,
		`{"street": "Dom 2", "city": "Aachen"}`:               `["Dom 2", "Aachen"]`,
	} {
		s := newScript(t, with{"Address": "zip: text"})
		s.put("shop", "Customer", `{"email": "a@x.test", "address": {"street": "Markt 1", "city": "Aachen"}}`)
		s.put("shop", "Customer", `{"email": "a@x.test", "address": {"street": "Ring 5", "city": "Graz"}}`)
		customer := s.put("erp", "Customer", `{"email": "a@x.test", "address": `+given+`}`, snapshot)
		equal(t, "the address", gjson.Get(customer.data(), "address.[street,city]").Raw, gjson.Get(want, "@ugly").Raw)
	}
}

func TestAFilesFirstWordBringsBackNoValueThatWasCleared(t *testing.T) {
	s := newScript(t, with{"Address": "extra: text"})
	const old = `{"email": "a@x.test", "address": {"street": "Markt 1", "extra": "c/o Meier", "city": "Aachen"}}`
	s.put("crm", "Customer", old)
	before := s.put("crm", "Customer", `{"email": "a@x.test", "address": {"street": "Ring 5", "extra": null, "city": "Graz"}}`).data()
	equal(t, "the customer", s.put("erp", "Customer", old, snapshot).data(), before)
}

func TestARowsRepeatedKeyThatHasPassedToAnotherRecordHoldsUpNoEdit(t *testing.T) {
	s := newScript(t, nil)
	ann := s.put("erp", "Customer", `{"externalId": 1, "email": "a@x.test", "name": "Ann"}`, snapshot)
	s.put("crm", "Customer", `{"hiveId": "`+ann.hiveID()+`", "email": "new@x.test"}`)
	s.put("shop", "Customer", `{"email": "a@x.test", "name": "Al"}`)
	s.put("erp", "Customer", `{"externalId": 1, "email": "a@x.test", "name": "Anna"}`, snapshot).is(ann).has(`{"email": "new@x.test", "name": "Anna"}`)
	s.put("shop", "Customer", `{"email": "b@x.test"}`)
	s.send("erp", "Customer", `{"externalId": 1, "email": "b@x.test"}`, snapshot).is(model.Rejected, "AMBIGUOUS_MATCH@")
}

func TestARowsRepeatedKeyThatIsFreeStillJoinsTheObjectsOfItsMessage(t *testing.T) {
	s := newScript(t, with{"Customer": "payer: {ref: Customer}"})
	ann := s.put("erp", "Customer", `{"externalId": 1, "email": "a@x.test"}`, snapshot)
	s.put("crm", "Customer", `{"hiveId": "`+ann.hiveID()+`", "email": "new@x.test"}`)
	s.put("erp", "Customer", `{"externalId": 1, "email": "a@x.test", "payer": {"email": "a@x.test"}}`, snapshot)
	s.hasLive("Customer", 1)
}

func TestAMergedCopysRowMayRepeatAKeyThatHasPassedOn(t *testing.T) {
	s := newScript(t, nil)
	const row = `{"externalId": 1, "email": "a@x.test"}`
	ann := s.put("erp", "Customer", row, snapshot)
	s.merge(ann, s.put("erp", "Customer", `{"externalId": 2, "email": "b@x.test"}`, snapshot))
	s.put("shop", "Customer", `{"email": "a@x.test"}`)
	s.put("erp", "Customer", row, snapshot).is(ann).has(`{"email": "b@x.test"}`)
}

func TestTheFirstFileOfLinesIsAFirstRowThoughItsOrdersCameBefore(t *testing.T) {
	s := newScript(t, with{"Line": "keys: [{fields: [product]}]"})
	const placed = `"lines": [{"product": {"sku": "A"}, "quantity": 2}]}`
	order := s.put("shop", "Order", `{"externalId": 1, `+placed)
	s.put("shop", "Order", `{"externalId": 1, "lines": [{"product": {"sku": "A"}, "quantity": 3}, {"product": {"sku": "B"}}]}`)
	edited := s.put("erp", "Order", `{"hiveId": "`+order.hiveID()+`", "externalId": 7, "note": "Booked"}`, snapshot).data()
	equal(t, "the order", s.put("erp", "Order", `{"externalId": 7, `+placed, snapshot).data(), edited)
}

func TestALaterRowsNewColumnIsAnEditThoughTheFieldHasHadItsValue(t *testing.T) {
	s := newScript(t, with{"Customer": "status: text"})
	s.put("shop", "Customer", `{"email": "a@x.test", "status": "active"}`)
	s.put("shop", "Customer", `{"email": "a@x.test", "status": "blocked"}`)
	s.put("erp", "Customer", `{"email": "a@x.test", "name": "Ann"}`, snapshot)
	s.send("erp", "Customer", `{"email": "a@x.test", "status": "active"}`, snapshot).wants("status", model.Written)
}

func TestTheFirstFileOfOrdersIsAFirstRowThoughItsLinesCameBefore(t *testing.T) {
	s := newScript(t, nil)
	order := s.put("shop", "Order", `{"externalId": 1, "note": "Unpaid"}`)
	s.put("shop", "Order", `{"externalId": 1, "note": "Paid"}`)
	s.put("erp", "Order", `{"hiveId": "`+order.hiveID()+`", "externalId": 7, "lines": [{"quantity": 2}]}`, snapshot)
	s.send("erp", "Order", `{"externalId": 7, "note": "Unpaid"}`, snapshot).wants("note", model.Stale)
}

func TestAFirstRowsOldAddressFillsNoFieldThatTheNewOneHasEmpty(t *testing.T) {
	s := newScript(t, with{"Address": "zip: text"})
	s.put("shop", "Customer", livingAt(`{"street": "Markt 1", "city": "Aachen", "zip": null}`))
	moved := s.put("shop", "Customer", livingAt(`{"street": "Ring 5", "city": "Graz", "zip": null}`)).data()
	equal(t, "the customer", s.put("erp", "Customer", livingAt(`{"street": "Markt 1", "city": "Aachen", "zip": "52062"}`), snapshot).data(), moved)
}

func TestANullInAFirstRowDoesNotMakeItsAddressOld(t *testing.T) {
	s := newScript(t, with{"Address": "flat: text, zip: text"})
	s.put("shop", "Customer", livingAt(`{"street": "Markt 1", "city": "Aachen", "flat": null, "zip": null}`))
	s.put("shop", "Customer", livingAt(`{"flat": "2b"}`))
	s.put("erp", "Customer", livingAt(`{"street": "Markt 1", "city": "Aachen", "flat": null, "zip": "52062"}`), snapshot).
		has("%s", livingAt(`{"street": "Markt 1", "city": "Aachen", "flat": "2b", "zip": "52062"}`))
}

func TestAFirstRowsNullClearsAPartsFieldOnlyForANewAddress(t *testing.T) {
	const known = `{"street": "5 Elm", "city": "Austin", "zip": "73301"}`
	for row, want := range map[string]string{
		`{"street": "5 Elm", "city": "Austin", "zip": null}`: known,
		`{"street": "9 Oak", "city": "Austin", "zip": null}`: `{"street": "9 Oak", "city": "Austin"}`,
	} {
		s := newScript(t, with{"Address": "zip: text"})
		s.put("shop", "Customer", livingAt(known))
		for range 2 {
			s.put("erp", "Customer", livingAt(row), snapshot).has("%s", livingAt(want))
		}
	}
}
