package store

import (
	"database/sql"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/record"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

const (
	// portionBytes is the weight of the rows that are loaded together. A count alone would let 1,000 large ones fill the memory.
	portionBytes = 32 << 20
	// targetBytes is about what a part or a referred record takes once it is loaded.
	targetBytes = 1 << 10
	// bodyLength weighs a revision, a message or a feed. Neither database reads the body for it.
	bodyLength = "length(body)"
)

// weight estimates the memory that it takes to work with a record whose row has this size.
func weight(r *model.Record, rowBytes int) int64 {
	targets := 0
	for i := range r.Cells {
		targets += len(value.Targets[model.RecordID](r.Cells[i].Agreed.Value)) + len(r.Cells[i].Dormant)
	}
	return int64(rowBytes + targets*targetBytes)
}

// fitting returns how many of the first rows make a portion. That is at least one, however heavy.
func fitting(weights []int64) int {
	total := int64(0)
	for i, weight := range weights {
		if total += weight; i > 0 && total > portionBytes {
			return i
		}
	}
	return len(weights)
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
	return ids[:fitting(xslices.Map(ids, func(id model.RecordID) int64 { return weights[id] }))], err
}

// span is the rows of a table whose numbers lie after one and up to another.
type span struct {
	table          string
	after, through int64
	only           func() *entsql.Predicate // may be nil
}

func (r *Reader) selectSpan(s span, columns ...string) *entsql.Selector {
	query := r.sql().Select(columns...).From(entsql.Table(s.table)).Where(entsql.GT("id", s.after)).Where(entsql.LTE("id", s.through))
	if s.only != nil {
		query.Where(s.only())
	}
	return query.OrderBy("id")
}

// firstPortion cuts a span of records, revisions or messages down to what can be loaded together, and to limit rows.
func (r *Reader) firstPortion(s span, limit int) (span, error) {
	weight := bodyLength
	if s.table == record.Table {
		weight = record.FieldWeight
	}
	var ids []int64
	weights, err := collect(r, r.selectSpan(s, "id", weight).Limit(limit), func(row *sql.Rows) (weight int64, err error) {
		ids = append(ids, 0)
		err = row.Scan(&ids[len(ids)-1], &weight)
		return weight, err
	})
	if count := fitting(weights); count < len(weights) || count == limit {
		s.through = ids[count-1]
	}
	return s, err
}
