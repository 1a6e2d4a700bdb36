package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"entgo.io/ent/dialect"
	"github.com/pressly/goose/v3"

	"github.com/skephub/skep/ent/migrations"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/store/querysql"
)

// A database's format is the number of its last migration. formatTable lists those that it has had.
const (
	formatTable = "skep_formats"
	formatQuery = "SELECT coalesce(max(version_id), 0) FROM " + formatTable
)

var (
	migrationFolders = map[string]string{dialect.SQLite: "sqlite", dialect.Postgres: "postgres"}
	tablesQueries    = map[string]string{
		dialect.SQLite:   "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
		dialect.Postgres: "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()",
	}
)

func (s *Store) newestFormat() int {
	files, _ := fs.ReadDir(migrations.Files, migrationFolders[s.dialect]) // They are embedded, and numbered from 1.
	return len(files)
}

// storedFormat returns 0 for an empty database. It refuses a newer Skep's, and another program's, without writing to it.
func (s *Store) storedFormat(ctx context.Context) (stored int, err error) {
	err = s.Read(ctx, func(r *Reader) error {
		tables, err := r.tables()
		switch {
		case err != nil || len(tables) == 0:
			return err
		case !slices.Contains(tables, formatTable):
			return fmt.Errorf("it has another program's tables, such as %q, so it was left untouched: give Skep a database of its own", tables[0])
		}
		stored, err = r.number(formatQuery)
		return err
	})
	if newest := s.newestFormat(); stored > newest {
		return 0, fmt.Errorf("a newer Skep has written it (format %d; this one knows up to %d), so it was left untouched: upgrade Skep", stored, newest)
	}
	return stored, err
}

func (s *Store) requireFormat(ctx context.Context, oldest int) error {
	// SQLite reports a missing file as it does a failing disk.
	if _, err := os.Stat(s.name); !s.IsShared() && errors.Is(err, os.ErrNotExist) {
		return errors.New("there is no such file")
	}
	switch stored, err := s.storedFormat(ctx); {
	case err != nil:
		return err
	case stored == 0:
		return errors.New("it is empty: no hub has used it")
	case stored < oldest:
		return fmt.Errorf("an older Skep has written it (format %d; this one uses %d): run `skep serve` on it once, which upgrades it", stored, oldest)
	default:
		return nil
	}
}

func (s *Store) migrate(ctx context.Context) error {
	if stored, err := s.storedFormat(ctx); err != nil || stored == s.newestFormat() {
		return err
	}
	files, err := fs.Sub(migrations.Files, migrationFolders[s.dialect])
	if err != nil {
		return err
	}
	// ent and goose have the same names for both dialects.
	provider, err := goose.NewProvider(goose.Dialect(s.dialect), s.writer.db, files, goose.WithTableName(formatTable))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

func (r *Reader) tables() ([]string, error) {
	return collect(r, querysql.Statement{SQL: tablesQueries[r.dialect] + " ORDER BY 1"}, scanOne[string])
}

// Ping returns why this process cannot use the database just now, or nil.
func (s *Store) Ping(ctx context.Context) error {
	return s.Read(ctx, func(r *Reader) error {
		stored, err := r.number(formatQuery)
		if stored > s.newestFormat() {
			return fault.New(fault.Unavailable, "%s", outdated)
		}
		return err
	})
}
