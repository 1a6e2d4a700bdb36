package storetest

import (
	"context"
	"database/sql"
	"os"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver "pgx"
)

// NeedPostgres skips a test unless NewDatabase gives it PostgreSQL.
func NeedPostgres(t testing.TB) {
	t.Helper()
	if os.Getenv("SKEP_TEST_POSTGRES") == "" {
		t.Skip("set SKEP_TEST_POSTGRES to a server's URL")
	}
}

func isPostgres(address string) bool { return strings.Contains(address, "://") }

// Connect opens a database behind the store's back, until the test ends.
func Connect(t testing.TB, address string) *sql.DB {
	t.Helper()
	driver := "skep-sqlite" // The store registers it.
	if isPostgres(address) {
		driver = "pgx"
	}
	db, err := sql.Open(driver, address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Exec runs statements behind the store's back.
func Exec(t testing.TB, address, statements string) {
	t.Helper()
	db := Connect(t, address)
	defer db.Close()
	if _, err := db.ExecContext(context.WithoutCancel(t.Context()), statements); err != nil { // A cleanup may call this.
		t.Fatalf("%s: %v", statements, err)
	}
}

// Count returns the number of rows that follow a FROM, such as "messages WHERE status = 1".
func Count(t testing.TB, address, from string) (count int) {
	t.Helper()
	db := Connect(t, address)
	defer db.Close()
	if err := db.QueryRowContext(t.Context(), "SELECT count(*) FROM "+from).Scan(&count); err != nil {
		t.Fatal(err)
	}
	return count
}

// HoldWriteLock keeps every hub from writing until release.
func HoldWriteLock(t testing.TB, address string) (release func()) {
	t.Helper()
	tx, err := Connect(t, address).BeginTx(t.Context(), nil)
	if err == nil {
		_, err = tx.ExecContext(t.Context(), "UPDATE hub_states SET clock = clock")
	}
	if err != nil {
		t.Fatal(err)
	}
	return func() { _ = tx.Rollback() }
}

// RefuseRows makes the database fail each insert into a table whose row, NEW, fits a condition.
func RefuseRows(t testing.TB, address, table, condition string) {
	t.Helper()
	trigger := "CREATE TRIGGER refuse BEFORE INSERT ON " + table + " FOR EACH ROW WHEN (" + condition + ") "
	if isPostgres(address) {
		Exec(t, address, "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'refused'; END $$; "+trigger+"EXECUTE FUNCTION refuse()")
	} else {
		Exec(t, address, trigger+"BEGIN SELECT RAISE(ABORT, 'refused'); END")
	}
}

// RunOutOfDisk is RefuseRows, but the database reports its disk as full.
func RunOutOfDisk(t testing.TB, address, table, condition string) {
	t.Helper()
	trigger := "CREATE TRIGGER run_out BEFORE INSERT ON " + table + " FOR EACH ROW WHEN (" + condition + ") "
	if isPostgres(address) {
		Exec(t, address, "CREATE FUNCTION run_out() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$; "+trigger+"EXECUTE FUNCTION run_out()")
	} else { // SQLite gives the same error when it runs out of numbers.
		Exec(t, address, "CREATE TABLE spent (id INTEGER PRIMARY KEY AUTOINCREMENT); INSERT INTO spent VALUES (9223372036854775807); "+
			trigger+"BEGIN INSERT INTO spent VALUES (NULL); END")
	}
}
