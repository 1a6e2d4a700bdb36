// Package filter reads and checks the questions that can be asked of a shape: which records
// (`where`), in what order, in which groups and with what sums. It answers `where` for records
// that are in memory; the store turns the same trees into SQL.
package filter

import (
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// Filter is a condition on a record: an All, Any, Not, Among, Missing, Compare, Through or OwnedBy.
// It holds or it does not; unlike in SQL, a missing value makes nothing unknown.
type Filter interface {
	// Holds reports whether the record fits.
	Holds(record *model.Record, find Finder) bool
}

// Finder returns a part or a record that a filter reaches through a reference, or nil.
type Finder func(model.RecordID) *model.Record

// All holds if each of its filters does. An empty one fits every record.
type All []Filter

// Any holds if one of its filters does.
type Any []Filter

// Not holds if its filter does not.
type Not struct{ Filter Filter }

// Among holds for the records that it lists.
type Among []model.RecordID

// Missing holds if the field has no value.
type Missing struct{ Field *config.Field }

// Compare holds if the field's value, or one item of its list, passes all the tests.
type Compare struct {
	Field *config.Field
	Tests []Test
}

// Through holds if a record or part that the field names fits the filter.
type Through struct {
	Field  *config.Field
	Filter Filter
}

// OwnedBy holds for a part whose owner has the shape and fits the filter. No subscription has one.
type OwnedBy struct {
	Shape  *config.Shape
	Filter Filter
}

// Test compares a value with operands of its type. Only In has other than one, counting the days.
type Test struct {
	Operator Operator
	Operands []value.Value
	Days     []Day // for Eq, Neq and In: a timestamp equals the day in which it lies
}

// Operator is a way to compare, by its name in a `where`.
type Operator string

// The operators.
const (
	Eq       Operator = "eq"
	Neq      Operator = "neq"
	Gt       Operator = "gt"
	Gte      Operator = "gte"
	Lt       Operator = "lt"
	Lte      Operator = "lte"
	In       Operator = "in"
	Contains Operator = "contains"
	IsNull   Operator = "isNull"
)

// Operators lists the operators that a field of the type takes.
func Operators(t value.Type) []Operator {
	switch {
	case t == value.JSON || t == value.Ref:
		return []Operator{IsNull}
	case t == value.Boolean:
		return []Operator{Eq, Neq, In, IsNull}
	case t.IsText():
		return []Operator{Eq, Neq, Gt, Gte, Lt, Lte, In, Contains, IsNull}
	default:
		return []Operator{Eq, Neq, Gt, Gte, Lt, Lte, In, IsNull}
	}
}

// Holds implements Filter.
func (all All) Holds(record *model.Record, find Finder) bool {
	return !slices.ContainsFunc(all, func(f Filter) bool { return !f.Holds(record, find) })
}

func (all All) simplest() Filter {
	if len(all) == 1 {
		return all[0]
	}
	return all
}

// Holds implements Filter.
func (some Any) Holds(record *model.Record, find Finder) bool {
	return slices.ContainsFunc(some, func(f Filter) bool { return f.Holds(record, find) })
}

// Holds implements Filter.
func (n Not) Holds(record *model.Record, find Finder) bool { return !n.Filter.Holds(record, find) }

// Holds implements Filter.
func (ids Among) Holds(record *model.Record, _ Finder) bool { return slices.Contains(ids, record.ID) }

// Holds implements Filter.
func (m Missing) Holds(record *model.Record, _ Finder) bool { return record.Value(m.Field.ID).IsNull() }

// Holds implements Filter.
func (c Compare) Holds(record *model.Record, _ Finder) bool {
	if (Missing{c.Field}).Holds(record, nil) {
		return c.HoldsIfMissing()
	}
	return slices.ContainsFunc(record.Value(c.Field.ID).Items(), func(item value.Value) bool {
		return !slices.ContainsFunc(c.Tests, func(test Test) bool { return !test.passes(item) })
	})
}

// HoldsIfMissing reports whether a record without the value fits. A missing value differs from
// every operand and passes no other test. A missing list has no item that could pass.
func (c Compare) HoldsIfMissing() bool {
	return !c.Field.IsList && !slices.ContainsFunc(c.Tests, func(test Test) bool { return test.Operator != Neq })
}

// Holds implements Filter.
func (t Through) Holds(record *model.Record, find Finder) bool {
	return slices.ContainsFunc(record.Targets(t.Field.ID), func(id model.RecordID) bool {
		target := find(id)
		return target != nil && t.Filter.Holds(target, find)
	})
}

// Holds implements Filter.
func (o OwnedBy) Holds(record *model.Record, find Finder) bool {
	owner := find(record.Owner)
	return owner != nil && owner.Shape == o.Shape.ID && o.Filter.Holds(owner, find)
}

func (t Test) passes(v value.Value) bool {
	switch t.Operator {
	case Eq, In, Neq:
		isEqual := slices.ContainsFunc(t.Operands, v.Equal) || slices.ContainsFunc(t.Days, func(day Day) bool { return day.has(v) })
		return isEqual != (t.Operator == Neq)
	case Contains:
		if v.Type() == value.Text {
			return strings.Contains(value.Caseless(v.Text()), value.Caseless(t.Operands[0].Text()))
		}
		return strings.Contains(v.Canonical(), t.Operands[0].Canonical())
	}
	order := Rank(v, t.Operands[0])
	switch {
	case order < 0:
		return t.Operator == Lt || t.Operator == Lte
	case order > 0:
		return t.Operator == Gt || t.Operator == Gte
	default:
		return t.Operator == Lte || t.Operator == Gte
	}
}

// Rank orders two single values of one type, as cmp.Compare does. Text goes by code point.
func Rank(a, b value.Value) int {
	switch a.Type() {
	case value.Integer, value.Decimal:
		return a.Number().Cmp(b.Number())
	case value.Timestamp:
		return a.Time().Compare(b.Time())
	default:
		return strings.Compare(a.Canonical(), b.Canonical())
	}
}

// Paths lists the way to each reference or part that a filter passes through, the shorter ways
// first. They tell which records a Finder must have.
func Paths(f Filter) []Path {
	var inner []Filter
	switch f := f.(type) {
	case All:
		inner = f
	case Any:
		inner = f
	case Not:
		return Paths(f.Filter)
	case Through:
		paths := []Path{{f.Field}}
		for _, rest := range Paths(f.Filter) {
			paths = append(paths, append(Path{f.Field}, rest...))
		}
		return paths
	}
	var paths []Path
	for _, f := range inner {
		paths = append(paths, Paths(f)...)
	}
	return paths
}
