package hub

import (
	"cmp"
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

const (
	// mostObjectsWaiting bounds the memory of messages that are read and not yet stored. Each object takes up to 3 KB.
	mostObjectsWaiting = 64_000
	// mostObjectsAtOnce is where a batch is cut into several transactions, so that others have turns in between.
	mostObjectsAtOnce = 2_000
)

var (
	errFlooding   = fault.New(fault.Overloaded, "Messages are coming faster than the hub can store them. Nothing was stored; send it again shortly.")
	errPartStored = fault.New(fault.Unavailable,
		"The hub failed when it had stored only part of the batch. Send the batch again: a message with a messageId is not stored twice.")
)

// Ingest decides messages as if they were sent one after another, and returns their entries
// in the log once those are durable. A message's fate is in its entry: an error means that the call failed.
func (h *Hub) Ingest(ctx context.Context, caller Caller, payloads []model.Payload) ([]*model.Message, error) {
	return h.ingest(ctx, caller, payloads, false)
}

// IngestRows is Ingest for an import's rows. It discards at once those that it refuses as ERASED.
func (h *Hub) IngestRows(ctx context.Context, caller Caller, payloads []model.Payload) ([]*model.Message, error) {
	return h.ingest(ctx, caller, payloads, true)
}

func (h *Hub) ingest(ctx context.Context, caller Caller, payloads []model.Payload, areRows bool) ([]*model.Message, error) {
	cfg, err := h.admit(ctx, caller, payloads)
	if err != nil {
		return nil, err
	}
	next := h.parseRequest(cfg, caller, payloads, mostObjectsAtOnce)
	if err := h.joinBacklog(next.sender, next.objects); err != nil {
		return nil, err
	}
	defer h.backlog.Return(next.sender, next.objects) // The rest of a long batch takes the room that its start leaves.

	messages := make([]*model.Message, 0, len(payloads))
	for len(next.cases) > 0 {
		for _, c := range next.cases {
			c.isRow = areRows
		}
		h.intake.submit(next)
		if err := failureOf(next.cases, len(messages) > 0); err != nil {
			return nil, err
		}
		h.shortenQueues(ctx, next.cases)
		messages = append(messages, repliesTo(next.cases)...)
		next = h.parseRequest(cfg, caller, payloads[len(messages):], mostObjectsAtOnce)
	}
	h.metrics.countReceived(cfg, messages)
	return caller.redact(h.Config(), messages), nil
}

// joinBacklog turns a sender away if the backlog has no room for its objects. The caller returns the room.
func (h *Hub) joinBacklog(sender config.IntegrationID, objects int) error {
	if !h.backlog.Take(sender, objects) {
		h.CountOverload()
		return errFlooding
	}
	return nil
}

func failureOf(cases []*messageCase, isPartStored bool) (failure error) {
	for _, c := range cases {
		failure, isPartStored = cmp.Or(failure, c.failure), isPartStored || c.failure == nil
	}
	if failure != nil && isPartStored {
		return errPartStored
	}
	return failure
}

// SenderOf returns the key of the integration that an INTEGRATION key sends as, and the published configuration.
func (h *Hub) SenderOf(ctx context.Context, caller Caller) (string, *config.Config, error) {
	if err := caller.require("post a bare payload, which names no sender. Use the sender's INTEGRATION key, or the mutation `ingest`", Integration); err != nil {
		return "", nil, err
	}
	cfg, err := h.currentConfig(ctx)
	if err != nil {
		return "", nil, err
	}
	return cfg.IntegrationKey(caller.Integration), cfg, nil
}

// admit checks that the caller may send these messages, and returns the configuration to read them under.
func (h *Hub) admit(ctx context.Context, caller Caller, payloads []model.Payload) (*config.Config, error) {
	if err := h.MaySend(caller); err != nil {
		return nil, err
	}
	if len(payloads) > model.MaxBatch {
		return nil, fault.New(fault.TooLarge, "The batch has %d messages, and the limit is %d. Split it.", len(payloads), model.MaxBatch)
	}
	if cfg := h.published.Load(); checkSender(cfg, caller, payloads) == nil {
		return cfg, nil
	}
	cfg, err := h.currentConfig(ctx)
	if err != nil {
		return nil, err
	}
	return cfg, checkSender(cfg, caller, payloads)
}

// parseRequest parses the first messages, until they have enough objects. It runs on the caller's goroutine, which spares the writer that work.
func (h *Hub) parseRequest(cfg *config.Config, caller Caller, payloads []model.Payload, enough int) *request {
	r := &request{cases: make([]*messageCase, 0, len(payloads))}
	for i := 0; i < len(payloads) && r.objects < enough; i++ {
		c := &messageCase{message: &model.Message{Payload: payloads[i], Sender: caller.Integration}}
		c.read(cfg, h.logger, parseNew)
		r.cases, r.objects = append(r.cases, c), r.objects+max(1, c.parsed.ObjectCount())
		r.bytes += len(payloads[i].Data)
		if sender := c.parsed.Sender; sender != nil {
			r.sender = sender.ID // An admin's batch may have several, and takes the queue of the last.
		}
	}
	return r
}

func parseNew(cfg *config.Config, message *model.Message) *decide.Parsed {
	return decide.Parse(cfg, message.Payload)
}

func checkSender(cfg *config.Config, caller Caller, payloads []model.Payload) error {
	for i := range payloads {
		if key := payloads[i].Meta.IntegrationKey; !caller.actsFor(cfg.Integration(key)) {
			return fault.New(fault.Forbidden, "This key sends only as %s, not as %s. Nothing was stored.",
				fault.Quote(cfg.IntegrationKey(caller.Integration)), fault.Quote(key))
		}
	}
	return nil
}
