package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

func TestLargeRecordsAreWorkedThroughInPortions(t *testing.T) {
	const document = `{shapes: {Scan: {fields: {name: {type: text%s}, image: text}}}, integrations: {erp: {}, shop: {%s}}}`
	h := hubtest.Start(t, fmt.Sprintf(document, "", ""), hubtest.FakeClock)
	for n := range 4 {
		id := h.Put("erp", "Scan", fmt.Sprintf(`{"externalId": %d, "name": "first", "image": %q}`, n, strings.Repeat("x", 9<<20)))
		h.Put("shop", "Scan", fmt.Sprintf(`{"hiveId": %q, "name": "second"}`, id))
	}
	const list = `query($after: String) { records(shape: "Scan", after: $after) { nodes { version } pageInfo { hasNextPage endCursor } } }`
	page := h.Do(list)
	page.At("[nodes.#,pageInfo.hasNextPage]").Is(`[3, true]`)
	h.Do(list, hubtest.Vars{"after": page.At("pageInfo.endCursor").Str}).At("[nodes.#,pageInfo.hasNextPage]").Is(`[1, false]`)

	h.Do(`mutation($d: JSON!) { applyConfig(document: $d, redecide: true) { isPublished } }`, hubtest.Vars{
		"d": fmt.Sprintf(document, ", authority: {strategy: SELECTED_SOURCE, source: erp}", "shapes: {Scan: {subscribe: ALL, sees: [name]}}"),
	})
	h.Advance(time.Minute)
	h.Do(`{ records(shape: "Scan", search: "first") { totalCount } }`).Is(`{"totalCount": 4}`)
	h.Do(`mutation { claimDeliveries(integrationKey: "shop") { payload } }`).At("#.payload.data.name").Is(`["first", "first", "first", "first"]`)
}
