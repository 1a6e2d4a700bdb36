package propose_test

import (
	"testing"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/propose"
	"github.com/skephub/skep/internal/testkit"
)

func TestAProposalAddsOnlyWhatIsLacking(t *testing.T) {
	for name, test := range map[string]struct{ before, sample, after string }{
		"a new sender and shape": {
			`{}`, `{"id": 1, "a.b": "x"}`,
			`{"shapes":{"Order":{"fields":{"a_b":"text"}}},"integrations":{"shop":{"shapes":{"Order":{"names":{"id":"externalId","a.b":"a_b"}}}}}}`,
		},
		"a field and an ID that have their names": {
			`{shapes: {Order: {fields: {modified: text}}}, integrations: {shop: {shapes: {Order: {names: {nr: externalId}}}}}}`,
			`{"id": 1, "modified": "2025-01-31T10:00:00Z", "a.b": "x"}`,
			`{"shapes":{"Order":{"fields":{"modified":"text","a_b":"text"}}},"integrations":{"shop":{"shapes":{"Order":{"names":{"nr":"externalId","a.b":"a_b"}}}}}}`,
		},
		"objects whose field has another name and shape": {
			`{shapes: {Line: {fields: {}}, Order: {fields: {lines: {ref: Line, list: true, owned: true}, gift: {ref: Line, owned: true}, extra: json}}},
				integrations: {shop: {shapes: {Order: {names: {items: lines}}}}}}`,
			`{"items": [{"id": 1, "note": "x"}], "gift": {"note": 7}, "extra": {"a": 1}}`,
			`{"shapes":{"Line":{"fields":{"note":"text"}},"Order":{"fields":{"lines":{"ref":"Line","list":true,"owned":true},"gift":{"ref":"Line","owned":true},"extra":"json"}}},` +
				`"integrations":{"shop":{"shapes":{"Order":{"names":{"items":"lines"}},"Line":{"names":{"id":"externalId"}}}}}}`,
		},
		"two objects of one shape": {
			`{shapes: {Place: {fields: {}}, Order: {fields: {from: {ref: Place, owned: true}, to: {ref: Place, owned: true}}}}}`,
			`{"from": {"a": null, "b": true, "c": 1, "d": [1], "e": "x", "f": []}, "to": {"f": null, "a": ["x"], "b": null, "c": 1.5, "d": ["x"], "e": {}}}`,
			`{"shapes":{"Place":{"fields":{"a":{"type":"text","list":true},"b":"boolean","c":"decimal","d":{"type":"text","list":true},"e":"json","f":{"type":"text","list":true}}},` +
				`"Order":{"fields":{"from":{"ref":"Place","owned":true},"to":{"ref":"Place","owned":true}}}},"integrations":{"shop":{}}}`,
		},
		"the sender's name for a field": {
			`{shapes: {Order: {fields: {name: text}}}, integrations: {shop: {shapes: {Order: {names: {title: name}}}}}}`,
			`{"title": "x", "name": 1}`,
			`{"shapes":{"Order":{"fields":{"name":"text"}}},"integrations":{"shop":{"shapes":{"Order":{"names":{"title":"name"}}}}}}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			before, err := config.Parse([]byte(test.before))
			if err != nil {
				t.Fatal(err)
			}
			cfg, err := config.Compile(before, config.Catalog{})
			if err != nil {
				t.Fatal(err)
			}
			proposal, err := propose.Shapes("Order", test.sample)
			if err != nil {
				t.Fatal(err)
			}
			after, err := proposal.AddTo(cfg, "shop")
			if err != nil {
				t.Fatal(err)
			}
			if got := string(after.JSON()); got != test.after {
				t.Errorf("got %s", got)
			}
		})
	}
}

func TestAFieldThatIsLeftOutTakesItsShapeAndItsNameWithIt(t *testing.T) {
	proposal, err := propose.Shapes("Order", `{"id": 1, "a.b": "x", "note": "x", "items": [{"id": 1}], "tax": {"rate": 1, "title": "x"}}`)
	testkit.Must(t, err)
	testkit.Must(t, proposal.LeaveOut([]string{"Order.a_b", "Order.items", "OrderTax.title"}))
	after, err := proposal.AddTo(compiled(t, "{}"), "shop")
	testkit.Must(t, err)
	wantDocument(t, after.JSON(), `{shapes: {Order: {fields: {note: text, tax: {ref: OrderTax, owned: true}}}, OrderTax: {fields: {rate: decimal}}},
		integrations: {shop: {shapes: {Order: {names: {id: externalId}}}}}}`)
	if proposal.LeaveOut([]string{"note"}) == nil {
		t.Error("a field with no shape was passed over")
	}
}
