package model

import (
	"cmp"
	"iter"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// A trail keeps its last entries, and older ones for as long as an echo without a timestamp can mean them.
const (
	usualTrailLength = 10
	longestTrail     = 200
)

// Trail is the last value that a subscriber gave a field itself, followed by the values handed to it since.
type Trail struct {
	Field   config.FieldID
	Entries []TrailEntry
	// IsDoubted is set if the subscriber must be sent the field even where the trail ends with the agreed value.
	IsDoubted bool
	// IsUnclaimed is set if the trail ends with a word of the subscriber's that does not count: it was undone, or READ_ONLY.
	IsUnclaimed bool
	// LastRow stands for the value that the subscriber's latest snapshot has echoed since its change, or is 0.
	// An echo leaves no claim, but this is what the next snapshot can repeat.
	LastRow Token
	// InCopies is set once one of several merged copies has made a change, and says what each has since.
	InCopies []CopyValue
}

// TrailEntry is one value on a trail. Deliveries that carry it one after another share the entry.
type TrailEntry struct {
	Value value.Value
	// The change that starts a trail was not handed, and keeps the trail's storedBeforeChange in FirstAcknowledged.
	FirstAcknowledged, Acknowledged Instant
	// OutWith is the record whose unsettled delivery carries the value. After a merge it may be an absorbed one.
	OutWith RecordID
	// IsCrossed is set if it was on its way while the subscriber made the change that starts the trail.
	IsCrossed bool
}

// WasHanded is false for a value that only the subscriber has said.
func (e *TrailEntry) WasHanded() bool { return e.OutWith != 0 || e.Acknowledged != 0 }

// Likeness is how a subscriber's value stands to its trail.
type Likeness uint8

// The likenesses, from the least to the most.
const (
	RealChange Likeness = iota
	EchoOfEarlier
	EchoOfEnd
)

// End returns the last entry. An empty trail ends with null.
func (t *Trail) End() *TrailEntry {
	if len(t.Entries) == 0 {
		return &TrailEntry{}
	}
	return &t.Entries[len(t.Entries)-1]
}

// Compare tells an echo from a change. isSaid recognises the value, which the subscriber had at this time.
func (t *Trail) Compare(isSaid func(value.Value) bool, at Instant) Likeness {
	for likeness, had := range t.Echoable(at) {
		if isSaid(had) {
			return likeness
		}
	}
	return RealChange
}

// Echoable yields the values that the subscriber may still have had at a time, the latest first, with what a repeat of each is.
func (t *Trail) Echoable(at Instant) iter.Seq2[Likeness, value.Value] {
	return func(yield func(Likeness, value.Value) bool) {
		likeness := EchoOfEnd
		for _, entry := range slices.Backward(t.Entries) {
			hasPutEarlierBehind := !entry.IsCrossed && entry.FirstAcknowledged != 0 && entry.FirstAcknowledged <= at
			if !yield(likeness, entry.Value) || hasPutEarlierBehind {
				return
			}
			likeness = EchoOfEarlier
		}
	}
}

// storedBeforeChange is when the subscriber last stored a handed value before the change that starts the trail, which must have one.
func (t *Trail) storedBeforeChange() *Instant { return &t.Entries[0].FirstAcknowledged }

// Restart begins a new trail with a real change. The values that crossed it stay, and cast doubt on it.
func (t *Trail) Restart(change value.Value, at Instant) {
	earlier := t.Entries
	t.Entries = []TrailEntry{{Value: change}}
	for _, entry := range earlier {
		if stored := t.storedBeforeChange(); entry.FirstAcknowledged <= at {
			*stored = max(*stored, min(entry.Acknowledged, at))
		}
		if entry.OutWith != 0 || entry.Acknowledged > at {
			entry.IsCrossed = true
			t.Entries = append(t.Entries, entry)
		}
	}
	t.IsDoubted, t.IsUnclaimed, t.LastRow, t.InCopies = len(t.Entries) > 1, false, 0, nil
}

// dropRepeats keeps a trail that is joined again and again from growing so long that it loses values. A later entry is echoable at least as long.
func (t *Trail) dropRepeats() {
	var kept []TrailEntry
	for i, entry := range t.Entries {
		isRepeat := func(later TrailEntry) bool {
			return later.Value == entry.Value && later.WasHanded() == entry.WasHanded()
		}
		if !entry.IsCrossed || entry.OutWith != 0 || !slices.ContainsFunc(t.Entries[i+1:], isRepeat) {
			kept = append(kept, entry)
		}
	}
	t.Entries = kept
}

// WasOverwritten reports whether the subscriber stored a handed value between a moment and the change that starts the trail.
func (t *Trail) WasOverwritten(after, changedAt Instant) bool {
	if len(t.Entries) == 0 {
		return false
	}
	stored := *t.storedBeforeChange()
	return after < stored && stored <= changedAt
}

// Hand adds a value that goes out with a record's delivery. An echo may still mean what was replaced after recent.
func (t *Trail) Hand(v value.Value, with RecordID, recent Instant) {
	if end := t.End(); len(t.Entries) == 0 || end.IsCrossed || !end.Value.Equal(v) {
		t.Entries = append(t.Entries, TrailEntry{Value: v})
	}
	if t.hasOverwrittenCopies(recent) {
		t.InCopies = nil
	}
	t.End().OutWith, t.IsDoubted, t.IsUnclaimed = with, false, false
	for len(t.Entries) > longestTrail || len(t.Entries) > usualTrailLength && t.Entries[1].FirstAcknowledged < recent {
		t.Entries = t.Entries[1:]
	}
}

// addStandIns keeps each list as it was too, since one with no identifiers is recognised by what its parts say.
func (t *Trail) addStandIns(standIns map[RecordID]RecordID) {
	var entries []TrailEntry
	for _, entry := range t.Entries {
		entries = append(entries, entry)
		listed := value.Targets[RecordID](entry.Value)
		if parts := xslices.Map(listed, func(id RecordID) RecordID { return cmp.Or(standIns[id], id) }); !slices.Equal(parts, listed) {
			entry.Value, entry.IsCrossed = value.Refs(parts, entry.Value.IsList()), true
			entries = append(entries, entry)
		}
	}
	t.Entries = entries
	t.dropRepeats()
}

func (t *Trail) acknowledge(with RecordID, at Instant) {
	for i := range t.Entries {
		if entry := &t.Entries[i]; entry.OutWith == with {
			entry.OutWith, entry.Acknowledged = 0, at
			if entry.FirstAcknowledged == 0 {
				entry.FirstAcknowledged = at
			}
		}
	}
}
