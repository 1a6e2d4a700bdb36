package filter_test

import (
	"strings"
	"testing"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
)

// infix writes a formula with every bracket, and each path between < and >.
func infix(formula filter.Formula) string {
	return filter.Evaluate(formula, func(term filter.Term) string {
		if term.Path != nil {
			return "<" + term.Path.String() + ">"
		}
		return term.Number.Text()
	}, func(left string, sign byte, right string) string {
		return "(" + left + " " + string(sign) + " " + right + ")"
	})
}

func TestHowAFormulaIsRead(t *testing.T) {
	scope := orders(t)
	for entry, want := range map[string]string{
		"freight":                 "<freight>",
		" 1 - 2-3 + .5 * net ":    "(((1 - 2) - 3) + (.5 * <net>))",
		"-(net + 1)*-2":           "((0 - (<net> + 1)) * (0 - 2))",
		"net-price - net-net":     "((<net-price> - <net>) - <net>)",
		"2*2nd weight":            "(2 * <2nd weight>)",
		"lines.price*(1-freight)": "(<lines.price> * (1 - <freight>)) over lines",
	} {
		measures, err := scope.Measures(filter.Sum, []string{entry})
		if err != nil {
			t.Errorf("%s: %v", entry, err)
			continue
		}
		if got := strings.TrimSuffix(infix(measures[0].Formula)+" over "+measures[0].Over.String(), " over "); got != want {
			t.Errorf("%s: got %s, want %s", entry, got, want)
		}
	}
}

func TestAWrongFormulaIsRefused(t *testing.T) {
	scope := orders(t)
	for entry, sentence := range map[string]string{
		"":                          "sum[0]: it ends where a path or a number should come",
		"lines.prise * 2":           `Line has no field "prise". Did you mean "price"?`,
		"net / 2":                   "division is not exact",
		"(net":                      "a bracket is not closed",
		"net)":                      `should come before ")"`,
		"net * * 2":                 `a path or a number should come before "* 2"`,
		"note":                      `"note" has the type text, not integer or decimal`,
		"due":                       `"due" has the type date`,
		"sizes":                     "only through a list of parts",
		"lines.taxes.amount":        `both "lines" and "lines.taxes"`,
		"lines.price + fees.amount": `both "lines" and "fees"`,
	} {
		_, err := scope.Measures(filter.Sum, []string{entry})
		wantRefusal(t, entry, err, fault.Invalid, sentence)
	}
	_, err := scope.Measures(filter.Sum, []string{strings.Repeat("1+", 32) + "1"})
	wantRefusal(t, "a long formula", err, fault.TooLarge, "at most 63")
}

func TestWrongGroupsAndOrdersAreRefused(t *testing.T) {
	scope := orders(t)
	for entry, sentence := range map[string]string{
		"customer.contry": `groupBy[0]: Customer has no field "contry". Did you mean "country"?`,
		"due.moth":        `Did you mean "month"?`,
		"note.year":       `"note" has the type text`,
		"lines.price":     `"lines" is a list`,
		"extra":           "json",
	} {
		_, err := scope.GroupBy([]string{entry})
		wantRefusal(t, entry, err, fault.Invalid, sentence)
	}
	_, err := scope.OrderBy([]filter.Order{{Field: "note"}, {Field: "customer"}})
	wantRefusal(t, "customer", err, fault.Invalid, `orderBy[1]: "customer" is a reference`)
}

func FuzzFormula(f *testing.F) {
	f.Add("lines.price * lines.quantity * (1 - 0.1)")
	f.Add("-(net-price+2nd weight)")
	scope := orders(f)
	f.Fuzz(func(t *testing.T, entry string) {
		measures, err := scope.Measures(filter.Sum, []string{entry})
		if err != nil {
			if fault.CodeOf(err) == fault.Internal {
				t.Fatalf("%q: %v is no refusal", entry, err)
			}
			return
		}
		written := infix(measures[0].Formula)
		again, err := scope.Measures(filter.Sum, []string{strings.NewReplacer("<", "", ">", "").Replace(written)})
		if fault.CodeOf(err) != fault.TooLarge && (err != nil || infix(again[0].Formula) != written) {
			t.Errorf("%q is read as %s, which is not read back: %v", entry, written, err)
		}
	})
}
