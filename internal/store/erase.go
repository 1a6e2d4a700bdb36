package store

import (
	"context"
	"errors"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/message"
	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/internal/model"
)

// DeleteJournals deletes all stored revisions of some records.
func (tx *Tx) DeleteJournals(ids []model.RecordID) error {
	return tx.deleteIn(revision.Table, revision.FieldRecordID, numbers(ids))
}

// ReplaceRevisions stores other statements and changes in revisions that exist.
func (tx *Tx) ReplaceRevisions(revisions []*model.Revision) error {
	for _, r := range revisions {
		body, _ := encode(nil, func(c *codec) { c.revision(r) })
		if err := tx.exec(tx.sql().Update(revision.Table).Set(revision.FieldBody, body).Where(entsql.EQ(revision.FieldID, r.ID))); err != nil {
			return err
		}
	}
	return nil
}

// ReplaceMessages is UpdateMessages for messages whose payloads have changed too.
func (tx *Tx) ReplaceMessages(messages []*model.Message) error {
	for _, m := range messages {
		if err := tx.exec(tx.sql().Update(message.Table).Set(message.FieldData, []byte(m.Data)).Where(entsql.EQ(message.FieldID, m.ID))); err != nil {
			return err
		}
	}
	return tx.UpdateMessages(messages)
}

// OwnsItsFiles reports whether the store can clear the files of what was deleted. PostgreSQL's are its server's.
func (s *Store) OwnsItsFiles() bool { return s.dialect == dialect.SQLite }

// Rebuild writes an SQLite database afresh from its live rows, while writes wait. Nothing less will do:
// secure_delete misses the copies that a row leaves behind when it moves between pages.
func (s *Store) Rebuild(ctx context.Context) error {
	// The copy is as large as the database, so it must not be made in memory.
	return s.withWriter(ctx, "PRAGMA temp_store = FILE", "PRAGMA temp_store = MEMORY", func(ctx context.Context) error {
		_, err := s.writer.conn.ExecContext(ctx, mergeWords+"; VACUUM")
		return err
	})
}

// EmptyLog moves SQLite's write-ahead log into the main file, and cuts it to nothing.
// It reports false if a long read still needs the old pages.
func (s *Store) EmptyLog(ctx context.Context) (isEmpty bool, err error) {
	err = s.withWriter(ctx, "PRAGMA busy_timeout = 100", "PRAGMA busy_timeout = "+busyMilliseconds, func(ctx context.Context) error {
		var isBusy bool
		err := s.writer.conn.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&isBusy, new(int), new(int))
		isEmpty = !isBusy
		return err
	})
	return isEmpty && err == nil, err
}

// withWriter lends out the writing connection, outside any transaction, with a setting changed for the while.
func (s *Store) withWriter(ctx context.Context, set, reset string, use func(context.Context) error) error {
	return s.writer.exclusively(ctx, func(ctx context.Context) error {
		err := s.writer.connect(ctx)
		if err == nil {
			_, err = s.writer.conn.ExecContext(ctx, set)
		}
		if err != nil {
			return s.explain(err, noTrouble, nothingAsked)
		}
		err = use(ctx)
		_, resetErr := s.writer.conn.ExecContext(ctx, reset)
		return s.explain(errors.Join(err, resetErr), noTrouble, nothingAsked)
	})
}
