package hub

import (
	"context"
	"fmt"
	"strings"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// Split is the two records that a split leaves.
type Split struct {
	From, To  *Record
	IsReturn  bool // To had been absorbed, and is back
	Followers int  // how many records now refer to To instead
}

// Split moves one of a record's external identities, with what was said under it, to a record of its own.
func (h *Hub) Split(ctx context.Context, caller Caller, id model.RecordID, integrationKey, externalID string, isDryRun bool) (Split, error) {
	return h.makeTwo(ctx, caller, isDryRun, func(world *decide.World) (decide.Parting, string, error) {
		integration, err := IntegrationNamed(world.Config, integrationKey)
		if err != nil {
			return decide.Parting{}, "", err
		}
		parting, err := world.Split(id, integration.ID, strings.TrimSpace(externalID), caller.Name)
		if err != nil {
			return parting, "", err
		}
		// It does not quote the ID, since no erasure reaches the audit log.
		return parting, fmt.Sprintf("Split %s's ID from %s to %s.", integration.Key, describe(world, parting.From), h.hiveIDs.Format(parting.To.ID)), nil
	})
}

// Unmerge takes back the merge that absorbed a record.
func (h *Hub) Unmerge(ctx context.Context, caller Caller, absorbed model.RecordID, isDryRun bool) (Split, error) {
	return h.makeTwo(ctx, caller, isDryRun, func(world *decide.World) (decide.Parting, string, error) {
		parting, err := world.Unmerge(absorbed, caller.Name)
		if err != nil {
			return parting, "", err
		}
		return parting, fmt.Sprintf("Took back the merge of %s into %s.", describe(world, parting.To), h.hiveIDs.Format(parting.From.ID)), nil
	})
}

// makeTwo is a repair that makes two records of one.
func (h *Hub) makeTwo(
	ctx context.Context, caller Caller, isDryRun bool, do func(*decide.World) (_ decide.Parting, summary string, _ error),
) (split Split, err error) {
	shown, err := h.repair(ctx, caller, isDryRun, func(world *decide.World) (repaired, error) {
		parting, summary, err := do(world)
		if err != nil {
			return repaired{}, err
		}
		split.IsReturn, split.Followers = parting.IsReturn, len(parting.Followers)
		entry := model.AuditEntry{Action: model.AuditSplit, Record: parting.From.ID, Other: parting.To.ID, Summary: summary}
		return repaired{shown: []*model.Record{parting.From, parting.To}, entry: entry}, nil
	})
	if err == nil {
		split.From, split.To = shown[0], shown[1]
	}
	return split, err
}
