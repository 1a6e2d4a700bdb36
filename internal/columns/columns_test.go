package columns_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/testkit"
)

const company = `
shapes:
  Product:
    fields:
      sku: text
      name: text
      hotline: phone
      price: decimal
      active: boolean
      launch: date
      seen: timestamp
      extra: json
      tags: {type: text, list: true}
    keys: [{fields: [sku]}]
  Customer: {fields: {name: text}}
  Tax: {fields: {rate: decimal}}
  Line:
    fields: {product: {ref: Product}, quantity: integer, taxes: {ref: Tax, list: true, owned: true}}
    keys: [{fields: [product]}]
  Order:
    fields: {number: text, customer: {ref: Customer}, lines: {ref: Line, list: true, owned: true}}
    keys: [{fields: [number], ignoreCase: true}]
integrations:
  erp: {}
  shop:
    nulls: ["NULL"]
    unknownFields: IGNORE
    shapes:
      Product: {names: {id: externalId, title: name}, sees: [name], values: {active: {N: true}}}
      Customer: {names: {contact.name: name}}
  till:
    shapes:
      Order: {names: {head.no: number, customer.card: externalId}}
      Line: {names: {pack.count: quantity}}
`

func target(t *testing.T, sender, shape string) columns.Target {
	t.Helper()
	document, err := config.Parse([]byte(company))
	testkit.Must(t, err)
	cfg, err := config.Compile(document, config.Catalog{})
	testkit.Must(t, err)
	return columns.Target{Sender: cfg.Integration(sender), Shape: cfg.Shape(shape)}
}

func load(t *testing.T, target columns.Target, content string) *rows.File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "upload")
	testkit.Must(t, os.WriteFile(path, []byte(content), 0o600))
	file, err := rows.Load(t.Context(), path, "", rows.Options{Knows: columns.Knows(target)})
	testkit.Must(t, err)
	t.Cleanup(func() { _ = file.Close() })
	return file
}

// gives checks a file's objects. One that is spoilt is wanted as "rows [0 1]: the start of the cause".
func gives(t *testing.T, target columns.Target, content string, want ...string) {
	t.Helper()
	layout, err := columns.Lay(t.Context(), load(t, target, content), target)
	testkit.Must(t, err)
	var got []string
	for object, err := range layout.Objects(t.Context()) {
		testkit.Must(t, err)
		text := object.Data
		if object.Fault != "" {
			text = fmt.Sprintf("rows %v: %s", object.Rows, object.Fault)
		}
		if at := len(got); object.Fault != "" && at < len(want) && strings.HasPrefix(text, want[at]) {
			text = want[at]
		}
		got = append(got, text)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf(" got %s\nwant %s", strings.Join(got, "\n     "), strings.Join(want, "\n     "))
	}
}

func stops(t *testing.T, target columns.Target, content, want string) {
	t.Helper()
	if _, err := columns.Lay(t.Context(), load(t, target, content), target); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q gave %v, want %q", content, err, want)
	}
}

func TestAColumnFindsItsFieldByMapThenNamesThenItsOwnName(t *testing.T) {
	shop := target(t, "shop", "Product")
	gives(t, shop, "ID,Title,S K_U,colour\n1,Jug,J-1,red\n", `{"externalId":"1","title":"Jug","sku":"J-1"}`)
	gives(t, shop, "id,title,name\n1,Jug,#1001\n", `{"externalId":"1","title":"Jug"}`)
	shop.Map = map[string]string{"title": "sku", "Label": "name", "price": ""}
	gives(t, shop, "id,title,label,price\n1,J-1,Jug,2\n", `{"externalId":"1","sku":"J-1","title":"Jug"}`)
}

func TestWhatIsOpenStopsTheFile(t *testing.T) {
	erp := target(t, "erp", "Product")
	stops(t, erp, "sku,name,Name\n1,a,b\n", `"name" and "Name" both lead to name`)
	stops(t, erp, "sku,name,name\n1,a,b\n", `Two columns are named "name"`)
	stops(t, erp, "sku,prize\n1,2\n", `Did you mean "price"?`)
	stops(t, erp, "sku,,name\n1,2,3\n", `Column "column 2"`)
	stops(t, erp, "name\nJug\n", "No column holds an externalId")
	stops(t, erp, "sku,launch\n1,03/04/2025\n", `Column "launch": "03/04/2025" at line 2`)
	stops(t, target(t, "erp", "Order"), "number,customer,customer.externalId\n1,2,3\n", "both lead to customer.externalId")
}

func TestAnErrorSuggestsNoFieldThatIsKeptFromTheSender(t *testing.T) {
	shop := target(t, "shop", "Product")
	shop.Map = map[string]string{"x": "prize"}
	if _, err := columns.Lay(t.Context(), load(t, shop, "id,x\n1,2\n"), shop); err == nil || strings.Contains(err.Error(), "price") {
		t.Errorf("got %v", err)
	}
}

