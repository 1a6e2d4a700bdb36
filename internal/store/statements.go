package store

import (
	"database/sql"
	"slices"
	"strings"
	"sync"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/internal/store/querysql"
	"github.com/skephub/skep/internal/xslices"
)

// statementKey names the text of a statement that each commit needs.
type statementKey struct {
	dialect, table, purpose string
	args                    int
}

var statementTexts sync.Map // by statementKey

// reused builds a statement only the first time that its table, purpose and number of arguments come up,
// because building a short one costs more than running it.
func (r *Reader) reused(table, purpose string, args []any, build func() entsql.Querier) querysql.Statement {
	key := statementKey{r.dialect, table, purpose, len(args)}
	text, isBuilt := statementTexts.Load(key)
	if !isBuilt {
		text, _ = build().Query()
		statementTexts.Store(key, text)
	}
	return querysql.Statement{SQL: text.(string), Args: args}
}

func (tx *Tx) exec(statement entsql.Querier) error {
	text, args := statement.Query()
	_, err := tx.db.ExecContext(tx.ctx, text, args...)
	return err
}

// deleteIn deletes the rows whose column has one of the values, and that fit any further conditions.
func (tx *Tx) deleteIn(table, column string, values []any, conditions ...func() *entsql.Predicate) error {
	for chunk := range slices.Chunk(values, largestChunk) {
		statement := tx.sql().Delete(table).Where(entsql.In(column, padded(chunk)...))
		for _, condition := range conditions {
			statement.Where(condition()) // A predicate serves only one statement.
		}
		if err := tx.exec(statement); err != nil {
			return err
		}
	}
	return nil
}

// deleteWhere deletes the rows whose first columns have these values.
func (tx *Tx) deleteWhere(table string, columns []string, values ...any) error {
	statement := tx.sql().Delete(table)
	for i, value := range values {
		statement.Where(entsql.EQ(columns[i], value))
	}
	return tx.exec(statement)
}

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
		args := padded(chunk)
		query := r.reused(table, strings.Join(columns, ", ")+" by "+column, args, func() entsql.Querier {
			return r.sql().Select(columns...).From(entsql.Table(table)).Where(entsql.In(column, args...))
		})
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

// numbers turns IDs into the arguments of a statement.
func numbers[ID ~int64 | ~int32](ids []ID) []any {
	return xslices.Map(ids, func(id ID) any { return int64(id) })
}

// orNull stores 0 as NULL.
func orNull[ID ~int64](id ID) any {
	if id == 0 {
		return nil
	}
	return int64(id)
}

// into makes a scan function that collects the rows.
func into[T any](all *[]T, scan func(*sql.Rows) (T, error)) func(*sql.Rows) error {
	return func(row *sql.Rows) error {
		one, err := scan(row)
		*all = append(*all, one)
		return err
	}
}

// collect returns the rows of a query.
func collect[T any](r *Reader, query entsql.Querier, scan func(*sql.Rows) (T, error)) ([]T, error) {
	var all []T
	if err := r.each(query, into(&all, scan)); err != nil {
		return nil, err
	}
	return all, nil
}

// scanOne reads a row of one column.
func scanOne[T any](row *sql.Rows) (T, error) {
	var one T
	err := row.Scan(&one)
	return one, err
}

// first returns the first row of a query, or the zero value.
func first[T any](r *Reader, query entsql.Querier, scan func(*sql.Rows) (T, error)) (row T, err error) {
	rows, err := collect(r, query, scan)
	if len(rows) > 0 {
		row = rows[0]
	}
	return row, err
}

// scanAll reads a row whose columns have one type.
func scanAll[T any](row *sql.Rows) ([]T, error) {
	names, err := row.Columns()
	if err != nil {
		return nil, err
	}
	values, columns := make([]T, len(names)), make([]any, len(names))
	for i := range values {
		columns[i] = &values[i]
	}
	return values, row.Scan(columns...)
}

// number returns the answer to a query of one row and one column.
func (r *Reader) number(query string) (int, error) {
	return first(r, querysql.Statement{SQL: query}, scanOne[int])
}
