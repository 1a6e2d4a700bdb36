package hub

import (
	"context"

	"github.com/skephub/skep/internal/model"
)

// Merge makes two records one, and returns the number of the kept one.
func (h *Hub) Merge(ctx context.Context, caller Caller, keep, absorb model.RecordID) (kept model.RecordID, err error) {
	if err := caller.require("merge records", Admin); err != nil {
		return 0, err
	}
	err = h.write(ctx, func(w *work) error {
		record, err := w.world.Merge(keep, absorb, caller.Name)
		if err == nil {
			kept = record.ID
		}
		return err
	})
	return kept, err
}
