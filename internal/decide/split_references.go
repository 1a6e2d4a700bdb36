package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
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
