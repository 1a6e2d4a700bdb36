package store

import (
	"context"
	"database/sql"
)

// Duty is work that only one process does, however many share the database. On PostgreSQL it is a
// lock of one session, so it passes on as soon as its process ends, however that ends.
// It is not safe for concurrent use.
type Duty struct {
	store *Store
	name  string
	held  *sql.Conn
}

// Duty returns the duty with this name, not yet taken.
func (s *Store) Duty(name string) *Duty { return &Duty{store: s, name: name} }

// Take reports whether this process has the duty. It takes it if no other has, and keeps it until Release.
func (d *Duty) Take(ctx context.Context) (isMine bool, err error) {
	if !d.store.IsShared() || d.held != nil && d.held.PingContext(ctx) == nil {
		return true, nil
	}
	d.Release()
	if d.held, err = d.store.readers.Conn(ctx); err != nil {
		return false, d.store.explain(err, unreachable, nothingAsked)
	}
	if err := d.held.QueryRowContext(ctx, "SELECT pg_try_advisory_lock(hashtext(current_schema()), hashtext($1))", d.name).Scan(&isMine); err != nil {
		d.Release()
		return false, d.store.explain(err, unreachable, nothingAsked)
	}
	if !isMine {
		err, d.held = d.held.Close(), nil
	}
	return isMine, err
}

// Release gives the duty up by ending its session.
func (d *Duty) Release() {
	if d.held != nil {
		hangUp(d.held)
		d.held = nil
	}
}
