package hub

import (
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// Ingest decides messages as if they were sent one after another, and returns their entries
// in the log once those are durable. A message's fate is in its entry: an error means that none was stored.
func (h *Hub) Ingest(ctx context.Context, caller Caller, payloads []model.Payload) ([]*model.Message, error) {
	cases, err := h.open(ctx, caller, payloads)
	if err != nil {
		return nil, err
	}
	if err := h.intake.submit(cases); err != nil {
		return nil, err
	}
	return caller.redact(h.Config(), answers(cases)), nil
}

// DryRun gives the answers that Ingest would give, and stores nothing.
func (h *Hub) DryRun(ctx context.Context, caller Caller, payloads []model.Payload) ([]*model.Message, error) {
	cases, err := h.open(ctx, caller, payloads)
	if err != nil {
		return nil, err
	}
	err = h.read(ctx, func(s *snapshot) error {
		court := court{reader: s.Reader, world: s.trialWorld(), logger: h.logger}
		return court.hearNew(cases, &s.state.LastMessageID)
	})
	for _, c := range cases {
		c.message.ID, c.message.NextRetryAt = 0, 0
	}
	return caller.redact(h.Config(), answers(cases)), err
}

// open checks and parses messages on the caller's goroutine, which spares the writer that work.
func (h *Hub) open(ctx context.Context, caller Caller, payloads []model.Payload) ([]*messageCase, error) {
	if err := caller.require("send messages", Admin, Integration); err != nil {
		return nil, err
	}
	if len(payloads) > model.MaxBatch {
		return nil, fault.New(fault.TooLarge, "The batch has %d messages, and the limit is %d. Split it.", len(payloads), model.MaxBatch)
	}
	cfg := h.published.Load()
	if checkSender(cfg, caller, payloads) != nil {
		var err error
		if cfg, err = h.currentConfig(ctx); err != nil {
			return nil, err
		}
		if err := checkSender(cfg, caller, payloads); err != nil {
			return nil, err
		}
	}
	cases := make([]*messageCase, len(payloads))
	for i, payload := range payloads {
		cases[i] = &messageCase{message: &model.Message{Payload: payload, Sender: caller.Integration}, parsed: decide.Parse(cfg, payload)}
	}
	return cases, nil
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

// receive decides new messages and logs them.
func (w *work) receive(cases []*messageCase) error {
	if err := w.court().hearNew(cases, &w.State.LastMessageID); err != nil {
		return err
	}
	messages := make([]*model.Message, 0, len(cases))
	for _, c := range cases {
		if c.original == nil {
			messages = append(messages, c.message)
		}
	}
	w.watchWaiting(messages)
	return w.AddMessages(messages)
}

func (w *work) court() court { return court{reader: w.Reader, world: w.world, logger: w.hub.logger} }
