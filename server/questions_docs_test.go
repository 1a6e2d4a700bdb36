package server_test

import (
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/testkit"
)

func TestTheDocumentedQueriesFindTheirRecord(t *testing.T) {
	blocks := append(testkit.Blocks(t, "../docs/queries.md"), testkit.Blocks(t, "../docs/query-reference.md")...)
	h := hubtest.Start(t, blocks[0].Text+"integrations: {erp: {}}")
	h.Put("erp", "Order", `{"externalId": 1, "placed": "2025-01-31", "paidAt": "2025-01-31T23:30:00Z", "freight": 100,
		"lines": [{"price": 2, "quantity": 3}], "customer": {"externalId": 1, "name": "Große Bäckerei", "country": "Germany"}}`)
	for _, block := range blocks[1:] {
		client := h.Client
		if !strings.Contains(block.Text, "shape:") {
			client = h.At("/graphql/data")
		}
		if answer := client.Do(block.Text); !answer.At("nodes.0").Exists() && !answer.At("0").Exists() {
			t.Errorf("%s found nothing: %s", block.Text, answer.Raw)
		}
	}
}
