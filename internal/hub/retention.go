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
	expiryInterval = 10 * time.Minute
	// expiryStep is how many rows one transaction goes through, while new messages wait.
	expiryStep = 1000
)

// retention deletes what has expired, a step at a time.
type retention struct {
	hub   *Hub
	dueAt model.Instant
	after model.MessageID // how far this pass has come in the log
}

func (r *retention) round(ctx context.Context) (time.Duration, error) {
	now := r.hub.now()
	if now < r.dueAt {
		return r.dueAt.Time().Sub(now.Time()), nil
	}
	before := now.Add(-cmp.Or(r.hub.options.Retention, DefaultRetention))
	// Messages go first: it is by its revisions that erasing a record finds them.
	if hasMore, err := r.dropMessages(ctx, before); hasMore || err != nil {
		return 0, err
	}
	hasMore := false
	err := r.hub.write(ctx, func(w *work) (err error) {
		if hasMore, err = w.DropRepeats(before, expiryStep); hasMore || err != nil {
			return err
		}
		if hasMore, err = w.DropNotices(before, expiryStep); hasMore || err != nil {
			return err
		}
		return w.DropExpiredSessions(now)
	})
	if hasMore || err != nil {
		return 0, err
	}
	r.dueAt, r.after = now.Add(expiryInterval), 0
	return expiryInterval, nil
}

// dropMessages looks without the write lock, since it may have to pass many old messages that an admin has yet to settle.
func (r *retention) dropMessages(ctx context.Context, before model.Instant) (hasMore bool, err error) {
	ids, err := readResult(ctx, r.hub, func(s *snapshot) ([]model.MessageID, error) {
		below, err := s.FirstMessageSince(before, s.state.LastMessageID)
		if err != nil {
			return nil, err
		}
		return s.SettledMessages(r.after, below, expiryStep)
	})
	if err != nil || len(ids) == 0 {
		return false, err
	}
	if err := r.hub.write(ctx, func(w *work) error { return w.DropSettledMessages(ids) }); err != nil {
		return false, err
	}
	r.after = ids[len(ids)-1]
	return true, nil
}
