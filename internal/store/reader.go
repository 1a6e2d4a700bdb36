package store

import (
	"context"
	"database/sql"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent"
)

// Reader reads one snapshot of the database. It lives as long as its transaction, and has that one's context.
type Reader struct {
	ctx     context.Context
	dialect string
	db      entsql.ExecQuerier
	ent     *ent.Client
	room    *room // nil if it may load any amount
}

// Read runs read on a snapshot, which no write holds up or changes. It ends when ctx does.
func (s *Store) Read(ctx context.Context, read func(*Reader) error) (err error) {
	connection := unreachable
	defer func() {
		if ctx.Err() == nil {
			err = s.explain(err, connection, nothingAsked)
		}
	}()
	tx, err := s.readers.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return err
	}
	defer func() { connection = s.lossOf(tx.Rollback()) }()
	return read(newReader(ctx, s.dialect, tx))
}

func newReader(ctx context.Context, dialectName string, db entsql.ExecQuerier) *Reader {
	driver := inTransaction{entsql.NewDriver(dialectName, entsql.Conn{ExecQuerier: db})}
	return &Reader{ctx: ctx, dialect: dialectName, db: db, ent: ent.NewClient(ent.Driver(driver))}
}

// inTransaction keeps ent from beginning a transaction inside ours.
type inTransaction struct{ dialect.Driver }

func (d inTransaction) Tx(context.Context) (dialect.Tx, error) { return dialect.NopTx(d), nil }

func (r *Reader) sql() *entsql.DialectBuilder { return entsql.Dialect(r.dialect) }
