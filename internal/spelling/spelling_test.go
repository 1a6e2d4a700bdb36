package spelling_test

import (
	"strings"
	"testing"

	"github.com/skephub/skep/internal/spelling"
)

// read returns a column's cells as they are read, or the error, with | between cells.
func read(column spelling.Column, cells string) string {
	texts := strings.Split(cells, "|")
	for i, text := range texts {
		column.Observe(i+2, text)
	}
	if err := column.Settle(); err != nil {
		return "open: " + err.Error()
	}
	for i, text := range texts {
		var err error
		if texts[i], err = column.Read(text); err != nil {
			texts[i] = "bad: " + err.Error()
		}
	}
	return strings.Join(texts, "|")
}

func TestAColumnSettlesTheSpellingOfItsNumbers(t *testing.T) {
	for cells, want := range map[string]string{
		"1234,50|2,00|7":                "1234.50|2.00|7",
		"1,234.50|1,234":                "1234.50|1234",
		"1.234|2,5":                     "1234|2.5",
		"1.234|0.500":                   "1.234|0.500",
		"1.234|1.234.567":               "1234|1234567",
		"1 234,50 €|1\u00a0000|1'000,5": "1234.50|1000|1000.5",
		"$1,234.50|-$2|($3.10)|4.5-":    "1234.50|-2|-3.10|-4.5",
		"1,23,456.00|−１２|.5|1.5E+3":     "123456.00|-12|0.5|1.5E+3",
		"about 5|-|1,2,3|12 34|5 kg":    "about 5|-|1,2,3|12 34|5 kg",
		" -   € |12,-|1.200,- €|3,5-":   "0|12.00|1200.00|-3.5",
		" $-   |12.-":                   "0|12.00",
		"15%":                           `bad: "15%" is a percentage, and a field may count 100% as 1 or as 100; save the column as plain numbers`,
		"7|1.234":                       `open: "1.234" at line 3 may be 1.234 or 1234, and no other row tells which; pass --decimal point or --decimal comma`,
		"2.5|2,5":                       `open: "2.5" at line 2 and "2,5" at line 3 are spelt in different ways; mend one, or pass --decimal point or --decimal comma`,
		"$5|€5":                         `open: "$5" at line 2 and "€5" at line 3 are in different currencies; give the currency a column of its own`,
	} {
		if got := read(spelling.NewNumbers(spelling.Choices{}, false, spelling.Person), cells); got != want {
			t.Errorf("%s\n got %s\nwant %s", cells, got, want)
		}
	}
}

func TestAColumnSettlesTheSpellingOfItsDates(t *testing.T) {
	for cells, want := range map[string]string{
		"03/04/2025|31/01/2025":                          "2025-04-03|2025-01-31",
		"3/4/2025|1/31/2025|2025-02-01":                  "2025-03-04|2025-01-31|2025-02-01",
		"03.04.2025|5/5/2025":                            "2025-04-03|2025-05-05",
		"2025/1/31|20250131|2025年1月31日":                  "2025-01-31|2025-01-31|2025-01-31",
		"31 Jan 2025|Friday, January 31st, 2025":         "2025-01-31|2025-01-31",
		"1/31/2025 12:05 AM|1/31/2025 9:30:15 pm +13:00": "2025-01-31T00:05:00|2025-01-31T21:30:15+13:00",
		"2025-01-31 09:30:00.250 UTC":                    "2025-01-31T09:30:00.250Z",
		"31/02/2025|soon|45688":                          "31/02/2025|soon|45688",
		"03/04/2025":                                     `open: "03/04/2025" at line 2 may be 2025-04-03 or 2025-03-04, and no other row tells which; pass --dates day-first or --dates month-first`,
		"1/31/55":                                        `open: "1/31/55" at line 2 does not say its century; if the year comes last and lies between 1950 and 2049, pass --first-year 1950`,
	} {
		if got := read(spelling.NewDates(spelling.Choices{}), cells); got != want {
			t.Errorf("%s\n got %s\nwant %s", cells, got, want)
		}
	}
}

func TestWhatElseIsKnownOfAColumnCounts(t *testing.T) {
	comma := spelling.Choices{Decimal: spelling.Comma}
	for _, c := range []struct {
		name        string
		column      spelling.Column
		cells, want string
	}{
		{"a choice", spelling.NewNumbers(comma, false, spelling.Person), "1.234|2.5", `1234|bad: "2.5" does not fit the chosen spelling, comma`},
		{"integers", spelling.NewNumbers(spelling.Choices{}, true, spelling.Person), "1,234|2,000", "1234|2000"},
		{"a program's file", spelling.NewNumbers(spelling.Choices{}, false, spelling.Program), "1.234", "1.234"},
		{"typed beside a program's", spelling.NewNumbers(spelling.Choices{}, false, spelling.Program), "2.5|2,5|1.234", `2.5|2.5|bad: "1.234" may be 1.234 or 1234, since other rows have a decimal comma`},
		{"text in a workbook", spelling.NewNumbers(spelling.Choices{}, true, spelling.Workbook), "1.000|1.200", "1000|1200"},
		{"a century", spelling.NewDates(spelling.Choices{FirstYear: 1950}), "1/31/55|3-Feb-49", "1955-01-31|2049-02-03"},
	} {
		if got := read(c.column, c.cells); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}
