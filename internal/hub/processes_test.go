package hub_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store/storetest"
)

// startTwo starts two hubs that share nothing but their database.
func startTwo(t *testing.T, configuration string) (first, second *hubtest.Hub) {
	t.Helper()
	storetest.NeedPostgres(t)
	first = hubtest.Start(t, configuration, hubtest.FakeClock)
	return first, hubtest.Start(t, "", hubtest.FakeClock, hubtest.On(first.Database()))
}

func TestMessagesThatRaceThroughTwoProcessesMakeOneRecord(t *testing.T) {
	first, second := startTwo(t, waitingOrders)
	var senders sync.WaitGroup
	for sender, h := range map[string]*hubtest.Hub{"shop": first, "crm": second} {
		senders.Go(func() {
			for n := range 30 {
				h.Put(sender, "Customer", fmt.Sprintf(`{"externalId": %d, "email": "%[1]d@example.test"}`, n))
			}
		})
	}
	senders.Wait()
	wantRows(t, first, "records", 30)
	wantRows(t, first, "external_identities", 60)
}

func TestAMessageThatWaitsInOneProcessIsWokenByTheOther(t *testing.T) {
	first, second := startTwo(t, waitingOrders)
	id := first.Send("shop", "Order", orderOfC).At("id").Str
	second.Put("shop", "Customer", `{"externalId": "c"}`)
	first.Advance(0)
	first.Message(id, "status retries").Is(`{"status": "ACCEPTED", "retries": 0}`)
}

func TestAPublicationAndARevocationTakeEffectInBothProcesses(t *testing.T) {
	first, second := startTwo(t, `{shapes: {Order: {fields: {note: text}}}, integrations: {crm: {}}}`)
	first.Configure(waitingOrders)
	shop := second.As(first.WithKey(hub.Integration, "shop").Token)
	shop.Put("shop", "Customer", `{"externalId": "c"}`)

	first.Do(`mutation($id: ID!) { revokeApiKey(id: $id) { id } }`, hubtest.Vars{"id": first.Do(`{ apiKeys { id } }`).At("0.id").Str})
	shop.Refused(fault.Unauthenticated, `{ viewer { role } }`)
}

func TestTwoProcessesLeaseEachDeliveryOnce(t *testing.T) {
	first, second := startTwo(t, `{shapes: {Order: {fields: {note: text}}}, integrations: {shop: {}, erp: {shapes: {Order: {subscribe: ALL, sees: ALL}}}}}`)
	const count = 60
	for n := range count {
		first.Put("shop", "Order", fmt.Sprintf(`{"externalId": %d, "note": "a"}`, n))
	}
	var leased [2][]string
	var claimers sync.WaitGroup
	for i, h := range []*hubtest.Hub{first, second} {
		claimers.Go(func() {
			for range count / 2 {
				for _, id := range h.Do(`mutation { claimDeliveries(integrationKey: "erp", first: 2) { hiveId } }`).At("#.hiveId").Array() {
					leased[i] = append(leased[i], id.Str)
				}
			}
		})
	}
	claimers.Wait()
	all := slices.Sorted(slices.Values(slices.Concat(leased[:]...)))
	if len(all) != count || len(slices.Compact(all)) != count {
		t.Errorf("they leased %d and %d of %d deliveries", len(leased[0]), len(leased[1]), count)
	}
}
