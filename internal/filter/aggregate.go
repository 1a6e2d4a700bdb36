package filter

import (
	"slices"
	"strings"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

// MaxMeasures is the most entries in each of `sum`, `average`, `minimum` and `maximum`.
const MaxMeasures = 16

// Grouping is one entry of a `groupBy`.
type Grouping struct {
	Name   string // as it was asked
	Path   Path
	Period Period // 0 to group by the value itself
	// Zone is where a timestamp's period begins. It is nil for UTC, and for a date.
	Zone *time.Location
}

// Period is a day, a month or a year: the number of characters that name one, as in 2025-01.
type Period int

var periods = map[string]Period{"day": Period(len("2025-01-31")), "month": Period(len("2025-01")), "year": Period(len("2025"))}

// GroupBy checks a `groupBy`. An entry is a path, which may go on from a date or a timestamp
// with `.day`, `.month` or `.year`.
func (s Scope) GroupBy(entries []string) ([]Grouping, error) {
	return readEach("groupBy", entries, MaxSortKeys, s.grouping)
}

func (s Scope) grouping(entry string) (Grouping, error) {
	if dot := strings.LastIndexByte(entry, '.'); dot >= 0 {
		if path, err := s.singlePath(entry[:dot]); err == nil && isMoment(path.Last().Type) {
			name := entry[dot+1:]
			if period, ok := periods[name]; ok {
				grouping := Grouping{Name: entry, Path: path, Period: period}
				if path.Last().Type == value.Timestamp && s.Zone != time.UTC {
					grouping.Zone = s.Zone
				}
				return grouping, nil
			}
			return Grouping{}, invalid("a %s is grouped by day, month or year, not by %s.%s",
				path.Last().Type, fault.Quote(name), fault.DidYouMean(name, []string{"day", "month", "year"}))
		}
	}
	path, err := s.singlePath(entry)
	return Grouping{Name: entry, Path: path}, err
}

// Function is what is worked out over the records of a group, by the name of its argument.
type Function string

// The functions.
const (
	Sum     Function = "sum"
	Average Function = "average"
	Minimum Function = "minimum"
	Maximum Function = "maximum"
)

// Functions lists them all.
var Functions = []Function{Sum, Average, Minimum, Maximum}

// Measure is one entry of `sum`, `average`, `minimum` or `maximum`.
type Measure struct {
	Name     string // as it was asked
	Function Function
	Formula  Formula
	// Over leads to the list of parts that it is worked out over. It is nil for the records themselves.
	Over Path
}

// Moment returns the path of a measure that asks for the first or last date or timestamp, and
// nil for one that works on numbers.
func (m Measure) Moment() Path {
	if path := m.Formula.Lone(); path != nil && isMoment(path.Last().Type) {
		return path
	}
	return nil
}

// Measures checks the entries of one function.
func (s Scope) Measures(function Function, entries []string) ([]Measure, error) {
	return readEach(string(function), entries, MaxMeasures, func(entry string) (Measure, error) {
		formula, err := s.formula(entry)
		if err != nil {
			return Measure{}, err
		}
		if !slices.ContainsFunc(formula, func(term Term) bool { return term.Path != nil }) {
			return Measure{}, invalid("%s names no field.", fault.Quote(entry))
		}
		measure := Measure{Name: entry, Function: function, Formula: formula}
		for _, term := range formula {
			if term.Path != nil && err == nil {
				err = measure.admit(term.Path)
			}
		}
		return measure, err
	})
}

// admit checks one of the measure's paths, and notes the list that it passes through.
func (m *Measure) admit(path Path) error {
	t, list := path.Last().Type, path.UpToList()
	isExtreme := m.Moment() != nil && (m.Function == Minimum || m.Function == Maximum)
	switch {
	case t != value.Integer && t != value.Decimal && !isExtreme:
		return invalid("%s has the type %s, not integer or decimal.", fault.Quote(path.String()), t)
	case list == nil:
		return nil
	case IsToOwner(list[0]):
		return invalid("%s is a list of the owner's, which would count once for each part. Ask about %s itself.", fault.Quote(list.String()), list[0].Name)
	case !list.Last().IsOwned:
		return invalid("%s is a list, and a path can pass only through a list of parts.", fault.Quote(list.String()))
	}
	other := list[:len(list)-1].UpToList()
	if m.Over != nil && !slices.Equal(m.Over, list) {
		other = m.Over
	}
	if other != nil {
		return invalid("it passes through both %s and %s, and can be worked out over only one list.", fault.Quote(other.String()), fault.Quote(list.String()))
	}
	m.Over = list
	return nil
}

func isMoment(t value.Type) bool { return t == value.Date || t == value.Timestamp }

// Group is one row of an aggregate's answer.
type Group struct {
	Values  []value.Value // by grouping
	Count   int           // of records, not of parts
	Results []value.Value // by measure; null if there was no value, but a sum of none is 0
}
