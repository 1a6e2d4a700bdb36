package deliver

import "github.com/skephub/skep/internal/model"

// followParts gives each part that a split has taken out of another the trails of that one, which is what its holders have.
// Where that one went to the other side, the part also stands in for it in the trails' lists, or their echo would pass for an edit.
func (d *Desk) followParts(sides []*model.Revision) {
	standIns := map[model.FeedKey]map[model.RecordID]model.RecordID{}
	for _, side := range sides {
		part := d.world.Record(side.Record)
		whole := d.heldInPlaceOf(part, side.SplitFrom)
		if whole == nil {
			continue
		}
		root := d.world.Outermost(part)
		for _, s := range d.plan.byShape[root.Shape] {
			key := s.key(root.ID)
			if !root.IsHeldBy(s.subscriber.ID) || len(d.world.Feed(key).Trails[whole.ID]) == 0 {
				continue
			}
			feed := d.world.EditFeed(key)
			delete(feed.Trails, part.ID)
			feed.Join(&model.Record{ID: part.ID}, feed, whole)
			if standIns[key] == nil {
				standIns[key] = map[model.RecordID]model.RecordID{}
			}
			if d.world.Outermost(d.world.Record(whole.ID)) != root {
				standIns[key][whole.ID] = part.ID
			}
		}
	}
	for key, parts := range standIns {
		d.world.EditFeed(key).AddStandIns(parts)
	}
}

// heldInPlaceOf returns what a part's holders had of it until a split, as that was stored. It is nil if nothing has changed for them.
func (d *Desk) heldInPlaceOf(part *model.Record, splitFrom model.RecordID) *model.Record {
	if part.Owner == 0 || part.MergedInto != 0 || splitFrom == 0 {
		return nil
	}
	whole := d.world.Stored(splitFrom)
	for whole != nil && whole.MergedInto != 0 { // The same repair has brought it back. Until now, its holders had the part that absorbed it.
		whole = d.world.Stored(whole.MergedInto)
	}
	if whole == nil || whole.ID == part.ID {
		return nil
	}
	return whole
}
