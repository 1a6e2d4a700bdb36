package store

import (
	"database/sql"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/record"
	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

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
		query := r.sql().Select(revisionColumns...).AppendSelect(bodyLength).From(entsql.Table(revision.Table)).
			Where(entsql.And(entsql.In(revision.FieldIsNewVersion, true), entsql.Or(xslices.Map(chunk, condition)...))).OrderBy(entsql.Desc(revision.FieldID))
		if err := r.each(query, intoRoom(r, &revisions, scanRevisionAnd)); err != nil {
			return nil, err
		}
	}
	return revisions, nil
}

// LastVersions returns the latest revisions that raised a record's version, oldest first.
func (r *Reader) LastVersions(id model.RecordID, count int) ([]*model.Revision, error) {
	versions, err := collect(r, r.sql().Select(revisionColumns...).From(entsql.Table(revision.Table)).
		Where(entsql.And(entsql.EQ(revision.FieldRecordID, id), entsql.IsTrue(revision.FieldIsNewVersion))).
		OrderBy(entsql.Desc(revision.FieldID)).Limit(count), scanRevision)
	slices.Reverse(versions)
	return versions, err
}

// FirstRevisionSince is FirstMessageSince for revisions.
func (r *Reader) FirstRevisionSince(at model.Instant, last int64) (int64, error) {
	return r.firstSince(revision.Table, revision.FieldAt, at, last)
}

// RevisionsBy returns the first revisions after one and up to another that a sender caused, or an admin: as many as
// can be loaded together, and their records too. It also returns the last revision that it covered.
func (r *Reader) RevisionsBy(sender config.IntegrationID, after, through int64, limit int) (_ []*model.Revision, covered int64, err error) {
	next, err := r.firstPortion(span{revision.Table, after, through, func() *entsql.Predicate { return entsql.In(revision.FieldSenderID, sender, 0) }}, limit)
	if err != nil {
		return nil, 0, err
	}
	revisions, err := collect(r, r.selectSpan(next, revisionColumns...), scanRevision)
	if err != nil {
		return nil, 0, err
	}
	records, err := r.Portion(xslices.Map(revisions, func(found *model.Revision) model.RecordID { return found.Record }))
	if len(records) < len(revisions) {
		next.through = revisions[len(records)-1].ID
	}
	return revisions[:len(records)], next.through, err
}

// ChangedRecords returns the shape's records that the revisions in (after, upTo] gave a new version, with
// repeats. It stops at limit of them, and returns the last revision that it covered.
func (r *Reader) ChangedRecords(shape config.ShapeID, after, upTo int64, limit int) (ids []model.RecordID, covered int64, err error) {
	revisions, records := r.sql().Table(revision.Table), r.sql().Table(record.Table)
	// With a join, a planner might start from the shape's records, and read them all.
	shapeOfRecord := r.sql().Select(records.C(record.FieldShapeID)).From(records).
		Where(entsql.ColumnsEQ(records.C(record.FieldID), revisions.C(revision.FieldRecordID)))
	isOfShape := entsql.P(func(b *entsql.Builder) {
		b.Wrap(func(b *entsql.Builder) { b.Join(shapeOfRecord) }).WriteOp(entsql.OpEQ).Arg(int64(shape))
	})
	query := r.sql().Select(revision.FieldID, revision.FieldRecordID).From(revisions).
		Where(entsql.And(entsql.GT(revision.FieldID, after), entsql.LTE(revision.FieldID, upTo), entsql.IsTrue(revision.FieldIsNewVersion), isOfShape)).
		OrderBy(revision.FieldID).Limit(limit)
	ids, err = collect(r, query, func(row *sql.Rows) (id model.RecordID, err error) {
		err = row.Scan(&covered, &id)
		return id, err
	})
	if len(ids) < limit {
		covered = upTo
	}
	return ids, covered, err
}
