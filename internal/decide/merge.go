package decide

import (
	"cmp"
	"errors"
	"slices"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// Merge makes two records one, and returns the kept one. If they are one already, it does nothing.
func (w *World) Merge(keep, absorb model.RecordID, actor string) (*model.Record, error) {
	kept, keptErr := w.repairable(keep)
	absorbed, absorbedErr := w.repairable(absorb)
	switch err := cmp.Or(keptErr, absorbedErr); {
	case errors.Is(keptErr, errNoRecord):
		return nil, fault.New(fault.NotFound, "There is no record with the hiveId to keep.")
	case errors.Is(absorbedErr, errNoRecord):
		return nil, fault.New(fault.NotFound, "There is no record with the hiveId to absorb.")
	case err != nil:
		return nil, err
	case kept == absorbed:
		return kept, nil
	case kept.Shape != absorbed.Shape:
		return nil, fault.New(fault.Invalid, "A %s and a %s cannot be merged: they must have one shape.",
			w.Config.ShapeName(kept.Shape), w.Config.ShapeName(absorbed.Shape))
	case kept.Owner != 0:
		return nil, fault.New(fault.Invalid, "Parts cannot be merged. Merge the records that own them.")
	}
	s := w.begin(model.Cause{Kind: model.ByMerge, Actor: actor})
	defer s.abandon()
	s.merge(kept, absorbed)
	s.settle()
	return kept, nil
}

// merge makes two records one, and also those of their parts that are the same thing.
func (s *step) merge(kept, absorbed *model.Record) {
	for _, pair := range s.partPairs(kept, absorbed) {
		s.joinPartTrails(pair, s.Outermost(pair.absorbed).IsHeldBy)
		s.fuse(pair.kept, pair.absorbed)
	}
	s.fuse(kept, absorbed)
}

// fuse moves absorbed's identities and claims to kept, judges the claims again, and repoints references.
func (s *step) fuse(kept, absorbed *model.Record) {
	isPart := kept.Owner != 0
	if !isPart {
		s.mergeFeeds(kept, absorbed)
	}
	keptTouch, absorbedTouch := s.edit(kept), s.edit(absorbed)
	keptTouch.saysMore = true
	for _, statement := range s.statements(absorbed) {
		if statement.Origin == 0 {
			statement.Origin = absorbed.ID
		}
		keptTouch.revision.Statements = append(keptTouch.revision.Statements, statement)
	}
	absorbedTouch.replaceStatements(nil)

	s.mergePresence(keptTouch, absorbed)
	kept.IsPlaceholder = kept.IsPlaceholder && absorbed.IsPlaceholder
	hasClaims := len(absorbed.Cells) > 0
	outranked := s.moveCells(keptTouch, absorbed)
	absorbed.MergedInto, absorbed.IsDeleted, absorbed.Copies, absorbed.Cells = kept.ID, true, nil, outranked

	if hasClaims {
		s.rejudge(keptTouch, everyField)
		s.noteReferrer(kept)
	}
	if !isPart {
		s.repoint(absorbed.ID, kept.ID)
	}
}

// moveCells moves what judging again does not bring back: parts, pins, and the values of removed fields.
// It returns the pins that give way to the kept record's. They have no value: the merge's revision keeps that.
func (s *step) moveCells(kept *touch, absorbed *model.Record) (outranked []model.Cell) {
	for i := range absorbed.Cells {
		from := &absorbed.Cells[i]
		to := kept.cell(from.Field)
		parts := s.partsIn(from)
		s.LoadRecords(parts)
		for _, id := range parts {
			s.edit(s.Record(id)).record.Owner = kept.record.ID
		}
		to.Dormant = append(to.Dormant, parts...)
		if !to.IsSet() {
			to.Agreed, to.Claims = from.Agreed, from.Claims
		}
		if to.PinnedBy == "" && from.PinnedBy != "" {
			to.Agreed, to.PinnedBy, to.PinOrigin = from.Agreed, from.PinnedBy, cmp.Or(from.PinOrigin, absorbed.ID)
		} else if from.PinnedBy != "" {
			outranked = append(outranked, model.Cell{Field: from.Field, PinnedBy: from.PinnedBy, PinOrigin: from.PinOrigin})
		}
	}
	return outranked
}

// repoint makes every value and claim that refers to one record refer to another.
func (s *step) repoint(from, to model.RecordID) {
	for _, referrer := range s.Referrers(from) {
		if !slices.ContainsFunc(s.Links(referrer), func(link model.Link) bool { return link.Target == from }) {
			continue
		}
		s.edit(referrer)
		for i := range referrer.Cells {
			cell := &referrer.Cells[i]
			cell.Agreed.Value = withTarget(cell.Agreed.Value, from, to)
			for j := range cell.Claims {
				cell.Claims[j].Value = withTarget(cell.Claims[j].Value, from, to)
			}
		}
		s.referrers[to] = append(s.referrers[to], referrer.ID)
	}
}

func withTarget(v value.Value, from, to model.RecordID) value.Value {
	targets := value.Targets[model.RecordID](v)
	if !slices.Contains(targets, from) {
		return v
	}
	for i, target := range targets {
		if target == from {
			targets[i] = to
		}
	}
	return value.Refs(targets, v.IsList())
}
