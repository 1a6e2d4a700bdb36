package store

import (
	"database/sql"

	entsql "entgo.io/ent/dialect/sql"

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
	return sweeps, tx.deleteIn(sweep.Table, sweep.FieldID, ids)
}
