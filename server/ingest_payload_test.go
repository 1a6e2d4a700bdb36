package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

func TestARawPayloadsFateIsItsStatus(t *testing.T) {
	h := hubtest.Start(t, company)
	shop := h.WithKey(hub.Integration, "shop")
	for _, c := range []struct {
		shape, key, body string
		status           int
		path, want       string
	}{
		{"Product", "a", `{"sku": "A", "price": 19.90}`, 200, "objects.0.outcome", `"CREATED"`},
		{"Product", "a", `{"sku": "A", "price": 19.90}`, 200, "isDuplicate", `true`},
		{"Product", "a", `{"sku": "B"}`, 422, "problems.0.code", `"MESSAGE_ID_REUSED"`},
		{"Order", "", `{"externalId": 1, "lines": [{"product": "p"}]}`, 202, "status", `"WAITING"`},
		{"Nothing", "", `{}`, 422, "problems.0.code", `"UNKNOWN_SHAPE"`},
		{"Product", "b", `[{"sku": "C"}, {}, 3]`, 422, "#.status", `["ACCEPTED","REJECTED","REJECTED"]`},
		{"Product", "b", `[{"sku": "C"}, {"sku": "D"}]`, 200, "#.isDuplicate", `[true,false]`},
		{"Product", "", `{"product": {"sku": "C"}}`, 200, "objects.0.outcome", `"UNCHANGED"`},
		{"Product", "", `{"products": [{"sku": "C"}, {"sku": "D"}]}`, 200, "#.status", `["ACCEPTED","ACCEPTED"]`},
		{"Product", "", `{"product": {"sku": "C"}, "event": {}}`, 422, "problems.0.code", `"UNKNOWN_FIELD"`},
		{"Order", "", `{"lines": [{"externalId": 1}]}`, 422, "problems.0.code", `"MISSING_IDENTIFIER"`},
		{"Product", "M\xfcller", `{"sku": "E"}`, 400, "errors.0.extensions.code", `"INVALID"`},
		{"Product", "", `[]`, 200, "#", `0`},
		{"Product", "", `{"sku": "E"}, "dryRun": true`, 400, "errors.0.extensions.code", `"INVALID"`},
		{"Product", "", `{"sku": "E", "sku": "F"}`, 400, "errors.0.extensions.code", `"INVALID"`},
		{"Product", "", "[" + strings.Repeat(`{},`, 1000) + "{}]", 413, "errors.0.extensions.code", `"TOO_LARGE"`},
	} {
		got := shop.Request(http.MethodPost, "/ingest/"+c.shape, c.body, "Idempotency-Key", c.key)
		if got.Status != c.status || gjson.Get(got.Body, c.path).Raw != c.want {
			t.Errorf("%.50s: got %d %s", c.body, got.Status, got.Body)
		}
	}
	h.Do(`{ records(shape: "Product") { nodes { data } } }`).At("nodes.#.data").Is(`[{"sku": "A", "price": "19.90"}, {"sku": "C"}, {"sku": "D"}]`)
}
