package store

import (
	"slices"

	entsql "entgo.io/ent/dialect/sql"
)

// bulk writes many rows of one table in few statements. ent's typed builders cost more than the database on this path.
// A table has only one.
type bulk struct {
	table   string
	columns []string
	// With conflict set, a row that has another's values there replaces that one's columns in update.
	conflict, update []string
}

// mostRowsInBulk bounds the statements that a table needs prepared. Longer ones are no faster.
const mostRowsInBulk = 32

// write takes the values of all rows, one row after another.
func (b *bulk) write(tx *Tx, values []any) error {
	for some := range slices.Chunk(values, mostRowsInBulk*len(b.columns)) {
		if err := tx.exec(tx.reused(b.table, "bulk", some, func() entsql.Querier { return b.statement(tx, some) })); err != nil {
			return err
		}
	}
	return nil
}

func (b *bulk) statement(tx *Tx, values []any) entsql.Querier {
	insert := tx.sql().Insert(b.table).Columns(b.columns...)
	// The builder would write a nil into the text.
	for row := range slices.Chunk(slices.Repeat([]any{0}, len(values)), len(b.columns)) {
		insert.Values(row...)
	}
	if b.conflict != nil {
		insert.OnConflict(entsql.ConflictColumns(b.conflict...), entsql.ResolveWith(func(set *entsql.UpdateSet) {
			for _, column := range b.update {
				set.SetExcluded(column)
			}
		}))
	}
	return insert
}
