package server_test

import (
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
)

func TestAnAmbiguousMatchAdvisesWhatWouldSettleIt(t *testing.T) {
	h := hubtest.Start(t, `{shapes: {Product: {fields: {sku: text, ean: text}, keys: [{fields: [sku]}, {fields: [ean]}]}}, integrations: {erp: {}, shop: {}}}`)
	h.Put("erp", "Product", `{"externalId": 1, "sku": "A"}`)
	h.Put("erp", "Product", `{"externalId": 2, "sku": "B", "ean": "b"}`)
	h.Put("shop", "Product", `{"externalId": 3, "sku": "C"}`)
	for _, c := range []struct {
		sender, data     string
		merge, keepApart bool
	}{
		{"erp", `{"externalId": [1, 2]}`, true, false},
		{"erp", `{"sku": "A", "ean": "b"}`, false, false},
		{"shop", `{"sku": "A", "ean": "b"}`, true, false},
		{"erp", `{"externalId": 1, "sku": "C"}`, true, true},
		{"erp", `{"externalId": 1, "sku": "B"}`, false, true},
	} {
		sent := h.Send(c.sender, "Product", c.data)
		sent.At("problems.#.code").Is(`["AMBIGUOUS_MATCH"]`)
		advice := h.Message(sent.At("id").Str, "problems { message }").At("problems.0.message").Str
		if strings.Contains(advice, "merge") != c.merge || strings.Contains(advice, "keep them apart") != c.keepApart {
			t.Errorf("%+v: got %s", c, advice)
		}
		if c.keepApart {
			h.Do(`mutation($id: ID!) { keepApart(messageId: $id) { status } }`, hubtest.Vars{"id": sent.At("id").Str}).At("status").Is(`"ACCEPTED"`)
		}
	}
}
