package querysql_test

import (
	"cmp"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	_ "github.com/mattn/go-sqlite3"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store/querysql"
	"github.com/skephub/skep/internal/value"
)

func FuzzDecimalKeysSortAsTheNumbersDo(f *testing.F) {
	for _, pair := range [][2]string{{"19.9", "19.90"}, {"-1.2", "-1.25"}, {"-0.0", "+0e5"}, {"1E2", "099.9"}, {"-1e-100", "1e99"}, {".05", "5."}} {
		f.Add(pair[0], pair[1])
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		a, _ := value.ReadText(value.Decimal, first, nil)
		b, _ := value.ReadText(value.Decimal, second, nil)
		if a.IsNull() || b.IsNull() {
			return
		}
		if got, want := querysql.CompareDecimals(a.Text(), b.Text()), a.Number().Cmp(b.Number()); got != want {
			t.Errorf("%s against %s: got %d, want %d", first, second, got, want)
		}
	})
}

// Decimals are sorted by their floats first, which is exact only as long as this holds.
func TestSQLiteNeverRoundsTwoDecimalsIntoTheWrongOrder(t *testing.T) {
	db, err := sql.Open("sqlite3", ":memory:")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	random := rand.New(rand.NewPCG(3, 4))
	digits := func(count int) (text string) {
		for range count {
			text += fmt.Sprint(random.IntN(10))
		}
		return text
	}
	for range 20_000 {
		shared, exponent := digits(1+random.IntN(20)), random.IntN(120)-60
		padding := strings.Repeat(string("09"[random.IntN(2)]), random.IntN(20))
		a := fmt.Sprintf("0.%s%se%d", shared, padding, exponent)
		b := fmt.Sprintf("%s.%se%d", shared, digits(random.IntN(4)), exponent-len(shared))
		var floatA, floatB float64
		if err := db.QueryRowContext(t.Context(), "SELECT CAST(? AS REAL), CAST(? AS REAL)", a, b).Scan(&floatA, &floatB); err != nil {
			t.Fatal(err)
		}
		if order := cmp.Compare(floatA, floatB); order != 0 && order != querysql.CompareDecimals(a, b) {
			t.Fatalf("%s becomes %v, and %s becomes %v", a, floatA, b, floatB)
		}
	}
}

func FuzzCursor(f *testing.F) {
	hiveIDs := model.NewHiveIDs([16]byte{1})
	var order []filter.SortKey
	for i, t := range []value.Type{value.Decimal, value.Integer, value.Text} {
		order = append(order, filter.SortKey{Path: filter.Path{{ID: config.FieldID(i), Type: t}}})
	}
	for _, keys := range [][]*string{{new("19.90"), new("-1"), nil}, {new("NaN"), nil, nil}, {nil, new("1.5"), nil}, {nil}} {
		f.Add((&querysql.Position{Record: 7, Keys: keys}).Cursor(order, hiveIDs))
	}
	f.Fuzz(func(t *testing.T, cursor string) {
		position, err := querysql.ReadCursor(cursor, order, hiveIDs)
		if err != nil && fault.CodeOf(err) != fault.Invalid {
			t.Fatalf("%q: %v is no refusal", cursor, err)
		}
		if position == nil {
			return
		}
		for i, key := range position.Keys {
			if _, err := value.ReadText(order[i].Path.Last().Type, *cmp.Or(key, new("1")), nil); err != nil {
				t.Errorf("%q is taken, although %v", cursor, err)
			}
		}
	})
}
