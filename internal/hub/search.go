package hub

import (
	"context"
	"slices"
	"time"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/search"
	"github.com/skephub/skep/internal/store"
)

const (
	// indexStep is how many revisions one transaction indexes. A message can wait that long, some 10 ms.
	indexStep = 500
	// busyRate is the revisions a second from which the index is left to wait for a lull, or a search. Only a bulk load goes on at that rate.
	busyRate  = 2000
	indexRest = time.Second
)

// indexer keeps the search index up with the records, after their commits.
type indexer struct {
	hub  *Hub
	turn chan struct{} // Many searches at once must not each take a turn at the write lock.

	lookedAt     model.Instant
	lastRevision int64 // the newest one at that moment
}

func newIndexer(h *Hub) *indexer { return &indexer{hub: h, turn: make(chan struct{}, 1)} }

// progress returns the last revision that the index knows of, and the last that there is.
func (x *indexer) progress(ctx context.Context) (indexed, last int64, err error) {
	err = x.hub.read(ctx, func(s *snapshot) (err error) {
		last = s.state.LastRevisionID
		indexed, err = s.LastIndexed()
		return err
	})
	return indexed, last, err
}

// followInLulls is the background work.
func (x *indexer) followInLulls(ctx context.Context) (time.Duration, error) {
	indexed, last, err := x.progress(ctx)
	if err != nil {
		return 0, err
	}
	now := x.hub.now()
	isBusy := float64(last-x.lastRevision) > busyRate*now.Time().Sub(x.lookedAt.Time()).Seconds()
	x.lookedAt, x.lastRevision = now, last
	switch behind := last - indexed; {
	case isBusy || behind == 0:
		return indexRest, nil
	case behind <= indexStep: // What comes in meanwhile can gather for the next step.
		return indexRest, x.step(ctx)
	default:
		return 0, x.step(ctx)
	}
}

// catchUp returns once the index has all that was committed before the call.
func (x *indexer) catchUp(ctx context.Context) error {
	indexed, last, err := x.progress(ctx)
	for err == nil && indexed < last {
		if err = x.step(ctx); err == nil {
			indexed, _, err = x.progress(ctx)
		}
	}
	return err
}

// step reads under the write lock, so that it cannot put back the words of a record that is being erased.
func (x *indexer) step(ctx context.Context) error {
	select {
	case x.turn <- struct{}{}:
		defer func() { <-x.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	return x.hub.write(ctx, func(w *work) error {
		ids, err := w.TakeUnindexed(indexStep)
		if err != nil {
			return err
		}
		load := func(some []model.RecordID) error {
			w.renewWorld()
			w.world.LoadRecords(some)
			w.world.LoadParts(some)
			return w.world.Err()
		}
		return eachPortion(w.Reader, ids, func(portion []model.RecordID) error { return eachLoaded(w.Reader, portion, load, w.index) })
	})
}

// index replaces the words of distinct records by those that they have now. It passes over parts, whose words are their owners'.
func (w *work) index(ids []model.RecordID) error {
	w.world.LoadRecords(ids)
	ids = slices.DeleteFunc(slices.Sorted(slices.Values(ids)), func(id model.RecordID) bool { return w.world.Record(id) == nil || w.world.Record(id).Owner != 0 })
	w.world.LoadParts(ids)
	entries := make([]store.RecordWords, len(ids))
	for i, id := range ids {
		var words search.Words
		record := w.world.Record(id)
		w.addWords(&words, record)
		entries[i] = store.RecordWords{Record: id, Shape: record.Shape, Words: words.List()}
	}
	return w.PutWords(entries)
}

// addWords adds a record's external IDs and values, and those of its parts.
func (w *work) addWords(words *search.Words, record *model.Record) {
	if record == nil || record.IsErased {
		return
	}
	for _, held := range record.Copies {
		words.AddText(held.ExternalID)
	}
	var parts []model.RecordID
	for _, cell := range record.Cells {
		switch field := w.config.FieldByID(cell.Field); {
		case field == nil:
		case field.IsOwned:
			parts = append(parts, record.Targets(field.ID)...)
		default:
			words.AddValue(cell.Agreed.Value)
		}
	}
	for _, part := range parts {
		w.addWords(words, w.world.Record(part))
	}
}
