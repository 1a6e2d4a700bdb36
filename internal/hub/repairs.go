package hub

import (
	"context"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// repaired is what a repair of single records has done in its World.
type repaired struct {
	shown []*model.Record // the records to answer with
	// entry has no Action if there was nothing to do.
	entry model.AuditEntry
}

// repair lets an admin change records, and returns some as they are afterwards. A dry run holds up nobody.
func (h *Hub) repair(ctx context.Context, caller Caller, isDryRun bool, do func(*decide.World) (repaired, error)) (shown []*Record, err error) {
	if err := caller.require("repair records", Admin); err != nil {
		return nil, err
	}
	run := func(s *snapshot, world *decide.World) (repaired, error) {
		done, err := do(world)
		if err == nil {
			shown, err = s.showFrom(caller, done.shown, recordsOf(world))
		}
		return done, firstError(world, err)
	}
	if isDryRun {
		err = h.read(ctx, func(s *snapshot) error {
			_, err := run(s, s.trialWorld())
			return err
		})
		return shown, err
	}
	err = h.write(ctx, func(w *work) error {
		done, err := run(w.snapshot(), w.world)
		entry := done.entry
		if err != nil || entry.Action == "" {
			return err
		}
		if entry.Action == model.AuditSplit {
			if err := w.NeverSuggest(entry.Record, entry.Other); err != nil {
				return err
			}
		}
		return w.audit(caller.Name, entry)
	})
	return shown, err
}

func recordsOf(world *decide.World) func([]model.RecordID) ([]*model.Record, error) {
	return func(ids []model.RecordID) (records []*model.Record, _ error) {
		world.LoadRecords(ids)
		for _, id := range ids {
			if record := world.Record(id); record != nil {
				records = append(records, record)
			}
		}
		return records, world.Err()
	}
}

func only(shown []*Record, err error) (*Record, error) {
	if err != nil {
		return nil, err
	}
	return shown[0], nil
}

// describe names a record for the audit log.
func describe(world *decide.World, record *model.Record) string {
	return world.Config.ShapeName(record.Shape) + " " + world.HiveIDs.Format(record.ID)
}
