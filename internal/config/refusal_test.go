package config

import (
	"strings"
	"testing"
)

const baseShapes = `
shapes:
  Product: {fields: {sku: text, name: text, price: decimal, extra: json}}
  Line: {fields: {product: {ref: Product}, order: {ref: Order}}}
  Order: {fields: {note: text, lines: {ref: Line, list: true, owned: true}, previous: {ref: Order}}}
`

// refusal is a piece of a document, the end of the path of its one problem, and words of the cause.
type refusal struct{ piece, path, cause string }

// testRefusals puts each piece in place of the $ in a document.
func testRefusals(t *testing.T, document string, refusals []refusal) {
	t.Helper()
	for _, r := range refusals {
		t.Run(r.cause, func(t *testing.T) {
			problem := onlyProblem(t, strings.Replace(document, "$", r.piece, 1))
			if !strings.HasSuffix(problem.Path, r.path) || !strings.Contains(problem.Message, r.cause) || problem.Column == 0 {
				t.Errorf("%s\n got %s\nwant …%s: …%s…", r.piece, problem, r.path, r.cause)
			}
		})
	}
}

func TestAnImpossibleFieldIsRefused(t *testing.T) {
	testRefusals(t, baseShapes+"  X: {fields: {$}}\nintegrations: {erp: {}}", []refusal{
		{`a: Text`, "X.fields.a", `Did you mean "text"?`},
		{`a: dateTime`, "a", "is a timestamp"},
		{`a: varchar`, "a", "Choose from: text, email"},
		{`a: `, "a", "not a blank"},
		{`a: Product`, "a", "write {ref: Product}"},
		{`a: ref`, "a", "names its shape"},
		{`a: [text]`, "a", "list: true"},
		{`a: {list: true}`, "a", "needs a `type`"},
		{`a: {type: text, ref: Product}`, "a.type", "not both"},
		{`a: {type: text, lst: true}`, "a.lst", `Did you mean "list"?`},
		{`a: {type: text, list: maybe}`, "a.list", "true or false"},
		{`a: {ref: Prodcut, owned: true}`, "a.ref", `Did you mean "Product"?`},
		{`a: {type: text, owned: true}`, "a.owned", "only a reference"},
		{`a: {ref: Line}`, "a.ref", "owned elsewhere"},
		{`a: {ref: X, owned: true}`, "a.owned", "part of itself"},
		{`a: {type: text, list: true, indexed: true}`, "a.indexed", "single value"},
		{`a: {type: text, dropsTime: true}`, "a.dropsTime", "only a date"},
		{`a: {type: text, whole: true}`, "a.whole", "single part"},
		{`a: {type: json, indexed: true}`, "a.indexed", "not json"},
		{`externalId: text`, "externalId", "system property"},
		{`a.b: text`, `fields["a.b"]`, "has a dot"},
		{`" ": text`, " ", "cannot be blank"},
		{strings.Repeat("a", 513) + ": text", "…", "512 bytes"},
		{`a: {type: text, authority: NONE}`, "a.authority", "an object"},
		{`a: {type: text, authority: {strategy: LATEST}}`, "strategy", "LATEST_CHANGE"},
		{`a: {type: text, authority: {strategy: SELECTED_SOURCE}}`, "authority", "needs a `source`"},
		{`a: {type: text, authority: {strategy: SELECTED_SOURCE, source: []}}`, "authority", "ranked list"},
		{`a: {type: text, authority: {source: erp}}`, "source", "only with `strategy: SELECTED_SOURCE`"},
		{`a: {type: text, authority: {strategy: SELECTED_SOURCE, source: ERP}}`, "source", `Did you mean "erp"?`},
		{`a: {type: text, authority: {strategy: SELECTED_SOURCE, source: [erp, erp]}}`, "source[1]", "listed twice"},
	})
}

func TestAnImpossibleShapeIsRefused(t *testing.T) {
	const fields = "fields: {a: text, b: text, l: {type: text, list: true}, j: json, p: {ref: Line, owned: true}}"
	testRefusals(t, baseShapes+"  X: {"+fields+", $}", []refusal{
		{`keys: [{fields: [c]}]`, "keys[0].fields[0]", `X has no field "c"`},
		{`keys: [{fields: [l]}]`, "fields[0]", "l cannot be in a key"},
		{`keys: [{fields: [j]}]`, "fields[0]", "j cannot be in a key"},
		{`keys: [{fields: [p]}]`, "fields[0]", "p cannot be in a key"},
		{`keys: [{fields: [externalId]}]`, "fields[0]", "system property"},
		{`keys: [{fields: []}]`, "keys[0]", "at least one"},
		{`keys: [{fields: a}]`, "keys[0].fields", "a list"},
		{`keys: [a]`, "keys[0]", "{fields: [sku]}"},
		{`keys: [{fields: [a, b]}, {fields: [b, a]}]`, "keys[1]", "same fields"},
		{`deletedBy: [erp]`, "deletedBy[0]", `no integration "erp"`},
	})
	testRefusals(t, "shapes: {$}", []refusal{
		{`A.B: {}`, `["A.B"]`, "has a dot"},
		{`"A ": {}`, "A ", "space around it"},
		{`A: {fields: [a]}`, "A.fields", "an object"},
		{`A: {fields: {b: {ref: B, owned: true}}}, B: {fields: {a: {ref: A, owned: true}}}`, "B.fields.a.owned", "part of itself"},
	})
}

