package hub_test

import (
	"runtime"
	"strings"
	"testing"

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
