package server_test

import (
	"strconv"
	"strings"
	"testing"
)

const company = `
shapes:
  Product:
    fields:
      sku: text
      name: text
      price: {type: decimal, authority: {strategy: SELECTED_SOURCE, source: erp}}
      extra: json
    keys: [{fields: [sku]}]
  Line:
    fields: {product: {ref: Product}, quantity: integer, cost: decimal}
  Order:
    fields:
      note: text
      lines: {ref: Line, list: true, owned: true}
      previous: {ref: Order}
integrations:
  erp: {}
  shop:
    rules: {Order.lines.product: RETRY_IF_NOT_FOUND, Order.previous: FAIL_IF_NOT_FOUND}
    retry: {first: 1m, longest: 1h30m}
  crm:
    shapes:
      Product: {sees: [sku, name], names: {title: name}, values: {name: {Krug: Jug}}}
      Order: {sees: [lines.quantity]}
`

var quoted = strconv.Quote

func wantIn(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q is not in: %s", part, text)
	}
}

func wantNotIn(t *testing.T, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			t.Errorf("%q must not be in: %s", secret, text)
		}
	}
}
