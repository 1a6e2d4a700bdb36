package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

const (
	pricedThings = "{shapes: {Thing: {fields: {sku: text, price: {type: integer, authority: {%s}}}, keys: [{fields: [sku]}]}}, integrations: {erp: {}, shop: {}, crm: {%s}}}"
	byTheERP     = "strategy: SELECTED_SOURCE, source: erp"
)

// startWithAKeptPrice gives a thing whose price is the shop's 12, although the ERP, which said 10, has become its source.
func startWithAKeptPrice(t *testing.T) (h *hubtest.Hub, thing string) {
	t.Helper()
	h = hubtest.Start(t, fmt.Sprintf(pricedThings, "", ""))
	thing = h.Put("erp", "Thing", `{"externalId": 1, "sku": "A", "price": 10}`)
	h.Put("shop", "Thing", `{"externalId": 1, "sku": "A", "price": 12}`)
	h.Configure(fmt.Sprintf(pricedThings, byTheERP, ""))
	h.Restart()
	return h, thing
}

func TestARepairRedecidesNothingThatAnEarlierAuthorityDecided(t *testing.T) {
	h, thing := startWithAKeptPrice(t)
	repair := func(call string, args ...any) {
		t.Helper()
		h.Do("mutation { " + fmt.Sprintf(call, args...) + " { __typename } }")
		h.Record(thing, "data").At("data.price").Is(`12`)
	}
	since := time.Now().UTC().Format(time.RFC3339Nano)
	h.Put("erp", "Thing", `{"externalId": 1, "price": 0}`)
	repair(`undo(integrationKey: "erp", since: %q)`, since)

	h.Put("crm", "Thing", `{"externalId": 1, "sku": "A", "price": 5}`)
	repair(`splitRecord(hiveId: %q, integrationKey: "crm", externalId: "1")`, thing)

	other := h.Put("crm", "Thing", `{"externalId": 2, "price": 7}`)
	repair(`mergeRecords(keep: %q, absorb: %q)`, other, thing)
	repair(`unmergeRecord(hiveId: %q)`, thing)

	h.Do(fmt.Sprintf(`mutation { pinValue(hiveId: %q, field: "price", value: 1) { version } }`, thing))
	repair(`unpinValue(hiveId: %q, field: "price")`, thing)
}

func TestAMergeChoosesByTheAuthorityOfItsDay(t *testing.T) {
	h := hubtest.Start(t, fmt.Sprintf(pricedThings, "", ""))
	pair := func(id int) (string, string) {
		data := fmt.Sprintf(`{"externalId": %d, "price": %%d}`, id)
		return h.Put("erp", "Thing", fmt.Sprintf(data, 10)), h.Put("shop", "Thing", fmt.Sprintf(data, 12))
	}
	merge := func(keep, absorb string) hubtest.Value {
		return h.Do(fmt.Sprintf(`mutation { mergeRecords(keep: %q, absorb: %q) { data } }`, keep, absorb)).At("data.price")
	}
	early, earlyTwin := pair(1)
	late, lateTwin := pair(2)
	merge(early, earlyTwin).Is(`12`)
	h.Configure(fmt.Sprintf(pricedThings, byTheERP, ""))
	merge(late, lateTwin).Is(`10`)

	merge(early, h.Put("crm", "Thing", `{"externalId": 1, "sku": "A"}`)).Is(`12`)
	merge(late, h.Put("crm", "Thing", `{"externalId": 2, "sku": "B"}`)).Is(`10`)
}

func TestAMessageThatWaitedKeepsTheVerdictOfTheAuthorityThatJudgedIt(t *testing.T) {
	for sender, want := range map[string]string{"erp": `5`, "crm": `12`} {
		h := hubtest.Start(t, strings.Replace(fmt.Sprintf(pricedThings, "", "sends: []"), "erp: {}", "erp: {sends: []}", 1))
		refused := h.Send(sender, "Thing", `{"sku": "A", "price": 5}`).At("id").Str
		thing := h.Put("shop", "Thing", `{"sku": "A", "price": 12}`)
		h.Configure(fmt.Sprintf(pricedThings, byTheERP, ""))
		h.Do(`mutation($id: ID!) { replayMessage(id: $id) { status } }`, hubtest.Vars{"id": refused}).At("status").Is(`"ACCEPTED"`)
		h.Record(thing, "data").At("data.price").Is(want)
		other := h.Put("shop", "Thing", `{"sku": "B"}`)
		h.Do(fmt.Sprintf(`mutation { mergeRecords(keep: %q, absorb: %q) { data } }`, thing, other)).At("data.price").Is(want)
	}
}

func TestAFieldThatReturnsKeepsWhatItsEarlierAuthorityDecided(t *testing.T) {
	h := hubtest.Start(t, fmt.Sprintf(pricedThings, "", ""))
	thing := h.Put("erp", "Thing", `{"sku": "A", "price": 10}`)
	h.Put("shop", "Thing", `{"sku": "A", "price": 12}`)
	h.Configure(strings.Replace(fmt.Sprintf(pricedThings, "", ""), "price:", "other:", 1))
	h.Configure(fmt.Sprintf(pricedThings, byTheERP, ""))
	other := h.Put("crm", "Thing", `{"sku": "B"}`)
	h.Do(fmt.Sprintf(`mutation { mergeRecords(keep: %q, absorb: %q) { data } }`, thing, other)).At("data.price").Is(`12`)
}

func TestRedecidingEndsTheEarlierAuthorities(t *testing.T) {
	h, thing := startWithAKeptPrice(t)
	h.Do(`mutation($d: JSON!) { saveDraft(document: $d) { version } }`, hubtest.Vars{"d": fmt.Sprintf(pricedThings, "strategy: SELECTED_SOURCE, source: [erp, crm]", "")})
	h.Do(`mutation { publishDraft(redecide: true) { version } }`)
	other := h.Put("crm", "Thing", `{"sku": "B"}`)
	h.Do(fmt.Sprintf(`mutation { mergeRecords(keep: %q, absorb: %q) { data } }`, thing, other)).At("data.price").Is(`10`)
}
