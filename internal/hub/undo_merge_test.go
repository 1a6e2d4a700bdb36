package hub_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

const mergingCRM = `
shapes:
  Customer: {fields: {email: email, name: text}, keys: [{fields: [email]}]}
  Line: {fields: {recipient: {ref: Customer}}}
  Order:
    fields:
      customer: {ref: Customer}
      payer: {ref: Customer}
      guests: {ref: Customer, list: true}
      lines: {ref: Line, list: true, owned: true}
integrations: {crm: {merges: true}, shop: {}}
`

// withBoInAna runs a test for each way to take back crm's merge of Bo into Ana, after which Bo's email finds Ana.
func withBoInAna(t *testing.T, test func(h *hubtest.Hub, ana, bo string, takeBack func())) {
	for _, way := range []string{"undo", "unmerge"} {
		t.Run(way, func(t *testing.T) {
			h := hubtest.Start(t, mergingCRM, hubtest.FakeClock)
			ana := h.Put("crm", "Customer", `{"externalId": "a", "email": "ana@x.org"}`)
			bo := h.Put("crm", "Customer", `{"externalId": "b", "email": "bo@x.org"}`)
			h.Advance(time.Hour)
			since := h.Now().Add(-time.Minute).Format(time.RFC3339)
			h.Put("crm", "Customer", `{"externalId": ["a", "b"]}`)
			test(h, ana, bo, func() {
				if h.Advance(time.Minute); way == "undo" {
					h.Do(`mutation { undo(integrationKey: "crm", since: "` + since + `") { recordsChanged } }`)
				} else {
					h.Do(unmergeOne, hubtest.Vars{"absorb": bo})
				}
			})
		})
	}
}

func TestReferencesMadeByKeyReturnFromAMessagesMerge(t *testing.T) {
	for _, wait := range []time.Duration{0, hub.DefaultRetention + day} {
		withBoInAna(t, func(h *hubtest.Hub, _, bo string, takeBack func()) {
			var orders []string
			for id := range 4 {
				orders = append(orders, h.Put("shop", "Order",
					fmt.Sprintf(`{"externalId": %d, "customer": {"email": "bo@x.org"}, "lines": [{"recipient": {"email": "bo@x.org"}}]}`, id)))
			}
			h.Advance(wait)
			takeBack()
			for _, order := range orders {
				h.Record(order, "data").At("[data.customer.hiveId,data.lines.0.recipient.hiveId]").Is(fmt.Sprintf(`[%q, %[1]q]`, bo))
			}
		})
	}
}

func TestAListThatNamedBothSidesOfAMergeKeepsAllItsEntries(t *testing.T) {
	withBoInAna(t, func(h *hubtest.Hub, ana, bo string, takeBack func()) {
		h.Put("shop", "Customer", `{"externalId": "s1", "hiveId": "`+ana+`"}`)
		cy := h.Put("shop", "Customer", `{"externalId": "s3", "email": "cy@x.org"}`)
		order := h.Put("shop", "Order", `{"externalId": 1, "guests": [{"email": "bo@x.org"}, "s1", "s3"]}`)
		takeBack()
		h.Record(order, "data").At("data.guests.#.hiveId").Is(fmt.Sprintf(`[%q, %q, %q]`, bo, ana, cy))
	})
}

func TestAReferenceByHiveIDStaysBesideOneThatReturnsByKey(t *testing.T) {
	withBoInAna(t, func(h *hubtest.Hub, ana, bo string, takeBack func()) {
		order := h.Put("shop", "Order", `{"externalId": 1, "customer": {"email": "bo@x.org"}, "payer": {"hiveId": "`+ana+`"}}`)
		takeBack()
		h.Record(order, "data").At("[data.customer.hiveId,data.payer.hiveId]").Is(fmt.Sprintf(`[%q, %q]`, bo, ana))
	})
}

func TestReferencesMadeByKeyReturnFromAChainOfMessagesMerges(t *testing.T) {
	withBoInAna(t, func(h *hubtest.Hub, _, bo string, takeBack func()) {
		order := func(id string) string {
			return h.Put("shop", "Order", `{"externalId": "`+id+`", "customer": {"email": "bo@x.org"}}`)
		}
		early := order("1")
		h.Put("crm", "Customer", `{"externalId": "c"}`)
		h.Put("crm", "Customer", `{"externalId": ["c", "a"]}`)
		late := order("2")
		takeBack()
		for _, order := range []string{early, late} {
			h.Record(order, "data").At("data.customer.hiveId").Is(`"` + bo + `"`)
		}
	})
}

func TestACopyThatWasDeletedAfterAnUndoStaysDeletedThroughRepairs(t *testing.T) {
	h := hubtest.Start(t, mergingCRM, hubtest.FakeClock)
	kept, other := h.Put("crm", "Customer", `{"externalId": 1}`), h.Put("crm", "Customer", `{"externalId": 2}`)
	h.Advance(time.Hour)
	since := h.Now().Add(-time.Minute).Format(time.RFC3339)
	deleted := h.Put("shop", "Customer", `{"externalId": 1}`)
	h.Do(`mutation { undo(integrationKey: "shop", since: "` + since + `") { recordsChanged } }`)
	h.Put("shop", "Customer", `{"externalId": 1, "isDeleted": true}`)
	h.Put("shop", "Customer", `{"externalId": 1, "name": "Late"}`)
	for _, absorbed := range []string{deleted, other} {
		h.Do(mergeTwo, hubtest.Vars{"keep": kept, "absorb": absorbed})
	}
	h.Do(unmergeOne, hubtest.Vars{"absorb": other})
	h.Record(kept, "identities { integrationKey isDeleted }").At(`identities.#(integrationKey=="shop").isDeleted`).Is("true")
}
