package store

import (
	"database/sql"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/externalidentity"
	"github.com/skephub/skep/ent/link"
	"github.com/skephub/skep/ent/record"
	"github.com/skephub/skep/ent/recordkey"
	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

var (
	recordColumns = []string{
		record.FieldID, record.FieldShapeID, record.FieldOwnerID, record.FieldVersion,
		record.FieldIsDeleted, record.FieldMergedInto, record.FieldData, record.FieldState,
	}
	revisionColumns = []string{
		revision.FieldID, revision.FieldRecordID, revision.FieldVersion, revision.FieldAt, revision.FieldSenderID,
		revision.FieldMessageID, revision.FieldIsNewVersion, revision.FieldIsRepeat, revision.FieldBody,
	}
)

// scanRecord reads a row of recordColumns.
func (r *Reader) scanRecord(row *sql.Rows) (*model.Record, error) {
	var found model.Record
	var id, shape, version int64
	var owner, mergedInto sql.NullInt64
	var data, state string
	if err := row.Scan(&id, &shape, &owner, &version, &found.IsDeleted, &mergedInto, &data, &state); err != nil {
		return nil, err
	}
	found.ID, found.Shape, found.Version = model.RecordID(id), config.ShapeID(shape), int(version)
	found.Owner, found.MergedInto = model.RecordID(owner.Int64), model.RecordID(mergedInto.Int64)
	if err := decode(state, func(c *codec) { c.record(&found, data) }); err != nil {
		return nil, rowError{"record", id, err}
	}
	return &found, r.takeRoom(len(data) + len(state))
}

// scanRevision reads a row of revisionColumns.
func scanRevision(row *sql.Rows) (*model.Revision, error) { return scanRevisionAnd(row) }

// scanRevisionAnd also reads the columns after those.
func scanRevisionAnd(row *sql.Rows, more ...any) (*model.Revision, error) {
	var r model.Revision
	var body string
	columns := []any{&r.ID, &r.Record, &r.Version, &r.At, &r.Cause.Sender, &r.Cause.Message, &r.IsNewVersion, &r.IsRepeat, &body}
	if err := row.Scan(append(columns, more...)...); err != nil {
		return nil, err
	}
	if err := decode(body, func(c *codec) { c.revision(&r) }); err != nil {
		return nil, rowError{"revision", r.ID, err}
	}
	return &r, nil
}

// Records returns the records that have these distinct numbers, in any order.
func (r *Reader) Records(ids []model.RecordID) ([]*model.Record, error) {
	records := make([]*model.Record, 0, len(ids))
	if err := r.eachIn(record.Table, recordColumns, record.FieldID, numbers(ids), into(&records, r.scanRecord)); err != nil {
		return nil, err
	}
	return records, nil
}

// Head is what can be known of a record without loading it, however large it is.
type Head struct {
	Exists, IsDeleted bool
	Owner, MergedInto model.RecordID
}

// Heads returns the heads of the records that have these numbers.
func (r *Reader) Heads(ids []model.RecordID) (map[model.RecordID]Head, error) {
	heads := map[model.RecordID]Head{}
	columns := []string{record.FieldID, record.FieldIsDeleted, record.FieldOwnerID, record.FieldMergedInto}
	err := r.eachIn(record.Table, columns, record.FieldID, numbers(xslices.SortedSet(slices.Clone(ids))), func(row *sql.Rows) error {
		var id model.RecordID
		var isDeleted bool
		var owner, mergedInto sql.NullInt64
		err := row.Scan(&id, &isDeleted, &owner, &mergedInto)
		heads[id] = Head{true, isDeleted, model.RecordID(owner.Int64), model.RecordID(mergedInto.Int64)}
		return err
	})
	return heads, err
}

// RecordIDs returns a page of the numbers of a shape's live or deleted records, rising. It is one Portion, so only an empty page is the end.
func (r *Reader) RecordIDs(shape config.ShapeID, isDeleted bool, after model.RecordID, limit int) ([]model.RecordID, error) {
	ids, err := r.nextRecordIDs(shape, isDeleted, after, limit)
	if err != nil {
		return nil, err
	}
	return r.Portion(ids)
}

func (r *Reader) nextRecordIDs(shape config.ShapeID, isDeleted bool, after model.RecordID, limit int) ([]model.RecordID, error) {
	return collect(r, r.sql().Select(record.FieldID).From(entsql.Table(record.Table)).
		Where(entsql.And(entsql.EQ(record.FieldShapeID, shape), entsql.In(record.FieldIsDeleted, isDeleted), entsql.GT(record.FieldID, after))).
		OrderBy(record.FieldID).Limit(limit), scanOne[model.RecordID])
}

// RecordIDsByOwnership returns some of a shape's live records that have an owner, or that have none. It may read them all.
func (r *Reader) RecordIDsByOwnership(shape config.ShapeID, hasOwner bool, limit int) ([]model.RecordID, error) {
	ownership := entsql.IsNull(record.FieldOwnerID)
	if hasOwner {
		ownership = entsql.NotNull(record.FieldOwnerID)
	}
	return collect(r, r.sql().Select(record.FieldID).From(entsql.Table(record.Table)).
		Where(entsql.And(entsql.EQ(record.FieldShapeID, shape), entsql.In(record.FieldIsDeleted, false), ownership)).Limit(limit), scanOne[model.RecordID])
}

// AllRecordIDs is RecordIDs for live and deleted records alike, so that none is missed for changing between two pages.
func (r *Reader) AllRecordIDs(shape config.ShapeID, after model.RecordID, limit int) ([]model.RecordID, error) {
	live, err := r.nextRecordIDs(shape, false, after, limit)
	if err != nil {
		return nil, err
	}
	deleted, err := r.nextRecordIDs(shape, true, after, limit)
	if err != nil {
		return nil, err
	}
	ids := slices.Concat(live, deleted)
	slices.Sort(ids)
	return r.Portion(ids[:min(len(ids), limit)])
}

// Identities returns the records that have these identities.
func (r *Reader) Identities(identities []model.Identity) (map[model.Identity]model.RecordID, error) {
	names := xslices.Map(identities, func(identity model.Identity) any { return identity.Name() })
	byName := map[any]model.RecordID{}
	err := r.eachIn(externalidentity.Table, []string{externalidentity.FieldID, externalidentity.FieldRecordID}, externalidentity.FieldID, names, func(row *sql.Rows) error {
		var name string
		var id int64
		err := row.Scan(&name, &id)
		byName[name] = model.RecordID(id)
		return err
	})
	if err != nil || len(byName) == 0 {
		return nil, err
	}
	found := make(map[model.Identity]model.RecordID, len(byName))
	for i, identity := range identities {
		if id := byName[names[i]]; id != 0 {
			found[identity] = id
		}
	}
	return found, nil
}

// KeyHolders returns who has these key values.
func (r *Reader) KeyHolders(digests []model.KeyDigest) (map[model.KeyDigest]model.KeyHolder, error) {
	holders := map[model.KeyDigest]model.KeyHolder{}
	values := xslices.Map(digests, func(digest model.KeyDigest) any { return digest[:] })
	columns := []string{recordkey.FieldID, recordkey.FieldRecordID, recordkey.FieldSharers, recordkey.FieldSumOfSharers}
	err := r.eachIn(recordkey.Table, columns, recordkey.FieldID, values, func(row *sql.Rows) error {
		var digest sql.RawBytes
		var record, sharers, sum sql.NullInt64
		if err := row.Scan(&digest, &record, &sharers, &sum); err != nil {
			return err
		}
		holders[model.KeyDigest(digest)] = model.KeyHolder{
			Record: model.RecordID(record.Int64), IsShared: !record.Valid, Sharers: int(sharers.Int64), SumOfSharers: model.RecordID(sum.Int64),
		}
		return nil
	})
	return holders, err
}

// Referrers returns the records that have a link to target.
func (r *Reader) Referrers(target model.RecordID) ([]model.RecordID, error) {
	return collect(r, r.sql().Select(link.FieldSourceID).From(entsql.Table(link.Table)).
		Where(entsql.EQ(link.FieldTargetID, target)).OrderBy(link.FieldFieldID, link.FieldSourceID), scanOne[model.RecordID])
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

// Journal returns all of a record's revisions, oldest first.
func (r *Reader) Journal(id model.RecordID) ([]*model.Revision, error) {
	return collect(r, r.sql().Select(revisionColumns...).From(entsql.Table(revision.Table)).
		Where(entsql.EQ(revision.FieldRecordID, id)).OrderBy(revision.FieldID), scanRevision)
}

// IsJournalLonger reports whether a record has more revisions than this, and reads none of them.
func (r *Reader) IsJournalLonger(id model.RecordID, than int) (bool, error) {
	beyond, err := collect(r, r.sql().Select(revision.FieldID).From(entsql.Table(revision.Table)).
		Where(entsql.EQ(revision.FieldRecordID, id)).Limit(1).Offset(than), scanOne[int64])
	return len(beyond) > 0, err
}
