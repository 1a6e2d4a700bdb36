package server_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
)

func TestTheDocumentedQueriesFindTheirRecord(t *testing.T) {
	page, err := os.ReadFile("../docs/queries.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	h := hubtest.Start(t, blocks[0][1]+"integrations: {erp: {}}")
	h.Put("erp", "Order", `{"externalId": 1, "placed": "2025-01-31", "freight": 100, "lines": [{"price": 2, "quantity": 3}],
		"customer": {"externalId": 1, "name": "Große Bäckerei", "country": "Germany"}}`)
	for _, block := range blocks[1:] {
		client := h.Client
		if !strings.Contains(block[1], "shape:") {
			client = h.At("/graphql/data")
		}
		if answer := client.Do(block[1]); !answer.At("nodes.0").Exists() && !answer.At("0").Exists() {
			t.Errorf("%s found nothing: %s", block[1], answer.Raw)
		}
	}
}
