package deliver

import (
	"maps"
	"slices"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/view"
	"github.com/skephub/skep/internal/xslices"
)

// Handed is a delivery as its subscriber gets it.
type Handed struct {
	ID      ID
	Action  model.Action
	Record  model.RecordID // 0 for the notice of a message that was not accepted
	Version int            // 0 for a notice
	Payload string
}

// HandedOf returns the delivery that a feed has out.
func HandedOf(feed *model.Feed) Handed {
	out := feed.Out
	return Handed{ID: ID{feed.FeedKey, out.HandedAt}, Action: out.Action, Record: out.Record, Version: out.Version, Payload: out.Payload}
}

// Room is how much more a claim takes. A delivery always fits while any room is left.
type Room struct{ Count, Bytes int }

// IsLeft reports whether another delivery fits.
func (r *Room) IsLeft() bool { return r.Count > 0 && r.Bytes > 0 }

// HandOut leases the deliveries of feeds whose time has come, as far as there is room and they turn out to be due.
func (d *Desk) HandOut(keys []model.FeedKey, lease time.Duration, room *Room) (handed []Handed) {
	messages := d.loadMessages(keys)
	leaseEnd := d.world.Clock.Add(lease)
	for _, key := range keys {
		if !room.IsLeft() {
			break
		}
		feed := d.world.Feed(key)
		if feed.State == model.Out {
			d.fail(feed, Failure{Reason: "The lease ended without an answer.", Kind: Unanswered})
		}
		if feed.State == model.Parked || !d.prepare(feed, messages[key.Message]) {
			continue
		}
		d.world.EditFeed(key)
		out := feed.Out
		feed.State, feed.DueAt, out.LeasedAt = model.Out, leaseEnd, d.world.Tick()
		if out.Attempts++; out.Action == model.Create && out.MayExistSince == 0 {
			out.MayExistSince = out.LeasedAt
		}
		handed = append(handed, HandedOf(feed))
		room.Count, room.Bytes = room.Count-1, room.Bytes-len(out.Payload)
	}
	return handed
}

// prepare reports whether the feed has a delivery out now, with its payload.
func (d *Desk) prepare(feed *model.Feed, message *model.Message) bool {
	if feed.Record == 0 {
		return d.prepareNotice(feed, message)
	}
	next, record := d.review(feed.FeedKey), d.world.Record(feed.Record)
	if feed.Out == nil {
		if next.state != model.Due {
			return false
		}
		d.begin(feed, record, next)
	}
	if feed.Out.Payload == "" {
		d.write(d.plan.of(feed.Subscriber, record.Shape), d.world.EditFeed(feed.FeedKey), record)
	}
	return true
}

func (d *Desk) begin(feed *model.Feed, record *model.Record, next standing) {
	d.world.EditFeed(feed.FeedKey)
	feed.Out = &model.Delivery{Action: next.action, Record: record.ID, HandedAt: d.world.Tick()}
	feed.IsOwed = false
	switch next.action {
	case model.Create:
		feed.Trails, feed.Absorbed = nil, nil
	case model.Delete:
		feed.IsToldDeleted, feed.Absorbed = true, nil
	case model.Merge:
		feed.Out.Absorbed = d.nextAbsorbed(feed)
	}
	if next.isCorrection {
		if feed.CorrectedVersion != record.Version {
			feed.CorrectedVersion, feed.Corrections = record.Version, 0
		}
		feed.Corrections++
	}
}

// write gives a delivery the record's present state, and puts that on the trails.
func (d *Desk) write(s *subscription, feed *model.Feed, record *model.Record) {
	h := handing{
		feed: feed, find: d.world.Record, recent: d.world.Clock.Add(-s.subscriber.EchoWindow),
		trails: make(map[model.RecordID][]model.Trail, len(feed.Trails)+1),
	}
	wasQuoting := feed.QuotesOthers
	feed.Unnamed, feed.QuotesOthers, feed.Out.NewParts = nil, false, nil
	d.walk(sighting{Record: record, sight: s.sight}, h.add)
	h.keepNamed(wasQuoting)
	feed.Trails, feed.Unnamed, feed.LastHanded = h.trails, xslices.SortedSet(feed.Unnamed), feed.Out.HandedAt

	find := func(id model.RecordID) *model.Record {
		if emptied := h.emptied[id]; emptied != nil {
			return emptied
		}
		return d.world.Record(id)
	}
	shown := find(record.ID)
	if record.IsErased {
		shown = underErasedIDs(feed)
	}
	writer := view.Writer{Config: d.plan.Config, HiveIDs: d.world.HiveIDs, Find: find}
	feed.Out.Payload, feed.Out.Version = string(writer.Delivery(shown, s.subscriber, feed.Out.Absorbed)), record.Version
}

