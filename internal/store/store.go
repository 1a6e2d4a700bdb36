// Package store loads and saves the model. It is the only package that knows a database.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"entgo.io/ent/dialect"
	"github.com/pressly/goose/v3"

	"github.com/skephub/skep/ent/migrations"
)

// Store is an open database. Readers have connections of their own, so that none holds up the writer.
type Store struct {
	dialect string
	readers *sql.DB
	writer  *writer
	release func() error // frees what keeps other processes out
}

// IsPostgres reports whether an address names a PostgreSQL database. Any other is an SQLite file.
func IsPostgres(address string) bool {
	return strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://")
}

// Open opens or creates a database, and brings it up to this release's format.
func Open(ctx context.Context, address string) (*Store, error) {
	open := openSQLite
	if IsPostgres(address) {
		open = openPostgres
	}
	s, err := open(ctx, address)
	if err != nil {
		return nil, err
	}
	if err := s.createState(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// IsShared reports whether other processes may write to the database.
func (s *Store) IsShared() bool { return s.dialect == dialect.Postgres }

// Close waits for the transactions that are under way.
func (s *Store) Close() error {
	return errors.Join(s.readers.Close(), s.writer.close(), s.release())
}

func migrate(ctx context.Context, db *sql.DB, kind goose.Dialect, folder string, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations.Files, folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(kind, db, files, options...)
	if err != nil {
		return err
	}
	// The database's version is read under the lock, which GetVersions would not take.
	stored, err := provider.GetDBVersion(ctx)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	if known := sources[len(sources)-1].Version; stored > known {
		return fmt.Errorf("a newer Skep has written it (format %d; this one knows up to %d), so it was left untouched: upgrade Skep", stored, known)
	}
	_, err = provider.Up(ctx)
	return err
}
