package deliver

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// Source is what a Desk reads beside its World. It does not know that World's changes.
type Source interface {
	RecordIDs(shape config.ShapeID, isDeleted bool, after model.RecordID, limit int) ([]model.RecordID, error)
	// Portion returns the first of the records, as many as can be loaded together, and at least one.
	Portion(ids []model.RecordID) ([]model.RecordID, error)
	// AgreedLinks returns a field's links to the targets from sources past after, by target and then by source.
	AgreedLinks(targets []model.RecordID, field config.FieldID, after model.RecordID, limit int) ([]model.Link, error)
	// LastVersions returns the latest revisions that raised a record's version, oldest first.
	LastVersions(id model.RecordID, count int) ([]*model.Revision, error)
	// LastUnansweredCreate returns the latest CREATE that the subscriber may have acted on since a moment or earlier, or nil.
	LastUnansweredCreate(subscriber config.IntegrationID, shape config.ShapeID, since model.Instant) (*model.Feed, error)
	WithheldFeeds(by []model.FeedKey, limit int) ([]model.FeedKey, error)
	MessagesWithoutPayloads(ids []model.MessageID) ([]*model.Message, error)
}

// Desk keeps the feeds in step with what happens in one World.
type Desk struct {
	world  *decide.World
	plan   *Plan
	source Source
	err    error

	pending []model.FeedKey // to be reviewed
	tokens  []model.Token
	sweeps  []model.Sweep
	// targets gathers records for the sweep of each way, and settled for that of each subscriber's twins.
	targets    map[*way][]model.RecordID
	settled    []model.FeedKey
	unanswered map[*subscription]*model.Feed
	inCycles   map[model.FeedKey]bool
	// Forgotten is an erased record whose IDs a feed has just dropped, or 0.
	Forgotten model.RecordID
}

// NewDesk returns a desk on a World that has the plan's configuration.
func NewDesk(world *decide.World, plan *Plan, source Source) *Desk {
	return &Desk{world: world, plan: plan, source: source}
}

// Close works out what the World's changes make due, and adds the feeds to them. It returns
// the sweeps that must follow once the changes are stored.
func (d *Desk) Close(changes *model.Changes) ([]model.Sweep, error) {
	if len(d.plan.byShape) > 0 {
		d.follow(changes)
	}
	d.reviewPending()
	changes.Feeds, changes.Tokens = d.world.ChangedFeeds(), append(changes.Tokens, d.tokens...)
	return d.gatherSweeps(), cmp.Or(d.err, d.world.Err())
}

func (d *Desk) note(err error) { d.err = cmp.Or(d.err, err) }

// follow notes the feeds that changed records bear on.
func (d *Desk) follow(changes *model.Changes) {
	fresh := freshRevisions{all: changes.Revisions}
	for _, record := range changes.Records {
		subscriptions := d.plan.byShape[record.Shape]
		for _, s := range subscriptions {
			d.pending = append(d.pending, s.key(record.ID))
		}
		// Whatever refers to a new record is new or changed itself.
		if before := d.world.Stored(record.ID); before != nil {
			d.followReferrers(before, record)
			if len(subscriptions) > 0 {
				d.watchLoop(before, record, &fresh)
			}
		}
	}
	d.followRepairs(changes.Revisions)
}

func (d *Desk) followReferrers(before, record *model.Record) {
	for _, w := range d.plan.leadingTo[record.Shape] {
		isChanged := func(field *config.Field) bool { return before.Value(field.ID) != record.Value(field.ID) }
		if w.isFiltered && before.Version != record.Version || slices.ContainsFunc(w.reads, isChanged) ||
			w.isShown && d.isRenamedOrFreed(w.subscriber.ID, before, record) {
			d.addTarget(w, record.ID)
		}
		if w.isShown && d.hasLostID(w.subscriber.ID, before, record) {
			d.queueFor([]model.RecordID{record.ID}, w.sweep(model.MisledReferrers))
		}
	}
}

// hasLostID reports whether one of a subscriber's IDs has left a record, so that its referrers there would stay wrong.
// If that was its only one, it must be another record's now, with no new one to come.
func (d *Desk) hasLostID(subscriber config.IntegrationID, before, record *model.Record) bool {
	had := before.ExternalIDs(subscriber)
	switch {
	case !record.LacksAnyOf(subscriber, had):
		return false
	case len(record.ExternalIDs(subscriber)) > 0:
		return true
	default:
		holder := d.world.Identified(model.Identity{Integration: subscriber, Shape: record.Shape, ExternalID: had[0]})
		return holder != nil && holder != record && record.MergedInto == 0 && !d.isAwaited(subscriber, record)
	}
}

// isRenamedOrFreed reports whether a change may give a subscriber's referrers an ID or take it, or end their wait.
func (d *Desk) isRenamedOrFreed(subscriber config.IntegrationID, before, record *model.Record) bool {
	return (len(before.ExternalIDs(subscriber)) == 0) != (len(record.ExternalIDs(subscriber)) == 0) ||
		d.isAwaited(subscriber, before) && !d.isAwaited(subscriber, record)
}

func (d *Desk) addTarget(w *way, id model.RecordID) {
	if d.targets == nil {
		d.targets = map[*way][]model.RecordID{}
	}
	d.targets[w] = append(d.targets[w], id)
}

// reviewPending reviews feeds until none calls for another.
func (d *Desk) reviewPending() {
	for len(d.pending) > 0 {
		keys := xslices.Distinct(d.pending) // A repair notes a record once for each of its parts.
		d.pending = nil
		d.Load(keys)
		for _, key := range keys {
			d.review(key)
		}
	}
}

// Load fetches feeds with their records and all that their views and filters reach, in one call for each step of a way.
// The other methods give the same result without it, at a call for each row.
func (d *Desk) Load(keys []model.FeedKey) {
	d.world.LoadFeeds(keys)
	ids := xslices.Map(keys, func(key model.FeedKey) model.RecordID { return key.Record })
	d.world.LoadRecords(ids)
	roots := map[*subscription][]model.RecordID{}
	for _, key := range keys {
		if record := d.world.Record(key.Record); record != nil {
			if s := d.plan.of(key.Subscriber, record.Shape); s != nil && len(s.ways) > 0 {
				roots[s] = append(roots[s], record.ID)
			}
		}
	}
	for s, ids := range roots {
		for _, w := range s.ways {
			d.loadAlong(ids, w.fields)
		}
	}
}

func (d *Desk) loadAlong(ids []model.RecordID, fields []*config.Field) {
	for _, field := range fields {
		var targets []model.RecordID
		for _, id := range ids {
			if record := d.world.Record(id); record != nil {
				targets = append(targets, record.Targets(field.ID)...)
			}
		}
		ids = xslices.SortedSet(targets)
		d.world.LoadRecords(ids)
	}
}
