// Package diff says how a database is compared with ent/schema.
package diff

import (
	atlas "ariga.io/atlas/sql/schema"
	"ariga.io/atlas/sql/sqlite"
	"entgo.io/ent/dialect/sql/schema"
)

// Options are for writing a migration, and for testing that none is missing.
func Options() []schema.MigrateOption {
	return []schema.MigrateOption{schema.WithDropIndex(true), schema.WithDropColumn(true), schema.WithDiffHook(withoutRowIDs)}
}

// withoutRowIDs has SQLite keep a table whose primary key is no number in that key's order, which spares it an index.
// PostgreSQL has no such attribute, and passes over it.
func withoutRowIDs(next schema.Differ) schema.Differ {
	return schema.DiffFunc(func(current, desired *atlas.Schema) ([]atlas.Change, error) {
		for _, table := range desired.Tables {
			if _, isNumber := table.PrimaryKey.Parts[0].C.Type.Type.(*atlas.IntegerType); !isNumber {
				table.AddAttrs(&sqlite.WithoutRowID{})
			}
		}
		return next.Diff(current, desired)
	})
}
