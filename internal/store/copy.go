package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	entsql "entgo.io/ent/dialect/sql"
	"entgo.io/ent/dialect/sql/schema"
	"entgo.io/ent/schema/field"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/skephub/skep/ent/migrate"
	"github.com/skephub/skep/internal/store/querysql"
	"github.com/skephub/skep/internal/xslices"
)

// Copy moves a hub from an SQLite file, which no hub may be using, to a new PostgreSQL database, whole or not at all.
// It copies the tables of ent's schema. All else is made from those: the indexes of fields here, and the search index by the hub.
func Copy(ctx context.Context, from, to string, copied func(table string, rows int64)) error {
	if IsPostgres(from) || !IsPostgres(to) {
		return errors.New("this copies from an SQLite file to a postgres:// address")
	}
	source, err := OpenToRead(ctx, from)
	if err != nil {
		return err
	}
	defer source.Close()
	if err := source.claim(from); err != nil {
		return fmt.Errorf("stop the hub on %s first, or the copy would miss what it stores from now on: %w", from, err)
	}
	target, err := open(to, func(s *Store) error { return s.alone(ctx, func() error { return s.migrate(ctx) }) })
	if err != nil {
		return err
	}
	defer target.Close()

	return source.Read(ctx, func(r *Reader) error {
		return target.Write(ctx, func(tx *Tx) error {
			// A hub that has started there has its own hiveIds in memory.
			if isUsed, err := tx.ent.HubState.Query().Exist(ctx); err != nil || isUsed {
				return cmp.Or(err, fmt.Errorf("a hub has already used %s: copy to a new database", target.name))
			}
			for _, table := range inOrderOfReference(migrate.Tables) {
				rows, err := target.writer.copyTable(r, table)
				if err != nil {
					return fmt.Errorf("nothing was copied, because the table %s failed: %w", table.Name, err)
				}
				copied(table.Name, rows)
			}
			return tx.finishCopy()
		})
	})
}

// inOrderOfReference puts each table after those that its foreign keys lead to.
func inOrderOfReference(tables []*schema.Table) (ordered []*schema.Table) {
	var place func(*schema.Table)
	place = func(table *schema.Table) {
		for _, key := range table.ForeignKeys {
			if key.RefTable != table {
				place(key.RefTable)
			}
		}
		if !slices.Contains(ordered, table) {
			ordered = append(ordered, table)
		}
	}
	for _, table := range tables {
		place(table)
	}
	return ordered
}

// copyTable streams a table into the writer's transaction.
func (w *writer) copyTable(from *Reader, table *schema.Table) (count int64, err error) {
	columns := xslices.Map(table.Columns, func(column *schema.Column) string { return column.Name })
	query, _ := from.sql().Select(columns...).From(entsql.Table(table.Name)).Query()
	rows, err := from.db.QueryContext(from.ctx, query)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	cells := xslices.Map(table.Columns, cellFor)
	next := func() ([]any, error) {
		if !rows.Next() {
			return nil, nil
		}
		return cells, rows.Scan(cells...)
	}
	err = w.conn.Raw(func(conn any) error {
		count, err = conn.(*stdlib.Conn).Conn().CopyFrom(from.ctx, pgx.Identifier{table.Name}, columns, pgx.CopyFromFunc(next))
		return err
	})
	return count, errors.Join(err, rows.Err())
}

// cellFor goes by the schema's type, since SQLite lets a column hold any.
func cellFor(column *schema.Column) any {
	switch {
	case column.Type == field.TypeBool:
		return new(sql.NullBool)
	case column.Type == field.TypeBytes:
		return new(sql.Null[[]byte])
	case column.Type.Integer():
		return new(sql.NullInt64)
	case column.Type.Float():
		return new(sql.NullFloat64)
	default:
		return new(sql.NullString)
	}
}

func (tx *Tx) finishCopy() error {
	state, err := tx.ReadState()
	if err != nil {
		return err
	}
	empty, err := tx.Config(0)
	if err != nil {
		return err
	}
	published, err := tx.Config(state.ConfigVersion)
	if err != nil {
		return err
	}
	if err := tx.CreateFieldIndexes(empty, published); err != nil {
		return err
	}
	// Until its own first look at the tables, PostgreSQL would plan as if they were empty.
	return tx.exec(querysql.Statement{SQL: "ANALYZE"})
}
