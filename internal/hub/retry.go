package hub

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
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

// replay tries unaccepted messages again, now. One that had stopped waiting starts its retries afresh.
func (w *work) replay(messages []*model.Message) ([]*model.Message, error) {
	for _, message := range messages {
		if message.Status != model.Waiting {
			message.Retries = 0
		}
	}
	return w.decideAgain(messages)
}

func discard(message *model.Message) {
	message.Status, message.NextRetryAt, message.Gaps = model.Discarded, 0, nil
}

// Replay decides a message from the log again. An accepted one stays as it is.
func (h *Hub) Replay(ctx context.Context, caller Caller, id model.MessageID) (*model.Message, error) {
	return h.settle(ctx, caller, id, func(w *work, message *model.Message) (*model.Message, error) {
		if message.Status == model.Accepted {
			return message, nil
		}
		replayed, err := w.replay([]*model.Message{message})
		if err != nil {
			return nil, err
		}
		return replayed[0], nil
	})
}

// Discard gives up on a message. It stays in the log, and can still be replayed.
func (h *Hub) Discard(ctx context.Context, caller Caller, id model.MessageID) (*model.Message, error) {
	return h.settle(ctx, caller, id, func(w *work, message *model.Message) (*model.Message, error) {
		if message.Status == model.Accepted {
			return nil, fault.New(fault.Conflict, "Message %d was accepted, so it cannot be discarded.", id)
		}
		discard(message)
		return message, w.UpdateMessages([]*model.Message{message})
	})
}

// settle lets an admin act on one message of the log.
func (h *Hub) settle(ctx context.Context, caller Caller, id model.MessageID,
	act func(*work, *model.Message) (*model.Message, error),
) (answer *model.Message, err error) {
	if err := caller.require("settle messages", Admin); err != nil {
		return nil, err
	}
	err = h.write(ctx, func(w *work) error {
		message, err := loggedMessage(w.Reader, id)
		if err == nil {
			answer, err = act(w, message)
		}
		return err
	})
	return answer, err
}

func loggedMessage(r *store.Reader, id model.MessageID) (*model.Message, error) {
	messages, err := r.Messages([]model.MessageID{id})
	if len(messages) == 0 {
		return nil, cmp.Or(err, fault.New(fault.NotFound, "There is no message %d in the log.", id))
	}
	return messages[0], nil
}
