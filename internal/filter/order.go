package filter

import (
	"fmt"
	"slices"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

// MaxSortKeys is the most fields that one question sorts or groups by.
const MaxSortKeys = 8

// Order is one entry of an `orderBy`, as it was asked.
type Order struct {
	Field      string
	Descending bool
}

// SortKey is a checked Order. Records without the value come last in either direction.
type SortKey struct {
	Path       Path
	Descending bool
}

// OrderBy checks an `orderBy`.
func (s Scope) OrderBy(orders []Order) ([]SortKey, error) {
	return readEach("orderBy", orders, MaxSortKeys, func(order Order) (SortKey, error) {
		path, err := s.singlePath(order.Field)
		if err == nil && path.Last().Type == value.Ref {
			err = invalid("%s is a reference, which has no order. Sort by one of its fields.", fault.Quote(order.Field))
		}
		return SortKey{path, order.Descending}, err
	})
}

// readEach reads the entries of a list argument, and passes over repeats.
func readEach[Asked comparable, Checked any](argument string, entries []Asked, limit int, read func(Asked) (Checked, error)) ([]Checked, error) {
	if len(entries) > limit {
		return nil, refuse(argument, tooLarge("it has at most %d entries.", limit))
	}
	var checked []Checked
	for i, entry := range entries {
		if slices.Index(entries, entry) < i {
			continue
		}
		one, err := read(entry)
		if err != nil {
			return nil, refuse(fmt.Sprintf("%s[%d]", argument, i), err)
		}
		checked = append(checked, one)
	}
	return checked, nil
}
