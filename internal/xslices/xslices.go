// Package xslices has the few functions on slices that the standard library lacks and many packages need.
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

// Distinct drops the repeats in items, in place, and keeps their order.
func Distinct[T comparable](items []T) []T {
	if len(items) < 2 {
		return items
	}
	seen, kept := make(map[T]bool, len(items)), items[:0]
	for _, item := range items {
		if !seen[item] {
			seen[item], kept = true, append(kept, item)
		}
	}
	return kept
}
