package hub

import (
	"cmp"
	"context"
	"time"

	"github.com/skephub/skep/internal/model"
)

// DefaultRetention is how long settled messages, notices and repeats are kept.
const DefaultRetention = 30 * 24 * time.Hour

const (
	sweepInterval = 10 * time.Minute
	// sweepStep is how many rows one transaction goes through, while new messages wait.
	sweepStep = 1000
)

// sweeper deletes what has expired, a step at a time.
type sweeper struct {
	hub   *Hub
	dueAt model.Instant
	after model.MessageID // how far this sweep has come in the log
}

func (s *sweeper) round(ctx context.Context) (time.Duration, error) {
	now := s.hub.now()
	if now < s.dueAt {
		return s.dueAt.Time().Sub(now.Time()), nil
	}
	before := now.Add(-cmp.Or(s.hub.options.Retention, DefaultRetention))
	// Messages go first: it is by its revisions that erasing a record finds them.
	if hasMore, err := s.dropMessages(ctx, before); hasMore || err != nil {
		return 0, err
	}
	hasMore := false
	err := s.hub.write(ctx, func(w *work) (err error) {
		if hasMore, err = w.DropRepeats(before, sweepStep); hasMore || err != nil {
			return err
		}
		if hasMore, err = w.DropNotices(before, sweepStep); hasMore || err != nil {
			return err
		}
		return w.DropExpiredSessions(now)
	})
	if hasMore || err != nil {
		return 0, err
	}
	s.dueAt, s.after = now.Add(sweepInterval), 0
	return sweepInterval, nil
}

// dropMessages looks without the write lock, since it may have to pass many old messages that an admin has yet to settle.
func (s *sweeper) dropMessages(ctx context.Context, before model.Instant) (hasMore bool, err error) {
	ids, err := answer(ctx, s.hub, func(now *snapshot) ([]model.MessageID, error) {
		below, err := now.FirstMessageSince(before, now.state.LastMessageID)
		if err != nil {
			return nil, err
		}
		return now.SettledMessages(s.after, below, sweepStep)
	})
	if err != nil || len(ids) == 0 {
		return false, err
	}
	if err := s.hub.write(ctx, func(w *work) error { return w.DropSettledMessages(ids) }); err != nil {
		return false, err
	}
	s.after = ids[len(ids)-1]
	return true, nil
}
