package deliver

import (
	"maps"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Forget removes from feeds the text of erased records and parts, and of those that were once one with them.
// The feeds are those records' own, those that may quote them, or notices.
func (d *Desk) Forget(keys []model.FeedKey, isTainted map[model.RecordID]bool) {
	d.world.LoadFeeds(keys)
	hiveIDs := xslices.Map(slices.Collect(maps.Keys(isTainted)), d.world.HiveIDs.Format)
	for _, key := range keys {
		feed := d.world.Feed(key)
		isOwn := key.Record == 0 || isTainted[key.Record]
		mustGo := func(id model.RecordID, _ []model.Trail) bool { return isOwn || isTainted[id] }
		count, toClear := len(feed.Trails), d.toClear(feed)
		maps.DeleteFunc(feed.Trails, mustGo)
		if len(feed.Trails) == count && (feed.Out == nil || !isOwn && !namesAny(feed.Out, hiveIDs)) {
			continue
		}
		d.world.EditFeed(key)
		for _, trail := range toClear {
			feed.Keep(key.Record, trail)
		}
		switch {
		case feed.Out == nil:
			feed.IsOwed, d.pending = true, append(d.pending, key)
		case key.Record != 0 && d.world.Record(key.Record).IsErased:
			d.withdraw(key)
		default:
			d.rewrite(feed)
			feed.Out.Failures = nil
		}
	}
}

// namesAny reports whether a delivery or the reason of a failure has one of the hiveIds. A record's external ID never stands there without.
func namesAny(out *model.Delivery, hiveIDs []string) bool {
	return slices.ContainsFunc(hiveIDs, func(hiveID string) bool {
		return strings.Contains(out.Payload, hiveID) ||
			slices.ContainsFunc(out.Failures, func(failure model.Failure) bool { return strings.Contains(failure.Reason, hiveID) })
	})
}

// erasedText stands on a trail for a value that the subscriber has, and the hub must not keep.
var erasedText = value.FromStored(value.Text, `"erased"`)

// toClear returns trails without their text for the values that a live record has lost and its subscriber still has.
// With no trail, the subscriber would never be sent null for them.
func (d *Desk) toClear(feed *model.Feed) (trails []model.Trail) {
	for _, trail := range feed.Trails[feed.Record] {
		record, end := d.world.Record(feed.Record), *trail.End()
		if !record.IsErased && record.Value(trail.Field).IsNull() && !end.Value.IsNull() {
			end.Value = erasedText
			trails = append(trails, model.Trail{Field: trail.Field, Entries: []model.TrailEntry{end}})
		}
	}
	return trails
}

// underErasedIDs returns an erased record as its DELETE shows it.
func underErasedIDs(feed *model.Feed) *model.Record {
	copies := xslices.Map(feed.ErasedIDs, func(id string) model.Copy { return model.Copy{Integration: feed.Subscriber, ExternalID: id} })
	return &model.Record{ID: feed.Record, Shape: feed.Shape, Copies: copies}
}

// dropErasedIDs is for a feed that is due no DELETE.
func (d *Desk) dropErasedIDs(feed *model.Feed) {
	if len(feed.ErasedIDs) > 0 {
		d.world.EditFeed(feed.FeedKey).ErasedIDs, d.Forgotten = nil, feed.Record
	}
}
