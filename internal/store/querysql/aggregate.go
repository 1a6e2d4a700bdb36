package querysql

import (
	"math"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// Aggregate is a question about groups of live records.
type Aggregate struct {
	Selection
	Groupings []filter.Grouping
	Measures  []filter.Measure
}

// Batch is the records whose numbers are above After and at most Last.
type Batch struct{ After, Last model.RecordID }

// NoEnd is the Last of the last batch.
const NoEnd model.RecordID = math.MaxInt64

// BatchEnd returns the statement that selects the Last of the batch that begins after a record.
// If there is none, or it selects nothing, the batch has NoEnd.
func (a Aggregate) BatchEnd(d Dialect, after model.RecordID) *Statement {
	if d.batchSize() == 0 {
		return nil
	}
	b := &builder{Dialect: d}
	statement := b.statement("SELECT " + root + ".id" + b.from() + " WHERE " + allOf(ofShape(a.Selection), root+".id > "+b.bind(int64(after))) +
		" ORDER BY " + root + ".id LIMIT 1 OFFSET " + number(d.batchSize()-1))
	return &statement
}

// Passes lists what the measures are worked out over: first nil, for the records themselves, then
// each list of parts. Each takes a statement of its own, since a list multiplies the rows.
func (a Aggregate) Passes() []filter.Path {
	passes := []filter.Path{nil}
	for _, m := range a.Measures {
		if !slices.ContainsFunc(passes, func(over filter.Path) bool { return slices.Equal(over, m.Over) }) {
			passes = append(passes, m.Over)
		}
	}
	return passes
}

var aggregateFunctions = map[filter.Function]string{filter.Sum: "sum", filter.Average: "sum", filter.Minimum: "min", filter.Maximum: "max"}

// mostJoins is below SQLite's limit of 64 tables in a statement.
const mostJoins = 60

var errTooManyJoins = fault.New(fault.TooLarge, "The paths of an aggregate pass through at most %d references and parts in all. Split it.", mostJoins)

// Statement returns one pass over one batch. A row has each grouping's value, the number of rows
// in the group, and for each measure of the pass its result and how many values that comes from.
func (a Aggregate) Statement(d Dialect, over filter.Path, batch Batch) (Statement, error) {
	b := &builder{Dialect: d}
	var columns, keys []string
	for _, grouping := range a.Groupings {
		shown, key := b.grouping(grouping)
		columns, keys = append(columns, shown), append(keys, key)
	}
	columns = append(columns, "count(*)")
	for _, m := range a.Measures {
		if slices.Equal(m.Over, over) {
			columns = append(columns, b.result(m), b.valueCount(m))
		}
	}
	if b.aliases > mostJoins {
		return Statement{}, errTooManyJoins
	}
	sql := "SELECT " + strings.Join(columns, ", ") + b.from() + " WHERE " + b.selected(a.Selection)
	if batch != (Batch{0, NoEnd}) {
		sql += " AND " + root + ".id > " + b.bind(int64(batch.After)) + " AND " + root + ".id <= " + b.bind(int64(batch.Last))
	}
	if len(keys) > 0 {
		sql += " GROUP BY " + strings.Join(keys, ", ")
		if !slices.ContainsFunc(a.Groupings, func(g filter.Grouping) bool { return g.Zone != nil }) {
			sql += " LIMIT " + number(MaxGroups+1)
		}
	}
	return b.statement(sql), nil
}

// grouping returns what a group is shown as, and what its records have in common.
func (b *builder) grouping(g filter.Grouping) (shown, key string) {
	scalar, t := b.scalarAt(g.Path), g.Path.Last().Type
	switch {
	case g.Zone != nil: // SQLite knows no zones, so Groups gathers the seconds into periods.
		key = "substr(" + scalar + ", 1, " + number(len(secondLayout)) + ")"
		return key, key
	case g.Period != 0:
		key = "substr(" + scalar + ", 1, " + number(g.Period) + ")"
		return key, key
	case isRespelled(t):
		return "min(" + b.key(scalar, value.Text) + ")", b.key(scalar, t)
	default:
		return b.key(scalar, t), b.key(scalar, t)
	}
}

func (b *builder) result(m filter.Measure) string {
	if path := m.Moment(); path != nil {
		return aggregateFunctions[m.Function] + "(" + b.key(b.scalarAt(path), path.Last().Type) + ")"
	}
	return b.measure(m, b.scalarAt)
}

// valueCount matters only to an average. In arithmetic a missing value counts as 0; alone, it does not count.
func (b *builder) valueCount(m filter.Measure) string {
	if path := m.Formula.Lone(); path != nil && m.Function == filter.Average {
		return "count(" + b.scalarAt(path) + ")"
	}
	return "count(*)"
}
