package store

import (
	"context"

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
	return s.withWriter(ctx, func(r *Reader) error {
		// The copy is as large as the database, so it must not be made in memory.
		return withPragma(r, "temp_store", "FILE", "MEMORY", func() error {
			_, err := r.db.ExecContext(r.ctx, mergeWords+"; VACUUM")
			return err
		})
	})
}
