package hub_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

func TestTheSearchIndexFollowsSteadyTrafficAndWaitsOutABulkLoad(t *testing.T) {
	h, sent := hubtest.Start(t, waitingOrders, hubtest.FakeClock), 0
	sendIn := func(span time.Duration) {
		batch := make([]string, 300)
		for i := range batch {
			sent++
			batch[i] = fmt.Sprintf(`{"externalId": %d}`, sent)
		}
		h.Do(sendOrders, orders(batch...))
		h.Advance(span)
	}
	h.Advance(time.Second)
	sendIn(time.Second)
	wantRows(t, h, "record_words", 300)
	sendIn(10 * time.Millisecond)
	wantRows(t, h, "record_words", 300)
	h.Advance(time.Second)
	wantRows(t, h, "record_words", 600)
}
