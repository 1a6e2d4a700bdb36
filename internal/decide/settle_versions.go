package decide

import (
	"slices"

	"github.com/skephub/skep/internal/model"
)

// raiseVersions gives a new version to each record whose values, parts or deletion changed.
func (s *step) raiseVersions() {
	for _, t := range slices.Clone(s.touches) {
		revision := &t.revision
		revision.Changes = changesBetween(t.before, t.record)
		if t.before == nil || len(revision.Changes) > 0 || t.before.IsDeleted != t.record.IsDeleted {
			s.raiseVersion(t)
		}
	}
	for _, t := range s.touches {
		t.revision.WasDeleted, t.revision.IsDeleted = t.before != nil && t.before.IsDeleted, t.record.IsDeleted
	}
}

func (s *step) raiseVersion(t *touch) {
	if t.revision.IsNewVersion {
		return
	}
	record := t.record
	t.revision.IsNewVersion = true
	record.Version++
	record.ChangedAt = s.at
	if record.Owner == 0 || record.IsDeleted {
		return
	}
	if owner := s.Record(record.Owner); !s.isNew(owner) {
		ownerTouch := s.edit(owner)
		ownerTouch.revision.ChangedParts = append(ownerTouch.revision.ChangedParts, record.ID)
		s.raiseVersion(ownerTouch)
	}
}

func changesBetween(before, after *model.Record) []model.Change {
	var changes []model.Change
	if before == nil {
		before, changes = &model.Record{}, make([]model.Change, 0, len(after.Cells))
	}
	for i := range after.Cells {
		cell := &after.Cells[i]
		if old := before.Value(cell.Field); old != cell.Agreed.Value {
			changes = append(changes, model.Change{Field: cell.Field, Before: old, After: cell.Agreed.Value})
		}
	}
	for i := range before.Cells {
		if cell := &before.Cells[i]; !cell.Agreed.Value.IsNull() && after.Cell(cell.Field) == nil {
			changes = append(changes, model.Change{Field: cell.Field, Before: cell.Agreed.Value})
		}
	}
	return changes
}
