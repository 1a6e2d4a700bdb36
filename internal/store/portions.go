package store

import (
	"database/sql"

	"github.com/skephub/skep/ent/record"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

const (
	// portionBytes is the weight of the records that are loaded together. A count alone would let 1,000 large ones fill the memory.
	portionBytes = 32 << 20
	// targetBytes is about what a part or a referred record takes once it is loaded.
	targetBytes = 1 << 10
)

// weight estimates the memory that it takes to work with a record whose row has this size.
func weight(r *model.Record, rowBytes int) int64 {
	targets := 0
	for i := range r.Cells {
		targets += len(value.Targets[model.RecordID](r.Cells[i].Agreed.Value)) + len(r.Cells[i].Dormant)
	}
	return int64(rowBytes + targets*targetBytes)
}

// Portion returns the first of the records, as many as can be loaded together, and at least one.
func (r *Reader) Portion(ids []model.RecordID) ([]model.RecordID, error) {
	if len(ids) < 2 {
		return ids, nil
	}
	weights := make(map[model.RecordID]int64, len(ids))
	err := r.eachIn(record.Table, []string{record.FieldID, record.FieldWeight}, record.FieldID, numbers(ids), func(row *sql.Rows) error {
		var id, weight int64
		err := row.Scan(&id, &weight)
		weights[model.RecordID(id)] = weight
		return err
	})
	total := weights[ids[0]]
	for i := 1; i < len(ids); i++ {
		if total += weights[ids[i]]; total > portionBytes {
			return ids[:i], err
		}
	}
	return ids, err
}
