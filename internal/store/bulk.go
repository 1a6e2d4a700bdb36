package store

import (
	"sync"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/internal/xslices"
)

// bulk writes many rows of one table in few statements. ent's typed builders cost more than the database on this path.
type bulk struct {
	table   string
	columns []string
	// With conflict set, a row that has another's values there replaces that one's columns in update.
	conflict, update []string

	texts sync.Map // by bulkSize
}

type bulkSize struct {
	dialect string
	rows    int
}

// mostRowsInBulk bounds the statements that a table needs prepared. Longer ones are no faster.
const mostRowsInBulk = 32

// write takes the values of all rows, one row after another.
func (b *bulk) write(tx *Tx, values []any) error {
	for len(values) > 0 {
		rows := min(mostRowsInBulk, len(values)/len(b.columns))
		if _, err := tx.db.ExecContext(tx.ctx, b.text(bulkSize{tx.dialect, rows}), values[:rows*len(b.columns)]...); err != nil {
			return err
		}
		values = values[rows*len(b.columns):]
	}
	return nil
}

func (b *bulk) text(size bulkSize) string {
	if text, ok := b.texts.Load(size); ok {
		return text.(string)
	}
	insert := entsql.Dialect(size.dialect).Insert(b.table).Columns(b.columns...)
	row := xslices.Map(b.columns, func(string) any { return 0 })
	for range size.rows {
		insert.Values(row...)
	}
	if b.conflict != nil {
		insert.OnConflict(entsql.ConflictColumns(b.conflict...), entsql.ResolveWith(func(set *entsql.UpdateSet) {
			for _, column := range b.update {
				set.SetExcluded(column)
			}
		}))
	}
	text, _ := insert.Query()
	b.texts.Store(size, text)
	return text
}
