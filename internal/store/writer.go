package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"time"
)

// writer is the one connection that writes. It keeps its statements prepared, which the SQLite
// driver's own cache does not do while foreign keys are on.
type writer struct {
	store *Store
	db    *sql.DB
	script
	turn       chan struct{} // A channel, unlike a mutex, serves in order and can be given up on.
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	reader     *Reader
	tunedAt    time.Time
	// state spares each transaction a query where no other process can change it. It is nil while unknown.
	state *State
}

// script is a dialect's SQL for a new connection, and for the two ends of a transaction.
type script struct {
	setUp, begin, commit string
	// tune adapts the connection to the database as it is now. It may be nil.
	tune func(*Reader) error
}

const tuneEvery = 5 * time.Second

// mostStatements bounds the cache against callers whose SQL varies without end.
const mostStatements = 512

func newWriter(store *Store, db *sql.DB, script script) *writer {
	w := &writer{store: store, db: db, script: script, turn: make(chan struct{}, 1)}
	w.reader = newReader(context.Background(), store.dialect, w) // A transaction is never cancelled.
	return w
}

// exclusively runs use when no other has the connection. Once it runs, it is not cancelled.
func (w *writer) exclusively(ctx context.Context, use func(context.Context) error) error {
	select {
	case w.turn <- struct{}{}:
		defer func() { <-w.turn }()
		return use(context.WithoutCancel(ctx))
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *writer) transact(ctx context.Context, work func() error) error {
	return w.exclusively(ctx, func(ctx context.Context) (err error) {
		wasConnected := w.conn != nil
		// A connection that broke while it was idle shows it only now.
		if err = w.start(ctx); err != nil && wasConnected && troubleOf(err) != busy {
			err = w.start(ctx)
		}
		if err != nil {
			return w.store.explain(err, unreachable, nothingStored)
		}
		isCommitted, outcome := false, nothingStored
		defer func() {
			if !isCommitted {
				err = w.store.explain(err, w.rollBack(ctx), outcome)
			}
		}()
		if err := work(); err != nil {
			return err
		}
		began := time.Now()
		if _, err := w.conn.ExecContext(ctx, w.commit); err != nil {
			outcome = outcomeOfFailedCommit(err)
			return err
		}
		isCommitted = true
		w.store.Observer.Committed(time.Since(began))
		return nil
	})
}

// withWriter lends out the writing connection, outside any transaction.
func (s *Store) withWriter(ctx context.Context, use func(*Reader) error) error {
	return s.writer.exclusively(ctx, func(ctx context.Context) error {
		err := s.writer.connect(ctx)
		if err == nil {
			err = use(s.writer.unprepared(ctx))
		}
		return s.explain(err, noTrouble, nothingAsked)
	})
}

// unprepared passes the kept statements by. Many of SQLite's pragmas act when they are prepared, and not when they run.
func (w *writer) unprepared(ctx context.Context) *Reader {
	return newReader(ctx, w.store.dialect, w.conn)
}

func (w *writer) start(ctx context.Context) error {
	if len(w.statements) > mostStatements {
		w.closeStatements()
	}
	err := w.connect(ctx)
	if err == nil && w.tune != nil && time.Since(w.tunedAt) > tuneEvery {
		w.tunedAt, err = time.Now(), w.tune(w.unprepared(ctx))
	}
	if err == nil {
		_, err = w.conn.ExecContext(ctx, w.begin)
	}
	if err != nil {
		w.disconnect()
	}
	return err
}

func (w *writer) connect(ctx context.Context) error {
	if w.conn != nil {
		return nil
	}
	conn, err := w.db.Conn(ctx)
	if err != nil {
		return err
	}
	w.conn, w.statements, w.tunedAt = conn, map[string]*sql.Stmt{}, time.Time{}
	if _, err = conn.ExecContext(ctx, w.setUp); err != nil {
		w.disconnect()
	}
	return err
}

// rollBack also finds out whether the connection is still there.
func (w *writer) rollBack(ctx context.Context) trouble {
	w.state = nil
	_, err := w.conn.ExecContext(ctx, "ROLLBACK")
	if err != nil {
		w.disconnect()
	}
	return w.store.lossOf(err)
}

// disconnect closes the connection for good, which also ends any transaction on it.
func (w *writer) disconnect() {
	if w.conn != nil {
		w.closeStatements()
		hangUp(w.conn)
		w.conn = nil
	}
}

// hangUp closes a connection, where Close would give it back to the pool.
func hangUp(conn *sql.Conn) { _ = conn.Raw(func(any) error { return driver.ErrBadConn }) }

func (w *writer) closeStatements() {
	for _, statement := range w.statements {
		_ = statement.Close()
	}
	clear(w.statements)
}

func (w *writer) close() error {
	return errors.Join(w.exclusively(context.Background(), func(context.Context) error {
		w.disconnect()
		return nil
	}), w.db.Close())
}

func (w *writer) prepared(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement := w.statements[query]; statement != nil {
		return statement, nil
	}
	statement, err := w.conn.PrepareContext(ctx, query)
	if err == nil {
		w.statements[query] = statement
	}
	return statement, err
}

// ExecContext runs one statement.
func (w *writer) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := w.prepared(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

// QueryContext runs one query. Its rows must be closed before the next.
func (w *writer) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := w.prepared(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}
