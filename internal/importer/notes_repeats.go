package importer

import (
	"fmt"

	"github.com/skephub/skep/internal/model"
)

// repeats counts the rows of a file that lead to the same record as an earlier one. A key that
// is not unique shows in no other way, since the later row simply wins.
type repeats struct {
	seen     recordSet
	count    int
	firstRow int // an index
}

func (r *repeats) add(root model.ObjectResult, row int) {
	// A dry run gives the new records of each batch the same numbers.
	if !r.seen.add(root.Record) && root.Outcome != model.Created {
		if r.count++; r.count == 1 {
			r.firstRow = row
		}
	}
}

func (j *Job) noteRepeats(from *source) error {
	if from.repeats.count == 0 {
		return nil
	}
	first, err := from.Row(from.repeats.firstRow)
	if err == nil {
		j.note(fmt.Sprintf("%s: rows about the same record as an earlier one: %d, first at line %d. An ID, a key or a merge joins them, and the later of their changes count.",
			from.name, from.repeats.count, first.Line))
	}
	return err
}
