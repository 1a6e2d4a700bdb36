package store

import (
	"errors"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store/querysql"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

// logMessage adds a message with a payload of some size.
func logMessage(tx *Tx, size int) error {
	tx.State.LastMessageID++
	return tx.AddMessages([]*model.Message{{ID: tx.State.LastMessageID, Status: model.Accepted, Payload: model.Payload{Data: strings.Repeat("x", size)}}})
}

func addMessage(t *testing.T, s *Store, size int) error {
	return s.Write(t.Context(), func(tx *Tx) error { return logMessage(tx, size) })
}

func (tx *Tx) run(statement string) error { return tx.exec(querysql.Statement{SQL: statement}) }

func wantOutage(t *testing.T, err error, parts ...string) {
	t.Helper()
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok || refusal.Code != fault.Unavailable {
		t.Fatalf("got %v, want UNAVAILABLE", err)
	}
	wantError(t, refusal, parts...)
}

// wantRecovery stores a message, which must then be the only one.
func wantRecovery(t *testing.T, s *Store, address string) {
	t.Helper()
	testkit.Must(t, addMessage(t, s, 1<<20))
	if count := storetest.Count(t, address, "messages"); count != 1 {
		t.Errorf("%d messages are stored, want 1", count)
	}
}

func TestAFullDiskIsExplainedAndPasses(t *testing.T) {
	address := t.TempDir() + "/skep.db"
	s := mustOpen(t, address)
	wantOutage(t, s.Write(t.Context(), func(tx *Tx) error {
		testkit.Must(t, logMessage(tx, 1))
		testkit.Must(t, tx.run("PRAGMA max_page_count = 1")) // which means: no more than now
		return logMessage(tx, 1<<20)
	}), "disk is full", "Nothing was stored")
	testkit.Must(t, s.Write(t.Context(), func(tx *Tx) error { return tx.run("PRAGMA max_page_count = 100000") }))
	wantRecovery(t, s, address)
}

const endOwnConnection = "SELECT pg_terminate_backend(pg_backend_pid())"

func TestALostConnectionIsExplainedAndPasses(t *testing.T) {
	storetest.NeedPostgres(t)
	address := storetest.NewDatabase(t)
	s := mustOpen(t, address)
	wantOutage(t, s.Write(t.Context(), func(tx *Tx) error {
		testkit.Must(t, logMessage(tx, 1))
		return tx.run(endOwnConnection)
	}), "cannot be reached", "Nothing was stored")
	wantOutage(t, s.Read(t.Context(), func(r *Reader) error {
		_, err := r.db.ExecContext(r.ctx, endOwnConnection)
		return err
	}), "cannot be reached")

	// One that breaks while it is idle costs no request.
	testkit.Must(t, s.Write(t.Context(), func(*Tx) error { return nil }))
	storetest.Exec(t, address, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'skep'")
	wantRecovery(t, s, address)
}

func TestACommitThatBreaksOffIsInDoubt(t *testing.T) {
	storetest.NeedPostgres(t)
	address := storetest.NewDatabase(t)
	s := mustOpen(t, address)
	storetest.Exec(t, address, `CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(5); END $$;
		CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON messages INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hang_up()`)
	wantOutage(t, addMessage(t, s, 1), "may or may not be stored")
}

func TestATransactionThatHidAnErrorIsNotReportedAsStored(t *testing.T) {
	storetest.NeedPostgres(t)
	err := mustOpen(t, storetest.NewDatabase(t)).Write(t.Context(), func(tx *Tx) error {
		_ = tx.run("UPDATE hub_states SET id = NULL")
		return nil
	})
	wantError(t, err, "aborted")
}

func TestTheWorksOwnErrorIsNoOutage(t *testing.T) {
	s, own := mustOpen(t, storetest.NewDatabase(t)), errors.New("broken pipe")
	for _, err := range []error{s.Read(t.Context(), func(*Reader) error { return own }), s.Write(t.Context(), func(*Tx) error { return own })} {
		if !errors.Is(err, own) || fault.CodeOf(err) != fault.Internal {
			t.Errorf("got %v", err)
		}
	}
}

func withSetting(address, setting string) string {
	if strings.Contains(address, "?") {
		return address + "&" + setting
	}
	return address + "?" + setting
}

func TestAStalledProcessLosesTheWriteLock(t *testing.T) {
	storetest.NeedPostgres(t)
	address := storetest.NewDatabase(t)
	stalling, other := mustOpen(t, address), mustOpen(t, address)
	wantOutage(t, stalling.Write(t.Context(), func(tx *Tx) error {
		if limit, err := first(tx.Reader, querysql.Statement{SQL: "SHOW idle_in_transaction_session_timeout"}, scanOne[string]); limit != "20s" {
			t.Errorf("the limit is %q (%v)", limit, err)
		}
		testkit.Must(t, logMessage(tx, 1))
		testkit.Must(t, tx.run("SET idle_in_transaction_session_timeout = '50ms'"))
		wantRecovery(t, other, address)
		return logMessage(tx, 1)
	}), "Nothing was stored")
}

func TestAWriterGivesUpOnALockThatIsKeptTooLong(t *testing.T) {
	storetest.NeedPostgres(t)
	address := storetest.NewDatabase(t)
	testkit.Must(t, mustOpen(t, address).Close())
	s := mustOpen(t, withSetting(address, "lock_timeout=100ms"))
	release := storetest.HoldWriteLock(t, address)
	wantOutage(t, addMessage(t, s, 1), "locked for too long", "Nothing was stored")
	release()
	wantRecovery(t, s, address)
}
