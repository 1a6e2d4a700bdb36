package decide

import (
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

var errNoRecord = fault.New(fault.NotFound, "There is no record with that hiveId.")

// repairable returns the record that an admin means by a number, or says why it cannot be changed.
func (w *World) repairable(id model.RecordID) (*model.Record, error) {
	switch record := w.Survivor(id); {
	case record == nil:
		return nil, errNoRecord
	case record.IsErased:
		return nil, fault.New(fault.Conflict, "%s was erased, and cannot be changed.", w.HiveIDs.Format(record.ID))
	case w.Config.ShapeByID(record.Shape) == nil:
		return nil, fault.New(fault.Invalid, "The shape %s was dropped.", w.Config.ShapeName(record.Shape))
	default:
		return record, nil
	}
}
