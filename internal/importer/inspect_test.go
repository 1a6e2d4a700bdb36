package importer

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/testkit"
)

func TestAFileThatIsNamedAfterAShapeNeedNotFitIt(t *testing.T) {
	document, err := config.Parse([]byte("shapes: {Order: {fields: {freight: decimal}}, Address: {fields: {city: text}}}\nintegrations: {erp: {}}"))
	testkit.Must(t, err)
	cfg, err := config.Compile(document, config.Catalog{})
	testkit.Must(t, err)
	path := filepath.Join(t.TempDir(), "upload")
	testkit.Must(t, os.WriteFile(path, []byte(`{"orderID": 1, "freight": 2, "shipVia": 3, "shipName": "A", "employeeID": 4}`), 0o600))
	for name, want := range map[string]string{"orders.json": "Order", "ORDERS_2025-01-31.json": "Order", "addresses.json": "Address", "order_returns.json": ""} {
		inspection, err := Inspect(t.Context(), cfg, Request{Integration: "erp"}, Upload{Name: name, Path: path})
		testkit.Must(t, err)
		if inspection.Shape != want || inspection.IsNamedAfterShape != (want != "") {
			t.Errorf("%s: got %+v, want %q", name, inspection, want)
		}
	}

	testkit.Must(t, os.WriteFile(path, []byte("orderID,freight\n1,2\n"), 0o600))
	inspection, err := Inspect(t.Context(), cfg, Request{Integration: "erp"}, Upload{Name: "order_returns.csv", Path: path})
	if err != nil || inspection.Shape != "Order" || inspection.IsNamedAfterShape {
		t.Errorf("a file that only fits a shape gave %+v, %v", inspection, err)
	}
}

func TestANewShapeIsNamedForOneOfTheFilesRows(t *testing.T) {
	for name, want := range map[string]string{
		"spare parts 2025.csv": "SparePart", "CATEGORIES.csv": "Category", "SalesOrders.json": "SalesOrder", "order_details.csv": "OrderDetail",
		"address.csv": "Address", "Addresses.csv": "Address", "status.csv": "Status", "data.csv": "Data", "ämter.csv": "Ämter", "2025.csv": "Row",
	} {
		if got := shapeNameFor(name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
