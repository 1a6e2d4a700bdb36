package hub

import (
	"context"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// mostObjectsInDryRun bounds what a dry run must keep in memory to its end.
const mostObjectsInDryRun = 100_000

// DryRun gives the answers that Ingest would give, and stores nothing.
func (h *Hub) DryRun(ctx context.Context, caller Caller, payloads []model.Payload) ([]*model.Message, error) {
	cfg, err := h.admit(ctx, caller, payloads)
	if err != nil {
		return nil, err
	}
	trial := h.parseRequest(cfg, caller, payloads, mostObjectsInDryRun+1)
	if trial.objects > mostObjectsInDryRun {
		return nil, fault.New(fault.TooLarge, "The batch has more than %d objects, which is the limit of a dry run. Split it.", mostObjectsInDryRun)
	}
	room := min(trial.objects, mostObjectsWaiting/4) // Even the largest must fit beside its sender's other messages.
	if err := h.joinBacklog(trial.sender, room); err != nil {
		return nil, err
	}
	defer h.backlog.Return(trial.sender, room)
	err = h.read(ctx, func(s *snapshot) error {
		return s.AtOnce(func() error { return s.trialCourt().decideNew(trial.cases, &s.state.LastMessageID) })
	})
	for _, c := range trial.cases {
		c.message.ID, c.message.NextRetryAt = 0, 0
	}
	return caller.redact(h.Config(), repliesTo(trial.cases)), err
}
