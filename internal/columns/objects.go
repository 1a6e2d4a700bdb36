package columns

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/rows"
)

// Object is the data of one message, or the reason why some rows give none.
type Object struct {
	Rows        []int // the indexes of the rows that it is made of
	Data        string
	ExternalIDs []string
	first       line // zero if some row could not be read

	Fault string
	// FaultLine is the line that Fault is about, or 0 if it is about all the rows.
	FaultLine int
}

// Objects returns the file's objects, each at the place of its first row. Where columns lie under
// a list, the rows with one identifier make one object, and one bad row spoils it: a list that
// lacked a row would delete that part.
func (l *Layout) Objects(ctx context.Context) iter.Seq2[Object, error] {
	return func(yield func(Object, error) bool) {
		chains := slices.Clone(l.chains)
		for first := range l.file.Len() {
			if indexes := chains.take(first); len(indexes) > 0 {
				if object, err := l.object(ctx, indexes); !yield(object, err) || err != nil {
					return
				}
			}
		}
	}
}

func (l *Layout) object(ctx context.Context, indexes []int) (Object, error) {
	object := Object{Rows: indexes}
	lines, size := make([]line, 0, min(len(indexes), model.MaxObjects)), 0
	for _, index := range indexes {
		row, err := l.file.Row(index)
		if err = cmp.Or(err, ctx.Err()); err != nil {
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
	object.Data, object.ExternalIDs = cmp.Or(data, "{}"), decide.OwnIDs(l.target.Sender, l.root.writtenIDs(l.target.Sender, lines[0]))
	object.first = lines[0]
	return object, nil
}

// Identity returns a text that the objects of one record share, also across files, or "" if that is not known.
func (l *Layout) Identity(object Object) string {
	if object.first.values == nil {
		return ""
	}
	return l.root.identity(l.target.Sender, object.first, true)
}
