package deliver

import (
	"math"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// mostInCycle bounds the search for a way back to a record that has not just changed.
const mostInCycle = 100

// holdBack keeps a due delivery waiting if something else must reach the subscriber first.
func (d *Desk) holdBack(s *subscription, feed *model.Feed, record *model.Record, next *standing) {
	if next.action == model.Delete {
		return
	}
	if next.action == model.Create && !slices.Contains(feed.Excused, record.ID) {
		if original := d.possibleOriginal(record); original != nil {
			next.state, next.withheldBy = model.Withheld, original.FeedKey
			return
		}
	}
	// A delivery of an absorbed record counts as the one that this record has out.
	for _, id := range feed.Absorbed {
		if d.world.Feed(s.key(id)).Out != nil {
			next.blockers = append(next.blockers, id)
		}
	}
	for _, target := range d.awaitedBy(s, record) {
		if next.action != model.Create || !d.closesCycle(s.subscriber.ID, record, target) {
			next.blockers = append(next.blockers, target.ID)
		}
	}
	if len(feed.Excused) > 0 {
		next.blockers = slices.DeleteFunc(next.blockers, func(id model.RecordID) bool { return slices.Contains(feed.Excused, id) })
	}
	if len(next.blockers) > 0 {
		next.state, next.blockers = model.Blocked, xslices.SortedSet(next.blockers)
	}
}

// isAwaited reports whether a subscriber follows a record but does not hold it yet.
func (d *Desk) isAwaited(subscriber config.IntegrationID, record *model.Record) bool {
	s := d.plan.of(subscriber, record.Shape)
	return s != nil && (d.wants(s, record) || d.getsBack(s, record))
}

// awaitedBy returns the records in a view whose IDs the subscriber has yet to give.
func (d *Desk) awaitedBy(s *subscription, record *model.Record) (targets []*model.Record) {
	if len(s.ways) == 0 {
		return nil
	}
	d.walk(sighting{Record: record, sight: s.sight}, func(at sighting) {
		if at.isReferred && at.ID != record.ID && d.isAwaited(s.subscriber.ID, at.Record) {
			targets = append(targets, at.Record)
		}
	})
	return targets
}

// closesCycle reports whether target waits, through others, for the record. Those on the way are then due too.
func (d *Desk) closesCycle(subscriber config.IntegrationID, record, target *model.Record) bool {
	if len(d.plan.of(subscriber, target.Shape).ways) == 0 {
		return false
	}
	before := d.world.Stored(record.ID)
	mayHaveClosedIt := before != nil && before.Version != record.Version
	cameFrom, queue := map[*model.Record]*model.Record{target: nil}, []*model.Record{target}
	for ; len(queue) > 0; queue = queue[1:] {
		if len(cameFrom) > mostInCycle && !mayHaveClosedIt {
			// Every cycle has a step to a younger record, so letting those pass opens even the longest.
			return target.ID > record.ID
		}
		for _, further := range d.awaitedBy(d.plan.of(subscriber, queue[0].Shape), queue[0]) {
			if further == record {
				for on := queue[0]; on != nil; on = cameFrom[on] {
					d.reviewIfBlockedBy(model.FeedKey{Subscriber: subscriber, Record: on.ID}, further.ID)
					further = on
				}
				return true
			}
			if _, isSeen := cameFrom[further]; !isSeen {
				cameFrom[further], queue = queue[0], append(queue, further)
			}
		}
	}
	return false
}

func (d *Desk) reviewIfBlockedBy(key model.FeedKey, blocker model.RecordID) {
	if slices.Contains(d.world.Feed(key).Blockers, blocker) && !d.inCycles[key] {
		if d.inCycles == nil {
			d.inCycles = map[model.FeedKey]bool{}
		}
		d.inCycles[key], d.pending = true, append(d.pending, key)
	}
}

// freeReferrers has a subscriber's records looked at again that may have waited for this one.
func (d *Desk) freeReferrers(s *subscription, record *model.Record) {
	for _, w := range d.plan.leadingTo[record.Shape] {
		if w.isShown && w.subscriber == s.subscriber {
			d.addTarget(w, record.ID)
		}
	}
}

// possibleOriginal returns an unanswered CREATE that the record's only holder may have made it from, or nil.
func (d *Desk) possibleOriginal(record *model.Record) *model.Feed {
	if len(record.Copies) == 0 {
		return nil
	}
	first := record.Copies[0]
	s := d.plan.of(first.Integration, record.Shape)
	if s == nil || first.ExternalID == "" || record.HasCopyOutside(first.Integration) {
		return nil
	}
	last, isKnown := d.unanswered[s]
	if !isKnown {
		if d.unanswered == nil {
			d.unanswered = map[*subscription]*model.Feed{}
		}
		last = d.lastUnanswered(s, math.MaxInt64)
		d.unanswered[s] = last
	}
	// The message that made the record may have waited, and only the CREATEs that were out when it came count.
	if made := min(record.CreatedAt, first.HeardAt); last != nil && last.Out.MayExistSince > made {
		return d.lastUnanswered(s, made)
	}
	return last
}

func (d *Desk) lastUnanswered(s *subscription, since model.Instant) *model.Feed {
	feed, err := d.source.LastUnansweredCreate(s.subscriber.ID, s.shape.ID, since)
	d.note(err)
	return feed
}
