package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

const customersWithKeys = `
shapes:
  Customer: {fields: {name: text, email: email, note: text}, keys: [%s]}
  Order: {fields: {customer: {ref: Customer}}}
integrations: {erp: {}, shop: {}, crm: {}}`

func TestAKeyThatIsAddedDuringAMergeFindsEachSide(t *testing.T) {
	h := hubtest.Start(t, fmt.Sprintf(customersWithKeys, ""))
	ann, bob := h.Put("erp", "Customer", `{"externalId": 1, "name": "Ann"}`), h.Put("erp", "Customer", `{"externalId": 2, "name": "Bob"}`)
	h.Do(mergeTwo, hubtest.Vars{"keep": ann, "absorb": bob})
	h.Put("erp", "Customer", `{"externalId": 2, "email": "bob@x"}`)
	h.Put("shop", "Customer", `{"externalId": "early", "hiveId": "`+ann+`", "email": "bob@x"}`)
	h.Configure(fmt.Sprintf(customersWithKeys, "{fields: [email]}"))
	h.Put("shop", "Customer", `{"email": "bob@x", "note": "Bob's"}`)
	order := h.Put("shop", "Order", `{"externalId": 1, "customer": {"email": "bob@x"}}`)
	h.Do(unmergeOne, hubtest.Vars{"absorb": bob})
	h.Record(ann, "data").At("data").Is(`{"name": "Ann"}`)
	h.Record(bob, "data").At("data.note").Is(`"Bob's"`)
	h.Record(order, "data").At("data.customer.hiveId").Is(`"` + bob + `"`)
}

func TestAKeyThatWasHalfChangedDuringAMergeFindsItsSide(t *testing.T) {
	for otherHalf, erpsName := range map[string]string{"has a losing claim": "Bob", "is pinned": "Bbo"} {
		t.Run("the other half "+otherHalf, func(t *testing.T) {
			h := hubtest.Start(t, fmt.Sprintf(customersWithKeys, "{fields: [name, email]}"))
			ann := h.Put("erp", "Customer", `{"externalId": 1, "name": "Ann", "email": "ann@x"}`)
			bob := h.Put("erp", "Customer", `{"externalId": 2, "name": "`+erpsName+`", "email": "bob@x"}`)
			if otherHalf == "is pinned" {
				h.Do(`mutation { pinValue(hiveId: "` + bob + `", field: "name", value: "Bob") { version } }`)
			} else {
				h.Put("crm", "Customer", `{"externalId": 2, "hiveId": "`+bob+`", "name": "Robert", "updatedAt": "2020-01-01T00:00:00Z"}`)
			}
			h.Do(mergeTwo, hubtest.Vars{"keep": ann, "absorb": bob})
			h.Put("erp", "Customer", `{"externalId": 2, "email": "new@x"}`)
			h.Put("shop", "Customer", `{"name": "Bob", "email": "new@x", "note": "Bob's"}`)
			order := h.Put("shop", "Order", `{"externalId": 1, "customer": {"name": "Bob", "email": "new@x"}}`)
			h.Do(unmergeOne, hubtest.Vars{"absorb": bob})
			h.Record(ann, "data").At("data").Is(`{"name": "Ann", "email": "ann@x"}`)
			h.Record(bob, "data").At("data.note").Is(`"Bob's"`)
			h.Record(order, "data").At("data.customer.hiveId").Is(`"` + bob + `"`)
		})
	}
}

