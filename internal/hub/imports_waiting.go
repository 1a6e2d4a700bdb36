package hub

import (
	"context"
	"hash/maphash"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/xslices"
)

// WaitingPayloads knows the waiting messages that an import need not send again. A payload
// that has the import's last word on a field is sent all the same if its sender has since given another.
type WaitingPayloads struct {
	hub    *Hub
	seed   maphash.Seed
	ids    map[uint64]model.MessageID // by the payload's hash
	topics map[uint64]waitingTopic    // those of the waiting messages
}

type waitingTopic struct {
	content uint64 // what was last sent
	last    int64  // the number of the import's last payload that speaks of it
}

// FindWaiting looks at the messages of an import's sender and shape or, if begun is zero, at all that the caller may send.
func (h *Hub) FindWaiting(ctx context.Context, caller Caller, begun Import) (*WaitingPayloads, error) {
	if err := h.MaySend(caller); err != nil {
		return nil, err
	}
	query := store.LogQuery{Sender: caller.Integration, Statuses: []model.Status{model.Waiting}}
	if begun.Shape != nil {
		query.Sender, query.Shape = begun.Sender.ID, begun.Shape.ID
	}
	waiting := &WaitingPayloads{hub: h, seed: maphash.MakeSeed(), ids: map[uint64]model.MessageID{}, topics: map[uint64]waitingTopic{}}
	return waiting, h.eachPageInLog(ctx, query, func(s *snapshot, messages []*model.Message) error {
		parsed := xslices.Map(messages, func(m *model.Message) *decide.Parsed { return decide.ParseLogged(s.config, m) })
		return s.eachPreloaded(parsed, func(world *decide.World, at int, parsed *decide.Parsed) { waiting.add(world, messages[at], parsed) })
	})
}

func (w *WaitingPayloads) add(world *decide.World, message *model.Message, parsed *decide.Parsed) {
	for topic, content := range parsed.Sayings(w.seed) {
		w.topics[topic] = waitingTopic{content: content}
	}
	if !world.IsContradicted(message.ID, parsed) {
		w.ids[w.hash(message.Payload)] = message.ID
	}
}

func (w *WaitingPayloads) hash(payload model.Payload) uint64 {
	payload.Meta = payload.Meta.WithoutExportTime()
	return maphash.Comparable(w.seed, payload)
}

// IsEmpty reports whether Among would find nothing.
func (w *WaitingPayloads) IsEmpty() bool { return len(w.ids) == 0 }

func (w *WaitingPayloads) survey(numbers []int64, messages []*decide.Parsed) {
	for i, parsed := range messages {
		for topic := range parsed.Sayings(w.seed) {
			if known, isWaiting := w.topics[topic]; isWaiting {
				w.topics[topic] = waitingTopic{known.content, numbers[i]}
			}
		}
	}
}

// Among returns, for each of the next payloads, the message with which it still waits. The caller sends those that have nil.
// Hub.Survey must have seen all of the import's payloads.
func (w *WaitingPayloads) Among(ctx context.Context, numbers []int64, payloads []model.Payload) ([]*model.Message, error) {
	found := make([]*model.Message, len(payloads))
	if w.IsEmpty() {
		return found, nil
	}
	ids := xslices.Map(payloads, func(payload model.Payload) model.MessageID { return w.ids[w.hash(payload)] })
	return found, w.hub.read(ctx, func(s *snapshot) error {
		messages, err := s.MessagesWithoutPayloads(ids)
		byID := make(map[model.MessageID]*model.Message, len(messages))
		for _, message := range messages {
			if message.Status == model.Waiting {
				byID[message.ID] = message
			}
		}
		for i, id := range ids {
			if parsed := decide.Parse(s.config, payloads[i]); byID[id] != nil && !w.isChangeBack(numbers[i], parsed) {
				found[i] = byID[id]
			} else {
				w.noteSent(parsed)
			}
		}
		return err
	})
}

func (w *WaitingPayloads) isChangeBack(number int64, message *decide.Parsed) bool {
	for topic, content := range message.Sayings(w.seed) {
		if known := w.topics[topic]; known.last <= number && known.content != content {
			return true
		}
	}
	return false
}

func (w *WaitingPayloads) noteSent(message *decide.Parsed) {
	for topic, content := range message.Sayings(w.seed) {
		if known, isWaiting := w.topics[topic]; isWaiting {
			w.topics[topic] = waitingTopic{content, known.last}
		}
	}
}
