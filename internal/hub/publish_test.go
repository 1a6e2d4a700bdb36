package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

const applyMutation = `mutation($document: JSON!, $allowDrop: Boolean) { applyConfig(document: $document, allowDrop: $allowDrop) { isPublished } }`

func things(shape string) string {
	return "{shapes: {Thing: " + shape + "}, integrations: {erp: {}, shop: {}}}"
}

func refusesNaming(t *testing.T, h *hubtest.Hub, document string, names ...string) {
	t.Helper()
	sentence := h.Refused(fault.Invalid, applyMutation, hubtest.Vars{"document": document})
	for _, name := range names {
		if !strings.Contains(sentence, name) {
			t.Errorf("%q does not name %s", sentence, name)
		}
	}
}

func TestARemovedFieldKeepsItsValues(t *testing.T) {
	h := hubtest.Start(t, things("{fields: {name: text, size: text}}"))
	thing := h.Put("erp", "Thing", `{"externalId": 1, "size": "XL"}`)
	h.Configure(things("{fields: {name: text}}"))
	h.Put("erp", "Thing", `{"externalId": 1, "name": "Jug"}`)
	h.Record(thing, "data").At("data").Is(`{"name": "Jug"}`)
	refusesNaming(t, h, things("{fields: {name: text, size: integer}}"), thing, "XL")
	h.Configure(things("{fields: {name: text, size: text}}"))
	h.Record(thing, "data").At("data").Is(`{"name": "Jug", "size": "XL"}`)
}

func TestANewTypeConvertsValuesClaimsAndKeys(t *testing.T) {
	h := hubtest.Start(t, things("{fields: {code: text, size: text}, keys: [{fields: [code]}]}"))
	thing := h.Put("erp", "Thing", `{"code": "7.0", "size": "1"}`)
	h.Put("shop", "Thing", `{"code": "7.0", "size": "2"}`)
	twin := h.Put("erp", "Thing", `{"externalId": "twin", "code": "7"}`)
	numbers := things("{fields: {code: integer, size: integer}, keys: [{fields: [code]}]}")
	refusesNaming(t, h, numbers, thing, twin)
	h.Record(thing, "data").At("data").Is(`{"code": "7.0", "size": "2"}`)

	h.Put("erp", "Thing", `{"externalId": "twin", "isDeleted": true}`)
	h.Configure(numbers)
	h.Put("erp", "Thing", `{"code": 7, "size": 1}`)
	h.Record(thing, "data").At("data").Is(`{"code": 7, "size": 2}`)
}

func TestANewTypeMustNotDropLeadingZeros(t *testing.T) {
	h := hubtest.Start(t, things("{fields: {account: text}}"))
	h.Put("erp", "Thing", `{"externalId": 1, "account": "0"}`)
	padded := h.Put("erp", "Thing", `{"externalId": 2, "account": "00456"}`)
	refusesNaming(t, h, things("{fields: {account: integer}}"), padded, "leading zeros")
	h.Put("erp", "Thing", `{"externalId": 2, "account": "456"}`)
	h.Configure(things("{fields: {account: integer}}"))
}

func TestADateBecomesMidnightInItsSendersZone(t *testing.T) {
	document := "{shapes: {Thing: {fields: {placed: %s}}}, integrations: {erp: {%s}, shop: {}}}"
	h := hubtest.Start(t, fmt.Sprintf(document, "date", ""))
	thing, other := h.Put("erp", "Thing", `{"externalId": 1, "placed": "1996-07-04"}`), h.Put("shop", "Thing", `{"externalId": 1}`)
	refusesNaming(t, h, fmt.Sprintf(document, "timestamp", ""), thing, "timeZone")
	h.Configure(fmt.Sprintf(document, "timestamp", "timeZone: Europe/Berlin"))
	const want = `{"placed": "1996-07-03T22:00:00Z"}`
	h.Record(thing, "data").At("data").Is(want)
	h.Do(fmt.Sprintf(`mutation { mergeRecords(keep: %q, absorb: %q) { data } }`, other, thing)).At("data").Is(want)
}

func TestARenameLosesNoValueOfASenderWhoseUnknownFieldsAreIgnored(t *testing.T) {
	document := "{shapes: {Order: {fields: {%s}}}, integrations: {erp: {}, shop: {unknownFields: IGNORE}}}"
	h := hubtest.Start(t, fmt.Sprintf(document, "freight: decimal"))
	h.Configure(fmt.Sprintf(document, "shipping: {type: decimal, was: freight}"))
	h.Record(h.Put("shop", "Order", `{"externalId": 1, "freight": 8}`), "data").At("data").Is(`{"shipping": "8"}`)
	h.Record(h.Put("shop", "Order", `{"externalId": 2, "shipping": 9, "freight": 8}`), "data").At("data").Is(`{"shipping": "9"}`)
	h.Send("erp", "Order", `{"externalId": 3, "freight": 8}`).At("problems.#.code").Is(`["UNKNOWN_FIELD"]`)

	h.Configure(fmt.Sprintf(document, "postage: {type: decimal, was: shipping}"))
	h.Send("shop", "Order", `{"externalId": 5, "freight": 8, "shipping": 9}`).At("objects.0.fields.#").Is(`1`)
	h.Configure(fmt.Sprintf(document, "postage: {type: decimal, was: shipping}, shipping: decimal"))
	h.Configure(fmt.Sprintf(document, "postage: decimal"))
	h.Record(h.Put("shop", "Order", `{"externalId": 4, "freight": 8, "shipping": 9}`), "data").At("data").Is(`{"postage": "8"}`)
}

