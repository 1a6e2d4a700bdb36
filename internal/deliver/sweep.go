package deliver

import (
	"cmp"
	"maps"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

const (
	// SweepStep is how many records one step of a sweep looks at, unless they are large.
	SweepStep = 500
	// mostTargets is how many records one sweep starts from.
	mostTargets = 256
)

// Resubscribe has all records looked at again for each integration whose subscriptions differ from those in an earlier configuration.
func (d *Desk) Resubscribe(previous *config.Config) error {
	before, now := NewPlan(previous, d.world.HiveIDs), d.plan
	for _, entry := range now.Config.Catalog.Integrations {
		subscriber := config.IntegrationID(entry.ID)
		if subscriber > model.MaxSubscriberID {
			return fault.New(fault.TooLarge, "A hub can have had %d integrations, counting those that were dropped.", model.MaxSubscriberID)
		}
		if before.terms(subscriber) == now.terms(subscriber) {
			continue
		}
		for _, entry := range now.Config.Catalog.Shapes {
			if shape := config.ShapeID(entry.ID); before.of(subscriber, shape) != nil || now.of(subscriber, shape) != nil {
				d.queue(model.Sweep{Kind: model.LiveRecords, Subscriber: subscriber, Shape: shape})
				d.queue(model.Sweep{Kind: model.DeletedRecords, Subscriber: subscriber, Shape: shape})
			}
		}
	}
	return nil
}

// queue keeps the place in line of a sweep that has one.
func (d *Desk) queue(sweep model.Sweep) {
	sweep.QueuedAt = cmp.Or(sweep.QueuedAt, d.world.Clock)
	d.sweeps = append(d.sweeps, sweep)
}

func (d *Desk) queueFor(targets []model.RecordID, sweep model.Sweep) {
	for sweep.Targets = range slices.Chunk(xslices.SortedSet(targets), mostTargets) {
		d.queue(sweep)
	}
}

func (w *way) sweep(kind model.SweepKind) model.Sweep {
	return model.Sweep{Kind: kind, Subscriber: w.subscriber.ID, Shape: w.shape.ID, Way: fieldIDs(w.fields)}
}

func (d *Desk) gatherSweeps() []model.Sweep {
	ways := slices.SortedFunc(maps.Keys(d.targets), func(a, b *way) int {
		return cmp.Or(cmp.Compare(a.subscriber.ID, b.subscriber.ID), slices.Compare(fieldIDs(a.fields), fieldIDs(b.fields)))
	})
	for _, w := range ways {
		d.queueFor(d.targets[w], w.sweep(model.Referrers))
	}
	created := map[config.IntegrationID][]model.RecordID{}
	for _, key := range d.settled {
		created[key.Subscriber] = append(created[key.Subscriber], key.Record)
	}
	for _, subscriber := range slices.Sorted(maps.Keys(created)) {
		d.queueFor(created[subscriber], model.Sweep{Kind: model.Twins, Subscriber: subscriber})
	}
	return d.sweeps
}

// Advance takes one step of a sweep, over at most limit records, on a World with no unsaved changes. It returns how many it found,
// and loads what their feeds need. Close then reviews those, and returns what is left of the sweep.
func (d *Desk) Advance(sweep model.Sweep, limit int) int {
	switch sweep.Kind {
	case model.Referrers, model.MisledReferrers:
		return d.sweepReferrers(sweep, limit)
	case model.Twins:
		return d.sweepTwins(sweep, limit)
	default:
		return d.sweepShape(sweep, limit)
	}
}

// takeUp loads feeds, and notes them for review.
func (d *Desk) takeUp(keys []model.FeedKey) {
	d.Load(keys)
	d.pending = append(d.pending, keys...)
}

func (d *Desk) sweepShape(sweep model.Sweep, limit int) int {
	ids, err := d.source.RecordIDs(sweep.Shape, sweep.Kind == model.DeletedRecords, sweep.After, limit)
	d.note(err)
	keys := keysOf(sweep.Subscriber, ids)
	d.takeUp(keys)
	for _, key := range keys {
		d.dropUnseenTrails(key)
	}
	if len(ids) > 0 {
		sweep.After = ids[len(ids)-1]
		d.queue(sweep)
	}
	return len(ids)
}

// dropUnseenTrails forgets the fields that a subscriber has stopped seeing. Their trails would go out of date.
func (d *Desk) dropUnseenTrails(key model.FeedKey) {
	feed := d.world.Feed(key)
	s := d.plan.of(key.Subscriber, feed.Shape)
	if s == nil || len(feed.Trails) == 0 {
		return
	}
	seen := map[config.FieldID]bool{}
	for field := range s.sight.Fields() {
		seen[field.ID] = true
	}
	for _, w := range s.ways {
		for _, field := range w.reads {
			seen[field.ID] = true
		}
	}
	isUnseen := func(trail model.Trail) bool { return !seen[trail.Field] }
	for id, trails := range feed.Trails {
		if slices.ContainsFunc(trails, isUnseen) {
			d.world.EditFeed(key).Trails[id] = slices.DeleteFunc(trails, isUnseen)
		}
	}
}

func keysOf(subscriber config.IntegrationID, ids []model.RecordID) []model.FeedKey {
	return xslices.Map(ids, func(id model.RecordID) model.FeedKey { return model.FeedKey{Subscriber: subscriber, Record: id} })
}

// sweepTwins needs no cursor, since a feed that is looked at stops being withheld by these.
func (d *Desk) sweepTwins(sweep model.Sweep, limit int) int {
	keys, err := d.source.WithheldFeeds(keysOf(sweep.Subscriber, sweep.Targets), limit)
	d.note(err)
	fitting, err := d.source.Portion(xslices.Map(keys, func(key model.FeedKey) model.RecordID { return key.Record }))
	d.note(err)
	d.takeUp(keys[:len(fitting)])
	if len(keys) == limit || len(fitting) < len(keys) {
		d.queue(sweep)
	}
	return len(fitting)
}

// sweepReferrers goes back along the way: over one reference, or out of parts, however deep they lie.
func (d *Desk) sweepReferrers(sweep model.Sweep, limit int) int {
	rest := sweep.Way
	for len(rest) > 0 && d.plan.Config.Catalog.IsOwned(rest[len(rest)-1]) {
		rest = rest[:len(rest)-1]
	}
	var sources []model.RecordID
	if len(rest) < len(sweep.Way) {
		count := min(limit, len(sweep.Targets))
		sources = d.recordsAround(sweep.Targets[:count])
		d.queueFor(sweep.Targets[count:], sweep)
	} else {
		sources, rest = d.nextSources(sweep, limit), rest[:len(rest)-1]
	}
	if len(rest) == 0 {
		keys := keysOf(sweep.Subscriber, xslices.SortedSet(slices.Clone(sources)))
		d.takeUp(keys)
		if sweep.Kind == model.MisledReferrers && d.world.Err() == nil {
			d.oweAgain(keys)
		}
	} else {
		sweep.Way, sweep.After = rest, 0
		d.queueFor(sources, sweep)
	}
	return len(sources)
}

// oweAgain has those records sent once more that the subscriber was handed and may still have.
func (d *Desk) oweAgain(keys []model.FeedKey) {
	for _, key := range keys {
		feed, record := d.world.Feed(key), d.world.Record(key.Record)
		if feed.LastHanded != 0 && !record.IsDeleted && (feed.Out != nil || record.IsHeldBy(key.Subscriber)) {
			d.world.EditFeed(key).IsOwed = true
		}
	}
}

// recordsAround returns the outermost owner of each part.
func (d *Desk) recordsAround(parts []model.RecordID) (records []model.RecordID) {
	for ids := parts; len(ids) > 0; {
		d.world.LoadRecords(ids)
		var owners []model.RecordID
		for _, id := range ids {
			switch record := d.world.Record(id); {
			case record == nil:
			case record.Owner == 0:
				records = append(records, id)
			default:
				owners = append(owners, record.Owner)
			}
		}
		ids = owners
	}
	return records
}

// nextSources returns a page of the records that refer to the targets, and queues the rest.
func (d *Desk) nextSources(sweep model.Sweep, limit int) []model.RecordID {
	targets := sweep.Targets
	if sweep.After != 0 {
		targets = targets[:1]
	}
	links, err := d.source.AgreedLinks(targets, sweep.Way[len(sweep.Way)-1], sweep.After, limit)
	d.note(err)
	sources, err := d.source.Portion(xslices.Map(links, func(link model.Link) model.RecordID { return link.Source }))
	d.note(err)
	done := len(targets)
	if sweep.After = 0; len(links) == limit || len(sources) < len(links) {
		last := links[len(sources)-1]
		done, sweep.After = slices.Index(targets, last.Target), last.Source
	}
	if sweep.Targets = sweep.Targets[done:]; len(sweep.Targets) > 0 {
		d.queue(sweep)
	}
	return sources
}
