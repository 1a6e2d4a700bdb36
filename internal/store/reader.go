package store

import (
	"context"
	"database/sql"
	"slices"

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

// each runs a query, and calls scan on each row.
func (r *Reader) each(query entsql.Querier, scan func(*sql.Rows) error) error {
	text, args := query.Query()
	rows, err := r.db.QueryContext(r.ctx, text, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// eachIn selects the rows whose column has one of the values, in as few statements as it takes.
func (r *Reader) eachIn(table string, columns []string, column string, values []any, scan func(*sql.Rows) error) error {
	for chunk := range slices.Chunk(values, largestChunk) {
		query := r.sql().Select(columns...).From(entsql.Table(table)).Where(entsql.In(column, padded(chunk)...))
		if err := r.each(query, scan); err != nil {
			return err
		}
	}
	return nil
}

const largestChunk = 256

// padded repeats the last value up to a power of two, so that few statements need preparing.
func padded(values []any) []any {
	for n := len(values); n&(n-1) != 0; n++ {
		values = append(values, values[n-1])
	}
	return values
}

func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// numbers turns IDs into the arguments of a statement.
func numbers[ID ~int64 | ~int32](ids []ID) []any {
	return mapped(ids, func(id ID) any { return int64(id) })
}

// orNull stores 0 as NULL.
func orNull[ID ~int64](id ID) any {
	if id == 0 {
		return nil
	}
	return int64(id)
}
