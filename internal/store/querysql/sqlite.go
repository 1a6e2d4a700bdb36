package querysql

import (
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/value"
)

// SQLite is the dialect of a connection that has the SQLiteFunctions and the DecimalCollation.
var SQLite Dialect = sqlite{}

type sqlite struct{}

// SQLiteFunctions returns, by name, the keys that SQLite cannot work out itself. Indexes hold
// their results, so a function that changes needs a new name.
func SQLiteFunctions() map[string]func(any) any {
	return map[string]func(any) any{
		keyFunction(value.Decimal): ofText(decimalKey),
		keyFunction(value.Email):   ofText(func(text string) string { return value.CanonicalText(value.Email, text) }),
		keyFunction(value.Phone):   ofText(func(text string) string { return value.CanonicalText(value.Phone, text) }),
		caselessFunction:           ofText(value.Caseless),
	}
}

func ofText(function func(string) string) func(any) any {
	return func(scalar any) any {
		if text, ok := scalar.(string); ok {
			return function(text)
		}
		return nil
	}
}

const caselessFunction = "skep_caseless"

// DecimalCollation is the name under which an SQLite connection has CompareDecimals.
const DecimalCollation = "skep_decimal"

// CompareDecimals orders two stored decimals.
func CompareDecimals(a, b string) int {
	if a == b {
		return 0
	}
	return strings.Compare(decimalKey(a), decimalKey(b))
}

func keyFunction(t value.Type) string { return "skep_" + t.String() + "_key" }

func (sqlite) parameter(n int) string { return "?" + number(n) }

func (sqlite) scalar(data string, field *config.Field) string {
	return "(" + data + " ->> '$.f" + number(field.ID) + "')"
}

func (sqlite) items(data string, field *config.Field) string {
	return "json_each(" + data + ", '$.f" + number(field.ID) + "')"
}

func (sqlite) key(scalar string, t value.Type) string {
	call := keyFunction(t) + "(" + scalar + ")"
	switch {
	case t == value.Email:
		return unlessASCII(scalar, call, "lower(trim("+scalar+", char(32, 9, 10, 11, 12, 13)))")
	case isRespelled(t):
		return call
	default:
		return scalar
	}
}

func (sqlite) caseless(text string) string {
	return unlessASCII(text, caselessFunction+"("+text+")", "lower("+text+")")
}

// unlessASCII spares most texts the call, which costs more than their row.
func unlessASCII(text, call, plain string) string {
	return "(CASE WHEN octet_length(" + text + ") > length(" + text + ") THEN " + call + " ELSE " + plain + " END)"
}

func (sqlite) keyOf(v value.Value) any {
	if v.Type() == value.Decimal {
		return decimalKey(v.Text())
	}
	return plainKeyOf(v)
}

// decimalOrder leaves it to floats, and calls Go only for two decimals that round to the same one.
func (s sqlite) decimalOrder(scalar string) []string {
	return []string{s.estimate(scalar), scalar + " COLLATE " + DecimalCollation}
}

func (sqlite) estimate(scalar string) string { return "CAST(" + scalar + " AS REAL)" }

// indexLead has all that the shape's own index has, so that the planner ranks it higher.
func (sqlite) indexLead() string { return "shape_id, is_deleted" }

func (sqlite) position(haystack, needle string) string {
	return "instr(" + haystack + ", " + needle + ")"
}

// measure only lists the operands: SQLite's own arithmetic is in floats, and the driver's
// aggregate functions cost several times what it costs to read the row.
func (sqlite) measure(m filter.Measure, scalar func(filter.Path) string) string {
	if path := m.Formula.Lone(); path != nil {
		return "group_concat(" + scalar(path) + ", ' ')"
	}
	var operands []string
	for _, term := range m.Formula {
		if term.Path != nil {
			operands = append(operands, "coalesce("+scalar(term.Path)+", 0)")
		}
	}
	return "group_concat(" + strings.Join(operands, " || ' ' || ") + ", ' ')"
}

func (sqlite) numberIn(column string, m filter.Measure) (*apd.Decimal, error) {
	return foldOperands(column, m)
}

// batchSize bounds the lists that measure makes.
func (sqlite) batchSize() int { return 20_000 }

func (sqlite) lookUpWords(b *builder, terms []string) string {
	return "words MATCH " + b.bind(strings.Join(terms, "* ")+"*")
}

func (sqlite) checkWords(b *builder, term string) string {
	return "instr(' ' || words, " + b.bind(" "+term) + ") > 0"
}

// decimalKey returns a text that sorts as the decimal does, and that equal decimals share:
// the sign, the place of the first digit, and the digits.
func decimalKey(decimal string) string {
	mantissa, power := decimal, 0
	if e := strings.IndexAny(decimal, "eE"); e >= 0 {
		mantissa = decimal[:e]
		power, _ = strconv.Atoi(decimal[e+1:]) // A stored decimal is well formed.
	}
	whole, fraction, _ := strings.Cut(strings.TrimLeft(mantissa, "+-"), ".")
	digits := strings.TrimLeft(whole+fraction, "0")
	if digits == "" {
		return "1"
	}
	const middle = 500 // No decimal's first digit is that far from the point, so a place has three digits.
	key := strconv.AppendInt(append(make([]byte, 0, 32), '2'), int64(middle+len(digits)-len(fraction)+power), 10)
	key = append(key, strings.TrimRight(digits, "0")...)
	if decimal[0] != '-' {
		return string(key)
	}
	for i, digit := range key {
		key[i] = '0' + '9' - digit
	}
	key[0] = '0'
	return string(append(key, '~')) // The tilde puts -1.2 after -1.25.
}
