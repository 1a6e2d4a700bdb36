package config

import (
	"fmt"
	"testing"
	"time"

	"github.com/skephub/skep/internal/value"
)

func TestShapesAreCompiledInOrderWithTheirKeys(t *testing.T) {
	config := compiled(t, companySource(t))
	product, order := config.Shape("Product"), config.Shape("Order")
	sku, lines := product.Field("sku"), order.Field("lines")

	same(t, config.ShapeNames(), []string{"Product", "Customer", "Line", "Order", "Employee"})
	same(t, product.Keys, []*Key{{Fields: []*Field{sku}, IgnoreCase: true, Ignore: []string{"N/A", "000"}}})
	same(t, product.DeletedBy, []IntegrationID{config.Integration("erp").ID})
	same(t, []bool{sku.IsIndexed, lines.IsList, lines.IsOwned, lines.Target.IsPart, order.IsPart}, []bool{true, true, true, true, false})
	same(t, []value.Type{sku.Type, lines.Type}, []value.Type{value.Text, value.Ref})
}

func TestGuardsAreOnByDefaultExceptOnAPartsFields(t *testing.T) {
	config := compiled(t, companySource(t))
	ranked := []IntegrationID{config.Integration("erp").ID, config.Integration("shop").ID}

	same(t, config.Shape("Order").Field("lines").Authority, Authority{LatestChange, nil, true, true})
	same(t, config.Shape("Line").Field("quantity").Authority, Authority{LatestChange, nil, false, false})
	same(t, config.Shape("Product").Field("price").Authority, Authority{SelectedSource, ranked, true, true})
}

func TestAnIntegrationHasItsSettingsOrTheDefaults(t *testing.T) {
	config := compiled(t, companySource(t))
	erp, shop, crm := config.Integration("erp"), config.Integration("shop"), config.Integration("crm")

	same(t, fmt.Sprint(erp.TimeZone, erp.Nulls, erp.IgnoreIDs, erp.Merges), "Europe/Zurich [NULL null ~] [007] true")
	same(t, []any{shop.IgnoresUnknownFields, shop.Webhook}, []any{true, "https://connector.example.com/skep"})
	same(t, []any{crm.TimeZone == nil, crm.Merges, crm.IgnoresUnknownFields, crm.EchoWindow}, []any{true, false, false, time.Minute})
}

func TestAnIntegrationSendsTheListedRootShapes(t *testing.T) {
	config := compiled(t, baseShapes+"integrations: {all: {}, some: {sends: [Order]}, none: {sends: []}}")
	for key, want := range map[string][]string{"all": {"Product", "Order"}, "some": {"Order"}, "none": nil} {
		var sent []string
		for _, shape := range config.Shapes {
			if config.Integration(key).Sends(shape) {
				sent = append(sent, shape.Name)
			}
		}
		same(t, sent, want)
	}
}

func TestTheDefaultOfFirstOrLongestGivesWayToTheOther(t *testing.T) {
	for written, want := range map[string]Retry{
		"{}":                         {180, time.Second, time.Hour},
		"{first: 2h}":                {180, 2 * time.Hour, 2 * time.Hour},
		"{longest: 100ms, limit: 0}": {0, 100 * time.Millisecond, 100 * time.Millisecond},
	} {
		same(t, compiled(t, "integrations: {a: {retry: "+written+"}}").Integration("a").Retry, want)
	}
}

func TestTheDelayDoublesUpToTheLongest(t *testing.T) {
	retry := Retry{First: time.Second, Longest: 5 * time.Second}
	for retries, want := range map[int]float64{0: 1, 1: 2, 2: 4, 3: 5, 1 << 30: 5} {
		same(t, retry.Delay(retries).Seconds(), want)
	}
}