func TestASendersNameWithADotIsFoundInsideAReference(t *testing.T) {
	gives(t, target(t, "shop", "Order"), "number,customer.contact.name\n1,Ana\n", `{"number":"1","customer":{"contact.name":"Ana"}}`)
}

func TestASendersNameWithADotTakesAValueOutOfAnObject(t *testing.T) {
	gives(t, target(t, "shop", "Customer"), `{"externalId": 1, "contact": {"name": "Ana", "fax": 2}}`, `{"externalId":1,"contact.name":"Ana"}`)
	gives(t, target(t, "shop", "Order"), `{"number": "1", "customer": {"contact": {"name": "Ana"}}}`, `{"number":"1","customer":{"contact.name":"Ana"}}`)
}

func TestARoundedPhoneNumberIsABadRow(t *testing.T) {
	gives(t, target(t, "erp", "Product"), "sku,hotline\nA,4.9171E+12\n", "rows [0]: hotline: 4.9171E+12 is what is left")
}

func TestJSONInWhichEveryRowIsBrokenSaysSo(t *testing.T) {
	gives(t, target(t, "erp", "Product"), "{\"sku\": 'A'}\n", "rows [0]: it is not valid JSON")
}

func TestDigitsThatSpellATimeAreNotTakenForUnixSeconds(t *testing.T) {
	gives(t, target(t, "erp", "Product"), "sku,seen\nA,202501310930\nB,20250131T093015Z\nC,1738315800000\n",
		`{"sku":"A","seen":"2025-01-31T09:30:00"}`, `{"sku":"B","seen":"2025-01-31T09:30:15Z"}`, `{"sku":"C","seen":"1738315800000"}`)
}

func TestACellIsReadAsItsFieldsType(t *testing.T) {
	erp := target(t, "erp", "Product")
	gives(t, erp, "externalId;name;price;active;launch;seen;extra;tags\n"+
		"007;1,50;1,50;WAHR;31.01.2025;1738315800;{\"a\":1.0};a, b\n"+
		"=\"008\";'=1+1; ;;;;plain;[\"a\",\"b\"]\n",
		`{"externalId":"007","name":"1,50","price":"1.50","active":"true","launch":"2025-01-31","seen":1738315800,"extra":{"a":1.0},"tags":["a, b"]}`,
		`{"externalId":"008","name":"=1+1","extra":"plain","tags":["a","b"]}`)
	erp.ListSeparator = ","
	gives(t, erp, "sku;tags\n1;a, b,\n", `{"sku":"1","tags":["a","b"]}`)
	gives(t, target(t, "shop", "Product"), "id,price,active\n1,NULL,N\n", `{"externalId":"1","price":"NULL","active":"N"}`)
}

func TestARowOfJSONKeepsItsTypesAndItsEmptyValues(t *testing.T) {
	gives(t, target(t, "erp", "Product"), `{"External ID":9007199254740993,"price":"1.234","name":"","launch":"31.01.2025","tags":null,"extra":"1"}
{"External ID":2,"colour":"red"}`,
		`{"externalId":9007199254740993,"price":"1.234","name":"","launch":"2025-01-31","tags":null,"extra":"1"}`,
		`rows [1]: colour: Product has no field "colour".`)
}

func TestWhatASpreadsheetSpoiltIsABadRow(t *testing.T) {
	gives(t, target(t, "erp", "Product"), "externalId,sku,name\n4.00638E+12,,\n1,\"4,00638E+12\",\n2,,#N/A\n1E5,,4.00638E+12\n",
		"rows [0]: externalId: 4.00638E+12 is what is left", "rows [1]: sku: 4,00638E+12", "rows [2]: name: #N/A is the error of a formula",
		`{"externalId":"1E5","name":"4.00638E+12"}`)
}

