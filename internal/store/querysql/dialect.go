// Package querysql writes the SQL for checked questions about records, and reads the answers.
// It runs nothing. What users wrote reaches a statement only as a parameter.
package querysql

import (
	"strconv"

	"github.com/cockroachdb/apd/v3"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/value"
)

// Dialect is what differs between SQLite and PostgreSQL. Its strings are SQL unless it says otherwise.
type Dialect interface {
	// parameter stands for a statement's nth argument.
	parameter(n int) string
	// scalar is a single field of a `data` column: a string without its quotes, or a number.
	scalar(data string, field *config.Field) string
	// items is a table of a list field's items, as scalars in the column `value`.
	items(data string, field *config.Field) string
	// key turns a scalar into something that compares as values of the type do.
	key(scalar string, t value.Type) string
	// keyOf is the argument that equals the key of a value.
	keyOf(v value.Value) any
	// decimalOrder is the terms that sort decimals fastest where no index has their keys.
	decimalOrder(scalar string) []string
	// estimate is a decimal as a float, or "" if that is no faster than its key.
	estimate(scalar string) string
	// indexLead is the columns of a field's index that come before its key.
	indexLead() string
	// caseless is value.Caseless.
	caseless(text string) string
	// position is where one text occurs in another, counted from 1.
	position(haystack, needle string) string
	// measure is an aggregate that numberIn turns into a measure's sum, minimum or maximum.
	measure(m filter.Measure, scalar func(filter.Path) string) string
	numberIn(column string, m filter.Measure) (*apd.Decimal, error)
	// batchSize is how many records one statement of an aggregate may cover, or 0 for all.
	batchSize() int
	// lookUpWords has the search index find the rows of `record_words` in which a word begins with each term.
	lookUpWords(b *builder, terms []string) string
	// checkWords reads one such row, to see whether a word begins with a term.
	checkWords(b *builder, term string) string
}

// Statement is SQL with its arguments.
type Statement struct {
	SQL  string
	Args []any
}

// Query implements ent's Querier.
func (s Statement) Query() (string, []any) { return s.SQL, s.Args }

// root is the alias of the records that a question is about.
const root = "r"

// builder collects one statement's arguments and joins.
type builder struct {
	Dialect
	args     []any
	aliases  int
	throughs int // conditions on other records
	joins    string
	joined   map[string]string // the alias of the record that a path leads to
}

func (b *builder) statement(sql string) Statement { return Statement{sql, b.args} }

func (b *builder) bind(arg any) string {
	b.args = append(b.args, arg)
	return b.parameter(len(b.args))
}

func (b *builder) newAlias() string {
	b.aliases++
	return "t" + strconv.Itoa(b.aliases)
}

// from is the statement's tables, once all its paths have been asked for.
func (b *builder) from() string { return " FROM records " + root + b.joins }

// scalarAt is the value that a path leads to, joining the records on the way.
func (b *builder) scalarAt(path filter.Path) string {
	if filter.IsToOwner(path.Last()) {
		return b.join(path) + ".id"
	}
	return b.scalar(b.join(path[:len(path)-1])+".data", path.Last())
}

// join returns the alias of the record that a path leads to. A list gives a row for each item.
func (b *builder) join(path filter.Path) string {
	if len(path) == 0 {
		return root
	}
	if alias, ok := b.joined[path.String()]; ok {
		return alias
	}
	field, from := path.Last(), b.join(path[:len(path)-1])
	var target string
	switch {
	case filter.IsToOwner(field):
		target = from + ".owner_id"
	case field.IsList:
		item := b.newAlias()
		b.joins += " CROSS JOIN " + b.items(from+".data", field) + " " + item
		target = b.key(item+".value", value.Ref)
	default:
		target = b.key(b.scalar(from+".data", field), value.Ref)
	}
	alias := b.newAlias()
	b.joins += " LEFT JOIN records " + alias + " ON " + alias + ".id = " + target + " AND " + hasShape(alias, field.Target)
	if b.joined == nil {
		b.joined = map[string]string{}
	}
	b.joined[path.String()] = alias
	return alias
}

// hasShape has the number in the text, since only then can a database use a partial index.
func hasShape(alias string, shape *config.Shape) string {
	return alias + ".shape_id = " + number(shape.ID)
}

func number[N ~int | ~int32 | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }
