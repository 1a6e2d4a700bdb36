package deliver

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/view"
)

// sighting is a record or part at one place in a view.
type sighting struct {
	*model.Record
	sight view.Sight
	// isReferred is set for the target of a reference, and isForeign for that and all inside it.
	isReferred, isForeign bool
}

// walk visits a record and then all that its view shows inside it.
func (d *Desk) walk(at sighting, visit func(sighting)) {
	visit(at)
	for field := range at.sight.Fields() {
		if field.Target == nil {
			continue
		}
		for _, id := range at.Targets(field.ID) {
			if inner := d.world.Record(id); inner != nil {
				d.walk(sighting{inner, at.sight.Into(field), !field.IsOwned, at.isForeign || !field.IsOwned}, visit)
			}
		}
	}
}

// compare sets a view against the trails. News is what the subscriber has not been told; doubts are where it may have kept a value of its own.
func (d *Desk) compare(s *subscription, feed *model.Feed, record *model.Record) (hasNews, hasDoubts bool) {
	d.walk(sighting{Record: record, sight: s.sight}, func(at sighting) {
		d.noteLostID(feed, at)
		for field := range at.sight.Fields() {
			trail := d.trailAt(feed, at, field)
			if !isInView(at.Record, &trail) {
				continue
			}
			end := trail.End()
			hasDoubts = hasDoubts || trail.IsDoubted
			hasNews = hasNews || (end.WasHanded() || !trail.IsDoubted) && !end.Value.EqualOnceRetyped(at.Value(field.ID))
		}
	})
	d.world.LoadRecords(feed.Unnamed)
	isNamed := func(id model.RecordID) bool { return len(d.world.Record(id).ExternalIDs(feed.Subscriber)) > 0 }
	return hasNews || slices.ContainsFunc(feed.Unnamed, isNamed), hasDoubts
}

// noteLostID lists a reference as unnamed once the subscriber's ID has left its target, so that the next ID is sent.
func (d *Desk) noteLostID(feed *model.Feed, at sighting) {
	if !at.isReferred || at.IsErased || len(at.ExternalIDs(feed.Subscriber)) > 0 {
		return
	}
	mayHaveHadID := feed.LastHanded != 0 || at.HasCopyIn(feed.Subscriber) && !at.IsHeldBy(feed.Subscriber)
	if place, isListed := slices.BinarySearch(feed.Unnamed, at.ID); mayHaveHadID && !isListed {
		d.world.EditFeed(feed.FeedKey).Unnamed = slices.Insert(feed.Unnamed, place, at.ID)
	}
}

// trailAt returns a field's trail. A referred record's field may have been changed by the subscriber in a message about that record.
func (d *Desk) trailAt(feed *model.Feed, at sighting, field *config.Field) model.Trail {
	trail, isKept := feed.Trail(at.Record, field.ID)
	if !isKept || !at.isForeign || at.Cell(field.ID) == nil {
		return trail
	}
	if agreed, end := at.Cell(field.ID).Agreed, trail.End(); agreed.Sender == feed.Subscriber && !end.IsCrossed && !end.Value.Equal(agreed.Value) {
		trail.Restart(agreed.Value, agreed.Time)
		d.world.EditFeed(feed.FeedKey).Keep(at.ID, trail)
	}
	return trail
}

// isInView reports whether a delivery has a field. One that has no value goes out as null if the subscriber was handed one.
func isInView(record *model.Record, trail *model.Trail) bool {
	return isSet(record, trail.Field) || trail.End().WasHanded() && !trail.End().Value.IsNull()
}

func isSet(record *model.Record, field config.FieldID) bool {
	cell := record.Cell(field)
	return cell != nil && cell.IsSet()
}