func TestANewKeyIsCheckedAcrossPagesOfRecords(t *testing.T) {
	h := hubtest.Start(t, things("{fields: {code: text}}"))
	var messages []string
	for n := range 700 {
		messages = append(messages, fmt.Sprintf(`{"meta": {"integrationKey": "erp", "shape": "Thing"}, "data": {"externalId": %d, "code": "c%d"}}`, n, n%699))
	}
	made := h.Do(`mutation($m: [MessageInput!]!) { ingestBatch(messages: $m) { hiveId } }`, hubtest.Vars{"m": hubtest.Raw("[" + strings.Join(messages, ",") + "]")})
	keyed := things("{fields: {code: text}, keys: [{fields: [code], ignoreCase: true}]}")
	refusesNaming(t, h, keyed, made.At("0.hiveId").Str, made.At("699.hiveId").Str)
	h.Put("erp", "Thing", `{"externalId": 0, "code": "other"}`)
	h.Configure(keyed)
	h.Send("shop", "Thing", `{"code": "C0"}`).At("hiveId").Is(made.At("699.hiveId").Raw)
}

func TestStoredPartsMustFitANewKeyAndStayParts(t *testing.T) {
	orders := "{shapes: {Line: {fields: {n: integer}%s}, Order: {fields: {lines: {ref: Line, list: true%s}}}}, integrations: {erp: {}}}"
	h := hubtest.Start(t, fmt.Sprintf(orders, "", ", owned: true"))
	sent := h.Send("erp", "Order", `{"externalId": "o", "lines": [{"n": 1}, {"n": 1}]}`)
	refusesNaming(t, h, fmt.Sprintf(orders, ", keys: [{fields: [n]}]", ", owned: true"), sent.At("objects.2.hiveId").Str)
	refusesNaming(t, h, fmt.Sprintf(orders, "", ""), sent.At("hiveId").Str)
}

func TestAShapeWithRecordsOfBothKindsIsNeitherOwnedNorReferredTo(t *testing.T) {
	const customers = "{shapes: {Address: {fields: {city: text}}, Customer: {fields: {%s}}}, integrations: {erp: {}}}"
	owning := fmt.Sprintf(customers, "address: {ref: Address, owned: true}")
	h := hubtest.Start(t, owning)
	part := h.Send("erp", "Customer", `{"externalId": 1, "address": {"city": "Ulm"}}`).At("objects.1.hiveId").Str
	h.Configure(fmt.Sprintf(customers, ""))
	alone := h.Put("erp", "Address", `{"externalId": 9, "city": "Graz"}`)
	refusesNaming(t, h, owning, alone)
	refusesNaming(t, h, fmt.Sprintf(customers, "home: {ref: Address}"), part)
}

func TestPublishingOrDiscardingNoDraftKeepsTheRevision(t *testing.T) {
	h := hubtest.Start(t, things("{fields: {code: text}}"))
	before := h.Do(`{ config { revision } }`).Raw
	h.Do(`mutation { publishDraft { revision } }`).Is(before)
	h.Do(`mutation { discardDraft { revision } }`).Is(before)
}

func TestANewSubscriberIsToldToImportItsOwnRecordsFirst(t *testing.T) {
	const document = "{shapes: {Thing: {fields: {code: text}}}, integrations: {erp: {shapes: {Thing: {subscribe: %s, sees: %s}}}%s}}"
	h := hubtest.Start(t, fmt.Sprintf(document, "HELD", "ALL", ""))
	for next, isTold := range map[string]bool{
		fmt.Sprintf(document, "ALL", "ALL", ""):                                                       true,
		fmt.Sprintf(document, "HELD", "[code]", ""):                                                   false,
		fmt.Sprintf(document, "HELD", "ALL", ", crm: {shapes: {Thing: {subscribe: ALL, sees: ALL}}}"): true,
	} {
		changes := h.Do(`mutation($d: JSON!) { applyConfig(document: $d, dryRun: true) { changes { summary } } }`, hubtest.Vars{"d": next}).Raw
		if strings.Contains(changes, "Import its own") != isTold {
			t.Errorf("%s gives %s", next, changes)
		}
	}
}

func TestDroppingWhatIsInUseNeedsLeaveAndLosesNothing(t *testing.T) {
	whole := things("{fields: {code: text}, keys: [{fields: [code]}]}")
	h := hubtest.Start(t, whole)
	thing := h.Put("erp", "Thing", `{"externalId": 1, "code": "K"}`)
	refusesNaming(t, h, "{}", `"Thing"`, `"erp"`, "allowDrop")
	h.Do(applyMutation, hubtest.Vars{"document": "{}", "allowDrop": true})
	h.Configure(whole)
	h.Send("erp", "Thing", `{"externalId": 1, "code": "K"}`).At("objects.0.[hiveId,outcome]").Is(`["` + thing + `", "UNCHANGED"]`)
}

