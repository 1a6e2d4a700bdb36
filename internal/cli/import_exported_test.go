package cli_test

import (
	"fmt"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
)

// day is a time in January 2025.
func day(number int) string { return fmt.Sprintf("2025-01-%02dT00:00:00Z", number) }

func on(number int) hubtest.Vars { return hubtest.Vars{"updatedAt": day(number)} }

const namedBy = `
shapes: {Product: {fields: {sku: text, name: {type: text, authority: {strategy: %s}}}, keys: [{fields: [sku]}]}}
integrations: {erp: {}, shop: {}}`

func TestAnExportLosesToItsSystemsLaterEdit(t *testing.T) {
	for _, strategy := range []string{"LATEST_CHANGE", "LATEST_RECORD", "SELECTED_SOURCE, source: erp"} {
		s := newShell(t, fmt.Sprintf(namedBy, strategy))
		s.Put("erp", "Product", `{"sku": "A", "name": "Before"}`, on(1))
		s.Put("erp", "Product", `{"sku": "B", "name": "Live"}`, on(3))
		s.Put("erp", "Product", `{"sku": "C", "name": "Live"}`, on(3))
		s.imports("Product", "sku,name,updatedAt\nA,File,\nB,File,\nC,File,"+day(4)+"\n", "--exported-at", day(2)).exits(0, "2 updated, 1 unchanged")
		s.records("Product").At("#.data.name").Is(`["File", "Live", "File"]`)
	}
}

func TestALaterExportOfTheSameValueUndoesNobodysEdit(t *testing.T) {
	for _, strategy := range []string{"LATEST_CHANGE", "LATEST_RECORD", "NONE", "SELECTED_SOURCE, source: [shop, erp]"} {
		s := newShell(t, fmt.Sprintf(namedBy, strategy))
		s.imports("Product", "sku,name\nA,Jug\n", "--exported-at", day(1)).exits(0)
		s.Put("shop", "Product", `{"sku": "A", "name": "Carafe"}`, on(2))
		s.imports("Product", "sku,name\nA,Jug\n", "--exported-at", day(3)).exits(0, "1 unchanged")
		s.records("Product").At("#.data.name").Is(`["Carafe"]`)
	}
}

func TestAnExportsTimeBringsBackNoDeletedRecord(t *testing.T) {
	s := newShell(t, company)
	s.Put("erp", "Product", `{"externalId": 1, "name": "Jug", "isDeleted": true}`, on(1))
	s.imports("Product", "externalId,name\n1,Jug\n", "--exported-at", day(2)).exits(0)
	s.records("Product").Is(`[]`)
}

func TestAWaitingRowKeepsItsExportsTimeAndIsQueuedOnce(t *testing.T) {
	s := newShell(t, fmt.Sprintf(ordersWithCustomers, "RETRY_IF_NOT_FOUND"))
	s.Put("erp", "Customer", `{"email": "a@x.test", "city": "Live"}`, on(9))
	for number := range 3 {
		s.imports("Order", "externalId,product,customer.email,customer.city\n1,p,a@x.test,File\n", "--exported-at", day(number+1)).exits(0, "1 waiting")
	}
	s.waiting().Is(`1`)
	s.Put("erp", "Product", `{"externalId": "p"}`)
	s.Eventually(func() bool { return s.waiting().Int() == 0 })
	s.records("Customer").At("#.data.city").Is(`["Live"]`)
}

func TestAWaitingRowDoesNotOverwriteALaterExportThatWentBack(t *testing.T) {
	s := newShell(t, `
shapes: {Product: {fields: {name: text}}, Order: {fields: {note: text, product: {ref: Product}}}}
integrations: {erp: {rules: {Order.product: RETRY_IF_NOT_FOUND}}}`)
	s.imports("Order", "externalId,note\n1,A\n", "--exported-at", day(1)).exits(0)
	s.imports("Order", "externalId,note,product\n1,B,p\n", "--exported-at", day(2)).exits(0, "1 waiting")
	s.imports("Order", "externalId,note\n1,A\n", "--exported-at", day(3)).exits(0)
	s.Put("erp", "Product", `{"externalId": "p"}`)
	s.Eventually(func() bool { return s.waiting().Int() == 0 })
	s.records("Order").At("#.data.note").Is(`["A"]`)
}

func TestACompleteExportSparesWhatWasHeardOfSince(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "externalId,name\n1,Jug\n2,Mug\n").exits(0)
	exportedAt := s.Do(`mutation { ingest(meta: {integrationKey: "erp", shape: "Product"}, data: {externalId: 1}) { receivedAt } }`).At("receivedAt").String()
	s.Put("erp", "Product", `{"externalId": 3, "name": "Cup"}`)
	s.imports("Product", "externalId,name\n1,Jug\n", "--complete", "--yes", "--exported-at", exportedAt).exits(0, "1 identity was missing")
	s.records("Product").At("#.data.name").Is(`["Jug", "Cup"]`)
}

func TestAnExportsTimeMustBeATimestamp(t *testing.T) {
	t.Setenv("SKEP_EXPORTED_AT", "last night")
	newShell(t, company).imports("Product", "sku\nA\n").exits(1, `--exported-at: "last night" is not a timestamp`)
}

func TestACompleteFileDeletesWhatOnlyEarlierExportsHaveMentioned(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "externalId,name\n1,Jug\n2,Mug\n", "--exported-at", day(1)).exits(0)
	s.imports("Product", "externalId,price\n2,5\n", "--exported-at", day(2)).exits(0)
	s.imports("Product", "externalId,name\n3,Cup\n", "--exported-at", day(3)).exits(0)

	s.imports("Product", "externalId,name\n1,Jug\n", "--complete", "--yes", "--exported-at", day(2)).exits(0, "1 identity was missing")
	s.records("Product").At("#.data.name").Is(`["Jug", "Cup"]`)
}
