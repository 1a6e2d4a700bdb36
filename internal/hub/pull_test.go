package hub_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

func TestClaimingNoticesDoesNotLoadTheirMessagesPayloads(t *testing.T) {
	const count, size = 8, 2 << 20
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock)
	for range count {
		h.Send("shop", "Invoice", `{"note": "`+strings.Repeat("x", size)+`"}`)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	h.Do(`mutation { claimDeliveries(integrationKey: "shop") { id } }`).At("#").Is("8")
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > count*size/2 {
		t.Errorf("the claim took %d bytes", used)
	}
}

func TestAWaitingClaimGetsNothingOnceItsKeyIsRevoked(t *testing.T) {
	h := hubtest.Start(t, `{shapes: {Thing: {fields: {code: text}}}, integrations: {erp: {}, shop: {shapes: {Thing: {subscribe: ALL, sees: ALL}}}}}`)
	key := h.Do(`mutation { createApiKey(role: INTEGRATION, integrationKey: "shop") { id token } }`)
	caller, err := h.Core.Authenticate(t.Context(), key.At("token").Str)
	if err != nil {
		t.Fatal(err)
	}
	refusal := make(chan error)
	go func() {
		_, err := h.Core.Claim(t.Context(), caller, hub.DeliveryRequest{IntegrationKey: "shop", Count: 1, Lease: time.Hour, Wait: time.Minute})
		refusal <- err
	}()
	h.Do(`mutation($id: ID!) { revokeApiKey(id: $id) { id } }`, hubtest.Vars{"id": key.At("id").Str})
	h.Put("erp", "Thing", `{"externalId": 1, "code": "K"}`)
	if err := <-refusal; fault.CodeOf(err) != fault.Unauthenticated {
		t.Errorf("the claim ended with %v", err)
	}
	h.Do(`mutation { claimDeliveries(integrationKey: "shop") { action } }`).Is(`[{"action": "CREATE"}]`)
}