func TestDroppingAnIntegrationRevokesItsKeysForGood(t *testing.T) {
	const document = "{shapes: {Thing: {fields: {code: text}}}, integrations: {%s}}"
	const ask = `{ records(shape: "Thing") { totalCount } }`
	h := hubtest.Start(t, fmt.Sprintf(document, "erp: {}, shop: {}"))
	erp, shop, analyst := h.WithKey(hub.Integration, "erp"), h.WithKey(hub.Integration, "shop"), h.WithKey(hub.Analyst, "")
	dropped := fmt.Sprintf(document, "sap: {was: erp}")
	h.Do(`mutation($d: JSON!) { applyConfig(document: $d, dryRun: true) { changes { summary } } }`, hubtest.Vars{"d": dropped}).
		At("changes.1.summary").Is(`"Remove the integration shop. This revokes its API keys and any webhook secret."`)
	shop.Do(ask)

	h.Configure(dropped)
	h.Configure(fmt.Sprintf(document, "sap: {}, shop: {}"))
	shop.Refused(fault.Unauthenticated, ask)
	erp.Do(ask)
	analyst.Do(ask)
	h.WithKey(hub.Integration, "shop").Do(ask)
}

func TestTheChangesTellWhatADroppedNameBringsBack(t *testing.T) {
	h := hubtest.Start(t, "{shapes: {Thing: {fields: {code: text, size: text}}, Box: {fields: {code: text}}}, integrations: {shop: {}}}")
	h.Put("shop", "Box", `{"externalId": 1}`)
	const fewer = "{shapes: {Thing: {fields: {code: text}}}}"
	refusesNaming(t, h, fewer, "revokes", "count again", "different name")
	h.Do(applyMutation, hubtest.Vars{"document": fewer, "allowDrop": true})

	again := hubtest.Vars{"d": "{shapes: {Thing: {fields: {code: text, size: text}}, Box: {fields: {code: text}}}, integrations: {shop: {}, crm: {}}}"}
	const want = `[
		"Add the field Thing.size: {\"type\":\"text\"}. It was removed earlier, so its earlier values count again.",
		"Add the shape Box. It was dropped earlier, so its earlier records, with their IDs and claims, count again. A different kind of record needs a different name.",
		"Add the integration shop. It was dropped earlier, so its earlier IDs and claims count again. A different system needs a different name.",
		"Add the integration crm."]`
	h.Do(`mutation($d: JSON!) { saveDraft(document: $d) { version } }`, again)
	h.Do(`{ configDiff { changes { summary } } }`).At("changes.#.summary").Is(want)
	h.Do(`mutation($d: JSON!) { applyConfig(document: $d) { changes { summary } } }`, again).At("changes.#.summary").Is(want)
	h.Do(`{ configDiff(from: {version: 2}, to: {version: 3}) { changes { summary } } }`).At("changes.#.summary").Is(want)
	h.Do(`{ configDiff(from: {version: 0}, to: {version: 1}) { changes { summary } } }`).At("changes.2.summary").Is(`"Add the integration shop."`)
}

func TestGoingBackToATypeWithRedecideRestoresItsClaims(t *testing.T) {
	texts := things("{fields: {zip: text}}")
	h := hubtest.Start(t, texts)
	padded := h.Put("erp", "Thing", `{"externalId": 1, "zip": "00456"}`)
	since := time.Now().UTC().Format(time.RFC3339Nano)
	h.Put("shop", "Thing", `{"hiveId": "`+padded+`", "zip": "123"}`)
	lettered, plain := h.Put("erp", "Thing", `{"externalId": 2, "zip": "AB1"}`), h.Put("erp", "Thing", `{"externalId": 3, "zip": "77"}`)
	h.Do(fmt.Sprintf(`mutation { mergeRecords(keep: %q, absorb: %q) { hiveId } }`, plain, lettered))

	h.Configure(things("{fields: {zip: integer}}"))
	h.Do(fmt.Sprintf(`mutation { undo(integrationKey: "shop", since: %q) { __typename } }`, since))
	h.Do(fmt.Sprintf(`mutation { unmergeRecord(hiveId: %q) { __typename } }`, lettered))
	h.Record(padded, "data").At("data").Is(`{"zip": 456}`)
	h.Record(lettered, "data").At("data").Is(`{}`)

	h.Do(`mutation($d: JSON!) { saveDraft(document: $d) { version } }`, hubtest.Vars{"d": texts})
	h.Do(`{ previewDraft { values { hiveId } } }`).At("values.#.hiveId").Is(fmt.Sprintf(`[%q, %q]`, padded, lettered))
	h.Do(`mutation { publishDraft(redecide: true) { version } }`)
	for thing, zip := range map[string]string{padded: "00456", lettered: "AB1", plain: "77"} {
		h.Record(thing, "data").At("data").Is(`{"zip": "` + zip + `"}`)
	}
}
