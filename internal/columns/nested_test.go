package columns_test

import (
	"strings"
	"testing"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/spelling"
	"github.com/skephub/skep/internal/testkit"
)

func TestNamesAndValuesAreReadInsideAsOutside(t *testing.T) {
	erp := target(t, "erp", "Order")
	gives(t, erp, `{"number":"A","Lines":[{"Quantity":2,"product":{"S_K_U":"J","launch":"31.01.2025"}},"7",{}],"customer":null}
{"number":"B","Lines":[]}
{"number":"C","Lines":[{"Quantity":1},{"product":{"colour":"red"}}]}`,
		`{"number":"A","lines":[{"quantity":2,"product":{"sku":"J","launch":"2025-01-31"}},"7",{}],"customer":null}`,
		`{"number":"B","lines":[]}`, `rows [2]: Lines[1].product.colour: Product has no field "colour".`)
	stops(t, erp, `{"number":"A","lines":[{"quantity":1,"Quantity":2}]}`, `"lines[].quantity" and "lines[].Quantity" both lead to quantity`)

	erp.Spelling.Decimal = spelling.Comma
	gives(t, erp, "number;lines\nA;[{\"Taxes\":[{\"rate\":\"1.234\"}]}]\n", `{"number":"A","lines":[{"taxes":[{"rate":"1.234"}]}]}`)
}

func TestWhatIsIgnoredInsideIsNamedByItsPath(t *testing.T) {
	shop := target(t, "shop", "Order")
	shop.Map = map[string]string{"details": "lines", "details.known": ""}
	for _, content := range []string{
		`{"number":"A","customer":{"age":3},"details":[{"productID":1,"known":1,"taxes":[{"kind":"VAT","rate":1}]}]}`,
		"number;customer;details\nA;{\"age\":3};[{\"productID\":1,\"known\":1,\"taxes\":[{\"kind\":\"VAT\",\"rate\":1}]}]\n",
	} {
		layout, err := columns.Lay(t.Context(), load(t, shop, content), shop)
		testkit.Must(t, err)
		if got := strings.Join(layout.Ignored, " "); got != "customer.age details[].productID details[].taxes[].kind" {
			t.Errorf("%s: got %s", content, got)
		}
	}
}

func TestAMapReachesIntoObjectsAndLists(t *testing.T) {
	erp := target(t, "erp", "Order")
	erp.Map = map[string]string{"details": "lines", "Details[].product_id": "lines.product", "details.vat.percent": "lines.taxes.rate"}
	gives(t, erp, `{"number":"A","details":[{"productID":1,"vat":{"percent":19}},{"productID":2,"vat":null}]}`,
		`{"number":"A","lines":[{"product":1,"taxes":[{"rate":19}]},{"product":2}]}`)

	erp.Map = map[string]string{"head.ids.no": "number", "head.memo": "", "customer.order": "externalId", "customer.person.called": "customer.name"}
	gives(t, erp, `{"head":{"ids":{"no":"A"},"memo":"x"},"customer":{"order":5,"person":{"called":"Ana"}}}
{"head":{"ids":{"no":"B"},"weight":1},"customer":"c"}`,
		`{"number":"A","customer":{"name":"Ana"},"externalId":5}`, `rows [1]: head.weight: Order has no field "head".`)
}

func TestAMapThatCannotReachInsideSaysWhy(t *testing.T) {
	shop := target(t, "shop", "Order")
	const order = `{"number":"A","details":[{"productID":1}]}`
	shop.Map = map[string]string{"details.productID": "lines.product"}
	stops(t, shop, order, `Name that with --map "details=FIELD"`)
	shop.Map = map[string]string{"details": "lines", "details.productID": "lines.produce"}
	stops(t, shop, order, `Line has no field "produce"`)
	shop.Map = map[string]string{"details": "lines", "details.productID": "customer"}
	stops(t, shop, order, `"details" is a list`)
	stops(t, shop, "number;details\nA;[{\"productID\":1}]\n", "only to a field under lines")
}

