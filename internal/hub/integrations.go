package hub

import (
	"context"
	"fmt"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// manage lets an admin change something about one integration. action completes "This key may not …".
func (h *Hub) manage(ctx context.Context, caller Caller, action, integrationKey string, change func(*work, *config.Integration) error) error {
	if err := caller.require(action, Admin); err != nil {
		return err
	}
	return h.write(ctx, func(w *work) error {
		integration, err := IntegrationNamed(w.config, integrationKey)
		if err != nil {
			return err
		}
		return change(w, integration)
	})
}

func (w *work) auditIntegration(caller Caller, format string, args ...any) error {
	return w.audit(caller.Name, model.AuditEntry{Action: model.AuditIntegration, Summary: fmt.Sprintf(format, args...)})
}