func TestAnErasureFindsByAnEndedKeyOnlyWhatCameWhileTheRecordHadItsValue(t *testing.T) {
	h := hubtest.Start(t, fmt.Sprintf(customersWithKeys, "{fields: [email]}"))
	names := map[string]string{}
	reject := func(shape, data, namesLeft string) { names[h.Send("shop", shape, data).At("id").Str] = namesLeft }
	bob := h.Put("shop", "Customer", `{"externalId": 2, "name": "Bob", "email": "home@x"}`)
	reject("Customer", `{"email": "home@x", "name": "Bob", "nope": 1}`, `["Bob"]`)
	h.Put("shop", "Customer", `{"externalId": 2, "email": "bob@x"}`)

	ann := h.Put("erp", "Customer", `{"externalId": 1, "name": "Ann", "email": "home@x"}`)
	reject("Customer", `{"email": "home@x", "name": "Ann", "nope": 1}`, `[]`)
	reject("Customer", `{"hiveId": "oops", "email": "home@x", "name": "Ann"}`, `[]`)
	reject("Customer", `{"emial": "home@x", "name": "Ann"}`, `[]`)
	reject("Order", `{"externalId": 1, "custmer": {"email": "home@x", "name": "Ann"}}`, `[]`)
	reject("Customer", `{"externalId": 2, "email": "home@x", "name": "Bob", "nope": 1}`, `["Bob"]`)
	reject("Customer", `{"hiveId": "`+bob+`", "email": "home@x", "name": "Bob", "nope": 1}`, `["Bob"]`)
	reject("Customer", `{"email": "eve@x", "name": "Eve", "referredBy": "home@x"}`, `["Eve"]`)
	h.Put("erp", "Customer", `{"externalId": 1, "email": "ann@x"}`)
	reject("Customer", `{"email": "home@x", "name": "Cy", "nope": 1}`, `["Cy"]`)

	h.Configure(fmt.Sprintf(customersWithKeys, ""))
	reject("Customer", `{"email": "ann@x", "name": "Di", "nope": 1}`, `["Di"]`)
	h.Do(`mutation { eraseRecord(hiveId: "` + ann + `") }`)
	for message, left := range names {
		h.Message(message, "payload").At("[payload.data.name,payload.data.custmer.name]").Is(left)
	}
}

func TestAnEndedKeysValueIsOfTheSideThatBroughtItToAWrongMerge(t *testing.T) {
	for erased, left := range map[string]string{"ann": `["Bob"]`, "bob": `[]`} {
		h := hubtest.Start(t, fmt.Sprintf(customersWithKeys, "{fields: [email]}"))
		ids := map[string]string{}
		for _, name := range []string{"ann", "bob"} {
			ids[name] = h.Put("erp", "Customer", fmt.Sprintf(`{"externalId": %q, "email": "%[1]s@x"}`, name))
		}
		h.Do(mergeTwo, hubtest.Vars{"keep": ids["ann"], "absorb": ids["bob"]})
		rejected := h.Send("shop", "Customer", `{"email": "bob@x", "name": "Bob", "nope": 1}`).At("id").Str
		h.Do(unmergeOne, hubtest.Vars{"absorb": ids["bob"]})
		h.Configure(fmt.Sprintf(customersWithKeys, ""))
		h.Do(`mutation { eraseRecord(hiveId: "` + ids[erased] + `") }`)
		h.Message(rejected, "payload").At("[payload.data.name]").Is(left)
	}
}

func TestAnErasureFindsAKeyValueFromBeforeItsFieldWasRetyped(t *testing.T) {
	const document = "{shapes: {Customer: {fields: {contact: %s, name: text}, keys: [%s]}}, integrations: {erp: {}}}"
	for _, key := range []string{"{fields: [contact]}", ""} {
		h := hubtest.Start(t, fmt.Sprintf(document, "text", "{fields: [contact]}"))
		ann := h.Put("erp", "Customer", `{"externalId": 1, "contact": "Ann@Home.de"}`)
		rejected := h.Send("erp", "Customer", `{"contact": "Ann@Home.de", "name": "Ann", "nope": 1}`).At("id").Str
		h.Configure(fmt.Sprintf(document, "email", key))
		h.Put("erp", "Customer", `{"externalId": 1, "contact": "ann@work.de"}`)
		h.Do(`mutation { eraseRecord(hiveId: "` + ann + `") }`)
		h.Message(rejected, "payload").At("payload").Is("null")
	}
}

