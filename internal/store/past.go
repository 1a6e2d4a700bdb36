package store

import (
	"database/sql"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/internal/model"
)

// Rewind puts records back to how they stood at a moment, by taking back each later version.
func (r *Reader) Rewind(records []*model.Record, moment model.Instant) error {
	changed := map[model.RecordID]*model.Record{}
	var ids []any
	for _, record := range records {
		if record.ChangedAt > moment {
			changed[record.ID], ids = record, append(ids, int64(record.ID))
		}
	}
	for chunk := range slices.Chunk(ids, largestChunk) {
		later := r.sql().Select(revisionColumns...).From(entsql.Table(revision.Table)).
			Where(entsql.And(entsql.In(revision.FieldRecordID, padded(chunk)...), entsql.GT(revision.FieldAt, moment), entsql.IsTrue(revision.FieldIsNewVersion))).
			OrderBy(entsql.Desc(revision.FieldRecordID), entsql.Desc(revision.FieldID))
		err := r.each(later, func(row *sql.Rows) error {
			version, err := scanRevision(row)
			if err == nil {
				changed[version.Record].TakeBack(version)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
