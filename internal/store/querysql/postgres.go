package querysql

import (
	"strings"

	"github.com/cockroachdb/apd/v3"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/value"
)

// Postgres is PostgreSQL's dialect.
var Postgres Dialect = postgres{}

type postgres struct{}

// whiteSpace is what strings.TrimSpace takes off.
const whiteSpace = `E' \t\n\u000B\f\r\u0085\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000'`

func (postgres) parameter(n int) string { return "$" + number(n) }

func (postgres) scalar(data string, field *config.Field) string {
	return "(" + data + "::jsonb ->> 'f" + number(field.ID) + "')"
}

func (postgres) items(data string, field *config.Field) string {
	return "jsonb_array_elements_text(" + data + "::jsonb -> 'f" + number(field.ID) + "')"
}

func (p postgres) key(scalar string, t value.Type) string {
	switch t {
	case value.Integer, value.Ref:
		return scalar + "::bigint"
	case value.Decimal:
		return scalar + "::numeric"
	case value.Boolean:
		return scalar + "::boolean::int"
	case value.Email:
		scalar = p.caseless("btrim(" + scalar + ", " + whiteSpace + ")")
	case value.Phone:
		// The pattern drops all but the digits, and the last plus sign before the first of them.
		digits := "regexp_replace(" + scalar + `, '^[^0-9]*([+])|[^0-9]', '\1', 'g')`
		scalar = "CASE WHEN " + scalar + " ~ '[0-9]' THEN " + digits + " ELSE " + scalar + " END"
	}
	return "(" + scalar + ` COLLATE "C")`
}

func (postgres) keyOf(v value.Value) any { return plainKeyOf(v) }

func (p postgres) decimalOrder(scalar string) []string { return []string{p.key(scalar, value.Decimal)} }

func (postgres) estimate(string) string { return "" }

// indexLead leaves out the shape: PostgreSQL does not seek by a column that the index's condition fixes.
func (postgres) indexLead() string { return "is_deleted" }

// caseless names a collation, since the database's own may know only ASCII, or make a dotless letter of I.
// ICU differs from Go in two letters: a sigma at the end of a word, and the dotted capital I.
func (postgres) caseless(text string) string {
	return `lower(replace(replace(normalize(` + text + `, NFC), 'Σ', 'σ'), 'İ', 'i') COLLATE "und-x-icu")`
}

func (postgres) position(haystack, needle string) string {
	return "strpos(" + haystack + ", " + needle + ")"
}

func (postgres) measure(m filter.Measure, scalar func(filter.Path) string) string {
	arithmetic := filter.Evaluate(m.Formula, func(term filter.Term) string {
		switch {
		case term.Path == nil:
			return term.Number.Number().Text('f') + "::numeric"
		case m.Formula.Lone() != nil:
			return scalar(term.Path) + "::numeric"
		default:
			return "coalesce(" + scalar(term.Path) + "::numeric, 0)"
		}
	}, func(left string, sign byte, right string) string {
		return "(" + left + " " + string(sign) + " " + right + ")"
	})
	return aggregateFunctions[m.Function] + "(" + arithmetic + ")"
}

func (postgres) numberIn(column string, _ filter.Measure) (*apd.Decimal, error) {
	result, _, err := apd.NewFromString(column)
	return result, err
}

func (postgres) batchSize() int { return 0 }

func (postgres) lookUpWords(b *builder, terms []string) string {
	return "words @@ " + b.bind("'"+strings.Join(terms, "':* & '")+"':*") + "::text::tsquery"
}

func (p postgres) checkWords(b *builder, term string) string {
	return "(" + p.lookUpWords(b, []string{term}) + ") IS TRUE" // No index serves IS TRUE.
}
