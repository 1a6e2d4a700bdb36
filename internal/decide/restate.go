package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// restate replaces all that was said about a record, and works out from the new statements who holds it,
// whether it is deleted, and the values of the chosen fields.
func (s *step) restate(t *touch, statements []model.Statement, isChosen func(*config.Field) bool) {
	record, shape := t.record, s.Config.ShapeByID(t.record.Shape)
	t.replaceStatements(statements)
	if shape == nil {
		return
	}
	replay := replayOn(record)
	if record.Owner == 0 {
		revive(record)
		record.RestoredAt = 0
	}
	for i := range statements {
		if record.Owner == 0 {
			replay.applyPresence(shape, &statements[i])
		} else {
			replay.attach(&statements[i])
		}
	}
	s.rejudge(t, isChosen)
	s.rejudgeRemoved(t, shape, statements)
	record.IsPlaceholder = record.Owner == 0 && makePlaceholder(statements) &&
		!slices.ContainsFunc(record.Cells, func(cell model.Cell) bool { return cell.PinnedBy != "" })
	s.noteReferrer(record)
}

// makePlaceholder reports whether a reference made the record of these statements, and none gave a value.
func makePlaceholder(statements []model.Statement) bool {
	first := slices.IndexFunc(statements, makesRecord)
	return first >= 0 && !statements[first].IsRoot && !slices.ContainsFunc(statements, func(statement model.Statement) bool {
		return slices.ContainsFunc(statement.Says, func(saying model.Saying) bool { return counts(saying) && !saying.Value.IsBlank() })
	})
}

// counts reports whether a saying can become a value.
func counts(saying model.Saying) bool {
	return saying.Tone != model.Echoed && saying.Tone != model.Unwritable
}

// rejudgeRemoved keeps a field that is restored some day from showing a value that no statement gives any more.
// A removed field has no authority, so where its value has lost its statement, the latest one counts.
func (s *step) rejudgeRemoved(t *touch, shape *config.Shape, statements []model.Statement) {
	afresh := map[config.FieldID]bool{}
	for i := range t.record.Cells {
		cell := &t.record.Cells[i]
		if shape.FieldByID(cell.Field) != nil {
			continue
		}
		isSaid := slices.ContainsFunc(statements, func(statement model.Statement) bool { return statement.Message == cell.Agreed.Message })
		afresh[cell.Field] = !isSaid && cell.PinnedBy == ""
		if afresh[cell.Field] {
			cell.Agreed, cell.Claims = model.Claim{}, nil
		}
	}
	for i := range statements {
		for _, saying := range statements[i].Says {
			isAfresh, hasCell := afresh[saying.Field]
			if shape.FieldByID(saying.Field) == nil && (isAfresh || !hasCell) {
				judge(s.Config, config.Authority{Strategy: config.LatestChange}, t.cell(saying.Field), &statements[i], saying)
			}
		}
	}
}

// partsNamedBy returns the parts that statements list, each with the field that it is under.
func (w *World) partsNamedBy(statements []model.Statement) map[model.RecordID]config.FieldID {
	parts := map[model.RecordID]config.FieldID{}
	for _, statement := range statements {
		for _, saying := range statement.Says {
			for _, part := range w.partsIn(&model.Cell{Field: saying.Field, Agreed: model.Claim{Value: saying.Value}}) {
				parts[part] = saying.Field
			}
		}
	}
	return parts
}
