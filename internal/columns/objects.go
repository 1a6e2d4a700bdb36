package columns

import (
	"cmp"
	"context"
	"fmt"
	"hash/maphash"
	"iter"
	"slices"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/rows"
)

// Object is the data of one message, or the reason why some rows give none.
type Object struct {
	Rows        []int // the indexes of the rows that it is made of
	Data        string
	ExternalIDs []string
	Identity    string // what joins its rows, or "" if rows stand alone

	Fault string
	// FaultLine is the line that Fault is about, or 0 if it is about all the rows.
	FaultLine int
}

// Objects returns the file's objects, each at the place of its first row. Where columns lie under
// a list, the rows with one identifier make one object, and one bad row spoils it: a list that
// lacked a row would delete that part.
func (l *Layout) Objects(ctx context.Context) iter.Seq2[Object, error] {
	return func(yield func(Object, error) bool) {
		chains, err := l.chain(ctx)
		if err != nil {
			yield(Object{}, err)
			return
		}
		for first := range l.file.Len() {
			if indexes := chains.take(first); len(indexes) > 0 {
				if object, err := l.object(indexes); !yield(object, err) || err != nil {
					return
				}
			}
		}
	}
}

func (l *Layout) object(indexes []int) (Object, error) {
	object := Object{Rows: indexes}
	lines, size := make([]line, 0, min(len(indexes), model.MaxObjects)), 0
	for _, index := range indexes {
		row, err := l.file.Row(index)
		if err != nil {
			return object, err
		}
		values, cause := l.values(row)
		for _, given := range values {
			size += len(given)
		}
		if len(lines) > 0 && l.hasOnlyEntries(row) {
			cause = "it has no identifier, and the list of the record above may lack it; repeat that record's identifier in each of its rows"
		}
		switch {
		case cause != "":
			object.Fault, object.FaultLine = cause, row.Line
			return object, nil
		case len(lines) == model.MaxObjects || size > rows.MaxRowSize:
			object.Fault = fmt.Sprintf("%d rows have this identifier, but one message holds at most %d objects and %d MiB",
				len(indexes), model.MaxObjects, rows.MaxRowSize>>20)
			return object, nil
		}
		lines = append(lines, line{row.Line, values})
	}
	data, err := l.root.render(l.target.Sender, lines)
	if err != nil {
		object.Fault = err.Error()
	}
	object.Data, object.ExternalIDs = cmp.Or(data, "{}"), l.root.externalIDs(l.target.Sender, lines[0])
	if l.root.holdsList() {
		object.Identity = l.root.identity(l.target.Sender, lines[0], true)
	}
	return object, nil
}

// hasOnlyEntries reports whether all of a row's cells lie under lists, as where a record's other cells are merged
// or written once. Such a row is no sure part of the record above, but that must not go in without it.
func (l *Layout) hasOnlyEntries(row rows.Row) (hasAny bool) {
	for name := range l.file.Cells(row) {
		if c := l.byName[name]; c != nil && len(c.path) > 0 {
			if hasAny = c.path.entersList(); !hasAny {
				return false
			}
		}
	}
	return hasAny
}

// SharesListWith reports whether both files have columns under one list.
func (l *Layout) SharesListWith(other *Layout) bool { return l.root.sharesListWith(other.root) }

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
