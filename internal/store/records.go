package store

import (
	"slices"
	"strconv"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/record"
	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// RecordQuery selects records of one shape. Absorbed ones are never among them.
type RecordQuery struct {
	Shape          config.ShapeID
	IncludeDeleted bool
	HeldBy         config.IntegrationID // 0 for all
}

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

func isHeldBy(integration config.IntegrationID) *entsql.Predicate {
	return entsql.Contains(record.FieldHolders, " "+strconv.Itoa(int(integration))+" ")
}

func (r *Reader) selectRecords(q RecordQuery, columns ...string) *entsql.Selector {
	query := r.sql().Select(columns...).From(entsql.Table(record.Table)).Where(entsql.EQ(record.FieldShapeID, q.Shape))
	if q.IncludeDeleted {
		query.Where(entsql.IsNull(record.FieldMergedInto))
	} else {
		query.Where(entsql.In(record.FieldIsDeleted, false))
	}
	if q.HeldBy != 0 {
		query.Where(isHeldBy(q.HeldBy))
	}
	return query
}

// RecordPage returns the first records after one that fit a query, oldest first.
func (r *Reader) RecordPage(q RecordQuery, after model.RecordID, limit int) ([]*model.Record, error) {
	return collect(r, r.selectRecords(q, recordColumns...).Where(entsql.GT(record.FieldID, after)).OrderBy(record.FieldID).Limit(limit), scanRecord)
}

// CountRecords returns how many records fit a query.
func (r *Reader) CountRecords(q RecordQuery) (int, error) {
	return first(r, r.selectRecords(q, entsql.Count("*")), scanOne[int])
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
