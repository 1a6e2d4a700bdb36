package filter_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

const shapes = `
shapes:
  Customer:
    fields: {country: text, email: email, phone: phone, or: text, parent: {ref: Customer}}
  Tax:
    fields: {amount: decimal}
  Line:
    fields: {quantity: integer, price: decimal, taxes: {ref: Tax, list: true, owned: true}}
  Order:
    fields:
      customer: {ref: Customer}
      watchers: {ref: Customer, list: true}
      lines: {ref: Line, list: true, owned: true}
      fees: {ref: Tax, list: true, owned: true}
      freight: decimal
      net-price: decimal
      net: decimal
      2nd weight: integer
      note: text
      paid: boolean
      due: date
      seen: timestamp
      sizes: {type: integer, list: true}
      extra: json
`

var hiveIDs = model.NewHiveIDs([16]byte{1})

func compile(t testing.TB, text string) *config.Config {
	t.Helper()
	document, err := config.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	cfg, err := config.Compile(document, config.Catalog{})
	if err != nil {
		t.Fatal(err)
	}
	return cfg
}

func orders(t testing.TB) filter.Scope {
	t.Helper()
	return filter.Scope{Shape: compile(t, shapes).Shape("Order"), HiveIDs: hiveIDs}
}

// anOrder returns record 1, an order with a customer and two lines.
func anOrder(order *config.Shape) (*model.Record, filter.Finder) {
	records := map[model.RecordID]*model.Record{}
	add := func(shape *config.Shape, stored string) {
		record := &model.Record{ID: model.RecordID(len(records) + 1), Shape: shape.ID}
		for name, member := range gjson.Parse(stored).All() {
			field := shape.Field(name.Str)
			record.Cells = append(record.Cells, model.Cell{Field: field.ID, Agreed: model.Claim{Value: value.FromStored(field.Type, member.Raw)}})
		}
		records[record.ID] = record
	}
	add(order, `{"customer":2,"lines":[3,4],"freight":"19.90","paid":false,"due":"2025-01-31","seen":"2025-01-31T09:30:00.500000000Z","sizes":[1,9]}`)
	add(order.Field("customer").Target, `{"country":"Germany","email":" Ana@Example.com","phone":"+49 (30) 12","or":"x"}`)
	add(order.Field("lines").Target, `{"quantity":1,"price":"100"}`)
	add(order.Field("lines").Target, `{"quantity":9007199254740993,"price":"0.10000000000000000001"}`)
	return records[1], func(id model.RecordID) *model.Record { return records[id] }
}

func TestWhichFiltersHold(t *testing.T) {
	scope := orders(t)
	order, find := anOrder(scope.Shape)
	for where, want := range map[string]bool{
		``: true, `null`: true, `{}`: true, `{"or": []}`: false, `{"not": {}}`: false,
		`{"freight": {"eq": 19.9}}`:                                     true,
		`{"freight": {"gt": "9", "lt": "1e2"}}`:                         true,
		`{"freight": {"gt": "19.9"}}`:                                   false,
		`{"freight": {"in": []}}`:                                       false,
		`{"paid": {"eq": "no"}}`:                                        true,
		`{"due": {"gte": "2025-01-31", "lte": "2025-01-31"}}`:           true,
		`{"seen": {"gt": "2025-01-31T10:30:00+01:00"}}`:                 true,
		`{"seen": {"lt": "2025-02-01"}}`:                                true,
		`{"note": {"isNull": true}}`:                                    true,
		`{"note": {"neq": "x"}}`:                                        true,
		`{"note": {"lt": "x"}}`:                                         false,
		`{"not": {"note": {"lt": "x"}}}`:                                true,
		`{"sizes": {"gt": 5}}`:                                          true,
		`{"sizes": {"gt": 2, "lt": 8}}`:                                 false,
		`{"customer": {"isNull": false, "country": {"eq": "Germany"}}}`: true,
		`{"customer.country": {"eq": "germany"}}`:                       false,
		`{"customer.email": {"eq": "ana@example.COM"}}`:                 true,
		`{"customer.country": {"contains": "gERM"}}`:                    true,
		`{"customer.phone": {"contains": "30-12"}}`:                     true,
		`{"customer": {"or": {"eq": "x"}}}`:                             true,
		`{"customer.parent.country": {"isNull": true}}`:                 false,
		`{"watchers": {"isNull": true}}`:                                true,
		`{"lines": {"quantity": {"eq": 1}, "price": {"lt": 1}}}`:        false,
		`{"lines.quantity": {"eq": 1}, "lines.price": {"lt": 1}}`:       true,
		`{"lines.quantity": {"eq": 9007199254740992}}`:                  false,
		`{"lines.price": {"gt": "0.1", "lt": "0.2"}}`:                   true,
		`{"customer.hiveId": {"eq": "` + hiveIDs.Format(2) + `"}}`:      true,
		`{"hiveId": {"neq": "` + hiveIDs.Format(1) + `"}}`:              false,
	} {
		f, err := scope.Where(where)
		if err != nil {
			t.Errorf("%s: %v", where, err)
		} else if got := f.Holds(order, find); got != want {
			t.Errorf("%s: got %v, want %v", where, got, want)
		}
	}
}

