package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/skephub/skep/internal/store"
)

func TestTheLogIsEmptiedOnlyOnceNoReadNeedsIt(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "skep.db")
	db, err := store.Open(ctx, path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	err = db.Read(ctx, func(r *store.Reader) error {
		if _, err := r.ReadState(); err != nil {
			return err
		}
		if err := db.Rebuild(ctx); err != nil {
			return err
		}
		isEmpty, err := db.EmptyWAL(ctx, 0)
		if isEmpty {
			t.Error("the log counts as empty during a read of its old pages")
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if isEmpty, err := db.EmptyWAL(ctx, 0); !isEmpty {
		t.Fatalf("the log was not emptied: %v", err)
	}
	if log, err := os.Stat(path + "-wal"); err != nil || log.Size() != 0 {
		t.Errorf("the log is still there: %v, %v", log, err)
	}
}