func TestAnUndoListsAJoinThroughAKeyThatHasEndedSince(t *testing.T) {
	h := hubtest.Start(t, fmt.Sprintf(customersWithKeys, "{fields: [email]}"), hubtest.FakeClock)
	h.Put("erp", "Customer", `{"externalId": 1, "name": "Ann", "email": "ann@x"}`)
	h.Advance(time.Hour)
	since := h.Now().Add(-time.Minute).Format(time.RFC3339)
	h.Put("erp", "Customer", `{"externalId": 1, "email": "bob@x"}`)
	h.Put("shop", "Customer", `{"externalId": 9, "email": "bob@x", "name": "Bob"}`)
	h.Configure(fmt.Sprintf(customersWithKeys, ""))
	h.Do(`mutation { undo(integrationKey: "erp", since: "` + since + `") { reviewCount } }`).At("reviewCount").Is("1")
}

func TestAKeyThatHadEndedSendsNoMessageToTheWrongSide(t *testing.T) {
	const document = "{shapes: {Customer: {fields: {email: email, phone: text, note: text}, keys: [{fields: [email]}, %s]}}, integrations: {erp: {}, shop: {}}}"
	for _, phoneKey := range []string{"", "{fields: [phone], ignore: ['000']}"} {
		h := hubtest.Start(t, fmt.Sprintf(document, "{fields: [phone]}"))
		h.Configure(fmt.Sprintf(document, phoneKey))
		ann, bob := h.Put("erp", "Customer", `{"externalId": 1, "email": "ann@x", "phone": "000"}`), h.Put("erp", "Customer", `{"externalId": 2, "email": "bob@x"}`)
		h.Do(mergeTwo, hubtest.Vars{"keep": ann, "absorb": bob})
		h.Put("shop", "Customer", `{"email": "bob@x", "phone": "000", "note": "Bob's"}`)
		h.Do(unmergeOne, hubtest.Vars{"absorb": bob})
		h.Record(ann, "data").At("data").Is(`{"email": "ann@x", "phone": "000"}`)
		h.Record(bob, "data").At("data.note").Is(`"Bob's"`)
	}
}

func TestWhatWasSentByKeyReturnsAfterTheKeyHasChanged(t *testing.T) {
	const document = "{shapes: {Product: {fields: {sku: %s, price: integer}, keys: [%s]}, Order: {fields: {product: {ref: Product}}}}, integrations: {erp: {}, shop: {}}}"
	for _, changed := range []string{
		fmt.Sprintf(document, "text", "{fields: [sku], ignoreCase: true}"),
		fmt.Sprintf(document, "email", "{fields: [sku]}"),
		fmt.Sprintf(document, "text", "{fields: [price]}"),
		fmt.Sprintf(document, "text", "{fields: [sku], ignore: [B@x]}"),
		fmt.Sprintf(document, "text", ""),
	} {
		h := hubtest.Start(t, fmt.Sprintf(document, "text", "{fields: [sku]}"))
		kept, absorbed := h.Put("erp", "Product", `{"externalId": 1, "sku": "A@x"}`), h.Put("erp", "Product", `{"externalId": 2, "sku": "B@x"}`)
		h.Do(mergeTwo, hubtest.Vars{"keep": kept, "absorb": absorbed})
		orders := []string{h.Put("shop", "Order", `{"externalId": 1, "product": {"sku": "B@x"}}`)}
		h.Put("shop", "Product", `{"sku": "B@x", "price": 99}`)
		h.Configure(changed)
		if strings.Contains(changed, "[sku]") && !strings.Contains(changed, "B@x") {
			orders = append(orders, h.Put("shop", "Order", `{"externalId": 2, "product": {"sku": "B@x"}}`))
		}
		h.Do(unmergeOne, hubtest.Vars{"absorb": absorbed})
		for _, order := range orders {
			h.Record(order, "data").At("data.product.hiveId").Is(`"` + absorbed + `"`)
		}
		h.Record(absorbed, "data").At("data.price").Is("99")
		h.Record(kept, "data").At("data").Is(`{"sku": "A@x"}`)
	}
}
