// Package store loads and saves the model. It is the only package that knows a database.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"entgo.io/ent/dialect"
)

// Store is an open database. Readers have connections of their own, so that none holds up the writer.
type Store struct {
	// Observer may be set before the store is first used.
	Observer Observer

	dialect string
	name    string // for people, so it has no password
	readers *sql.DB
	writer  *writer
	release func() error // frees what keeps other processes out
}

// Observer is told how the database fares.
type Observer interface {
	Committed(took time.Duration)
	// Failed gets the driver's own error, of which callers are shown only a sentence.
	Failed(cause error)
}

type nobody struct{}

func (nobody) Committed(time.Duration) {}
func (nobody) Failed(error)            {}

// IsPostgres reports whether an address names a PostgreSQL database. Any other is an SQLite file.
func IsPostgres(address string) bool {
	return strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://")
}

// Open opens or creates a database, and brings it up to this release's format.
func Open(ctx context.Context, address string) (*Store, error) {
	return open(address, func(s *Store) error {
		if err := s.claim(address); err != nil {
			return err
		}
		return s.alone(ctx, func() error {
			if err := s.migrate(ctx); err != nil {
				return err
			}
			return s.createState(ctx)
		})
	})
}

// OpenToRead opens a database that a hub may be using. It creates and migrates nothing.
func OpenToRead(ctx context.Context, address string) (*Store, error) {
	return open(address, func(s *Store) error { return s.requireFormat(ctx, s.newestFormat()) })
}

func open(address string, prepare func(*Store) error) (*Store, error) {
	connect := connectSQLite
	if IsPostgres(address) {
		connect = connectPostgres
	}
	s := &Store{Observer: nobody{}, release: func() error { return nil }}
	if err := connect(s, address); err != nil {
		return nil, err
	}
	if err := prepare(s); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", s.name, err), s.Close())
	}
	return s, nil
}

// Name says which database this is.
func (s *Store) Name() string { return s.name }

// IsShared reports whether other processes may write to the database.
func (s *Store) IsShared() bool { return s.dialect == dialect.Postgres }

// Close waits for the transactions that are under way.
func (s *Store) Close() error {
	return errors.Join(s.readers.Close(), s.writer.close(), s.release())
}

var sizeQueries = map[string]string{
	dialect.SQLite:   "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
	dialect.Postgres: "SELECT pg_database_size(current_database())",
}

// Size returns how many bytes the database takes on disk, its log aside.
func (r *Reader) Size() (int, error) { return r.number(sizeQueries[r.dialect]) }
