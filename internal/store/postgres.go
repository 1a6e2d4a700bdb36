package store

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"time"

	"entgo.io/ent/dialect"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	postgresReaders = 16
	connectTimeout  = 10 * time.Second

	// setUpPostgres fills in the settings that the server and the address leave at an unsafe default.
	// The server drops a process that stalls or vanishes with the write lock, before the others give up waiting for it.
	// The writer looks rows up by index, but a plan that was made while a table was small would go on reading all of it.
	// Forbidding that makes the few scans that remain look costly enough to compile, so compiling is off too.
	setUpPostgres = `SELECT set_config(name, ours, false) FROM (VALUES
		('synchronous_commit', 'off', 'on'),
		('idle_in_transaction_session_timeout', '0', '20s'),
		('tcp_user_timeout', '0', '20s'),
		('lock_timeout', '0', '30s'),
		('enable_seqscan', 'on', 'off'),
		('jit', 'on', 'off')
	) AS settings (name, unsafe, ours) WHERE current_setting(name) = unsafe`

	// beginPostgres takes the hub-wide write lock. Each later statement then sees all earlier writes, of any process.
	// It fails with codeOutdated once a newer Skep has migrated the database under this one.
	beginPostgres = `BEGIN ISOLATION LEVEL READ COMMITTED; SELECT FROM hub_states FOR UPDATE;
		DO $$ BEGIN IF (` + formatQuery + `) > %d THEN RAISE SQLSTATE '` + codeOutdated + `'; END IF; END $$`
	codeOutdated = "SK001"

	// commitPostgres fails if a statement has. A bare COMMIT would then roll back and report success.
	commitPostgres = "SELECT; COMMIT"

	// startLock is the advisory lock under which a process prepares the database: "skep" in ASCII.
	startLock = 0x736b6570
)

func connectPostgres(s *Store, address string) error {
	settings, err := pgx.ParseConfig(address)
	if err != nil {
		return err // It leaves the password out.
	}
	settings.ConnectTimeout = cmp.Or(settings.ConnectTimeout, connectTimeout)
	settings.DialFunc = (&net.Dialer{Timeout: settings.ConnectTimeout, Control: giveUpOnSilence}).DialContext
	settings.RuntimeParams["application_name"] = cmp.Or(settings.RuntimeParams["application_name"], "skep")

	s.dialect, s.name = dialect.Postgres, fmt.Sprintf("the PostgreSQL database %q", settings.Database)
	s.writer = newWriter(s, stdlib.OpenDB(*settings),
		script{setUp: setUpPostgres, begin: fmt.Sprintf(beginPostgres, s.newestFormat()), commit: commitPostgres})
	s.readers = stdlib.OpenDB(*settings)
	s.readers.SetMaxOpenConns(postgresReaders)
	s.readers.SetMaxIdleConns(postgresReaders)
	return nil
}

// alone runs prepare while no other process that is starting does.
func (s *Store) alone(ctx context.Context, prepare func() error) error {
	if !s.IsShared() {
		return prepare()
	}
	conn, err := s.readers.Conn(ctx)
	if err != nil {
		return err
	}
	defer hangUp(conn) // which frees the lock
	var encoding string
	if err := conn.QueryRowContext(ctx, "SELECT current_setting('server_encoding') FROM pg_advisory_lock($1)", startLock).Scan(&encoding); err != nil {
		return err
	}
	if encoding != "UTF8" {
		return fmt.Errorf("its encoding is %s, and Skep needs UTF8: create it with `createdb --encoding UTF8 --template template0`", encoding)
	}
	return prepare()
}
