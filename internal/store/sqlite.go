package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"entgo.io/ent/dialect"
	"github.com/gofrs/flock"
	"github.com/mattn/go-sqlite3"

	"github.com/skephub/skep/internal/store/querysql"
)

const (
	sqliteDriver     = "skep-sqlite"
	busyMilliseconds = "10000"
)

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
	return conn.RegisterCollation(querysql.DecimalCollation, querysql.CompareDecimals)
}

// writerPragmas are the settings that the driver has no option for. Without fullfsync, macOS leaves a commit in the drive's cache.
var writerPragmas = fmt.Sprintf("PRAGMA journal_size_limit = %d; PRAGMA temp_store = MEMORY; PRAGMA fullfsync = ON", keptWALBytes)

func connectSQLite(s *Store, path string) error {
	if scheme, _, isURL := strings.Cut(path, "://"); isURL {
		return fmt.Errorf("a database is the name of an SQLite file or a postgres:// address, not a %s:// one", scheme)
	}
	if err := refuseForeignLog(path); err != nil {
		return err
	}
	writes := openSQLite(path, "_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_fk=1&_cache_size=-65536")
	writes.SetMaxOpenConns(1)
	s.dialect, s.name = dialect.SQLite, path
	keeper := &walKeeper{overgrown: overgrownWALBytes}
	s.writer = newWriter(s, writes, script{setUp: writerPragmas, begin: "BEGIN IMMEDIATE", commit: "COMMIT", tune: keeper.tune})
	s.readers = openSQLite(path, "_query_only=1&_stmt_cache_size=64")
	s.readers.SetMaxOpenConns(max(16, 2*runtime.GOMAXPROCS(0)))
	s.readers.SetMaxIdleConns(4)
	return nil
}

// openSQLite never creates the file. database/sql gives a connection to one goroutine at a time, so SQLite need not lock it.
func openSQLite(path, options string) *sql.DB {
	db, _ := sql.Open(sqliteDriver, "file:"+(&url.URL{Path: path}).EscapedPath()+"?mode=rw&_mutex=no&_busy_timeout="+busyMilliseconds+"&"+options) // It only checks the driver's name.
	return db
}

// claim creates an SQLite file if there is none, and keeps other hubs out of it until Close.
func (s *Store) claim(path string) error {
	if s.IsShared() {
		return nil
	}
	if err := createPrivately(path); err != nil && !errors.Is(err, os.ErrExist) {
		return err
	}
	path, err := filepath.EvalSymlinks(path) // Two names of one file must lead to one lock.
	if err != nil {
		return err
	}
	lock := flock.New(path + ".lock")
	if isOurs, err := lock.TryLock(); err != nil {
		return err
	} else if !isOurs {
		return errors.New("it is in use by another Skep; to run several processes, use PostgreSQL")
	}
	s.release = lock.Unlock
	return nil
}

// createPrivately makes an empty file. One that SQLite made, everyone on the machine could read. Its log takes the file's mode.
func createPrivately(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// refuseForeignLog catches a backup that was put beside the log of the database that it replaces.
// SQLite would lay that log's pages over it, and so destroy it. This comes before any connection,
// because closing a file drops all of the process's locks on it.
func refuseForeignLog(path string) error {
	const journalModeOffset, rollbackJournal = 18, 1 // A backup has had no log yet.
	if log, err := os.Stat(path + "-wal"); err != nil || log.Size() == 0 {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var mode [1]byte
	if _, err := file.ReadAt(mode[:], journalModeOffset); err == nil && mode[0] == rollbackJournal {
		return fmt.Errorf("%[1]s is a backup, and %[1]s-wal belongs to the database that it replaces: move %[1]s-wal and %[1]s-shm away", path)
	}
	return nil
}

// withPragma changes a setting of a connection while use runs.
func withPragma(r *Reader, name, meanwhile, afterwards string, use func() error) error {
	set := func(to string) error {
		_, err := r.db.ExecContext(r.ctx, "PRAGMA "+name+" = "+to)
		return err
	}
	if err := set(meanwhile); err != nil {
		return err
	}
	return errors.Join(use(), set(afterwards))
}
