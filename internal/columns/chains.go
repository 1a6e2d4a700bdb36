package columns

import (
	"cmp"
	"context"
	"hash/maphash"
	"slices"

	"github.com/skephub/skep/internal/rows"
)

// chains holds, for each row, the index of the next row with its identifier. It is nil if rows stand alone.
type chains []int32

const (
	endOfChain = 0 // The first row follows no other.
	taken      = -1
)

// take returns the rows of the chain that begins at first, or none if an earlier chain had it.
func (c chains) take(first int) (indexes []int) {
	if c == nil {
		return []int{first}
	}
	for at := first; c[at] != taken; {
		next := c[at]
		indexes, c[at] = append(indexes, at), taken
		if next != endOfChain {
			at = int(next)
		}
	}
	return indexes
}

// mark stands for a row's identifier in 16 bytes. Among five million, two share their 96 bits
// once in 10^15 files.
type mark struct {
	high uint64
	low  uint32
	row  int32
}

func (l *Layout) chain(ctx context.Context) (chains, error) {
	if !l.root.holdsList() {
		return nil, nil
	}
	high, low := maphash.MakeSeed(), maphash.MakeSeed()
	marks := make([]mark, 0, l.file.Len())
	var identity string
	for row, err := range l.file.All(ctx) {
		if err != nil {
			return nil, err
		}
		if !l.hasOnlyEntries(row) {
			values, _ := l.values(row)
			identity = l.root.identity(l.target.Sender, line{values: values}, true)
		}
		if identity != "" {
			marks = append(marks, mark{maphash.String(high, identity), uint32(maphash.String(low, identity)), int32(row.Index)})
		}
	}
	slices.SortFunc(marks, func(a, b mark) int {
		return cmp.Or(cmp.Compare(a.high, b.high), cmp.Compare(a.low, b.low), cmp.Compare(a.row, b.row))
	})
	next := make(chains, l.file.Len())
	for i := 1; i < len(marks); i++ {
		if before, after := marks[i-1], marks[i]; before.high == after.high && before.low == after.low {
			next[before.row] = after.row
		}
	}
	return next, nil
}

// hasOnlyEntries reports whether all of a row's cells lie under lists, as where a record's other cells are merged
// or written once. Such a row is no sure part of the record above, but that must not go in without it.
func (l *Layout) hasOnlyEntries(row rows.Row) (hasAny bool) {
	for name := range l.file.Cells(row) {
		if c := l.byName[name]; c != nil && c.asID != nil {
			return false
		} else if c != nil && len(c.path) > 0 {
			if hasAny = c.path.entersList(); !hasAny {
				return false
			}
		}
	}
	return hasAny
}
