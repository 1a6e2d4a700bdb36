package decide

import (
	"maps"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// sides are the two records that a merge has joined.
type sides struct{ leavers, stayers *sideIdentifiers }

// notePins gives each side the merged record's pins that were set on it.
func (s sides) notePins(merged *model.Record, leaves map[model.RecordID]bool) {
	for _, cell := range merged.Cells {
		switch {
		case cell.PinnedBy == "":
		case leaves[cell.PinOrigin]:
			s.leavers.pinned[cell.Field] = cell.Agreed.Value
		default:
			s.stayers.pinned[cell.Field] = cell.Agreed.Value
		}
	}
}

// sideWith returns the one side that had some of the key values to itself, or nil.
func (s sides) sideWith(keys []model.KeyMark) *sideIdentifiers {
	switch isLeavers, isStayers := s.leavers.hadAnyAlone(keys, s.stayers), s.stayers.hadAnyAlone(keys, s.leavers); {
	case isLeavers == isStayers:
		return nil
	case isLeavers:
		return s.leavers
	default:
		return s.stayers
	}
}

// sideIdentifiers is what would have found one side of a merge: its key values, and the copies of those who hold it.
type sideIdentifiers struct {
	world *World
	shape *config.Shape
	// latest is what was said last under each origin, whether or not it won.
	latest map[model.RecordID]saidValues
	// agreed has the fields of keys, as they would stand if there had been no merge.
	agreed map[config.FieldID]*model.Cell
	pinned saidValues
	keys   map[model.KeyMark]bool
	hasID  map[config.IntegrationID]bool // for each sender that holds it
}

func (w *World) newSideIdentifiers(shape *config.Shape) *sideIdentifiers {
	agreed := map[config.FieldID]*model.Cell{}
	for _, field := range w.Config.KeyFieldsEver(shape) {
		agreed[field] = &model.Cell{Field: field}
	}
	return &sideIdentifiers{w, shape, map[model.RecordID]saidValues{}, agreed, saidValues{}, map[model.KeyMark]bool{}, map[config.IntegrationID]bool{}}
}

func (ids *sideIdentifiers) hear(statement model.Statement) {
	if hasID := len(statement.ExternalIDs) > 0; hasID || statement.IsRoot {
		ids.hasID[statement.Sender] = ids.hasID[statement.Sender] || hasID
	}
	if ids.latest[statement.Origin] == nil {
		ids.latest[statement.Origin] = saidValues{}
	}
	ids.latest[statement.Origin].take(statement)
	ids.addKeys(ids.latest[statement.Origin])
	ids.judge(statement)
}

func (ids *sideIdentifiers) judge(statement model.Statement) {
	for _, saying := range statement.Says {
		if cell := ids.agreed[saying.Field]; cell != nil {
			judge(ids.world.Config, ids.world.authorityOfItsDay(ids.shape.FieldByID(saying.Field), &statement), cell, &statement, saying)
		}
	}
}

// agreedKeys returns its key values with and without its pins, which may have been set at any time.
func (ids *sideIdentifiers) agreedKeys() []model.KeyMark {
	values := saidValues{}
	for field, cell := range ids.agreed {
		values[field] = cell.Agreed.Value
	}
	marks := ids.world.marksEver(ids.shape, values)
	if len(ids.pinned) > 0 {
		maps.Copy(values, ids.pinned)
		marks = append(marks, ids.world.marksEver(ids.shape, values)...)
	}
	return marks
}

func (ids *sideIdentifiers) addKeys(values saidValues) {
	for _, mark := range ids.world.marksEver(ids.shape, values) {
		ids.keys[mark] = true
	}
}

func (ids *sideIdentifiers) hadAnyAlone(keys []model.KeyMark, other *sideIdentifiers) bool {
	return slices.ContainsFunc(keys, func(key model.KeyMark) bool { return ids.keys[key] && !other.keys[key] })
}

func (ids *sideIdentifiers) holdsWithNoID(sender config.IntegrationID) bool {
	hasID, holds := ids.hasID[sender]
	return holds && !hasID
}
