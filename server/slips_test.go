package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hubtest"
)

func TestAWrongRouteIsRefusedLikeAnyOtherRequest(t *testing.T) {
	h := hubtest.Start(t, company)
	for _, c := range []struct {
		method, path, accept string
		status               int
		body                 string
	}{
		{http.MethodPost, "/graphql/graphql", "", http.StatusNotFound, `"NOT_FOUND"`},
		{http.MethodPost, "/", "text/html", http.StatusNotFound, "/ingest/{Shape}"},
		{http.MethodGet, "/health", "*/*", http.StatusNotFound, "/healthz"},
		{http.MethodGet, "/%ff", "", http.StatusNotFound, "no route"},
		{http.MethodGet, "/ingest/Product", "*/*", http.StatusMethodNotAllowed, "takes POST, not GET"},
		{http.MethodPut, "/session", "", http.StatusMethodNotAllowed, "takes GET, POST, DELETE"},
		{http.MethodGet, "/graphql", "text/html", http.StatusMethodNotAllowed, "/console/"},
		{http.MethodGet, "/import", "text/html", http.StatusOK, "<html"},
		{http.MethodGet, "/explorer/Product", "text/html", http.StatusOK, "<html"},
		{http.MethodGet, "/", "*/*", http.StatusOK, "<html"},
		{http.MethodGet, "/console/", "*/*", http.StatusOK, "<html"},
	} {
		if got := h.Request(c.method, c.path, "", "Accept", c.accept); got.Status != c.status || !strings.Contains(got.Body, c.body) {
			t.Errorf("%+v was answered with %d %s", c, got.Status, got.Body)
		}
	}
}

func TestAForgottenArgumentIsNotTakenForAChoice(t *testing.T) {
	h := hubtest.Start(t, company)
	wantIn(t, h.Refused(fault.Invalid, `mutation { pauseIntegration(integrationKey: "shop") { __typename } }`), "Nothing was paused")

	jug := h.Put("erp", "Product", `{"sku": "J", "name": "Jug"}`)
	pin := fmt.Sprintf(`mutation($name: JSON) { pinValue(hiveId: %q, field: "name", value: $name) { data } }`, jug)
	h.Refused(fault.Invalid, pin, hubtest.Vars{"misspelt": "Mug"})
	h.Refused(fault.Invalid, fmt.Sprintf(`mutation { pinValue(hiveId: %q, field: "name") { data } }`, jug))
	h.Do(pin, hubtest.Vars{"name": nil}).At("data").Is(`{"sku": "J"}`)
	h.Do(fmt.Sprintf(`mutation { pinValue(hiveId: %q, field: "sku", value: null) { data } }`, jug)).At("data").Is(`{}`)
}

func TestARefusalLeadsToTheWayOut(t *testing.T) {
	h := hubtest.Start(t, company)
	keyFor := func(integrationKey string) string {
		return h.Refused(fault.Invalid, fmt.Sprintf(`mutation { createApiKey(role: INTEGRATION, integrationKey: %q) { id } }`, integrationKey))
	}
	wantNotIn(t, keyFor("pim"), "crm")
	wantIn(t, keyFor("shop2"), "published first")
	wantIn(t, h.Request(http.MethodPost, "/ingest/Product", `{"sku": "J"}`).Body, "INTEGRATION key")

	wantIn(t, h.Request(http.MethodPost, "/graphql", `{"query": "mutation($data: JSON!) { ingest(meta: {integrationKey: \"erp\", shape: \"Product\"}, data: $data) { problems { message } } }",
		"variables": {"data": {"sku": "J", "name": [
			1
		]}}}`).Body, "[ 1 ] is an object or a list")

	h.Put("erp", "Product", `{"sku": "A", "name": "Jug"}`)
	h.Put("erp", "Product", `{"sku": "B", "name": "Jug"}`)
	wantIn(t, h.Refused(fault.Invalid, `mutation($document: JSON!) { applyConfig(document: $document) { isPublished } }`,
		hubtest.Vars{"document": strings.Replace(company, "{fields: [sku]}", "{fields: [sku]}, {fields: [name]}", 1)}), `the same key: name "Jug".`)
}