func TestAnImpossibleIntegrationIsRefused(t *testing.T) {
	testRefusals(t, baseShapes+"integrations: {shop: {$}}", []refusal{
		{`sends: [Line]`, "sends[0]", "is a part"},
		{`sends: [Orders]`, "sends[0]", `Did you mean "Order"?`},
		{`sends: `, "sends", "ALL or a list"},
		{`timeZone: Auckland`, "timeZone", "IANA"},
		{`timeZone: Local`, "timeZone", `"Local" is not`},
		{`nulls: [[a]]`, "nulls[0]", "text belongs here"},
		{`unknownFields: ignore`, "unknownFields", `Did you mean "IGNORE"?`},
		{`echoWindow: 60`, "echoWindow", "like 500ms"},
		{`echoWindow: -1s`, "echoWindow", "from 0s"},
		{`retry: {first: 0s}`, "first", "from 1ms"},
		{`retry: {longest: 9000h}`, "longest", "to 8760h"},
		{`retry: {first: 2h, longest: 1h}`, "longest", "shorter than"},
		{`retry: {limit: -1}`, "limit", "whole number"},
		{`webhook: example.com/skep`, "webhook", "like https://"},
		{`webhook: "ftp://example.com"`, "webhook", "not a webhook's URL"},
		{`webhook: "https://example.com:99999"`, "webhook", "Write it like"},
		{`webhook: "https://ana:secret@example.com"`, "webhook", "password"},
		{`rules: {Order: FAIL}`, "rules.Order", "FAIL_IF_NOT_FOUND"},
		{`rules: {Line.product: FAIL_IF_NOT_FOUND}`, `["Line.product"]`, "starts with its owner"},
		{`rules: {Order.note: FAIL_IF_NOT_FOUND}`, `["Order.note"]`, "not a reference"},
		{`rules: {order: FAIL_IF_NOT_FOUND}`, "rules.order", `no shape "order"`},
		{`rules: {Order.previous.lines: FAIL_IF_NOT_FOUND}`, `lines"]`, `obey the rule of "Order.lines"`},
	})
}

func TestAnImpossibleMappingIsRefused(t *testing.T) {
	testRefusals(t, baseShapes+"integrations: {shop: {nulls: [n/a], shapes: {$}}}", []refusal{
		{`Produkt: {}`, "Produkt", `Did you mean "Product"?`},
		{`Product: {subscribe: ALL}`, "subscribe", "what it `sees`"},
		{`Product: {subscribe: true, sees: ALL}`, "subscribe", "ALL, HELD"},
		{`Line: {subscribe: ALL, sees: ALL}`, "subscribe", "Subscribe to the owner"},
		{`Product: {subscribe: HELD, sees: ALL, where: {sku: {eq: a}}}`, "where", "only with that"},
		{`Product: {where: {sku: {eq: a}}}`, "where", "`subscribe: ALL`"},
		{`Product: {sees: name}`, "sees", `not "name"`},
		{`Product: {sees: [sku.x]}`, "sees[0]", "nothing is under it"},
		{`Order: {sees: [lines.product.nam]}`, "sees[0]", `Product has no field "nam"`},
		{`Order: {sees: [` + strings.Repeat("previous.", 32) + `note]}`, "sees[0]", "limit of 32"},
		{`Line: {sees: [order.lines]}`, "sees[0]", "another record's parts"},
		{`Product: {writes: }`, "writes", "not a blank"},
		{`Product: {writes: [prise]}`, "writes[0]", `Did you mean "price"?`},
		{`Product: {names: {id: externalID}}`, "names.id", `Did you mean "externalId"?`},
		{`Product: {names: {name: title}}`, "names.name", "ours second"},
		{`Product: {names: {title: name, label: name}}`, "names.label", "only one name"},
		{`Product: {names: {name: sku}}`, "names.name", `Give our "name" another name`},
		{`Order: {names: {previous.previous.note: note}}`, `previous.note"]`, `a value that "previous.previous" holds itself`},
		{`Product: {names: {extra.title: name}}`, `extra.title"]`, "one place only"},
		{`Product: {names: {w.extra: extra, w.extra.title: name}}`, `extra.title"]`, `a value that "w.extra" holds itself`},
		{`Order: {names: {w.previous: previous, w.previous.note: note}}`, `previous.note"]`, "one place only"},
		{`Product: {names: {externalId: sku}}`, "names.externalId", "keeps its name"},
		{`Product: {values: {name: {a: x, b: x}}}`, "name.b", "one to one"},
		{`Product: {values: {price: {a: 1.0, b: 1}}}`, "price.b", `both stand for "1"`},
		{`Product: {values: {price: {a: cheap}}}`, "price.a", "not a number"},
		{`Product: {values: {name: {a: ""}}}`, "name.a", "list it under `nulls`"},
		{`Product: {values: {name: {a: null}}}`, "name.a", "cannot be null"},
		{`Product: {values: {name: {n/a: x}}}`, "name.n/a", "come back as null"},
		{`Product: {values: {extra: {a: b}}}`, "values.extra", "json field"},
		{`Line: {values: {product: {a: b}}}`, "values.product", "ref field"},
	})
}

func TestAStoredDocumentOpensThoughItWouldBeRefusedAsNew(t *testing.T) {
	source := baseShapes + "integrations: {erp: {shapes: {Product: {names: {extra.title: name}}}}}"
	onlyProblem(t, source)
	document, err := ParseStored([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Compile(document, Catalog{}); err != nil {
		t.Fatal(err)
	}
}
