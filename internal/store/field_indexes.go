package store

import (
	"fmt"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/store/querysql"
)

// DropFieldIndexes drops the indexes of fields that next no longer indexes, or gives another type.
// It comes before the stored values are converted, since an index takes only values of its own type.
func (tx *Tx) DropFieldIndexes(previous, next *config.Config) error {
	kept := querysql.Indexes(tx.queries(), next)
	for name := range querysql.Indexes(tx.queries(), previous) {
		if kept[name] != "" {
			continue
		}
		if err := tx.exec(querysql.Statement{SQL: "DROP INDEX " + name}); err != nil {
			return fmt.Errorf("dropping the index %s: %w", name, err)
		}
	}
	return nil
}

// CreateFieldIndexes makes the indexes that next asks for and previous did not.
func (tx *Tx) CreateFieldIndexes(previous, next *config.Config) error {
	existing := querysql.Indexes(tx.queries(), previous)
	for name, create := range querysql.Indexes(tx.queries(), next) {
		if existing[name] != "" {
			continue
		}
		if err := tx.exec(querysql.Statement{SQL: create}); err != nil {
			return fmt.Errorf("making the index %s: %w", name, err)
		}
	}
	return nil
}
