package store

import (
	"context"
	"database/sql"
	"slices"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/message"
	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// EachRevisionQuoting visits the revisions that may hold any of some external IDs or key marks, perhaps more than once, each with its record's shape.
// It goes through all of them, since nothing leads to a reference that was replaced.
func (r *Reader) EachRevisionQuoting(identifiers []string, visit func(*model.Revision, config.ShapeID)) error {
	const shapeOfRecord = "(SELECT shape_id FROM records WHERE records.id = revisions.record_id)"
	find := map[string]string{dialect.SQLite: "instr(", dialect.Postgres: "pg_catalog.position("}[r.dialect]
	for ids := range slices.Chunk(identifiers, largestChunk) {
		quotes := xslices.Map(ids, func(id string) *entsql.Predicate {
			var stored codec
			text(&stored, &id)
			return entsql.P(func(b *entsql.Builder) {
				b.WriteString(find).Ident(revision.FieldBody).Comma().Arg(stored.out).WriteString(") > 0")
			})
		})
		query := r.sql().Select(revisionColumns...).AppendSelectExpr(entsql.Raw(shapeOfRecord)).From(entsql.Table(revision.Table)).Where(entsql.Or(quotes...))
		err := r.each(query, func(row *sql.Rows) error {
			var shape config.ShapeID
			found, err := scanRevisionAnd(row, &shape)
			if err == nil {
				visit(found, shape)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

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
