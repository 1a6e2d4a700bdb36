package hub

import (
	"context"
	"strconv"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// pausedRest is the timer of a paused sender's message. It only makes sure: resuming wakes the message.
const pausedRest = 24 * time.Hour

var directions = []model.Direction{model.Inbound, model.Outbound}

// Pause pauses an integration in some directions, and resumes it in others.
func (h *Hub) Pause(ctx context.Context, caller Caller, integrationKey string, isPaused map[model.Direction]bool) error {
	return h.manage(ctx, caller, "pause an integration", integrationKey, func(w *work, integration *config.Integration) error {
		for _, direction := range directions {
			pauses, isGiven := isPaused[direction]
			if !isGiven || pauses == w.State.Pauses.Has(integration.ID, direction) {
				continue
			}
			w.State.Pauses = w.State.Pauses.With(integration.ID, direction, pauses)
			verb := "Resumed"
			if pauses {
				verb = "Paused"
			}
			if err := w.auditIntegration(caller, "%s the %s %s.", verb, direction, integration.Key); err != nil {
				return err
			}
		}
		w.thenSignal(integration.ID)
		if w.State.Pauses.Has(integration.ID, model.Inbound) {
			return nil
		}
		w.thenWake(h.retries)
		_, err := w.Wake([]model.Token{resumption(integration.ID)})
		return err
	})
}

func resumption(sender config.IntegrationID) model.Token {
	return model.TokenOf("resume " + strconv.Itoa(int(sender)))
}

// isPaused also holds a message that cannot be read, since a new configuration may make it readable.
// It holds none that nothing could mend, and none of a sender that was dropped and so cannot be resumed.
func (c court) isPaused(next *messageCase) bool {
	return c.pauses.Has(next.message.Sender, model.Inbound) && next.parsed.Sender != nil && next.message.Meta.IsIDStorable()
}

func pausedResult(message *model.Message, now model.Instant) decide.Result {
	return decide.Result{
		Status: model.Waiting, HeldUntil: now.Add(pausedRest),
		Problems: []model.Problem{{Code: model.Paused, Message: "An admin has paused this integration's messages. It goes in when they are resumed."}},
		Gaps:     []model.Gap{{Token: resumption(message.Sender), Shape: message.Shape, Identifier: "the end of the pause"}},
	}
}
