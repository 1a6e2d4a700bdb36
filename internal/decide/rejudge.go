package decide

import (
	"cmp"
	"slices"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Redecide judges a record's stored claims on some fields again. The World's configuration must have forgotten their earlier authorities.
// It returns the values that changed.
func (w *World) Redecide(id model.RecordID, fields []config.FieldID, actor string) []model.Change {
	record := w.Record(id)
	if record == nil || !w.hasClaimsOn(record, fields) {
		return nil
	}
	s := w.begin(model.Cause{Kind: model.ByPublication, Actor: actor})
	defer s.abandon()
	t := s.edit(record)
	s.rejudge(t, func(field *config.Field) bool { return slices.Contains(fields, field.ID) })
	s.settle()
	return t.revision.Changes
}

// hasClaimsOn also looks in the journal, which alone has the claims that an earlier type could not hold.
func (w *World) hasClaimsOn(record *model.Record, fields []config.FieldID) bool {
	if slices.ContainsFunc(fields, func(field config.FieldID) bool { return record.Cell(field) != nil }) {
		return true
	}
	return record.MergedInto == 0 && !record.IsErased && slices.ContainsFunc(unreplaced(w.revisionsOf(record.ID)), func(statement model.Statement) bool {
		return slices.ContainsFunc(statement.Says, func(saying model.Saying) bool { return slices.Contains(fields, saying.Field) })
	})
}

func everyField(*config.Field) bool { return true }

// rejudge works out the chosen fields' claims and values afresh from the record's statements. Pins stay.
func (s *step) rejudge(t *touch, isChosen func(*config.Field) bool) {
	shape := s.Config.ShapeByID(t.record.Shape)
	chosen := func(id config.FieldID) *config.Field {
		if field := shape.FieldByID(id); field != nil && isChosen(field) {
			return field
		}
		return nil
	}
	for i := range t.record.Cells {
		if cell := &t.record.Cells[i]; chosen(cell.Field) != nil {
			s.keepNameable(t.record, cell)
			cell.Claims = nil
			if cell.PinnedBy == "" {
				cell.Agreed = model.Claim{}
			}
		}
	}
	var retrials []retrial
	statements := s.statements(t.record)
	for i := range statements {
		for j := range statements[i].Says {
			said := utterance{&statements[i].Says[j], &statements[i]}
			if field := chosen(said.Field); field != nil {
				retrials = append(retrials, retrial{said, field})
			}
		}
	}
	s.sortByAuthority(retrials)
	s.judgeAgain(t, retrials)
}

func (s *step) judgeAgain(t *touch, retrials []retrial) {
	meetings := s.newMeetings()
	for _, r := range retrials {
		saying, authority := *r.Saying, meetings.authorityOver(r)
		var fits bool
		saying.Value, fits = s.asOfNow(r.field, r.statement.Sender, saying)
		// A list of parts that deletes them all was no empty value when it came.
		if !fits || !r.field.IsOwned && isGuarded(authority, saying.Value) {
			continue
		}
		if verdict := judge(s.Config, authority, t.cell(r.Field), r.statement, saying); verdict == model.Written || verdict == model.Same {
			meetings.origins[r.Field] = r.statement.Origin
		}
	}
}

// keepNameable lets the rest of a step find the listed parts even if their list loses. Settling sorts them out.
func (s *step) keepNameable(owner *model.Record, cell *model.Cell) {
	for _, part := range s.survivors(s.partsIn(&model.Cell{Field: cell.Field, Agreed: cell.Agreed})) {
		if part.Owner == owner.ID {
			cell.Dormant = append(cell.Dormant, part.ID)
		}
	}
}

// asOfNow returns an old saying's value in the field's present type, and with each reference
// leading where its identifier leads today. It reports false if the type cannot hold the value.
func (s *step) asOfNow(field *config.Field, sender config.IntegrationID, saying model.Saying) (value.Value, bool) {
	said, err := saying.Value.As(field.Type, field.IsList, cmp.Or(s.zoneOf(sender), time.UTC)) // A zone that has since been removed must lose no value.
	if err != nil || field.Type != value.Ref {
		return said, err == nil
	}
	targets := value.Targets[model.RecordID](said)
	s.LoadRecords(targets)
	for i, id := range targets {
		target := s.Survivor(id)
		if !field.IsOwned && i < len(saying.Via) && saying.Via[i].ExternalID != "" {
			target = cmp.Or(s.Identified(saying.Via[i].Identity), target)
		}
		if target == nil || target.Shape != field.Target.ID {
			return value.Value{}, false
		}
		targets[i] = target.ID
	}
	if field.IsOwned {
		targets = xslices.Distinct(targets)
	}
	return value.Refs(targets, field.IsList), true
}
