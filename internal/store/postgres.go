package store

import (
	"context"
	"errors"
	"fmt"

	"entgo.io/ent/dialect"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// beginPostgres takes the hub-wide write lock. Each later statement then sees all earlier writes, of any process.
const beginPostgres = "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT FROM hub_states FOR UPDATE"

func openPostgres(ctx context.Context, address string) (*Store, error) {
	settings, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, err // It leaves the password out.
	}
	reads, writes := stdlib.OpenDB(*settings), stdlib.OpenDB(*settings)
	reads.SetMaxOpenConns(16)
	reads.SetMaxIdleConns(16)
	s := &Store{
		dialect: dialect.Postgres, readers: reads, release: func() error { return nil },
		writer: newWriter(writes, "SET synchronous_commit = on", beginPostgres),
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 3600))
	if err == nil {
		err = migrate(ctx, writes, goose.DialectPostgres, "postgres", goose.WithSessionLocker(locker))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the PostgreSQL database %q: %w", settings.Database, err), s.Close())
	}
	return s, nil
}