func TestAWorkbooksNumbersAreReadAsTheyAreHeld(t *testing.T) {
	book := excelize.NewFile()
	for i, row := range [][]any{{"sku", "price", "launch"}, {4006381333931, 1.234, 45688}, {"b", 45778}, {1.2345678901234567e17}} {
		testkit.Must(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	asDate, err := book.NewStyle(&excelize.Style{NumFmt: 16})
	testkit.Must(t, err)
	testkit.Must(t, book.SetCellStyle("Sheet1", "C2", "C2", asDate))
	testkit.Must(t, book.SetCellStyle("Sheet1", "B3", "B3", asDate))
	content, err := book.WriteToBuffer()
	testkit.Must(t, err)
	gives(t, target(t, "erp", "Product"), content.String(),
		`{"sku":"4006381333931","price":"1.234","launch":"2025-01-31T00:00:00"}`,
		`rows [1]: price: the spreadsheet holds "1-May" as a date`, "rows [2]: sku: 123456789012345000 is what is left")
}

func TestRowsWithOneIdentifierBecomeOneObjectWhereverTheyStand(t *testing.T) {
	erp := target(t, "erp", "Order")
	gives(t, erp, "externalId,customer,customer.name,lines.product,lines.quantity\n1,c,Ada,p,2\n2,,,p,1\n 1,,,q,3\n3,c,,,\n",
		`{"externalId":"1","customer":{"externalId":"c","name":"Ada"},"lines":[{"product":"p","quantity":"2"},{"product":"q","quantity":"3"}]}`,
		`{"externalId":"2","lines":[{"product":"p","quantity":"1"}]}`,
		`{"externalId":"3","customer":"c"}`)
	gives(t, erp, "number,lines.product,lines.taxes.rate\nA,p,0.1\nA,q,\nA,p,0.05\n",
		`{"number":"A","lines":[{"product":"p","taxes":[{"rate":"0.1"},{"rate":"0.05"}]},{"product":"q"}]}`)
	// The hub, not the reader, says what two lines with one key mean.
	gives(t, erp, "number,lines.product\nA,p\nA,p\n", `{"number":"A","lines":[{"product":"p"},{"product":"p"}]}`)
}

func TestTheRowsOfOneRecordAgreeInTextThatLooksTheSame(t *testing.T) {
	gives(t, target(t, "erp", "Order"), "number,customer.name,lines.product\nA,Zoë,p\nA, Zoe\u0308 ,q\nB,Zoë,p\nB,Zoe,q\n",
		`{"number":"A","customer":{"name":"Zoë"},"lines":[{"product":"p"},{"product":"q"}]}`, "rows [2 3]: customer.name: lines 4 and 5")
}

func TestOneBadRowSpoilsItsWholeRecord(t *testing.T) {
	gives(t, target(t, "erp", "Order"), "externalId,customer,lines.product\n1,c,p\n2,c,p\n1,c,q,extra\n2,d,q\n3,c,p\n",
		"rows [0 2]: it has 4 cells", "rows [1 3]: customer: lines 3 and 5 belong to one record",
		`{"externalId":"3","customer":"c","lines":[{"product":"p"}]}`)
}

func TestARowOfPartsAloneSpoilsTheRecordAbove(t *testing.T) {
	gives(t, target(t, "erp", "Order"), "externalId,customer,lines.product\n,,o\n1,c,p\n,,q\n,,r\n2,c,p\n,d,p\n1,c,s\n",
		`{"lines":[{"product":"o"}]}`, "rows [1 2 3 6]: it has no identifier",
		`{"externalId":"2","customer":"c","lines":[{"product":"p"}]}`, `{"customer":"d","lines":[{"product":"p"}]}`)
}

func TestAWholeReferenceOrListIsNotTakenForAnID(t *testing.T) {
	erp := target(t, "erp", "Order")
	erp.ListSeparator = "+"
	gives(t, erp, "number;customer;customer.name\nA;{\"name\":\"Ada\"};\nB;[\"1\",\"2\"];Bo\n",
		"rows [0]: customer: beside columns under it", `{"number":"B","customer":{"externalId":["1","2"],"name":"Bo"}}`)
	gives(t, erp, "number;lines;lines.quantity\nA;[{\"quantity\":2}];\nB;[\"1\",\"2\"];3\nC;1+2;3\nD;1;3\n",
		"rows [0]: lines: beside", "rows [1]: lines: beside", "rows [2]: lines: beside", `{"number":"D","lines":[{"externalId":"1","quantity":"3"}]}`)
	gives(t, erp, `[{"number":"A","lines":["1","2"]},{"number":"B","lines.quantity":3}]`,
		"rows [0]: lines: beside", `{"number":"B","lines":[{"quantity":3}]}`)
}

func TestGuessesAreMarkedAndNeverTakeAPathTwice(t *testing.T) {
	got := target(t, "erp", "Order").Suggest([]string{"Order ID", "id", "Number", "Customer name", "Product ID", "Quantity", "Colour"})
	want := []columns.Suggestion{{"externalId", true}, {}, {"number", false}, {"customer.name", true}, {"lines.product", true}, {"lines.quantity", true}, {}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestASampleGivesEachColumnTheTypeThatAllOfItFits(t *testing.T) {
	sample, err := columns.SampleOf(t.Context(), load(t, target(t, "erp", "Product"), "sku;price;since;sold;none;;\n007;1,50;31.01.2025;yes;;;\n8;2;;No;;;\n"))
	testkit.Must(t, err)
	if got, want := string(sample.JSON(nil)), `[{"sku":"007","price":1.50,"since":"2025-01-31","sold":true,"none":""},{"sku":"8","price":2,"sold":false}]`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestASampleOfAnUnknownTableHasEachNameOfItsHeaderOnce(t *testing.T) {
	sample, err := columns.SampleOf(t.Context(), load(t, target(t, "erp", "Product"), "Report,Sales\nMade,today\n\ncode,memo,memo\nA,a,b\nB,,c\n"))
	testkit.Must(t, err)
	if got := strings.Join(sample.Names, " "); got != "code memo" {
		t.Errorf("got %s", got)
	}
}
