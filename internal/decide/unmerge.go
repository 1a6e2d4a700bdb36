package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Unmerge takes back the merge that absorbed a record, which returns with all that it brought.
func (w *World) Unmerge(id model.RecordID, actor string) (Parting, error) {
	kept, err := w.repairable(id)
	if err != nil {
		return Parting{}, err
	}
	name, keptName := w.HiveIDs.Format(id), w.HiveIDs.Format(kept.ID)
	switch {
	case kept.Owner != 0:
		return Parting{}, fault.New(fault.Invalid, "%s is a part. Take back the merge of the record that owns it.", name)
	case kept.ID == id:
		return Parting{}, fault.New(fault.Conflict, "%s is not merged into another record. Give the hiveId of the record that was absorbed.", name)
	}
	statements := w.said(kept)
	leaving := w.departureOfAbsorbed(kept, w.Record(id), statements)
	staying, moving := leaving.divide(statements)
	switch {
	case !hasSender(moving):
		return Parting{}, fault.New(fault.Conflict, "All that was said of %s has been undone, so there is nothing to bring back.", name)
	case !hasSender(staying):
		return Parting{}, fault.New(fault.Conflict,
			"All that is known of %s came with %s, so nothing would stay. If a split took the rest, merge that record into %[1]s first.", keptName, name)
	}
	return w.splitOff(kept, leaving, staying, moving, actor), nil
}

// Absorption is a merge that can be taken back.
type Absorption struct {
	Absorbed *model.Record
	Revision *model.Revision // the absorbed record's, in which it lost its values
	Copies   []model.Copy    // those that came with it
}

// Absorptions returns the merges that made a record, the latest first. Its statements say where they came from, so it needs no index.
func (w *World) Absorptions(id model.RecordID) ([]Absorption, error) {
	kept := w.Survivor(id)
	if kept == nil {
		return nil, errNoRecord
	}
	if kept.Owner != 0 {
		return nil, nil
	}
	listed := map[model.RecordID]*Absorption{}
	for origin := range w.absorbedBy(kept.ID, w.said(kept)) {
		// A message that finds a placeholder and a record has only given the record one more name.
		absorbed, revision := w.Record(origin), w.mergeOf(origin)
		if revision.Cause.Kind == model.ByMerge || !absorbed.IsPlaceholder && !absorbed.IsUndone() {
			listed[origin] = &Absorption{Absorbed: absorbed, Revision: revision}
		}
	}
	for _, held := range kept.Copies {
		for record := w.Record(held.Origin); record != nil; record = w.Record(record.MergedInto) {
			if merge := listed[record.ID]; merge != nil {
				merge.Copies = append(merge.Copies, held)
				break
			}
		}
	}
	merges := make([]Absorption, 0, len(listed))
	for _, merge := range listed {
		merges = append(merges, *merge)
	}
	slices.SortFunc(merges, func(a, b Absorption) int {
		return cmp.Or(cmp.Compare(b.Revision.At, a.Revision.At), cmp.Compare(b.Absorbed.ID, a.Absorbed.ID))
	})
	return merges, nil
}

// absorbedBy returns the records through which statements have come to a record.
func (w *World) absorbedBy(kept model.RecordID, statements []model.Statement) map[model.RecordID]bool {
	origins := make([]model.RecordID, len(statements))
	for i, statement := range statements {
		origins[i] = statement.Origin
	}
	origins = xslices.Distinct(origins)
	w.LoadRecords(origins)
	absorbed, isSeen := map[model.RecordID]bool{}, map[model.RecordID]bool{kept: true}
	for _, id := range origins {
		var path []model.RecordID
		for ; !isSeen[id] && w.Record(id) != nil; id = w.Record(id).MergedInto {
			isSeen[id], path = true, append(path, id)
		}
		if id == kept || absorbed[id] {
			for _, passed := range path {
				absorbed[passed] = true
			}
		}
	}
	return absorbed
}

// absorbers returns a record, the one that it was merged into, and so on up to the one that is left.
func (w *World) absorbers(id model.RecordID) (chain []*model.Record) {
	for record := w.Record(id); record != nil; record = w.Record(record.MergedInto) {
		chain = append(chain, record)
	}
	return chain
}

