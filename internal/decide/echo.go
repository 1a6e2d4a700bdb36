package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// hearing is what a subscriber's trails make of one value that it says.
type hearing struct {
	record *model.Record
	said   value.Value
	time   model.Instant
	// copyHome is that of the copy which speaks, if the sender has others. Otherwise it is model.NoHome.
	copyHome model.RecordID
	// isLate is set if the sender has said something newer, so that this is not what it has.
	isLate bool
	// isChoice is set if it is meant although it is on a trail: it settles which of two copies was right, or belongs to a new address.
	isChoice bool
	// isCarried is set if only its new address makes it count.
	isCarried bool
	// isRowInOwnOrder is set if a row has the agreed list but for the order. An export sorts as it does, so a correction is in vain.
	isRowInOwnOrder bool
	trails          []heardTrail
}

// heardTrail is one trail of the field. A field that shows through references has one in each referrer's feed.
type heardTrail struct {
	model.Trail
	feed     model.FeedKey
	isKept   bool
	likeness model.Likeness
}

// hear sets a value against the trails in the feeds of the object and of those around it.
func (d *decision) hear(o *object, field *config.Field, said value.Value, statement *model.Statement) hearing {
	h := hearing{record: d.matches[o.index].record, said: said, time: statement.Time}
	isOwnFeed := true
	for root := o; root != nil; root = root.parent {
		if root.isPart() {
			continue
		}
		if key, ok := d.feedOf(root); ok && d.sightOn(o, root).Has(field) {
			if trail := d.compare(key, h.record, field, said, statement.CopyHome, echoTime(d.sender, statement)); isOwnFeed || trail.isKept {
				h.trails = append(h.trails, trail)
			}
		}
		isOwnFeed = false
	}
	if len(h.trails) > 0 && d.hasOtherCopies(o, statement.CopyHome) {
		h.copyHome = statement.CopyHome
	}
	if cell := h.record.Cell(field.ID); cell != nil {
		h.isLate = isLate(field, statement, cell.ClaimOf(d.sender.ID))
	}
	return h
}

// feedOf returns the sender's feed of an object's record, if that can have trails.
func (d *decision) feedOf(o *object) (model.FeedKey, bool) {
	record := d.matches[o.index].record
	if record == nil || d.isNew(record) || !isSubscribed(d.sender, o.shape()) {
		return model.FeedKey{}, false
	}
	return model.FeedKey{Subscriber: d.sender.ID, Record: record.ID}, true
}

// trailOf returns a field's trail in the sender's feed of an object's outermost record. It is empty if there is no such feed.
func (d *decision) trailOf(o *object, record *model.Record, field *config.Field) []model.TrailEntry {
	key, isFollowed := d.feedOf(o.outermost())
	if !isFollowed {
		return nil
	}
	trail, _ := d.Feed(key).Trail(record, field.ID)
	return trail.Entries
}

// echoTime is when a statement is taken to have been made in telling an echo from a change.
func echoTime(sender *config.Integration, statement *model.Statement) model.Instant {
	if statement.IsStamped {
		return statement.Time
	}
	return statement.Time.Add(-sender.EchoWindow)
}

// compare takes the home of the copy that speaks, or model.NoHome.
func (w *World) compare(key model.FeedKey, record *model.Record, field *config.Field, said value.Value, home model.RecordID, at model.Instant) heardTrail {
	trail, isKept := w.Feed(key).Trail(record, field.ID)
	agreed := record.Value(field.ID)
	isSaid := func(entry value.Value) bool { return w.isSame(entry, said) || reordersOutdated(entry, said, agreed) }
	return heardTrail{Trail: trail, feed: key, isKept: isKept, likeness: trail.CompareInCopy(home, isSaid, at)}
}

// isSame compares a value on a trail with one that is said. Either may date from before a merge.
func (w *World) isSame(had, said value.Value) bool {
	if had == said || said.Type() != value.Ref {
		return had.EqualOnceRetyped(said)
	}
	return slices.EqualFunc(value.Targets[model.RecordID](had), value.Targets[model.RecordID](said),
		func(x, y model.RecordID) bool { return x == y || w.Survivor(x) == w.Survivor(y) })
}

func (h *hearing) isEcho() bool {
	return slices.ContainsFunc(h.trails, func(trail heardTrail) bool { return trail.likeness != model.RealChange })
}

// reclaim takes two kinds of seeming echo for changes: a choice, and an own word that was undone or READ_ONLY.
func (h *hearing) reclaim() {
	for i, trail := range h.trails {
		if h.isChoice || trail.IsUnclaimed && trail.likeness == model.EchoOfEnd {
			h.trails[i].likeness = model.RealChange
		}
	}
}

// moveTrails brings the trails up to date once the value has its verdict.
func (s *step) moveTrails(h *hearing, verdict model.Verdict) {
	for _, trail := range h.trails {
		isAgreed := h.said.Equal(h.record.Value(trail.Field))
		switch {
		case trail.likeness == model.EchoOfEnd:
			if !trail.IsDoubted || !isAgreed || s.Feed(trail.feed).State != model.Drifted {
				continue
			}
			trail.IsDoubted = false // It has come round by itself.
		case trail.likeness == model.RealChange && h.isEcho():
			continue // It is another trail's echo.
		case h.isRowInOwnOrder && verdict == model.Echo:
			continue
		case trail.likeness == model.EchoOfEarlier || h.isLate || verdict == model.Echo:
			trail.IsDoubted = true
		default:
			if h.copyHome != model.NoHome {
				trail.RestartInCopy(h.copyHome, h.said, h.time)
			} else {
				trail.Restart(h.said, h.time)
			}
			trail.IsDoubted, trail.IsUnclaimed = trail.IsDoubted || !isAgreed, verdict == model.ReadOnly && !isAgreed
			if !trail.isKept && !trail.IsDoubted && verdict != model.ReadOnly && h.copyHome == model.NoHome {
				continue // Its own claim says as much.
			}
		}
		s.keepTrail(trail.feed, h.record.ID, trail.Trail)
	}
	s.noteNamed(h)
}

// noteNamed spares a subscriber the news of an ID that it has just given a reference itself.
func (s *step) noteNamed(h *hearing) {
	for _, trail := range h.trails {
		unnamed := s.Feed(trail.feed).Unnamed
		if len(unnamed) == 0 {
			continue
		}
		for _, id := range value.Targets[model.RecordID](h.said) {
			if s.touched[id] != nil && len(s.Record(id).ExternalIDs(trail.feed.Subscriber)) > 0 && slices.Contains(unnamed, id) {
				feed := s.editFeed(trail.feed)
				feed.Unnamed = slices.DeleteFunc(feed.Unnamed, func(other model.RecordID) bool { return other == id })
			}
		}
	}
}
