package hub

import (
	"context"
	"strconv"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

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