// isMergedInto reports whether a record was absorbed by another, at once or through further merges.
func (w *World) isMergedInto(id, kept model.RecordID) bool {
	return slices.ContainsFunc(w.absorbers(id), func(record *model.Record) bool { return record.MergedInto == kept })
}

// mergeOf returns the revision in which a record was absorbed, which is its last. It is empty if the Source has failed.
func (w *World) mergeOf(absorbed model.RecordID) *model.Revision {
	for _, revision := range slices.Backward(w.revisionsOf(absorbed)) {
		// A part that a split or an undo has only merged anew lost its values before that.
		if kind := revision.Cause.Kind; revision.IsNewVersion || kind != model.BySplit && kind != model.ByUndo {
			return revision
		}
	}
	return &model.Revision{}
}

// valuesBefore returns the values that an absorbed record had until its merge.
func valuesBefore(merge *model.Revision) saidValues {
	values := saidValues{}
	for _, change := range merge.Changes {
		values[change.Field] = change.Before
	}
	return values
}

// returnPins gives a returning record the pins that were set on its side. Those that gave way
// to another's have waited on the record that was absorbed then, which is in its chain of absorbers.
func (s *step) returnPins(from, to *touch, chain []*model.Record, origins map[model.RecordID]bool) {
	var pins []model.Cell
	for _, holder := range chain {
		isReturning := func(cell model.Cell) bool { return cell.PinnedBy != "" && origins[cmp.Or(cell.PinOrigin, holder.ID)] }
		for i, cell := range holder.Cells {
			switch {
			case !isReturning(cell):
			case holder == from.record:
				pins = append(pins, cell)
				holder.Cells[i].PinnedBy, holder.Cells[i].PinOrigin = "", 0
			default:
				cell.Agreed = model.Claim{Value: s.outrankedValue(holder, cell), Time: s.at, Since: s.at, Verdict: model.Written}
				pins = append(pins, cell)
			}
		}
		if holder != from.record && slices.ContainsFunc(holder.Cells, isReturning) {
			s.edit(holder).record.Cells = slices.DeleteFunc(holder.Cells, isReturning)
		}
	}
	for _, pin := range pins {
		if back := to.cell(pin.Field); back.PinnedBy == "" {
			back.Agreed, back.PinnedBy = pin.Agreed, pin.PinnedBy
			if pin.PinOrigin != to.record.ID {
				back.PinOrigin = pin.PinOrigin
			}
		}
	}
}

func (s *step) outrankedValue(holder *model.Record, pin model.Cell) value.Value {
	pinned := valuesBefore(s.mergeOf(holder.ID)).of(pin.Field)
	if field := s.Config.FieldByID(pin.Field); field != nil {
		pinned, _ = s.asOfNow(field, 0, model.Saying{Value: pinned})
	}
	return pinned
}

// oweHoldersWithNoID sends both records to the subscribers that have no ID for the returning one.
// They may have merged their copies, and no identity that moves shows it.
func (s *step) oweHoldersWithNoID(kept, returned *model.Record) {
	for _, subscriber := range s.Config.Integrations {
		if held := returned.CopyOf(subscriber.ID, ""); held == nil || held.IsDeleted || !isSubscribed(subscriber, s.Config.ShapeByID(kept.Shape)) {
			continue
		}
		for _, record := range []*model.Record{kept, returned} {
			if record.IsHeldBy(subscriber.ID) {
				s.editFeed(model.FeedKey{Subscriber: subscriber.ID, Record: record.ID}).IsOwed = true
			}
		}
	}
}

// oweRemovedDuplicates sends a side anew to the subscribers that gave up their copy of it for the merge.
// Like a copy that a DELETE has removed, it went at the hub's request, and so it comes back with the record.
func (s *step) oweRemovedDuplicates(side *model.Record, leaving departure) {
	for _, deletion := range leaving.duplicates {
		sender := s.Config.IntegrationByID(deletion.Sender)
		if sender != nil && isSubscribed(sender, s.Config.ShapeByID(side.Shape)) && !side.IsHeldBy(sender.ID) &&
			slices.ContainsFunc(deletion.ExternalIDs, func(id string) bool { return side.CopyOf(sender.ID, id) != nil }) {
			s.editFeed(model.FeedKey{Subscriber: sender.ID, Record: side.ID}).IsToldDeleted = true
		}
	}
}
