package server_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
)

const numberedCustomers = `
shapes:
  Customer: {fields: {number: text, country: text}, keys: [{fields: [number]}]}
integrations: {erp: {}, shop: {}, crm: {}}`

func TestWhatWasSaidByKeyAloneReturnsWithThatKey(t *testing.T) {
	for _, shopKnows := range [][]string{{"T", "U"}, {"T"}, {"U"}, {}} {
		h := hubtest.Start(t, numberedCustomers)
		customer := func(sender, number string) string {
			return h.Put(sender, "Customer", fmt.Sprintf(`{"externalId": %q, "number": %[1]q, "country": "old"}`, number))
		}
		kept, absorbed := customer("erp", "T"), customer("erp", "U")
		for _, number := range shopKnows {
			customer("shop", number)
		}
		repair(h, `mergeRecords(keep: %q, absorb: %q) { version }`, kept, absorbed)
		agreed := h.Record(kept, "data").At("data.number").Str
		h.Put("shop", "Customer", fmt.Sprintf(`{"number": %q, "country": "new"}`, agreed))
		repair(h, `unmergeRecord(hiveId: %q) { version }`, absorbed)
		for number, record := range map[string]string{"T": kept, "U": absorbed} {
			h.Record(record, "data").At("data").Is(fmt.Sprintf(`{"number": %q, "country": %q}`, number, map[bool]string{true: "new", false: "old"}[number == agreed]))
		}
	}
}

func startWithSharers(t *testing.T) (h *hubtest.Hub, first, second string) {
	t.Helper()
	h = hubtest.Start(t, numberedCustomers)
	first = h.Put("erp", "Customer", `{"externalId": 1, "number": "A"}`)
	second = repair(h, `keepApart(messageId: %q) { hiveId }`, h.Send("erp", "Customer", `{"externalId": 2, "number": "A"}`).At("id").Str).At("hiveId").Str
	return h, first, second
}

func TestSharersAreCountedAgainWhenTheKeysChange(t *testing.T) {
	h, first, _ := startWithSharers(t)
	h.Configure(strings.Replace(numberedCustomers, "[{fields: [number]}]", "[]", 1))
	h.Put("erp", "Customer", `{"externalId": 2, "number": "B"}`)
	h.Put("erp", "Customer", `{"externalId": 3, "number": "A"}`)
	h.Configure(numberedCustomers)

	h.Put("erp", "Customer", `{"externalId": 3, "number": "C"}`)
	h.Send("crm", "Customer", `{"number": "A"}`).At("hiveId").Is(strconv.Quote(first))
}

func TestAnErasureReachesAMessageThatHasOnlyItsSharedKeyValue(t *testing.T) {
	h, first, second := startWithSharers(t)
	rejected := h.Send("crm", "Customer", `{"number": "A", "country": "NZ"}`).At("id").Str
	repair(h, `eraseRecord(hiveId: %q)`, first)

	h.Message(rejected, "payload").Is(`{"payload": null}`)
	h.Send("crm", "Customer", `{"number": "A"}`).At("hiveId").Is(strconv.Quote(second))
}

func TestAKeyValueFindsItsRecordAgainOnceAllThatShareItAreMerged(t *testing.T) {
	h, first, second := startWithSharers(t)
	third := h.Put("erp", "Customer", `{"externalId": 3, "number": "A"}`)

	repair(h, `mergeRecords(keep: %q, absorb: %q) { version }`, first, second)
	problem := h.Send("crm", "Customer", `{"number": "A"}`).At("problems.0")
	problem.At("code").Is(`"MISSING_IDENTIFIER"`)
	if sentence := problem.At("message").Str; !strings.Contains(sentence, `number "A" is marked as shared`) {
		t.Errorf("got %s", sentence)
	}

	repair(h, `mergeRecords(keep: %q, absorb: %q) { version }`, first, third)
	h.Send("crm", "Customer", `{"number": "A"}`).At("hiveId").Is(strconv.Quote(first))
}
