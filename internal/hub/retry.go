package hub

import (
	"context"
	"slices"
	"time"

	"github.com/skephub/skep/internal/model"
)

// A round of retries is small enough not to hold up new messages.
const (
	retriesInRound    = 250
	retryBytesInRound = 1 << 20
)

// retryDue tries the waiting messages that were woken or whose time has come.
func (h *Hub) retryDue(ctx context.Context) (time.Duration, error) {
	var due, now model.Instant
	err := h.read(ctx, func(s *snapshot) (err error) {
		now = s.now()
		due, err = s.NextDue()
		return err
	})
	if err != nil || due == 0 {
		return untilWoken, err
	}
	if rest := due.Time().Sub(now.Time()); rest > 0 {
		return rest, nil
	}
	return 0, h.retrySome(ctx, retriesInRound)
}

// helpRetry does the worker's job for about count messages, as far as any are due. The worker reports failures when it meets them itself.
func (h *Hub) helpRetry(ctx context.Context, count int) {
	for ; count > 0; count -= retriesInRound {
		if rest, err := h.retryDue(ctx); err != nil || rest > 0 {
			return
		}
	}
}

// shortenQueues has a sender take more messages out of its queues than it has just put in. Otherwise a fast one would never leave them.
func (h *Hub) shortenQueues(ctx context.Context, cases []*messageCase) {
	queued := 0
	for _, c := range cases {
		if c.isQueued {
			queued++
		}
	}
	h.helpRetry(ctx, 2*queued)
}

// retry counts only the tries whose time has come, and not those of messages that were woken.
func (w *work) retry(messages []*model.Message) error {
	for _, message := range messages {
		if message.NextRetryAt <= w.world.Clock && !message.IsHeld() {
			message.Retries++
		}
	}
	return w.decideAndFlush(len(messages), func() error {
		_, err := w.decideAgain(messages)
		return err
	})
}

// wake has the worker try the messages that wait for any of the tokens.
func (w *work) wake(tokens []model.Token) error {
	hasWoken, err := w.Wake(tokens)
	w.noteWoken(hasWoken)
	return err
}

func (w *work) noteWoken(hasWoken bool) {
	if hasWoken {
		w.hasWoken = true
		w.thenWake(w.hub.retries)
	}
}

// watchWaiting has the worker look at its timers again if any of the messages waits.
func (w *work) watchWaiting(messages []*model.Message) {
	if slices.ContainsFunc(messages, func(m *model.Message) bool { return m.Status == model.Waiting }) {
		w.thenWake(w.hub.retries)
	}
}

// retrySome tries the due messages that come next. If that fails it tries fewer,
// and rejects the first once that fails alone, so that it cannot hold up the others for ever.
func (h *Hub) retrySome(ctx context.Context, count int) error {
	var tried []*model.Message
	cause := h.write(ctx, func(w *work) (err error) {
		if tried, err = w.DueMessages(w.world.Clock, count, retryBytesInRound); err != nil {
			return err
		}
		return w.retry(tried)
	})
	switch {
	case cause == nil || isOutage(cause) || len(tried) == 0:
		return cause
	case len(tried) > 1:
		return h.retrySome(ctx, len(tried)/2)
	}
	h.logger.Error("a waiting message could not be stored, and is rejected", "message", tried[0].ID, "error", cause)
	return h.write(ctx, func(w *work) error {
		messages, err := w.Messages([]model.MessageID{tried[0].ID})
		if err != nil || len(messages) == 0 || messages[0].Status != model.Waiting {
			return err
		}
		spoiled := &messageCase{message: messages[0]}
		spoiled.spoil(w.config)
		_, err = w.decideCasesAgain([]*messageCase{spoiled})
		return err
	})
}
