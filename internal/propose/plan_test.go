package propose_test

import (
	"cmp"
	"encoding/json"
	"slices"
	"testing"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/propose"
	"github.com/skephub/skep/internal/testkit"
)

func compiled(t *testing.T, text string) *config.Config {
	t.Helper()
	return compiledOn(t, config.Catalog{}, text)
}

func compiledOn(t *testing.T, catalog config.Catalog, text string) *config.Config {
	t.Helper()
	document, err := config.Parse([]byte(text))
	testkit.Must(t, err)
	cfg, err := config.Compile(document, catalog)
	testkit.Must(t, err)
	return cfg
}

func wantDocument(t *testing.T, got []byte, want string) {
	t.Helper()
	if got, want := compiled(t, string(got)).Document.JSON(), compiled(t, want).Document.JSON(); string(got) != string(want) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func planned(t *testing.T, published, draft, choicesJSON string) (*propose.Plan, *propose.Additions) {
	t.Helper()
	var choices propose.Choices
	testkit.Must(t, json.Unmarshal([]byte(choicesJSON), &choices))
	cfg := compiled(t, published)
	plan, additions, err := propose.NewShape(cfg, compiled(t, cmp.Or(draft, published)), cfg.Integration("erp"), choices)
	testkit.Must(t, err)
	return plan, additions
}

const onlySender = "integrations: {erp: }"

func TestANewShapeAddsToTheDocumentAndChangesNothingInIt(t *testing.T) {
	for name, test := range map[string]struct{ published, draft, choices, want string }{
		"a chosen ID, key and type": {
			published: onlySender,
			choices:   `{"name": "Stock", "sample": [{"Nr.": "A", "Site": "x", "Count": 1}], "id": "Nr", "key": ["Site"], "kinds": {"Count": {"type": "decimal"}}}`,
			want: `{integrations: {erp: {shapes: {Stock: {names: {Nr.: externalId}}}}},
				shapes: {Stock: {fields: {Site: text, Count: decimal}, keys: [{fields: [Site]}]}}}`,
		},
		"a column named id that is no ID": {
			published: onlySender,
			choices:   `{"name": "Article", "sample": [{"id": "1", "sku": "A"}], "id": "", "key": ["sku"]}`,
			want:      `{integrations: {erp: {}}, shapes: {Article: {fields: {id: text, sku: text}, keys: [{fields: [sku]}]}}}`,
		},
		"an ID that is the key too": {
			published: onlySender,
			choices:   `{"name": "Order", "sample": [{"orderID": "1"}], "key": ["orderID"]}`,
			want:      `{integrations: {erp: {}}, shapes: {Order: {fields: {orderID: text}, keys: [{fields: [orderID]}]}}}`,
		},
		"a sender that lists its shapes": {
			published: `{shapes: {"2025": }, integrations: {erp: {sends: ["2025"]}, shop: {sends: []}}}`,
			choices:   `{"name": "Tag", "sample": [{"externalId": "1"}]}`,
			want:      `{shapes: {"2025": , Tag: {fields: {}}}, integrations: {erp: {sends: ["2025", Tag]}, shop: {sends: []}}}`,
		},
		"a name for the IDs of one shape is a reference, unless another kind is chosen": {
			published: `{shapes: {A: , B: , C: , D: , E: }, integrations: {erp: {shapes: {
				A: {names: {a_id: externalId}}, B: {names: {twinID: externalId}}, C: {names: {twinID: externalId}}, D: {names: {code: externalId}}, E: {names: {eID: externalId}}}}}}`,
			choices: `{"name": "Row", "sample": [{"externalId": "1", "a ID #": ["1"], "twinID": "1", "code": "1", "eID": "1"}], "kinds": {"eID": {"type": "text"}}}`,
			want: `{shapes: {A: , B: , C: , D: , E: , Row: {fields: {"a ID #": {ref: A, list: true}, twinID: text, code: text, eID: text}}}, integrations: {erp: {shapes: {
				A: {names: {a_id: externalId}}, B: {names: {twinID: externalId}}, C: {names: {twinID: externalId}}, D: {names: {code: externalId}}, E: {names: {eID: externalId}}}}}}`,
		},
		"a known shape gets no field, and a name for its ID only if it has none": {
			published: `{shapes: {Customer: , Agent: }, integrations: {erp: {shapes: {Agent: {names: {nr: externalId}}}}}}`,
			choices:   `{"name": "Ticket", "sample": [{"externalId": "1", "customer": {"id": 1, "address": {"city": "x"}}, "agent": {"id": 2}}]}`,
			want: `{shapes: {Customer: , Agent: , Ticket: {fields: {customer: {ref: Customer}, agent: {ref: Agent}}}},
				integrations: {erp: {shapes: {Agent: {names: {nr: externalId}}, Customer: {names: {id: externalId}}}}}}`,
		},
		"a part whose name the draft has taken": {
			published: onlySender,
			draft:     "shapes: {OrderLine: }",
			choices:   `{"name": "Order", "sample": [{"externalId": "1", "lines": [{"n": 1}]}], "kinds": {"lines.n": {"type": "text"}}}`,
			want:      `{integrations: {erp: {}}, shapes: {Order: {fields: {lines: {ref: OrderLine2, list: true, owned: true}}}, OrderLine2: {fields: {n: text}}}}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, additions := planned(t, test.published, test.draft, test.choices)
			wantDocument(t, additions.To(compiled(t, test.published)), test.want)
		})
	}
}

func TestAColumnIsTakenForTheIDIfItIsNamedAfterTheShapeAndAllRowsDiffer(t *testing.T) {
	for choices, want := range map[string]string{
		`{"name": "Member", "sample": [{"Member No.": 7}, {"Member No.": 8}]}`:           "Member No",
		`{"name": "Member", "sample": [{"Member #": 7}, {"Member #": 8}]}`:               "Member #",
		`{"name": "Member", "sample": [{"ID#": 7}, {"ID#": 8}]}`:                         "ID#",
		`{"name": "Bid", "sample": [{"Bid #": 7}, {"Bid #": 8}]}`:                        "Bid #",
		`{"name": "Order", "sample": [{"OrderNo#": 7}, {"OrderNo#": 8}]}`:                "OrderNo#",
		`{"name": "ClubMembers", "sample": [{"Member No.": 7}, {"Member No.": 8}]}`:      "Member No",
		`{"name": "Member", "sample": [{"Member No.": 7}, {"Member No.": 8}], "id": ""}`: "",
		`{"name": "Member", "sample": [{"memberID": 7, "a": 1}], "id": "a"}`:             "a",
		`{"name": "Member", "sample": [{"Member No.": 7, "id": 1}]}`:                     "id",
		`{"name": "Member", "sample": [{"External ID": 7, "a": 1}], "id": "a"}`:          "External ID",
		`{"name": "Payment", "sample": [{"Member No.": 7}, {"Member No.": 8}]}`:          "",
		`{"name": "Member", "sample": [{"Member No.": 7}, {"Member No.": 7}]}`:           "",
		`{"name": "Member", "sample": [{"Member No.": 7}, {"Name": "Bo"}]}`:              "",
		`{"name": "Member", "sample": [{"Member No.": ""}]}`:                             "",
		`{"name": "Member", "sample": [{"No.": 7, "Member": 7}]}`:                        "",
	} {
		plan, additions := planned(t, onlySender, "", choices)
		if plan.ID != want || (plan.Refusal == "") != (want != "") || (additions == nil) != (want == "") {
			t.Errorf("%s: got %+v, want the ID %q", choices, plan, want)
		}
	}
}

func TestANewShapeCannotHaveANameOfTheDraft(t *testing.T) {
	plan, additions := planned(t, onlySender, "shapes: {Tag: }", `{"name": "Tag", "sample": [{"id": 1}]}`)
	if plan.Refusal != `The name "Tag" is taken.` || additions != nil {
		t.Errorf("got %+v", plan)
	}
}

func TestNamesRememberAColumnThatLeadsToAFreeFieldOfAnObjectAroundIt(t *testing.T) {
	const shapes = `shapes: {Line: {fields: {count: integer, note: text}}, Order: {fields: {
		city: text, zip: text, memo: text, total: decimal, tax: decimal, lines: {ref: Line, list: true, owned: true}, spares: {ref: Line, list: true, owned: true}}}}`
	cfg := compiled(t, "{"+shapes+", integrations: {erp: {shapes: {Order: {names: {sum: total}}}}}}")
	columns := [][2]string{
		{"Nr.", "externalId"}, {"items", "lines"}, {"items[].qty", "lines.count"}, {"post.code", "zip"},
		{"spares", "spares"}, {"spares[].n", "spares.count"}, // Line.count has just got its name.
		{"ship", ""}, {"ship.town", "city"}, {"items[].vat", "tax"}, {"remark", "lines.note"}, {"amount", "total"}, {"sum", "tax"}, {"city", "memo"}, {"odd", "memo.x"},
		{"lines.note", "memo"},
	}
	paths, chosen := map[string]string{}, []string{}
	for _, column := range columns {
		paths[column[0]], chosen = column[1], append(chosen, column[0])
	}
	named, additions := propose.Names(cfg, cfg.Integration("erp"), cfg.Shape("Order"), paths, chosen)
	if want := []string{"Nr.", "items", "items[].qty", "post.code", "ship.town"}; !slices.Equal(named, want) {
		t.Errorf("got %q, want %q", named, want)
	}
	wantDocument(t, additions.To(cfg), "{"+shapes+`, integrations: {erp: {shapes: {
		Order: {names: {sum: total, Nr.: externalId, items: lines, post.code: zip, ship.town: city}}, Line: {names: {qty: count}}}}}}`)

	draft := compiledOn(t, cfg.Catalog, "{shapes: {Order: {fields: {zip: text}}}, integrations: {erp: {shapes: {Order: {names: {id: externalId}}}}}}")
	wantDocument(t, additions.To(draft), "{shapes: {Order: {fields: {zip: text}}}, integrations: {erp: {shapes: {Order: {names: {id: externalId, post.code: zip}}}}}}")
}

func TestAdditionsFollowADraftsRenames(t *testing.T) {
	const published = "{shapes: {Customer: {fields: {name: text}}}, integrations: {erp: {}}}"
	cfg := compiled(t, published)
	const client = "Client: {was: Customer, fields: {title: {was: name, type: text}}}"
	renaming := compiledOn(t, cfg.Catalog, "{shapes: {"+client+"}, integrations: {sap: {was: erp}}}")

	_, names := propose.Names(cfg, cfg.Integration("erp"), cfg.Shape("Customer"), map[string]string{"NAME1": "name"}, []string{"NAME1"})
	wantDocument(t, names.To(renaming), "{shapes: {"+client+"}, integrations: {sap: {was: erp, shapes: {Client: {names: {NAME1: title}}}}}}")

	_, order := planned(t, published, "", `{"name": "Order", "sample": [{"id": 1, "customer": {"id": 2}}]}`)
	wantDocument(t, order.To(renaming), "{shapes: {"+client+`, Order: {fields: {customer: {ref: Client}}}},
		integrations: {sap: {was: erp, shapes: {Order: {names: {id: externalId}}, Client: {names: {id: externalId}}}}}}`)
	wantDocument(t, order.To(compiledOn(t, cfg.Catalog, "shapes: {Customer: }")), "shapes: {Customer: , Order: {fields: {customer: {ref: Customer}}}}")
}

func TestANumberSignCountsAsAWordForAnIDOnlyWhereThereIsNoOther(t *testing.T) {
	for names, want := range map[[2]string]string{
		{"Bid #", "Bid No"}: "Bid", {"Bid #", "Bid"}: "", {"Bid ID#", "bidID"}: "Bid", {"Bid No", "BidNo #"}: "Bid", {"bid_id", "bidID"}: "Bid",
	} {
		plan, _ := planned(t, `{shapes: {Bid: }, integrations: {erp: {shapes: {Bid: {names: {"`+names[0]+`": externalId}}}}}}`, "",
			`{"name": "Row", "sample": [{"externalId": "1", "`+names[1]+`": "7"}]}`)
		if got := plan.Fields[0].Ref; got != want {
			t.Errorf("%q: got the reference %q, want %q", names, got, want)
		}
	}
}
