package deliver_test

import (
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

// row sends what the shop's file says, an hour later.
func (s script) row(shape, data string) hubtest.Value {
	s.t.Helper()
	s.Advance(time.Hour)
	return s.Send("shop", shape, data, hubtest.Vars{"isSnapshot": true}).At("objects.0.fields.0.verdict")
}

func TestARowThatEchoedNoValueDoesNotClearALaterOne(t *testing.T) {
	s, _ := sharedProduct(t)
	const row = `{"externalId": "s1", "colour": null}`
	s.row("Product", row).Is(`"ECHO"`)
	s.verdict("erp", "colour", "red")
	s.ack(s.take("shop", "UPDATE"))

	s.row("Product", row).Is(`"ECHO"`)
	s.isDueNothing("erp")
}

func TestARowRepeatsTheLastOneInAnotherSpelling(t *testing.T) {
	s := start(t, "", follows("Order"), "")
	s.Put("erp", "Order", `{"externalId": 1, "taxes": [{"externalId": 1, "rate": "5"}]}`)
	created := s.take("shop", "CREATE")
	s.ack(created, "o")
	row := func(rate string) {
		s.row("Order", `{"externalId": "o", "taxes": [{"hiveId": `+created.At("payload.data.taxes.0.hiveId").Raw+`, "rate": "`+rate+`"}]}`)
	}
	row("5.00")
	order := s.Put("erp", "Order", `{"externalId": 1, "taxes": [{"externalId": 1, "rate": "7"}]}`)
	s.ack(s.take("shop", "UPDATE"))

	row("5.0")
	s.Record(order, "data").At("data.taxes.#.rate").Is(`["7"]`)
}

func TestARowRepeatsAReferenceWhoseTargetWasMergedSince(t *testing.T) {
	s := start(t, "", follows("Order"), "")
	first := s.Put("erp", "Customer", `{"externalId": 1, "name": "Ann"}`)
	s.Put("shop", "Customer", `{"hiveId": "`+first+`", "externalId": "c"}`)
	s.Put("erp", "Order", `{"externalId": 1, "customer": 1}`)
	s.ack(s.take("shop", "CREATE"), "o")
	const row = `{"externalId": "o", "customer": "c"}`
	s.row("Order", row).Is(`"ECHO"`)
	s.Put("erp", "Order", `{"externalId": 1, "customer": 2}`)
	s.ack(s.take("shop", "UPDATE"))
	s.merge(s.Put("crm", "Customer", `{"externalId": 1, "name": "Ann"}`), first)

	s.row("Order", row).Is(`"ECHO"`)
}

func TestARowRepeatsAListOfPartsWithNoIDs(t *testing.T) {
	s := start(t, "", follows("Order"), "")
	s.Put("erp", "Order", `{"externalId": 1, "taxes": [{"rate": "5"}]}`)
	s.ack(s.take("shop", "CREATE"), "o")
	const row = `{"externalId": "o", "taxes": [{"rate": "5"}]}`
	s.row("Order", row).Is(`"ECHO"`)
	s.Put("erp", "Order", `{"externalId": 1, "taxes": [{"rate": "7"}]}`)
	s.ack(s.take("shop", "UPDATE"))

	s.row("Order", row).Is(`"ECHO"`)
}

func TestARowRepeatsTheLastOneThoughTheFieldWasReadOnlyBefore(t *testing.T) {
	s := start(t, "", "shapes: {Product: {subscribe: ALL, sees: ALL, writes: [sku]}}", "")
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.ack(s.take("shop", "CREATE"), "s1")
	const row = `{"externalId": "s1", "name": "A"}`
	s.row("Product", row).Is(`"READ_ONLY"`)
	s.Configure(company("", follows("Product"), ""))
	s.row("Product", row).Is(`"ECHO"`)
	s.verdict("erp", "name", "B")
	s.ack(s.take("shop", "UPDATE"))

	s.row("Product", row).Is(`"ECHO"`)
}

func TestASubscribersRowMayRepeatAKeyThatHasPassedOn(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	const row = `{"externalId": "s1", "sku": "K"}`
	product := s.Put("shop", "Product", row, hubtest.Vars{"isSnapshot": true})
	s.Put("erp", "Product", `{"hiveId": "`+product+`", "sku": "L"}`)
	s.ack(s.take("shop", "UPDATE"))
	s.Put("erp", "Product", `{"sku": "K"}`)
	s.Advance(time.Hour)
	s.Send("shop", "Product", row, hubtest.Vars{"isSnapshot": true}).At("objects.0.fields.0.verdict").Is(`"ECHO"`)
}
