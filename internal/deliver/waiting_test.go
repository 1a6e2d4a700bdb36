package deliver_test

import (
	"fmt"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

// processes returns two processes on one database or, where there can be only one, that one twice.
func processes(t *testing.T) [2]*hubtest.Hub {
	t.Helper()
	first := hubtest.Start(t, company("", follows("Product"), ""))
	if os.Getenv("SKEP_TEST_POSTGRES") == "" {
		return [2]*hubtest.Hub{first, first}
	}
	return [2]*hubtest.Hub{first, hubtest.Start(t, "", hubtest.On(first.Database()))}
}

func TestLongPollsShareTheDeliveriesAndEndWhenTheHubDrains(t *testing.T) {
	const count = 60
	both := processes(t)
	ids := make(chan string, 2*count)
	var pollers sync.WaitGroup
	for i := range 6 {
		pollers.Go(func() {
			for core := both[i%2].Core; ; {
				handed, err := core.Claim(t.Context(), admin, hub.DeliveryRequest{IntegrationKey: "shop", Count: 3, Lease: time.Hour, Wait: time.Minute})
				if err != nil {
					t.Error(err)
				}
				if len(handed) == 0 {
					return
				}
				for _, delivery := range handed {
					ids <- delivery.ID.Format(core.HiveIDs())
				}
			}
		})
	}
	for i := range count {
		both[0].Put("erp", "Product", fmt.Sprintf(`{"sku": %d}`, i))
	}
	both[0].Eventually(func() bool { return len(ids) >= count })
	both[0].Core.Drain()
	both[1].Core.Drain()
	pollers.Wait()
	close(ids)
	leases := map[string]int{}
	for id := range ids {
		if leases[id]++; leases[id] > 1 {
			t.Errorf("%s was leased twice", id)
		}
	}
}
