package propose_test

import (
	"testing"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/propose"
)

func TestProposalsFitTheirSamples(t *testing.T) {
	for name, test := range map[string]struct{ sample, shapes, mappings string }{
		"types": {
			`[{"n": 1, "ratio": 2, "total": 5, "on": true, "day": "2025-01-31", "at": "2025-01-31T10:00:00+13:00", "mail": "a@b.nz",
			   "zip": 1010, "agent": "007", "phone": "+64 9", "tags": ["a"], "odd": [[1]], "none": null}, {"ratio": "2.50", "day": ""}]`,
			`{"Order":{"fields":{"n":"integer","ratio":"decimal","total":"decimal","on":"boolean","day":"date","at":"timestamp","mail":"email",` +
				`"zip":"text","agent":"text","phone":"phone","tags":{"type":"text","list":true},"odd":"json","none":"text"}}}`,
			`{}`,
		},
		"references and parts": {
			`{"id": 7, "updated_at": "2025-01-31T10:00:00Z", "customer": {"id": 1, "address": {"city": "Nelson"}}, "line_items": [{"id": 2, "quantity": 3}]}`,
			`{"Order":{"fields":{"customer":{"ref":"Customer"},"line_items":{"ref":"OrderLineItem","list":true,"owned":true}}},` +
				`"Customer":{"fields":{"address":{"ref":"CustomerAddress","owned":true}}},"CustomerAddress":{"fields":{"city":"text"}},` +
				`"OrderLineItem":{"fields":{"quantity":"integer"}}}`,
			`{"Order":{"names":{"id":"externalId","updated_at":"updatedAt"}},"Customer":{"names":{"id":"externalId"}},"OrderLineItem":{"names":{"id":"externalId"}}}`,
		},
		"IDs that are named after their shapes": {
			`{"Order ID": 7, "shipperID": 2, "customer": {"customer_id": "ALFKI"}, "ordered": "1996-07-04 00:00:00.000", "left": "1996-07-04 09:00:00"}`,
			`{"Order":{"fields":{"shipperID":"text","customer":{"ref":"Customer"},"ordered":"date","left":"text"}},"Customer":{"fields":{}}}`,
			`{"Order":{"names":{"Order ID":"externalId"}},"Customer":{"names":{"customer_id":"externalId"}}}`,
		},
		"an address with an ID": {
			`{"note": "x", "default_address": {"id": 1}}`,
			`{"Order":{"fields":{"note":"text","default_address":{"ref":"OrderDefaultAddress","owned":true}}},"OrderDefaultAddress":{"fields":{}}}`,
			`{"OrderDefaultAddress":{"names":{"id":"externalId"}}}`,
		},
		"a wrapped object": {`{"order": {"note": "x"}}`, `{"Order":{"fields":{"note":"text"}}}`, `{}`},
		"a wrapped list":   {`{"orders": [{"note": "x"}]}`, `{"Order":{"fields":{"note":"text"}}}`, `{}`},
		"headers with the signs of paths": {
			`{"Nr.": "a", "Art.-Nr. alt": "b", "Weight [kg]": 1, "tags[]": "c", "a.b.c": "f", "...": "d", "isDeleted.": "e"}`,
			`{"Order":{"fields":{"Nr":"text","Art-Nr alt":"text","Weight (kg)":"decimal","tags":"text","a_b_c":"text","field":"text","isDeleted2":"text"}}}`,
			`{"Order":{"names":{"Nr.":"Nr","Art.-Nr. alt":"Art-Nr alt","Weight [kg]":"Weight (kg)","tags[]":"tags","a.b.c":"a_b_c","...":"field","isDeleted.":"isDeleted2"}}}`,
		},
		"awkward names": {
			`{"externalId": "x", "id": "y", "a.b": "c", "a_b": "d", "order": {"id": 1}, "$": [{"é": 1}]}`,
			`{"Order":{"fields":{"id":"text","a_b2":"text","a_b":"text","order":{"ref":"Order2"},"$":{"ref":"OrderItem","list":true,"owned":true}}},` +
				`"Order2":{"fields":{}},"OrderItem":{"fields":{"é":"integer"}}}`,
			`{"Order":{"names":{"a.b":"a_b2"}},"Order2":{"names":{"id":"externalId"}}}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := propose.Shapes("Order", test.sample)
			if err != nil || string(got.Shapes) != test.shapes || string(got.Mappings) != test.mappings {
				t.Fatalf("got %s\n%s\n%v", got.Shapes, got.Mappings, err)
			}
			document := `{"shapes":` + test.shapes + `,"integrations":{"shop":{"shapes":` + test.mappings + `}}}`
			if _, err := config.Parse([]byte(document)); err != nil {
				t.Errorf("the proposal is no valid configuration: %v", err)
			}
		})
	}
}

func TestASampleMustHoldObjects(t *testing.T) {
	for _, sample := range []string{`null`, `[]`, `"text"`, `[{}, 1]`} {
		if _, err := propose.Shapes("Order", sample); fault.CodeOf(err) != fault.Invalid {
			t.Errorf("%s: got %v", sample, err)
		}
	}
}

func TestAShapeNamedInThePluralFindsItsIDs(t *testing.T) {
	got, err := propose.Shapes("Categories", `{"categoryID": 1}`)
	if want := `{"Categories":{"names":{"categoryID":"externalId"}}}`; err != nil || string(got.Mappings) != want {
		t.Errorf("got %s, %v", got.Mappings, err)
	}
}

func TestStrayCellsDoNotMakeTextOfAColumn(t *testing.T) {
	proposal, err := propose.Shapes("Person", `[{"mail": "a@x.test ", "born": "1990-01-31", "tel_no": "1", "note": "a@x.test"},
		{"mail": "B@x.test", "born": " ", "note": "call her"}, {"mail": "none"}]`)
	if want := `{"Person":{"fields":{"mail":"email","born":"date","tel_no":"phone","note":"text"}}}`; err != nil || string(proposal.Shapes) != want {
		t.Errorf("got %s, %v", proposal.Shapes, err)
	}
}
