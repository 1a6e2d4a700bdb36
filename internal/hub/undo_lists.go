package hub

import (
	"cmp"
	"context"
	"slices"

	"github.com/skephub/skep/internal/model"
)

type undoLists struct{ toReview, toDelete []model.RecordID }

const mostDeletionsListed = 100

// ToDelete returns the first records that an undo would delete. It is empty unless the effect is a dry run's.
func (h *Hub) ToDelete(ctx context.Context, caller Caller, effect Effect) ([]*Record, error) {
	if err := caller.require("review an undo", Admin); err != nil || effect.Job != 0 {
		return nil, err
	}
	return readResult(ctx, h, func(s *snapshot) ([]*Record, error) { return s.showInOrder(caller, effect.toDelete) })
}

// Review returns a page of the records that other systems joined through a key which an undo withdraws, oldest first.
// The cursor is the last one's hiveId.
func (h *Hub) Review(ctx context.Context, caller Caller, effect Effect, request PageRequest) ([]*Record, error) {
	after, isCursor := h.hiveIDs.Parse(request.After)
	if err := cmp.Or(caller.require("review an undo", Admin), checkPageSize(request.First)); err != nil {
		return nil, err
	}
	if request.After != "" && !isCursor {
		return nil, badCursor(request.After)
	}
	return readResult(ctx, h, func(s *snapshot) (shown []*Record, err error) {
		from, _ := slices.BinarySearch(effect.toReview, after+1)
		ids := effect.toReview[from:min(from+request.First, len(effect.toReview))]
		if effect.toReview == nil {
			if ids, err = s.Reviews(effect.Job, after, request.First); err != nil {
				return nil, err
			}
		}
		return s.showInOrder(caller, ids)
	})
}
