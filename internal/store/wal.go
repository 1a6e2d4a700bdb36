package store

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/skephub/skep/internal/store/querysql"
)

const (
	// keptWALBytes is what SQLite cuts its write-ahead log back to whenever it starts it afresh.
	keptWALBytes = 192 << 20
	// overgrownWALBytes is far past what one long query leaves, even during a bulk load, since that must not hold up ingest.
	overgrownWALBytes = 1 << 30

	// LongestWaitForReads is the most that writes are held up at a time, so that the log can be emptied.
	LongestWaitForReads = 8 * time.Second
)

// walKeeper bounds SQLite's write-ahead log. SQLite starts it afresh only at a moment when no read uses it,
// and while reads overlap and writes go on, no such moment comes by itself.
type walKeeper struct {
	overgrown int64
	// failures counts the tries that a long read has outlasted. Each doubles the size at which the next comes, and its patience.
	failures int
}

func (k *walKeeper) tune(r *Reader) error {
	if err := spaceCheckpoints(r); err != nil {
		return err
	}
	path, err := first(r, querysql.Statement{SQL: "SELECT file FROM pragma_database_list WHERE name = 'main'"}, scanOne[string]) // past any link
	if err != nil {
		return err
	}
	switch log, err := os.Stat(path + "-wal"); {
	case err != nil || log.Size() < k.overgrown:
		k.failures = 0
	case log.Size() >= k.overgrown<<k.failures:
		isEmpty, err := emptyLog(r, time.Second<<k.failures)
		if k.failures++; isEmpty {
			k.failures = 0
		}
		return err
	}
	return nil
}

// spaceCheckpoints lets the log grow with the database, from 40 to 160 MB. A checkpoint writes each changed page
// once, so the larger the indexes of IDs and keys are, the longer it must wait for their pages to gather several changes.
func spaceCheckpoints(r *Reader) error {
	pages, err := r.number("PRAGMA page_count")
	if err == nil {
		_, err = r.number(fmt.Sprintf("PRAGMA wal_autocheckpoint = %d", 10_000*min(1+pages/50_000, 4)))
	}
	return err
}

// EmptyWAL moves SQLite's write-ahead log into the main file, and cuts it to nothing.
// Writes wait meanwhile. It reports false if a read needs the old pages for longer than patience.
func (s *Store) EmptyWAL(ctx context.Context, patience time.Duration) (isEmpty bool, err error) {
	err = s.withWriter(ctx, func(r *Reader) (err error) {
		isEmpty, err = emptyLog(r, patience)
		return err
	})
	return isEmpty && err == nil, err
}

// emptyLog makes many short tries. In one long try, SQLite could wait for a lock that new reads keep passing on.
func emptyLog(writer *Reader, patience time.Duration) (isEmpty bool, err error) {
	giveUp := time.Now().Add(min(patience, LongestWaitForReads))
	err = withPragma(writer, "busy_timeout", "20", busyMilliseconds, func() error {
		for {
			answer, err := first(writer, querysql.Statement{SQL: "PRAGMA wal_checkpoint(TRUNCATE)"}, scanAll[int])
			if isEmpty = err == nil && answer[0] == 0; isEmpty || err != nil || time.Now().After(giveUp) {
				return err
			}
		}
	})
	return isEmpty, err
}