func wantRefusal(t *testing.T, asked string, err error, code fault.Code, sentence string) {
	t.Helper()
	if err == nil || fault.CodeOf(err) != code || !strings.Contains(err.Error(), sentence) {
		t.Errorf("%s: got %s %v, want %s with %q", fault.Cut(asked), fault.CodeOf(err), err, code, sentence)
	}
}

func TestAWrongFilterIsRefusedWithItsPlaceAndAWayOut(t *testing.T) {
	scope := orders(t)
	for where, sentence := range map[string]string{
		`{"fraight": {"eq": 1}}`:                    `where: Order has no field "fraight". Did you mean "freight"?`,
		`{"or": [{}, {"customer": {"contry": 1}}]}`: `where.or[1].customer: Customer has no field "contry". Did you mean "country"?`,
		`{"OR": []}`:                     `Did you mean "or"?`,
		`{"note": {"contain": "x"}}`:     `Did you mean "contains"?`,
		`{"freight": {"contains": "1"}}`: `where.freight: "contains" is not an operator here, where there are eq, neq,`,
		`{"freight": {"gt": "1,5"}}`:     `where.freight.gt: "1,5" is not a number`,
		`{"note": "x"}`:                  `as in {"eq": "x"}`,
		`{"note": {"eq": null}}`:         `{"isNull": true}`,
		`{"note": {"in": "x"}}`:          `where.note.in: "x" is not a list`,
		`{"note": {"isNull": "yes"}}`:    `neither true nor false`,
		`{"note.length": {"eq": 1}}`:     `"note" has the type text, so it has no "length"`,
		`{"note.or": []}`:                `"note" has the type text, so it has no "or"`,
		`{"extra": {"eq": 1}}`:           `there are isNull`,
		`{"customer": "c1"}`:             `a reference takes conditions on its Customer`,
		`{"hiveId": {"eq": "c1"}}`:       `"c1" is not a hiveId`,
		`{"or": {}}`:                     `is not a list of conditions`,
		`[]`:                             `is not an object of conditions`,
	} {
		_, err := scope.Where(where)
		wantRefusal(t, where, err, fault.Invalid, sentence)
	}
}

func TestAMissingFieldIsNotTakenForASlipOfALogicalWord(t *testing.T) {
	for _, name := range []string{"note", "end"} {
		_, err := orders(t).Where(`{"customer": {"` + name + `": {"eq": "x"}}}`)
		if want := `where.customer: Customer has no field "` + name + `".`; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFilterPastALimitIsRefused(t *testing.T) {
	scope := orders(t)
	for where, sentence := range map[string]string{
		strings.Repeat(`{"not":`, 17) + `{}` + strings.Repeat(`}`, 17):     "at most 16 deep",
		`{"or":[` + strings.Repeat(`{},`, 500) + `{}]}`:                    "at most 500 conditions",
		`{"net":{"in":[` + strings.Repeat(`1,`, 10_000) + `1]}}`:           "at most 10000 values",
		`{"customer` + strings.Repeat(".parent", 8) + `":{"isNull":true}}`: "at most 8 fields",
	} {
		_, err := scope.Where(where)
		wantRefusal(t, where, err, fault.TooLarge, sentence)
	}
}

func TestAFieldThatIsNotSeenDoesNotExist(t *testing.T) {
	scope := orders(t)
	scope.Sees = func(path filter.Path) bool { return path.String() == "note" }
	for _, name := range []string{"freight", "fraight"} {
		_, err := scope.Where(`{"` + name + `": {"gt": "x"}}`)
		if want := `where: Order has no field "` + name + "\" in your `sees`."; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPathsListsWhatAFilterReadsThrough(t *testing.T) {
	f, err := orders(t).Where(`{"note": {"eq": "x"}, "not": {"or": [{"customer.parent.country": {"eq": "x"}}, {"lines": {"price": {"eq": 1}}}]}}`)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, path := range filter.Paths(f) {
		got = append(got, path.String())
	}
	if want := "customer customer.parent lines"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestASubscriptionsWrongFilterIsRefusedAtItsLine(t *testing.T) {
	err := filter.CheckSubscriptions(compile(t, `shapes: {Product: {fields: {price: decimal}}}
integrations:
  shop: {shapes: {Product: {subscribe: ALL, sees: ALL, where: {prise: {gt: 0}}}}}`))
	problems := config.ProblemsOf(err)
	if len(problems) != 1 || problems[0].Line != 3 || !strings.Contains(problems[0].Message, `Did you mean "price"?`) {
		t.Errorf("got %+v", problems)
	}
}

func FuzzWhere(f *testing.F) {
	f.Add(`{"or": [{"customer": {"country": {"in": ["UK", 1]}}}, {"not": {"freight": {"lte": "500"}}}]}`)
	f.Add(`{"lines.taxes": {"isNull": false, "amount": {"neq": 1e3}}, "hiveId": {"in": ["0123456789AB"]}}`)
	scope := orders(f)
	order, find := anOrder(scope.Shape)
	f.Fuzz(func(t *testing.T, where string) {
		if !gjson.Valid(where) {
			return
		}
		parsed, err := scope.Where(where)
		if err != nil {
			if fault.CodeOf(err) == fault.Internal {
				t.Fatalf("%s: %v is no refusal", where, err)
			}
			return
		}
		holds := parsed.Holds(order, find)
		if negated, err := scope.Where(`{"not": ` + where + `}`); err == nil && negated.Holds(order, find) == holds {
			t.Errorf("%s and its negation are both %v", where, holds)
		}
	})
}
