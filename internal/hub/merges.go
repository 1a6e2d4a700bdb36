package hub

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/view"
	"github.com/skephub/skep/internal/xslices"
)

// Merge makes two records one, and returns the kept one.
func (h *Hub) Merge(ctx context.Context, caller Caller, keep, absorb model.RecordID, isDryRun bool) (*Record, error) {
	return only(h.repair(ctx, caller, isDryRun, func(world *decide.World) (done repaired, err error) {
		absorbed := world.Survivor(absorb)
		kept, err := world.Merge(keep, absorb, caller.Name)
		if done.shown = []*model.Record{kept}; err == nil && kept != absorbed {
			done.entry = model.AuditEntry{
				Action: model.AuditMerge, Record: kept.ID, Other: absorbed.ID,
				Summary: fmt.Sprintf("Merged %s into %s.", describe(world, absorbed), h.hiveIDs.Format(kept.ID)),
			}
		}
		return done, err
	}))
}

// Merge is a merge that can be taken back.
type Merge struct {
	HiveID, Into   string
	At             model.Instant
	Cause          model.Cause
	IntegrationKey string // "" for an admin's work
	Data           []byte // the absorbed record's values until then, as JSON
	Identities     []ExternalIdentity
}

// Merges returns the records that one has absorbed, the latest first.
func (h *Hub) Merges(ctx context.Context, caller Caller, id model.RecordID) ([]Merge, error) {
	if err := caller.require("list a record's merges", Admin, Analyst); err != nil {
		return nil, err
	}
	return readResult(ctx, h, func(s *snapshot) ([]Merge, error) {
		world := s.trialWorld()
		merges, err := world.Absorptions(id)
		return xslices.Map(merges, s.showMerge), firstError(world, err)
	})
}

func (s *snapshot) showMerge(merge decide.Absorption) Merge {
	hiveIDs, cause := s.hub.hiveIDs, merge.Revision.Cause
	shown := Merge{
		HiveID: hiveIDs.Format(merge.Absorbed.ID), Into: hiveIDs.Format(merge.Absorbed.MergedInto),
		At: merge.Revision.At, Cause: cause, IntegrationKey: s.config.IntegrationKey(cause.Sender),
	}
	writer := view.Writer{Config: s.config, HiveIDs: hiveIDs}
	data := map[string]jsontext.Value{}
	for _, change := range merge.Revision.Changes {
		if field := s.config.FieldByID(change.Field); field != nil && !change.Before.IsNull() {
			data[field.Name] = writer.Value(change.Before)
		}
	}
	shown.Data, _ = json.Marshal(data, json.Deterministic(true)) // The writer gives valid JSON.
	for _, held := range merge.Copies {
		if integration := s.config.IntegrationByID(held.Integration); integration != nil && held.ExternalID != "" {
			shown.Identities = append(shown.Identities, ExternalIdentity{integration.Key, held.ExternalID, held.IsDeleted})
		}
	}
	return shown
}
