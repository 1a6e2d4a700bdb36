package hub_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store/storetest"
)

const day = 24 * time.Hour

func wantRows(t *testing.T, h *hubtest.Hub, from string, want int) {
	t.Helper()
	if got := storetest.Count(t, h.Database(), from); got != want {
		t.Errorf("%s: %d rows, want %d", from, got, want)
	}
}

func TestSettledMessagesAndSessionsExpireAndTheRestStays(t *testing.T) {
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock)
	h.Request(http.MethodPost, "/session", `{"token": "`+hubtest.AdminToken+`"}`)
	order := h.Put("shop", "Order", `{"externalId": "o", "note": "first"}`, hubtest.Vars{"messageId": "m"})
	h.Do(sendOrders, orders(`{"unknown": 1}`, `{"unknown": 2}`, `{"externalId": "w", "customer": "c"}`))
	h.Do(`mutation { discardMessage(id: 3) { id } }`)
	h.Do(sendOrders, orders(slices.Repeat([]string{`{"externalId": "o", "note": "second"}`}, 1000)...)) // more than one step takes
	wantRows(t, h, "sessions", 1)

	h.Advance(hub.DefaultRetention - time.Hour)
	h.Put("shop", "Order", `{"externalId": "late"}`)
	wantRows(t, h, "messages", 1005)
	h.Advance(2 * time.Hour)
	h.Do(`{ messages { nodes { id status } } }`).At("nodes").
		Is(`[{"id": "1005", "status": "ACCEPTED"}, {"id": "4", "status": "WAITING"}, {"id": "2", "status": "REJECTED"}]`)
	wantRows(t, h, "sessions", 0)
	wantRows(t, h, "revisions WHERE is_repeat", 1)
	h.Record(order, "data history { version } lineage { field }").Is(`{"data": {"note": "second"}, "history": [{"version": 2}, {"version": 1}], "lineage": [{"field": "note"}]}`)
	h.Send("shop", "Order", `{"externalId": "o"}`, hubtest.Vars{"messageId": "m"}).At("status").Is(`"ACCEPTED"`)
}

func TestJudgingAgainGivesTheSameOnceRepeatsHaveExpired(t *testing.T) {
	const authority = "{type: text, authority: {strategy: LATEST_RECORD}}"
	h := hubtest.Start(t, `{shapes: {Thing: {fields: {a: `+authority+`, b: `+authority+`}}}, integrations: {shop: {}, erp: {}}}`, hubtest.FakeClock)
	say := func(sender, month, fields string) string {
		return h.Put(sender, "Thing", `{"externalId": "t", "updatedAt": "2025-`+month+`-01T00:00:00Z", `+fields+`}`)
	}
	keep := say("shop", "01", `"a": "shop", "b": "shop"`)
	say("shop", "02", `"a": "shop"`)
	say("shop", "09", `"a": "shop"`)
	say("shop", "03", `"a": "shop"`) // It came later, but says less.
	say("shop", "04", `"b": "shop"`)
	say("shop", "08", `"b": "shop"`) // It is the newest, but speaks of another field.
	absorb := say("erp", "06", `"a": "erp", "b": "erp"`)
	wantRows(t, h, "revisions WHERE is_repeat", 5)

	h.Advance(hub.DefaultRetention + day)
	wantRows(t, h, "revisions WHERE is_repeat", 3)
	h.Do(`mutation($k: ID!, $a: ID!) { mergeRecords(keep: $k, absorb: $a) { data } }`, hubtest.Vars{"k": keep, "a": absorb}).At("data").Is(`{"a": "shop", "b": "shop"}`)
}
