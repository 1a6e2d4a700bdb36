package hub

import (
	"cmp"
	"context"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// Replay decides a message from the log again. An accepted one stays as it is.
func (h *Hub) Replay(ctx context.Context, caller Caller, id model.MessageID) (*model.Message, error) {
	return h.actOnLogged(ctx, caller, id, func(w *work, message *model.Message) (*model.Message, error) {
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
	return h.actOnLogged(ctx, caller, id, func(w *work, message *model.Message) (*model.Message, error) {
		if message.Status == model.Accepted {
			return nil, fault.New(fault.Conflict, "Message %d was accepted, so it cannot be discarded.", id)
		}
		discard(message)
		return message, w.UpdateMessages([]*model.Message{message})
	})
}

// actOnLogged lets an admin act on one message of the log.
func (h *Hub) actOnLogged(ctx context.Context, caller Caller, id model.MessageID,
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

// ReplayAll replays the unaccepted messages that fit a filter, oldest first, and counts their new statuses.
func (h *Hub) ReplayAll(ctx context.Context, caller Caller, filter MessageFilter) (model.StatusCounts, error) {
	return h.actOnAllLogged(ctx, caller, filter, func(w *work, messages []*model.Message) error {
		_, err := w.replay(messages)
		return err
	})
}

// DiscardAll discards the unaccepted messages that fit a filter.
func (h *Hub) DiscardAll(ctx context.Context, caller Caller, filter MessageFilter) (model.StatusCounts, error) {
	return h.actOnAllLogged(ctx, caller, filter, func(w *work, messages []*model.Message) error {
		for _, message := range messages {
			discard(message)
		}
		return w.UpdateMessages(messages)
	})
}

// actOnAllLogged works in rounds, so that ingest goes on. It leaves out messages that arrive meanwhile: the admin has not seen them.
func (h *Hub) actOnAllLogged(ctx context.Context, caller Caller, filter MessageFilter,
	act func(*work, []*model.Message) error,
) (counts model.StatusCounts, err error) {
	if err := caller.require("settle messages", Admin); err != nil {
		return counts, err
	}
	if filter.Status == model.Accepted {
		return counts, fault.New(fault.Invalid, "Accepted messages cannot be replayed or discarded.")
	}
	query, err := readResult(ctx, h, func(s *snapshot) (store.LogQuery, error) {
		query, err := s.logQuery(caller, filter)
		query.Below = cmp.Or(query.Below, s.state.LastMessageID+1)
		return query, err
	})
	if filter.Status == 0 {
		query.Statuses = []model.Status{model.Waiting, model.Rejected, model.Failed}
	}
	if err != nil {
		return counts, err
	}
	for count := retriesInRound; ; {
		var messages []*model.Message
		var rest store.LogQuery
		_, err := halveToFit(count, func(count int) (int, error) {
			err := h.write(ctx, func(w *work) (err error) {
				rest = query
				if messages, err = w.NextInLog(&rest, count, retryBytesInRound); len(messages) == 0 {
					return err
				}
				return w.decideAndFlush(len(messages), func() error { return act(w, messages) })
			})
			return len(messages), err
		})
		if err != nil || len(messages) == 0 {
			return counts, err
		}
		for _, message := range messages {
			counts[message.Status]++
		}
		query, count = rest, min(2*len(messages), retriesInRound)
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

func loggedMessage(r *store.Reader, id model.MessageID) (*model.Message, error) {
	messages, err := r.Messages([]model.MessageID{id})
	if len(messages) == 0 {
		return nil, cmp.Or(err, fault.New(fault.NotFound, "There is no message %d in the log.", id))
	}
	return messages[0], nil
}
