package hub

import (
	"context"
	"strconv"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// pausedRest is the timer of a paused sender's message. It only makes sure: resuming wakes the message.
const pausedRest = 24 * time.Hour

var directions = []model.Direction{model.Inbound, model.Outbound}

// Pause pauses an integration in some directions, and resumes it in others.
func (h *Hub) Pause(ctx context.Context, caller Caller, integrationKey string, isPaused map[model.Direction]bool) error {
	hasBacklog := false
	err := h.manage(ctx, caller, "pause an integration", integrationKey, func(w *work, integration *config.Integration) error {
		if len(isPaused) == 0 {
			return fault.New(fault.Invalid, "Nothing was paused or resumed. Give `messages`, `deliveries` or both: true pauses, and false resumes.")
		}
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
		hasBacklog = w.State.Pauses.MayHold(integration.ID)
		return w.wake([]model.Token{resumption(integration.ID)})
	})
	if err == nil && hasBacklog {
		h.helpRetry(ctx, retriesInRound) // A small backlog is in before the answer.
	}
	return err
}

func resumption(sender config.IntegrationID) model.Token {
	return model.TokenOf("resume " + strconv.Itoa(int(sender)))
}

// pausedResult holds the messages of a paused sender. After that it holds its new ones, until the backlog is in.
// It also holds a message that cannot be read, since a new configuration may make it readable.
// It holds none that nothing could mend, and none of a sender that was dropped and so cannot be resumed.
func (c court) pausedResult(next *messageCase, hasBacklog bool) (result decide.Result, isPaused bool) {
	message := next.message
	var sentence string
	switch isNew := message.Status == 0; {
	case next.parsed.Sender == nil || !message.Meta.IsIDStorable():
		return result, false
	case c.pauses.Has(message.Sender, model.Inbound):
		result.HeldUntil = c.world.Clock.Add(pausedRest)
		sentence = "An admin has paused this integration's messages. It goes in when they are resumed."
	case isNew && hasBacklog:
		result.HeldUntil, result.IsQueued = message.ReceivedAt, true // Due messages go in that order, after the woken ones.
		sentence = "This integration's messages were paused, and those that waited are still going in. It goes in after them."
	default:
		return result, false
	}
	result.Status, result.Problems = model.Waiting, []model.Problem{{Code: model.Paused, Message: sentence}}
	result.Gaps = []model.Gap{{Token: resumption(message.Sender), Shape: message.Shape, Identifier: "the end of the pause"}}
	return result, true
}
