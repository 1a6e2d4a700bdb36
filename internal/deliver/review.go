package deliver

import (
	"slices"

	"github.com/skephub/skep/internal/model"
)

// mostCorrections is how often one version of a record is sent again to a subscriber that keeps saying otherwise.
const mostCorrections = 3

// standing is what a feed with no delivery out is due.
type standing struct {
	state        model.FeedState
	action       model.Action
	isCorrection bool
	blockers     []model.RecordID
	withheldBy   model.FeedKey
}

// review brings a feed's state in line with its record. A delivery that is out stays out, unless it has lost its point.
func (d *Desk) review(key model.FeedKey) standing {
	feed, record := d.world.Feed(key), d.world.Record(key.Record)
	if record == nil {
		return standing{}
	}
	s := d.plan.of(key.Subscriber, record.Shape)
	if feed.Out != nil && (s == nil || isPointless(feed, record)) {
		d.withdraw(key)
	}
	if s == nil {
		d.dropErasedIDs(feed)
		d.retire(feed)
		return standing{}
	}
	if record.MergedInto != 0 {
		d.pending = append(d.pending, s.key(d.world.Survivor(record.ID).ID))
	}
	if feed.Out != nil {
		return standing{state: feed.State}
	}
	next := d.assess(s, feed, record)
	if feed.Action == model.Create && next.action == 0 {
		d.freeReferrers(s, record)
	}
	if next.action != model.Delete {
		d.dropErasedIDs(feed)
	}
	d.setStanding(feed, record, next)
	return next
}

// isPointless reports whether the delivery that is out must not be handed out again.
func isPointless(feed *model.Feed, record *model.Record) bool {
	isHeld, isIdle := record.IsHeldBy(feed.Subscriber), feed.State != model.Out && feed.Out.MayExistSince == 0
	switch {
	case record.MergedInto != 0:
		// The subscriber may yet store a change whose lease has ended. Only its acknowledgement tells when.
		return isIdle && feed.Out.Action == model.Create
	case feed.Out.Action == model.Create:
		return isIdle && isHeld
	default:
		return !isHeld && !feed.IsToldDeleted
	}
}

// retire empties the feed of an integration that has stopped subscribing. Its trails would go out of date.
func (d *Desk) retire(feed *model.Feed) {
	if feed.State != model.Current || len(feed.Trails) > 0 || feed.IsOwed {
		*d.world.EditFeed(feed.FeedKey) = model.Feed{FeedKey: feed.FeedKey, Shape: feed.Shape, LastHanded: feed.LastHanded}
	}
}

func (d *Desk) setStanding(feed *model.Feed, record *model.Record, next standing) {
	if feed.State == next.state && feed.Action == next.action && feed.WithheldBy == next.withheldBy && slices.Equal(feed.Blockers, next.blockers) {
		return
	}
	d.world.EditFeed(feed.FeedKey)
	if before := d.world.Stored(record.ID); feed.State.IsInStep() && before != nil && before.IsHeldBy(feed.Subscriber) {
		feed.Version = before.Version
	}
	if feed.State != next.state {
		feed.DueAt = d.world.Clock
	}
	feed.State, feed.Action, feed.Blockers, feed.WithheldBy = next.state, next.action, next.blockers, next.withheldBy
}

func (d *Desk) assess(s *subscription, feed *model.Feed, record *model.Record) standing {
	next := d.actionFor(s, feed, record)
	switch {
	case next.action == 0:
		if feed.LacksID && record.IsHeldBy(feed.Subscriber) && !record.IsDeleted && len(record.ExternalIDs(feed.Subscriber)) == 0 {
			next.state = model.Unidentified
		}
	case next.action == model.Update && record.IsLooping:
		next.state = model.Looping
	case next.isCorrection && feed.CorrectedVersion == record.Version && feed.Corrections >= mostCorrections:
		next.state = model.Drifted
	default:
		next.state = model.Due
		d.holdBack(s, feed, record, &next)
	}
	return next
}

func (d *Desk) actionFor(s *subscription, feed *model.Feed, record *model.Record) standing {
	isHeld := record.IsHeldBy(feed.Subscriber)
	switch {
	case record.MergedInto != 0:
	case record.IsDeleted:
		// An owed one may have a record that it never acknowledged.
		if !feed.IsToldDeleted && (isHeld || feed.IsOwed && !record.HasCopyIn(feed.Subscriber)) {
			return standing{action: model.Delete}
		}
	case !isHeld:
		if d.getsBack(s, record) || d.wants(s, record) && hasSeenValue(s, record) {
			return standing{action: model.Create}
		}
	case d.nextAbsorbed(feed) != 0:
		return standing{action: model.Merge}
	case feed.IsOwed || feed.IsToldDeleted:
		return standing{action: model.Update}
	default:
		if hasNews, hasDoubts := d.compare(s, feed, record); hasNews || hasDoubts {
			return standing{action: model.Update, isCorrection: !hasNews && feed.DoubtedVersion == record.Version}
		}
	}
	return standing{}
}

// wants reports whether a subscriber follows a live record that it has never had.
func (d *Desk) wants(s *subscription, record *model.Record) bool {
	return s.where != nil && !record.IsDeleted && !record.HasCopyIn(s.subscriber.ID) && s.where.Holds(record, d.world.Record)
}

// getsBack reports whether a subscriber is due a live record again whose copy it deleted at the hub's request.
func (d *Desk) getsBack(s *subscription, record *model.Record) bool {
	id := s.subscriber.ID
	return !record.IsDeleted && record.HasCopyIn(id) && !record.IsHeldBy(id) && d.world.Feed(s.key(record.ID)).IsToldDeleted && hasSeenValue(s, record)
}

func hasSeenValue(s *subscription, record *model.Record) bool {
	for field := range s.sight.Fields() {
		if !record.Value(field.ID).IsNull() {
			return !record.IsPlaceholder
		}
	}
	return false
}

// nextAbsorbed returns the first record whose merge the subscriber must be told of, or 0. A split takes a merge back.
func (d *Desk) nextAbsorbed(feed *model.Feed) model.RecordID {
	for _, id := range feed.Absorbed {
		if d.world.Survivor(id).ID == feed.Record {
			return id
		}
	}
	return 0
}
