package view_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/view"
)

const company = `
shapes:
  Customer: {fields: {name: text, credit: decimal}}
  Line: {fields: {quantity: integer, cost: decimal}}
  Order:
    fields:
      note: text
      memo: text
      tags: {type: text, list: true}
      customer: {ref: Customer}
      lines: {ref: Line, list: true, owned: true}
integrations:
  erp: {}
  shop: {}
  all: {shapes: {Order: {sees: ALL}, Line: {sees: [quantity]}}}
  crm:
    shapes:
      Order: {sees: [tags, customer.name], names: {labels: tags}, values: {tags: {1: rush}}}
      Customer: {names: {title: name}}
`

const (
	order model.RecordID = iota + 1
	customer
	line
)

func compile(t *testing.T, source string) *config.Config {
	t.Helper()
	document, err := config.Parse([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := config.Compile(document, config.Catalog{})
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

// newWriter holds one order that the ERP sent. The shop has said something about its note and lines.
func newWriter(t *testing.T) view.Writer {
	t.Helper()
	compiled := compile(t, company)
	erp, shop := compiled.Integration("erp").ID, compiled.Integration("shop").ID
	records := map[model.RecordID]*model.Record{}
	add := func(id model.RecordID, shapeName string, stored map[string]string, copies ...model.Copy) {
		shape := compiled.Shape(shapeName)
		records[id] = &model.Record{ID: id, Shape: shape.ID, Copies: copies}
		for name, text := range stored {
			claim := model.Claim{Sender: erp}
			if text != "" {
				claim.Value = value.FromStored(shape.Field(name).Type, text)
			}
			cell := model.Cell{Field: shape.Field(name).ID, Agreed: claim, Claims: []model.Claim{claim}}
			if name == "note" || name == "lines" {
				cell.Claims = append(cell.Claims, model.Claim{Sender: shop})
			}
			records[id].Cells = append(records[id].Cells, cell)
		}
	}
	add(order, "Order", map[string]string{"note": `"Gift"`, "memo": "", "tags": `["rush","b2b"]`, "customer": "2", "lines": "[3]"},
		model.Copy{Integration: erp, ExternalID: "O-1"}, model.Copy{Integration: shop, ExternalID: "gone", IsDeleted: true})
	add(customer, "Customer", map[string]string{"name": `"Ada"`, "credit": `"10.50"`}, model.Copy{Integration: erp, ExternalID: "C-1"})
	add(line, "Line", map[string]string{"quantity": "9007199254740993", "cost": `"1.10"`})
	return view.Writer{Config: compiled, HiveIDs: model.NewHiveIDs([16]byte{}), Find: func(id model.RecordID) *model.Record { return records[id] }}
}

func withNames(w view.Writer, text []byte) string {
	return strings.NewReplacer(w.HiveIDs.Format(order), "O", w.HiveIDs.Format(customer), "C", w.HiveIDs.Format(line), "L").Replace(string(text))
}

func TestDataHasValuesPartsAndBareReferences(t *testing.T) {
	w := newWriter(t)
	want := `{"note":"Gift","tags":["rush","b2b"],"customer":{"hiveId":"C"},"lines":[{"hiveId":"L","quantity":9007199254740993,"cost":"1.10"}]}`
	if got := withNames(w, w.Data(w.Find(order))); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAViewHasOnlyWhatItsIntegrationSees(t *testing.T) {
	const wholeLine = `"lines":[{"hiveId":"L","externalId":[],"quantity":9007199254740993,"cost":"1.10"}]`
	for key, want := range map[string]string{
		"erp":  `"externalId":["O-1"],"note":"Gift","memo":null,"tags":["rush","b2b"],"customer":{"hiveId":"C","externalId":["C-1"]},` + wholeLine,
		"shop": `"externalId":[],"note":"Gift",` + wholeLine,
		"crm":  `"externalId":[],"labels":["1","b2b"],"customer":{"hiveId":"C","externalId":[],"title":"Ada"}`,
		"all": `"externalId":[],"note":"Gift","memo":null,"tags":["rush","b2b"],"customer":{"hiveId":"C","externalId":[]},` +
			`"lines":[{"hiveId":"L","externalId":[],"quantity":9007199254740993}]`,
	} {
		w := newWriter(t)
		want = `{"meta":{"integrationKey":"` + key + `","shape":"Order"},"data":{"hiveId":"O",` + want + `}}`
		if got := withNames(w, w.Message(w.Find(order), w.Config.Integration(key))); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestReachAsksOnlyForWhatIsShown(t *testing.T) {
	for key, want := range map[string][]model.RecordID{"": {line}, "crm": {customer}, "erp": {customer, line}} {
		w := newWriter(t)
		root := w.Find(order)
		var asked []model.RecordID
		w.Find = func(id model.RecordID) *model.Record {
			asked = append(asked, id)
			return nil
		}
		if w.Reach(root, w.Config.Integration(key)); !slices.Equal(asked, want) {
			t.Errorf("%q: asked for %v, want %v", key, asked, want)
		}
	}
}

func TestAnOutlineEndsWhereAPartOwnsItsOwnKind(t *testing.T) {
	compiled := compile(t, `
shapes:
  Route: {fields: {start: {ref: Stop, owned: true}}}
  Stop: {fields: {next: {ref: Stop, owned: true}}}`)
	start := view.Outline(compiled.Shape("Route"), nil, nil)[1]
	if next := start.Members[1]; next.Name != "next" || next.Members != nil {
		t.Errorf("the outline of a stop is %v", start.Members)
	}
}
