package store

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/skephub/skep/internal/testkit"
)

// overlapReads keeps a read open at every moment until stop: each ends only once the next has begun.
func overlapReads(t *testing.T, s *Store) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	begun, first := make(chan struct{}), make(chan struct{})
	var reads sync.WaitGroup
	read := func(isBegun func()) {
		_ = s.Read(ctx, func(r *Reader) error {
			_, err := r.ReadState()
			isBegun()
			time.Sleep(30 * time.Millisecond)
			select {
			case <-begun:
			case <-ctx.Done():
			}
			return err
		})
	}
	handOver := func() {
		select {
		case begun <- struct{}{}:
		case <-ctx.Done():
		}
	}
	for _, isBegun := range []func(){func() { close(first) }, handOver} {
		reads.Go(func() {
			for read(isBegun); ctx.Err() == nil; {
				read(handOver)
			}
		})
		<-first
	}
	return func() {
		cancel()
		reads.Wait()
	}
}

// tunedWrite stores a megabyte, and returns the size of the log in whole megabytes.
func tunedWrite(t *testing.T, s *Store) int64 {
	t.Helper()
	s.writer.tunedAt = time.Time{}
	testkit.Must(t, addMessage(t, s, 1<<20))
	log, err := os.Stat(s.Name() + "-wal")
	testkit.Must(t, err)
	return log.Size() >> 20
}

func TestReadsThatOverlapDoNotLetTheLogGrowWithoutEnd(t *testing.T) {
	s := mustOpen(t, filepath.Join(t.TempDir(), "skep.db"))
	s.writer.tune = (&walKeeper{overgrown: 2 << 20}).tune
	defer overlapReads(t, s)()
	var size int64
	for range 20 {
		size = tunedWrite(t, s)
	}
	if size > 16 {
		t.Errorf("the log has %d of the 20 MB that were written", size)
	}
}

func TestALongReadHoldsUpWritesOnlyEachTimeTheLogHasDoubled(t *testing.T) {
	s := mustOpen(t, filepath.Join(t.TempDir(), "skep.db"))
	keeper := &walKeeper{overgrown: 4 << 20}
	s.writer.tune = keeper.tune
	testkit.Must(t, s.Read(t.Context(), func(r *Reader) error {
		_, err := r.ReadState()
		for range 7 {
			tunedWrite(t, s)
		}
		return err
	}))
	if keeper.failures != 1 {
		t.Errorf("writes waited %d times", keeper.failures)
	}
	tunedWrite(t, s)
	if size := tunedWrite(t, s); size > 2 {
		t.Errorf("after the read, the log still has %d MB", size)
	}
}
