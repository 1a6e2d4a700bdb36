package hub

import (
	"context"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

const (
	mostBytesInClaim = 8 << 20
	// mostLooksInClaim bounds a claim whose candidates all turn out not to be due.
	mostLooksInClaim = 20
)

// lease hands out what is ready, and helps the subscriber's sweeps along if that is too little.
func (w *work) lease(e *errand) error {
	e.handed = nil
	room := deliver.Room{Count: e.count, Bytes: mostBytesInClaim}
	for look := 0; room.IsLeft() && look < mostLooksInClaim && !w.State.Pauses.Has(e.subscriber, model.Outbound); look++ {
		keys, err := w.readyFeeds(e.subscriber, min(room.Count<<look, model.MaxPage))
		if err != nil {
			return err
		}
		if len(keys) == 0 {
			if hadSweeps, err := w.resumeSweeps(e.subscriber); err != nil || !hadSweeps {
				return err
			}
			continue
		}
		if keys, err = loadFirst(w.Reader, keys, w.loadFeeds); err != nil {
			return err
		}
		e.handed = append(e.handed, w.desk.HandOut(keys, e.lease, &room)...)
		if err := w.flush(); err != nil {
			return err
		}
	}
	return nil
}

// readyStates are those from which a delivery goes out once DueAt has come. What went out before goes first.
var readyStates = []model.FeedState{model.Out, model.Failing, model.Due}

func (w *work) readyFeeds(subscriber config.IntegrationID, count int) (keys []model.FeedKey, err error) {
	for _, state := range readyStates {
		limit := count - len(keys)
		if state == model.Failing && limit > 1 {
			limit /= 2 // Deliveries that keep failing must leave room for the others.
		}
		if limit > 0 {
			more, err := w.FeedsDueBy(subscriber, state, w.world.Clock, limit)
			if err != nil {
				return nil, err
			}
			keys = append(keys, more...)
		}
	}
	fitting, err := w.Portion(xslices.Map(keys, func(key model.FeedKey) model.RecordID { return key.Record }))
	return keys[:len(fitting)], err
}

// untilReady returns how long it will be until a subscriber has something to claim, as far as is known now.
func (h *Hub) untilReady(ctx context.Context, subscriber config.IntegrationID) (time.Duration, error) {
	// sharedPoll is how soon another process's commit is noticed.
	const sharedPoll = 250 * time.Millisecond
	return readResult(ctx, h, func(s *snapshot) (time.Duration, error) {
		rest := untilWoken
		if h.store.IsShared() {
			rest = sharedPoll
		}
		if s.state.Pauses.Has(subscriber, model.Outbound) {
			return rest, nil
		}
		now := s.now().Time()
		for _, state := range readyStates {
			due, err := s.FirstFeedDue(subscriber, state)
			if err != nil {
				return 0, err
			}
			if due != 0 {
				rest = min(rest, due.Time().Sub(now))
			}
		}
		return rest, nil
	})
}
