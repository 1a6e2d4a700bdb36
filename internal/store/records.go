package store

import (
	"slices"
	"strconv"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/revision"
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

// VersionRange is some of a record's versions. Both ends are included.
type VersionRange struct {
	Record   model.RecordID
	From, To int
}

// Versions returns the revisions that made these versions, those of each record newest first.
func (r *Reader) Versions(ranges []VersionRange) ([]*model.Revision, error) {
	return revisionsWhere(r, ranges, func(versions VersionRange) *entsql.Predicate {
		return entsql.And(entsql.EQ(revision.FieldRecordID, versions.Record),
			entsql.GTE(revision.FieldVersion, versions.From), entsql.LTE(revision.FieldVersion, versions.To))
	})
}

// Moment is a record at the time of one of its revisions.
type Moment struct {
	Record model.RecordID
	At     model.Instant
}

// VersionsAt returns the revisions that made new versions at these moments.
func (r *Reader) VersionsAt(moments []Moment) ([]*model.Revision, error) {
	return revisionsWhere(r, moments, func(moment Moment) *entsql.Predicate {
		return entsql.And(entsql.EQ(revision.FieldRecordID, moment.Record), entsql.EQ(revision.FieldAt, moment.At))
	})
}

func revisionsWhere[T any](r *Reader, wanted []T, condition func(T) *entsql.Predicate) ([]*model.Revision, error) {
	var revisions []*model.Revision
	for chunk := range slices.Chunk(wanted, largestChunk) {
		query := r.sql().Select(revisionColumns...).From(entsql.Table(revision.Table)).
			Where(entsql.And(entsql.In(revision.FieldIsNewVersion, true), entsql.Or(mapped(chunk, condition)...))).OrderBy(entsql.Desc(revision.FieldID))
		if err := r.each(query, into(&revisions, scanRevision)); err != nil {
			return nil, err
		}
	}
	return revisions, nil
}
