package store

import (
	"database/sql"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/link"
	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/ent/sweep"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

var sweepRows = &bulk{
	table: sweep.Table, columns: []string{sweep.FieldID, sweep.FieldSubscriberID, sweep.FieldQueuedAt, sweep.FieldBody},
	conflict: []string{sweep.FieldID}, update: []string{sweep.FieldBody},
}

// AddSweeps stores sweeps for later. One that is stored already keeps its place in line.
func (tx *Tx) AddSweeps(sweeps []model.Sweep) error {
	for _, s := range sweeps {
		body, _ := encode(nil, func(c *codec) { c.sweep(&s) })
		if err := sweepRows.write(tx, []any{int64(model.TokenOf(string(body))), int64(s.Subscriber), int64(s.QueuedAt), body}); err != nil {
			return err
		}
	}
	return nil
}

// sweepsOf selects a subscriber's sweeps or, for 0, all.
func (r *Reader) sweepsOf(subscriber config.IntegrationID, columns ...string) *entsql.Selector {
	query := r.sql().Select(columns...).From(entsql.Table(sweep.Table))
	if subscriber != 0 {
		query.Where(entsql.EQ(sweep.FieldSubscriberID, subscriber))
	}
	return query
}

// HasSweeps reports whether a subscriber has stored sweeps or, for 0, any has.
func (r *Reader) HasSweeps(subscriber config.IntegrationID) (bool, error) {
	ids, err := collect(r, r.sweepsOf(subscriber, sweep.FieldID).Limit(1), scanOne[int64])
	return len(ids) > 0, err
}

// TakeSweeps removes and returns the sweeps that have waited longest: a subscriber's or, for 0, anyone's.
func (tx *Tx) TakeSweeps(subscriber config.IntegrationID, limit int) ([]model.Sweep, error) {
	var ids []any
	query := tx.sweepsOf(subscriber, sweep.FieldID, sweep.FieldQueuedAt, sweep.FieldBody).OrderBy(sweep.FieldQueuedAt).Limit(limit)
	sweeps, err := collect(tx.Reader, query, func(row *sql.Rows) (s model.Sweep, err error) {
		var id int64
		var body string
		if err := row.Scan(&id, &s.QueuedAt, &body); err != nil {
			return s, err
		}
		ids = append(ids, id)
		err = decode(body, func(c *codec) { c.sweep(&s) })
		return s, err
	})
	if len(sweeps) == 0 {
		return nil, err
	}
	return sweeps, tx.exec(tx.sql().Delete(sweep.Table).Where(entsql.In(sweep.FieldID, padded(ids)...)))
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

// LastVersions returns the latest revisions that raised a record's version, oldest first.
func (r *Reader) LastVersions(id model.RecordID, count int) ([]*model.Revision, error) {
	versions, err := collect(r, r.sql().Select(revisionColumns...).From(entsql.Table(revision.Table)).
		Where(entsql.And(entsql.EQ(revision.FieldRecordID, id), entsql.IsTrue(revision.FieldIsNewVersion))).
		OrderBy(entsql.Desc(revision.FieldID)).Limit(count), scanRevision)
	slices.Reverse(versions)
	return versions, err
}
