package hub_test

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/server"
)

// startPoisoned starts a hub whose database fails on a record with the word "poison" in it, and returns its log too.
func startPoisoned(t *testing.T) (*hubtest.Hub, *strings.Builder) {
	t.Helper()
	log := new(strings.Builder)
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock, hubtest.With(func(options *hub.Options, _ *server.Options) {
		options.Logger = slog.New(slog.NewTextHandler(log, nil))
	}))
	storetest.RefuseRows(t, h.Database(), "records", "NEW.data LIKE '%poison%'")
	return h, log
}

const sendOrders = `mutation($m: [MessageInput!]!, $dry: Boolean) { ingestBatch(messages: $m, dryRun: $dry) { id status isDuplicate problems { code } } }`

func orders(data ...string) hubtest.Vars {
	var messages []hubtest.Vars
	for _, one := range data {
		messages = append(messages, hubtest.Vars{"meta": hubtest.Vars{"integrationKey": "shop", "shape": "Order"}, "data": hubtest.Raw(one)})
	}
	return hubtest.Vars{"m": messages}
}

func TestAMessageThatCannotBeStoredFailsAlone(t *testing.T) {
	h, log := startPoisoned(t)
	got := h.Do(sendOrders, orders(`{"externalId": 1, "note": "a"}`, `{"externalId": 2, "note": "poison"}`,
		`{"externalId": 3, "customer": "c"}`, `{"externalId": 1, "note": "b"}`, `{"externalId": 4, "note": "poison"}`))
	got.At("#.status").Is(`["ACCEPTED", "REJECTED", "WAITING", "ACCEPTED", "REJECTED"]`)
	got.At("#.id").Is(`["1", "2", "3", "4", "5"]`)
	got.At("1.problems").Is(`[{"code": "INTERNAL"}]`)
	h.Do(`{ records(shape: "Order") { nodes { data } } }`).At("nodes.#.data").Is(`[{"note": "b"}]`)
	if text := log.String(); !strings.Contains(text, "refused") || strings.Contains(text, "poison") {
		t.Errorf("the log must have the cause and no payload: %s", text)
	}
}

func TestNoMessageOfABatchIsStoredAheadOfOneThatMetAnOutage(t *testing.T) {
	h, _ := startPoisoned(t)
	storetest.RunOutOfDisk(t, h.Database(), "records", "NEW.data LIKE '%old%'")
	h.Refused(fault.Unavailable, sendOrders, orders(`{"externalId": 2, "note": "poison"}`, `{"externalId": 1, "note": "old"}`, `{"externalId": 1, "note": "new"}`))
	h.Do(`{ messages { nodes { status } } }`).At("nodes").Is(`[{"status": "REJECTED"}]`)
}

func TestAWaitingMessageThatCannotBeStoredHoldsUpNoOther(t *testing.T) {
	h, _ := startPoisoned(t)
	h.Do(sendOrders, orders(`{"externalId": 1, "customer": "c"}`, `{"externalId": 2, "customer": "c", "note": "poison"}`, `{"externalId": 3, "customer": "c"}`))
	h.Put("shop", "Customer", `{"externalId": "c"}`)
	h.Advance(0)
	for id, status := range []string{"ACCEPTED", "REJECTED", "ACCEPTED"} {
		h.Message(fmt.Sprint(id+1), "status").At("status").Is(`"` + status + `"`)
	}
}

func TestARecordThatCannotBeReadIsNotReportedAsMissing(t *testing.T) {
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock, hubtest.Unchecked, hubtest.With(func(_ *hub.Options, web *server.Options) {
		web.Logger = slog.New(slog.DiscardHandler)
	}))
	id := hubtest.Vars{"id": h.Put("shop", "Customer", `{"externalId": "c"}`)}
	storetest.Exec(t, h.Database(), "UPDATE records SET state = 'x'")
	h.Refused(fault.Internal, `mutation($id: ID!) { eraseRecord(hiveId: $id) }`, id)
	h.Refused(fault.Internal, `mutation($id: ID!) { dismissSuggestion(id: $id) }`, id)
}

func TestABatchOfVeryManyObjectsIsStoredInStepsButIsNoDryRun(t *testing.T) {
	h := hubtest.Start(t, `{shapes: {Tag: {fields: {}}, Order: {fields: {tags: {ref: Tag, list: true}}}}, integrations: {shop: {}}}`, hubtest.FakeClock)
	var data []string
	for i := range 12 {
		data = append(data, fmt.Sprintf(`{"externalId": %d, "tags": [%s"a"]}`, i, strings.Repeat(`"a",`, 9000)))
	}
	h.Do(sendOrders, orders(data[:4]...)).At(`#(status=="ACCEPTED")#.id`).Is(`["1", "2", "3", "4"]`)
	dryRun := orders(data...)
	dryRun["dry"] = true
	h.Refused(fault.TooLarge, sendOrders, dryRun)
}
