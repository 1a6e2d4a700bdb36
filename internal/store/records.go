package store

import (
	"database/sql"
	"slices"
	"strconv"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/link"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// holders lists the integrations that hold a record, like " 2 5 ".
func holders(r *model.Record) string {
	var buffer [32]byte
	list := append(buffer[:0], ' ')
	for _, held := range r.Copies {
		if !held.IsDeleted {
			list = append(strconv.AppendInt(list, int64(held.Integration), 10), ' ')
		}
	}
	return string(list)
}

// AllRecordIDs is RecordIDs for live and deleted records alike, so that none is missed for changing between two pages.
func (r *Reader) AllRecordIDs(shape config.ShapeID, after model.RecordID, limit int) ([]model.RecordID, error) {
	live, err := r.RecordIDs(shape, false, after, limit)
	if err != nil {
		return nil, err
	}
	deleted, err := r.RecordIDs(shape, true, after, limit)
	ids := slices.Concat(live, deleted)
	slices.Sort(ids)
	return ids[:min(len(ids), limit)], err
}

// AgreedLinks returns a field's links to the targets from sources past after, by target and then by source.
func (r *Reader) AgreedLinks(targets []model.RecordID, field config.FieldID, after model.RecordID, limit int) ([]model.Link, error) {
	query := r.sql().Select(link.FieldTargetID, link.FieldSourceID).From(entsql.Table(link.Table)).
		Where(entsql.And(entsql.In(link.FieldTargetID, padded(numbers(targets))...), entsql.EQ(link.FieldFieldID, field),
			entsql.GT(link.FieldSourceID, after), entsql.IsTrue(link.FieldIsAgreed))).
		OrderBy(link.FieldTargetID, link.FieldFieldID, link.FieldSourceID).Limit(limit)
	return collect(r, query, func(row *sql.Rows) (model.Link, error) {
		l := model.Link{Field: field, IsAgreed: true}
		err := row.Scan(&l.Target, &l.Source)
		return l, err
	})
}