func TestAnOuterJoinsRowOfNullsIsAnEmptyList(t *testing.T) {
	gives(t, target(t, "shop", "Order"), "number,lines.product,lines.quantity\nA,NULL,NULL\nB,,\nC,NULL,NULL\nC,p,1\n",
		`{"number":"A","lines":null}`, `{"number":"B"}`, `{"number":"C","lines":[{"product":"p","quantity":"1"}]}`)
}

func TestAStructureThatCannotBeReadIsNoID(t *testing.T) {
	order, product := target(t, "erp", "Order"), target(t, "erp", "Product")
	const broken = " looks like a list or an object"
	gives(t, order, "number;customer;lines\nA;;[{'quantity': 2}]\nB;;[{\"quantity\": 2}, {\"qua\nC;;{\"quantity\": 2}\nD;{'name': 'Ana'};\nE;[\"c\"];\nF;{6B29-FC40};[]\n",
		"rows [0]: lines: [{'quantity': 2}]"+broken, `rows [1]: lines: [{"quantity": 2}, {"qua`+broken, `rows [2]: lines: {"quantity": 2}`+broken,
		"rows [3]: customer: {'name': 'Ana'}"+broken, `rows [4]: customer: ["c"]`+broken, `{"number":"F","customer":"{6B29-FC40}","lines":[]}`)
	gives(t, order, `{"number":"A","lines":[{"product":"{\"sku\":1}"}]}`, `rows [0]: lines[0].product: {"sku":1}`+broken)
	gives(t, order, "number;customer;customer.name\nA;{'id': 1};Ana\n", "rows [0]: customer: {'id': 1}"+broken)
	gives(t, product, "sku;tags;name\nA;['new'];\nB;[sale];['x']\n", "rows [0]: tags: ['new']"+broken, `{"sku":"B","tags":["[sale]"],"name":"['x']"}`)
}

func TestPlainTextIsNoListOfParts(t *testing.T) {
	erp := target(t, "erp", "Order")
	gives(t, erp, "number,Lines\nA,3\n", `rows [0]: Lines: "3" would replace all parts`)
	gives(t, erp, `{"number":"A","lines":"2 jugs"}`, `rows [0]: lines: "2 jugs" would replace all parts`)
	gives(t, erp, "number,lines,lines.quantity\nA,10,3\n", `{"number":"A","lines":[{"externalId":"10","quantity":"3"}]}`)
	erp.ListSeparator = "+"
	gives(t, erp, "number,lines\nA,10+20\n", `{"number":"A","lines":["10","20"]}`)
}

func TestTheColumnToLeaveOutIsNotTheOneThatWasMapped(t *testing.T) {
	erp := target(t, "erp", "Product")
	const jug = `{"sku":"J","price":{"amount":"9.90","currency":"EUR"}}`
	erp.Map = map[string]string{"price.amount": "price"}
	stops(t, erp, jug, `--map "price="`)
	erp.Map["price"] = ""
	gives(t, erp, jug, `{"sku":"J","price":"9.90"}`)
}

func TestAListOfPartsMustKeepSomeOfItsNames(t *testing.T) {
	const order, cause = `{"number":"A","lines":[{"productID":1}]}`, "would replace all parts with empty ones"
	stops(t, target(t, "shop", "Order"), order, cause)
	erp := target(t, "erp", "Order")
	gives(t, erp, order, "rows [0]: lines[0].productID: Line has no field")
	erp.Map = map[string]string{"lines.productID": ""}
	stops(t, erp, order, cause)
}

func TestAnObjectBesideColumnsUnderItIsNoID(t *testing.T) {
	gives(t, target(t, "erp", "Order"), `{"number":"A","customer":{"hiveId":"x"},"customer.name":"Ana"}
{"number":"B","customer":{"integrationKey":"shop","id":"7"}}`,
		"rows [0]: customer: beside columns under it", `{"number":"B","customer":{"integrationKey":"shop","id":"7"}}`)
}
