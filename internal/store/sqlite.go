package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"runtime"

	"entgo.io/ent/dialect"
	"github.com/gofrs/flock"
	"github.com/mattn/go-sqlite3"
	"github.com/pressly/goose/v3"

	"github.com/skephub/skep/internal/store/querysql"
)

const sqliteDriver = "skep-sqlite"

func init() {
	sql.Register(sqliteDriver, &sqlite3.SQLiteDriver{ConnectHook: addFunctions})
}

// addFunctions gives a connection what queries, and the indexes of fields, compare by.
func addFunctions(conn *sqlite3.SQLiteConn) error {
	for name, function := range querysql.SQLiteFunctions() {
		if err := conn.RegisterFunc(name, function, true); err != nil {
			return err
		}
	}
	return nil
}

// writerPragmas are the settings that the driver has no option for. A checkpoint syncs the main
// file, so it should be rare: 10,000 pages make a log of 40 MB.
const writerPragmas = "PRAGMA wal_autocheckpoint = 10000; PRAGMA journal_size_limit = 67108864; PRAGMA temp_store = MEMORY"

func openSQLite(ctx context.Context, path string) (*Store, error) {
	lock := flock.New(path + ".lock")
	if isOurs, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	} else if !isOurs {
		return nil, fmt.Errorf("%s is in use by another Skep; to run several processes, use PostgreSQL", path)
	}
	// SQLite would let everyone on the machine read a file that it creates. Its log takes this one's mode.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close()
	}

	// Open only checks the driver's name.
	writes, _ := sql.Open(sqliteDriver, sqliteAddress(path, "_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_fk=1&_cache_size=-32768"))
	reads, _ := sql.Open(sqliteDriver, sqliteAddress(path, "_query_only=1&_stmt_cache_size=64"))
	writes.SetMaxOpenConns(1)
	reads.SetMaxOpenConns(max(16, 2*runtime.GOMAXPROCS(0)))
	reads.SetMaxIdleConns(4)
	s := &Store{dialect: dialect.SQLite, readers: reads, writer: newWriter(writes, writerPragmas, "BEGIN IMMEDIATE"), release: lock.Unlock}
	if err := migrate(ctx, writes, goose.DialectSQLite3, "sqlite"); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), s.Close())
	}
	return s, nil
}

func sqliteAddress(path, options string) string {
	return "file:" + (&url.URL{Path: path}).EscapedPath() + "?_busy_timeout=10000&" + options
}
