package hub_test

import (
	"testing"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

// PostgreSQL refuses a statement that has the character in it.
func TestAnIDWithTheNullCharacterFindsNothing(t *testing.T) {
	shop := hubtest.Start(t, waitingOrders).WithKey(hub.Integration, "shop")
	id := hubtest.Vars{"id": "a\x00b"}
	shop.Do(`query($id: String!) { recordByExternalId(integrationKey: "shop", shape: "Order", externalId: $id) { hiveId } }`, id).Is(`null`)
	shop.Do(`query($id: String!) { records(shape: "Order", search: $id) { totalCount } }`, id).Is(`{"totalCount": 0}`)
}
