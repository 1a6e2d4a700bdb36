package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// feedSlot is a feed's place in the World.
type feedSlot struct {
	feed      *model.Feed
	isChanged bool
}

// Feed returns a feed, which is empty if none is stored. The caller must not change it.
func (w *World) Feed(key model.FeedKey) *model.Feed {
	if w.feeds[key] == nil {
		w.LoadFeeds([]model.FeedKey{key})
	}
	return w.feeds[key].feed
}

// EditFeed returns a feed to change, outside any message or repair.
func (w *World) EditFeed(key model.FeedKey) *model.Feed {
	feed := w.Feed(key)
	if slot := w.feeds[key]; !slot.isChanged {
		slot.isChanged, w.changedFeeds = true, append(w.changedFeeds, feed)
		if key.Record != 0 && feed.Shape == 0 {
			feed.Shape = w.Record(key.Record).Shape
		}
	}
	return feed
}

// LoadFeeds fetches in one call those of the feeds that are not here yet.
func (w *World) LoadFeeds(keys []model.FeedKey) {
	if w.feeds == nil && len(keys) > 0 {
		w.feeds = make(map[model.FeedKey]*feedSlot, len(keys))
	}
	var missing []model.FeedKey
	for _, key := range keys {
		if w.feeds[key] == nil {
			w.feeds[key] = &feedSlot{feed: &model.Feed{FeedKey: key}}
			if key.Record <= w.lastStoredID {
				missing = append(missing, key)
			}
		}
	}
	for _, feed := range ask(w, missing, w.source.Feeds) {
		w.feeds[feed.FeedKey].feed = feed
	}
}

// ChangedFeeds returns the feeds that must be stored.
func (w *World) ChangedFeeds() []*model.Feed { return w.changedFeeds }

// feedEdit is a feed that a step has changed.
type feedEdit struct {
	before     *model.Feed
	hasDoubted bool
}

// editFeed must come before a step changes a feed.
func (s *step) editFeed(key model.FeedKey) *model.Feed {
	if s.feedEdits == nil {
		s.feedEdits = map[model.FeedKey]*feedEdit{}
	}
	if s.feedEdits[key] == nil {
		s.feedEdits[key] = &feedEdit{before: s.Feed(key).Clone()}
	}
	return s.Feed(key)
}

func (s *step) keepTrail(key model.FeedKey, id model.RecordID, trail model.Trail) {
	feed := s.editFeed(key)
	feed.Keep(id, trail)
	s.feedEdits[key].hasDoubted = s.feedEdits[key].hasDoubted || trail.IsDoubted
}

func (s *step) keepFeeds() {
	for key, edit := range s.feedEdits {
		if feed := s.EditFeed(key); edit.hasDoubted {
			feed.DoubtedVersion = s.Record(key.Record).Version
		}
	}
}

func (s *step) restoreFeeds() {
	for key, edit := range s.feedEdits {
		*s.Feed(key) = *edit.before
	}
}

func isSubscribed(integration *config.Integration, shape *config.Shape) bool {
	return shape != nil && integration.Mapping(shape).Subscribe != ""
}

// preloadFeeds fetches the feeds that hearing these messages needs.
func (w *World) preloadFeeds(messages []*Parsed) {
	var keys []model.FeedKey
	for _, message := range messages {
		for _, o := range message.objects {
			if len(o.properties) > 0 && isSubscribed(message.Sender, o.shape()) {
				for _, id := range w.appendNamed(nil, o) {
					keys = append(keys, model.FeedKey{Subscriber: message.Sender.ID, Record: id})
				}
			}
		}
	}
	w.LoadFeeds(keys)
}

// mergeFeeds owes a MERGE to each subscriber that has the absorbed record, and moves its trails along.
// It comes before the records change.
func (s *step) mergeFeeds(kept, absorbed *model.Record) {
	shape := s.Config.ShapeByID(kept.Shape)
	for _, subscriber := range s.Config.Integrations {
		if !isSubscribed(subscriber, shape) {
			continue
		}
		from := s.Feed(model.FeedKey{Subscriber: subscriber.ID, Record: absorbed.ID})
		if !absorbed.IsHeldBy(subscriber.ID) && from.Out == nil && len(from.Absorbed) == 0 {
			continue
		}
		to := s.editFeed(model.FeedKey{Subscriber: subscriber.ID, Record: kept.ID})
		to.Absorbed = xslices.Distinct(slices.Concat(to.Absorbed, from.Absorbed, []model.RecordID{absorbed.ID}))
		to.IsToldDeleted = from.IsToldDeleted && (to.IsToldDeleted || !kept.IsHeldBy(subscriber.ID))
		to.Inherit(kept, from, absorbed)
	}
}

// joinPartTrails is for parts what mergeFeeds is for records. It is for the subscribers that were handed
// the absorbed part, and for those that have it as they said it. It comes before the parts change.
func (s *step) joinPartTrails(pair partPair, hasItAsSaid func(config.IntegrationID) bool) {
	kept, absorbed := s.Outermost(pair.kept), s.Outermost(pair.absorbed)
	for _, subscriber := range s.Config.Integrations {
		if !isSubscribed(subscriber, s.Config.ShapeByID(kept.Shape)) {
			continue
		}
		if from := s.Feed(model.FeedKey{Subscriber: subscriber.ID, Record: absorbed.ID}); from.WasHanded(pair.absorbed.ID) || hasItAsSaid(subscriber.ID) {
			s.editFeed(model.FeedKey{Subscriber: subscriber.ID, Record: kept.ID}).Join(pair.kept, from, pair.absorbed)
		}
	}
}
