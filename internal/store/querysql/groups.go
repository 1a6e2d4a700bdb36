package querysql

import (
	"cmp"
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/cockroachdb/apd/v3"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/value"
)

// MaxGroups is the most groups in one answer.
const MaxGroups = 10_000

var errTooManyGroups = fault.New(fault.TooLarge, "groupBy: an answer has at most %d groups. Group more coarsely, or narrow it with `where`.", MaxGroups)

// Groups puts an aggregate's answer together from the rows of its statements.
type Groups struct {
	dialect  Dialect
	question Aggregate
	byKey    map[string]*group
}

type group struct {
	values  []value.Value
	count   int64
	tallies []tally // by measure
}

type tally struct {
	number *apd.Decimal
	moment string // a date or a timestamp as it is stored, which sorts as text
	count  int64
}

// NewGroups returns an answer with no rows yet.
func NewGroups(d Dialect, question Aggregate) *Groups {
	return &Groups{d, question, map[string]*group{}}
}

// Add takes one row of a pass.
func (g *Groups) Add(over filter.Path, row []sql.NullString) error {
	into, err := g.groupOf(row)
	if err != nil {
		return err
	}
	row = row[len(g.question.Groupings):]
	if over == nil {
		into.count += countIn(row[0])
	}
	for i, m := range g.question.Measures {
		if !slices.Equal(m.Over, over) {
			continue
		}
		if result := row[1]; result.Valid {
			if err := into.tallies[i].add(g.dialect, m, result.String); err != nil {
				return err
			}
			into.tallies[i].count += countIn(row[2])
		}
		row = row[2:]
	}
	return nil
}

func countIn(column sql.NullString) int64 {
	count, _ := strconv.ParseInt(column.String, 10, 64) // It is an SQL count.
	return count
}

func (g *Groups) groupOf(row []sql.NullString) (*group, error) {
	values := make([]value.Value, len(g.question.Groupings))
	var key []byte
	for i, grouping := range g.question.Groupings {
		if row[i].Valid {
			var err error
			if values[i], err = groupValue(grouping, row[i].String); err != nil {
				return nil, fmt.Errorf("reading a group of %s: %w", grouping.Name, err)
			}
			key = append(append(key, '='), values[i].Canonical()...)
		}
		key = append(key, 0)
	}
	found := g.byKey[string(key)]
	if found == nil {
		if len(g.byKey) == MaxGroups {
			return nil, errTooManyGroups
		}
		found = &group{values: values, tallies: make([]tally, len(g.question.Measures))}
		g.byKey[string(key)] = found
	}
	return found, nil
}

// secondLayout is how a stored timestamp begins.
const secondLayout = "2006-01-02T15:04:05"

func groupValue(grouping filter.Grouping, column string) (value.Value, error) {
	switch t := grouping.Path.Last().Type; {
	case grouping.Zone != nil:
		second, err := time.Parse(secondLayout, column)
		return value.FromStored(value.Text, `"`+second.In(grouping.Zone).Format(time.DateOnly[:grouping.Period])+`"`), err
	case grouping.Period != 0:
		return value.ReadText(value.Text, column, nil)
	case t == value.Ref:
		return value.FromStored(t, column), nil
	default:
		return value.ReadText(t, column, nil)
	}
}

func (t *tally) add(d Dialect, m filter.Measure, column string) error {
	if m.Moment() != nil {
		if t.moment == "" || isMoreExtreme(m.Function, cmp.Compare(column, t.moment)) {
			t.moment = column
		}
		return nil
	}
	next, err := d.numberIn(column, m)
	if err != nil {
		return fmt.Errorf("working out %s: %w", m.Name, err)
	}
	t.number = combine(m.Function, t.number, next)
	return nil
}

func (t *tally) result(m filter.Measure) value.Value {
	result := t.number
	switch {
	case t.moment != "":
		return value.FromStored(m.Moment().Last().Type, `"`+t.moment+`"`)
	case result == nil && m.Function == filter.Sum:
		result = new(apd.Decimal)
	case result == nil:
		return value.Value{}
	case m.Function == filter.Average:
		result = average(result, t.count)
	}
	if result.IsZero() {
		result.Negative, result.Exponent = false, min(result.Exponent, 0)
	}
	return value.FromStored(value.Decimal, `"`+result.Text('f')+`"`)
}

// List returns the groups in the order of their values, with missing values last.
func (g *Groups) List() []filter.Group {
	groups := slices.SortedFunc(maps.Values(g.byKey), func(a, b *group) int { return slices.CompareFunc(a.values, b.values, rankMissingLast) })
	list := make([]filter.Group, len(groups))
	for i, group := range groups {
		list[i] = filter.Group{Values: group.values, Count: int(group.count)}
		for j, m := range g.question.Measures {
			list[i].Results = append(list[i].Results, group.tallies[j].result(m))
		}
	}
	return list
}

func rankMissingLast(a, b value.Value) int {
	if a.IsNull() || b.IsNull() {
		return cmp.Compare(b.Type(), a.Type())
	}
	return filter.Rank(a, b)
}
