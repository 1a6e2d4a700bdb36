package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// follow judges the references to a record again once a side has left it, so that each leads
// where the identifier that it was made with leads now. It is a step of its own, as
// identities move only when a step is settled.
func (w *World) follow(left *model.Record, cause model.Cause) []*touch {
	s := w.begin(cause)
	defer s.abandon()
	mayFollow := func(field *config.Field) bool { return field.Type == value.Ref && field.Target.ID == left.Shape }
	for _, referrer := range w.liveReferrers(left) {
		t := s.edit(referrer)
		s.rejudge(t, mayFollow)
		s.repin(t, left.ID)
	}
	s.settle()
	return s.touches
}

func (w *World) liveReferrers(target *model.Record) []*model.Record {
	return slices.DeleteFunc(w.Referrers(target.ID), func(referrer *model.Record) bool {
		return w.Config.ShapeByID(referrer.Shape) == nil || referrer.MergedInto != 0
	})
}

// repin lets the pins that a merge has led to a record lead to what was pinned. A pin is no statement, so the history tells.
func (s *step) repin(t *touch, left model.RecordID) {
	for i := range t.record.Cells {
		cell := &t.record.Cells[i]
		field := s.Config.FieldByID(cell.Field)
		if cell.PinnedBy == "" || field == nil || !slices.Contains(value.Targets[model.RecordID](cell.Agreed.Value), left) {
			continue
		}
		var pinned value.Value
		for _, revision := range s.revisionsOf(s.Record(cmp.Or(cell.PinOrigin, t.record.ID)).ID) {
			for _, change := range revision.Changes {
				if change.Field == cell.Field && revision.At <= cell.Agreed.Time {
					pinned = change.After
				}
			}
		}
		if now, fits := s.asOfNow(field, 0, model.Saying{Value: pinned}); fits && !now.IsNull() {
			cell.Agreed.Value = now
		}
	}
}

// returnee is a record that has returned from a merge, with what tells the references that meant it.
type returnee struct {
	to            model.RecordID
	keyReferences *keyReferences
}

// redirect rewrites the references that some messages made to merged records, since they meant ones that have left.
// A reference keeps the ID that it was made with, but not the key, so judging it again would not move it.
func (s *step) redirect(returnees ...returnee) {
	returnees = slices.DeleteFunc(returnees, func(r returnee) bool { return r.keyReferences == nil || len(r.keyReferences.isLeavers) == 0 })
	var referrers []*model.Record
	for _, merged := range xslices.Distinct(xslices.Map(returnees, func(r returnee) *model.Record { return r.keyReferences.merged })) {
		referrers = append(referrers, s.liveReferrers(merged)...)
	}
	for _, referrer := range xslices.Distinct(referrers) {
		statements, isRedirected := s.statements(referrer), false
		for i := range statements {
			for _, r := range returnees {
				if r.keyReferences.meantLeavers(statements[i]) {
					statements[i], isRedirected = r.redirected(statements[i]), true
				}
			}
		}
		if isRedirected {
			t := s.edit(referrer)
			t.replaceStatements(statements)
		}
	}
}

// redirected moves only the references that were made by a key. A list keeps its length, which Via shares.
func (r returnee) redirected(statement model.Statement) model.Statement {
	statement.Says = xslices.Map(statement.Says, func(saying model.Saying) model.Saying {
		targets := value.Targets[model.RecordID](saying.Value)
		for i, target := range targets {
			if r.keyReferences.isMergedByKey(statement, saying, i, target) {
				targets[i] = r.to
			}
		}
		if slices.Contains(targets, r.to) {
			saying.Value = value.Refs(targets, saying.Value.IsList())
		}
		return saying
	})
	return statement
}
