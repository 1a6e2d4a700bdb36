// Package xslices has the two functions on slices that the standard library lacks and many packages need.
package xslices

import (
	"cmp"
	"slices"
)

// Map converts each item. The result is never nil, so it is [] in JSON.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// SortedSet sorts items in place, and drops the repeats.
func SortedSet[T cmp.Ordered](items []T) []T {
	slices.Sort(items)
	return slices.Compact(items)
}