// handing builds a feed's next trails.
type handing struct {
	feed   *model.Feed
	find   func(model.RecordID) *model.Record
	recent model.Instant
	trails map[model.RecordID][]model.Trail
	// emptied has copies of the records that lack a field that the subscriber was once handed, with that field cleared.
	emptied map[model.RecordID]*model.Record
}

func (h *handing) add(at sighting) {
	feed := h.feed
	switch {
	case at.isReferred && len(at.ExternalIDs(feed.Subscriber)) == 0:
		feed.Unnamed = append(feed.Unnamed, at.ID)
	case at.Owner != 0 && !at.isForeign && !feed.WasHanded(at.ID):
		feed.Out.NewParts = append(feed.Out.NewParts, at.ID)
	}
	trails := h.trails[at.ID]
	earlier := trails // A record can stand in a view more than once.
	for field := range at.sight.Fields() {
		if slices.ContainsFunc(earlier, func(trail model.Trail) bool { return trail.Field == field.ID }) {
			continue
		}
		trail, isKept := feed.Trail(at.Record, field.ID)
		if isInView(at.Record, &trail) {
			if cell := at.Cell(field.ID); cell == nil || !cell.IsSet() {
				h.empty(at.Record, field.ID)
			} else if field.IsSinglePart() {
				h.emptyLeftOver(at, field, trail.End().Value)
			}
			trail.Hand(at.Value(field.ID), feed.Record, h.recent)
		} else if !isKept {
			continue
		}
		trails, feed.QuotesOthers = append(trails, trail), feed.QuotesOthers || at.isForeign
	}
	if len(trails) > 0 {
		h.trails[at.ID] = trails
	}
}

// emptyLeftOver clears what the subscriber has only of a replaced single part. A system that keeps the address in its customer's columns would mix the two.
func (h *handing) emptyLeftOver(owner sighting, field *config.Field, had value.Value) {
	old, now := value.Targets[model.RecordID](had), owner.Targets(field.ID)
	if len(old) != 1 || len(now) != 1 || old[0] == now[0] {
		return
	}
	replaced, part := h.find(old[0]), h.find(now[0])
	for inner := range owner.sight.Into(field).Fields() {
		if trail, _ := h.feed.Trail(replaced, inner.ID); !trail.End().Value.IsNull() && part.Value(inner.ID).IsNull() {
			h.empty(part, inner.ID)
		}
	}
}

func (h *handing) empty(record *model.Record, field config.FieldID) {
	if h.emptied == nil {
		h.emptied = map[model.RecordID]*model.Record{}
	}
	if h.emptied[record.ID] == nil {
		h.emptied[record.ID] = record.Clone()
	}
	emptied := h.emptied[record.ID]
	emptied.Cells = slices.DeleteFunc(emptied.Cells, func(cell model.Cell) bool { return cell.Field == field })
	emptied.Cells = append(emptied.Cells, model.Cell{Field: field, Agreed: model.Claim{Sender: h.feed.Subscriber}})
}

// keepNamed keeps the trails of what has left the view, for as long as a late echo can still name it.
func (h *handing) keepNamed(wasQuoting bool) {
	if len(h.feed.Trails) <= 1 {
		return
	}
	left := map[model.RecordID][]model.Trail{}
	for _, trails := range h.trails {
		for _, trail := range trails {
			for _, entry := range trail.Entries {
				for _, id := range value.Targets[model.RecordID](entry.Value) {
					if h.trails[id] == nil && h.feed.Trails[id] != nil {
						left[id] = h.feed.Trails[id]
					}
				}
			}
		}
	}
	maps.Copy(h.trails, left)
	h.feed.QuotesOthers = h.feed.QuotesOthers || wasQuoting && len(left) > 0
}
