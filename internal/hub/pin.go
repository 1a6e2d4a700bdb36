package hub

import (
	"context"
	"fmt"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// Pin sets a field's value by hand. The value is JSON.
func (h *Hub) Pin(ctx context.Context, caller Caller, id model.RecordID, field, value string, isDryRun bool) (*Record, error) {
	return only(h.repair(ctx, caller, isDryRun, func(world *decide.World) (repaired, error) {
		record, err := world.Pin(id, field, value, caller.Name)
		if err != nil {
			return repaired{}, err
		}
		summary := fmt.Sprintf("Pinned %s of %s.", field, describe(world, record))
		return repaired{shown: []*model.Record{record}, entry: model.AuditEntry{Action: model.AuditPin, Record: record.ID, Summary: summary}}, nil
	}))
}

// Unpin lets the claims decide a field again.
func (h *Hub) Unpin(ctx context.Context, caller Caller, id model.RecordID, field string, isDryRun bool) (*Record, error) {
	return only(h.repair(ctx, caller, isDryRun, func(world *decide.World) (done repaired, err error) {
		record, wasPinned, err := world.Unpin(id, field, caller.Name)
		if done.shown = []*model.Record{record}; wasPinned {
			done.entry = model.AuditEntry{Action: model.AuditUnpin, Record: record.ID, Summary: fmt.Sprintf("Unpinned %s of %s.", field, describe(world, record))}
		}
		return done, err
	}))
}
