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
	var due model.Instant
	err := h.read(ctx, func(s *snapshot) (err error) {
		due, err = s.NextDue()
		return err
	})
	if err != nil || due == 0 {
		return untilWoken, err
	}
	if rest := due.Time().Sub(h.now().Time()); rest > 0 {
		return rest, nil
	}
	return 0, h.retrySome(ctx, retriesInRound)
}

// retry counts only the tries whose time has come, and not those of messages that were woken.
func (w *work) retry(messages []*model.Message) error {
	for _, message := range messages {
		if message.NextRetryAt <= w.world.Clock && !message.IsHeld() {
			message.Retries++
		}
	}
	_, err := w.decideAgain(messages)
	return err
}

// decideAgain decides messages from the log at their original places in time, and returns their answers.
func (w *work) decideAgain(messages []*model.Message) ([]*model.Message, error) {
	cases := make([]*messageCase, len(messages))
	for i, message := range messages {
		cases[i] = &messageCase{message: message}
	}
	return w.hearAgain(cases)
}

func (w *work) hearAgain(cases []*messageCase) ([]*model.Message, error) {
	before := make([]model.Status, len(cases))
	for i, c := range cases {
		before[i] = c.message.Status
	}
	if err := w.court().hear(cases); err != nil {
		return nil, err
	}
	messages := make([]*model.Message, len(cases))
	for i, c := range cases {
		if messages[i] = c.message; c.original != nil {
			discard(c.message) // Its sender has sent it again since.
		}
	}
	w.watchWaiting(messages)
	w.desk.Notify(messages, before)
	return answers(cases), w.UpdateMessages(messages)
}

// watchWaiting has the worker look at its timers again if any of the messages waits.
func (w *work) watchWaiting(messages []*model.Message) {
	if slices.ContainsFunc(messages, func(m *model.Message) bool { return m.Status == model.Waiting }) {
		w.thenWake(w.hub.retries)
	}
}
