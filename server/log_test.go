package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hubtest"
)

// startWithLog has one message a second: accepted, two that wait for product A, one that waits for B, and two rejected.
func startWithLog(t *testing.T) *hubtest.Hub {
	t.Helper()
	h := hubtest.Start(t, company, hubtest.FakeClock)
	for i, message := range [][3]string{
		{"erp", "Product", `{"sku": "K"}`},
		{"shop", "Order", `{"externalId": "1", "lines": [{"product": "A"}]}`},
		{"shop", "Order", `{"externalId": "2", "lines": [{"product": "A"}, {"product": "A"}]}`},
		{"shop", "Order", `{"externalId": "3", "lines": [{"product": {"externalId": "A", "sku": "B"}}]}`},
		{"shop", "Order", `{"externalId": "4", "previous": "0"}`},
		{"erp", "Product", `{"sku": "L", "price": "much"}`},
	} {
		h.Advance(time.Second)
		h.Send(message[0], message[1], message[2], hubtest.Vars{"messageId": fmt.Sprint("m", i+1)})
	}
	return h
}

func wantLog(h *hubtest.Hub, filter string, ids ...string) {
	for _, payload := range []string{"", "payload"} {
		h.Do(`{ messages(filter: {` + filter + `}) { totalCount nodes { id ` + payload + ` } } }`).At("[totalCount,nodes.#.id]").
			Is(fmt.Sprintf(`[%d, %s]`, len(ids), strings.ReplaceAll(fmt.Sprintf("%q", ids), " ", ",")))
	}
}

func TestTheLogIsFiltered(t *testing.T) {
	h := startWithLog(t)
	wantLog(h, ``, "6", "5", "4", "3", "2", "1")
	wantLog(h, `integrationKey: "erp"`, "6", "1")
	wantLog(h, `status: ACCEPTED`, "1")
	wantLog(h, `status: REJECTED, shape: "Order"`, "5")
	wantLog(h, `messageId: "m2"`, "2")
	wantLog(h, `messageId: "m6"`, "6")
	wantLog(h, `problemCode: INVALID_VALUE`, "6")
	wantLog(h, `node: "Order.lines.product"`, "4", "3", "2")
	wantLog(h, `since: "2026-03-02T12:00:02Z", until: "2026-03-02T12:00:04Z"`, "3", "2")
	wantLog(h, `since: "2030-01-01T00:00:00Z"`)
	wantLog(h, `until: "2020-01-01T00:00:00Z"`)

	const page = `query($after: String) { messages(first: 4, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }`
	first := h.Do(page)
	first.At("pageInfo.hasNextPage").Is(`true`)
	h.Do(page, hubtest.Vars{"after": first.At("pageInfo.endCursor").Str}).At("[nodes.#.id,pageInfo.hasNextPage]").Is(`[["2", "1"], false]`)
}

func TestWaitingMessagesAreGroupedByWhatTheyLack(t *testing.T) {
	h := startWithLog(t)
	groups := h.Do(`{ waitingGroups(integrationKey: "shop") { id shape identifier count } }`)
	groups.At("#.[shape,identifier,count]").Is(`[["Product", "externalId \"A\"", 2], ["Product", "externalId \"A\", sku \"B\"", 1]]`)
	wantLog(h, "waitingGroup: "+groups.At("1.id").Raw, "4")

	h.Do(`mutation { discardMessages(filter: {waitingGroup: ` + groups.At("0.id").Raw + `}) { total } }`).Is(`{"total": 2}`)
	wantLog(h, `status: DISCARDED`, "3", "2")
	wantLog(h, `status: WAITING`, "4")
}

func TestAllThatFitAFilterAreReplayed(t *testing.T) {
	h := startWithLog(t)
	late := make([]hubtest.Vars, 300) // more than one round
	for i := range late {
		late[i] = hubtest.Vars{"meta": hubtest.Vars{"integrationKey": "shop", "shape": "Order"}, "data": hubtest.Vars{"externalId": 100 + i, "previous": "0"}}
	}
	h.Do(`mutation($m: [MessageInput!]!) { ingestBatch(messages: $m) { id } }`, hubtest.Vars{"m": late})
	h.Put("shop", "Order", `{"externalId": "0"}`)

	h.Do(`mutation { replayMessages(filter: {integrationKey: "shop"}) { total counts { accepted waiting rejected } } }`).
		Is(`{"total": 304, "counts": {"accepted": 301, "waiting": 3, "rejected": 0}}`)
	wantLog(h, `status: REJECTED`, "6")
	h.Refused(fault.Invalid, `mutation { discardMessages(filter: {status: ACCEPTED}) { total } }`)
}

func TestTheOverviewFollowsTheLog(t *testing.T) {
	h := startWithLog(t)
	const overview = `{ overview(steps: 3, stepSeconds: 4) { traffic { at counts { accepted waiting rejected } }
		integrations { health waiting recent { accepted } } attention { kind summary } } }`
	const traffic = "traffic.#.counts.[accepted,waiting,rejected]"

	before := h.Do(overview)
	before.At("traffic.2.at").Is(`"2026-03-02T12:00:04Z"`)
	before.At(traffic).Is(`[[0, 0, 0], [1, 2, 0], [0, 1, 2]]`)
	before.At("integrations.#.[health,waiting,recent.accepted]").Is(`[["FAILING", 0, 1], ["FAILING", 3, 0], ["QUIET", 0, 0]]`)
	before.At("attention.#.summary").Is(`["1 rejected message from erp.", "1 rejected message from shop.", "3 waiting messages from shop.", "crm has no key yet."]`)

	h.Put("shop", "Product", `{"externalId": "A"}`)
	h.Do(`mutation { discardMessages(filter: {status: REJECTED}) { total } }`)
	h.Do(failOrder)
	h.Advance(4 * time.Second)
	h.Put("crm", "Product", `{"sku": "K"}`)
	after := h.Do(overview)
	after.At(traffic).Is(`[[3, 0, 0], [2, 0, 0], [1, 0, 0]]`)
	after.At("integrations.#.health").Is(`["HEALTHY", "HEALTHY", "HEALTHY"]`)
	after.At("attention.#.kind").Is(`["UNPUBLISHED_DRAFT"]`)
}
