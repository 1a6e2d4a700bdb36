package model

import (
	"slices"

	"github.com/skephub/skep/internal/value"
)

// After a merge, a subscriber can have several copies of a record, but has one trail. A change in one of them
// leaves the others as they were, and their repeats would pass for changes back.

// NoHome stands for a copy's home where no one copy is meant.
const NoHome RecordID = 0

// CopyValue is a value that a copy may have, by its home. With NoHome, it is of the copies that have made no change.
type CopyValue struct {
	Home  RecordID
	Value value.Value
	// HasCrossed is set if it was on its way during a change. It may have overwritten that, so any copy can have it.
	HasCrossed bool
}

// RestartInCopy is Restart for a change in one of several copies.
func (t *Trail) RestartInCopy(home RecordID, change value.Value, at Instant) {
	var inCopies []CopyValue
	if !t.hasOverwrittenCopies(at) {
		inCopies = slices.Clone(t.InCopies)
	}
	hadChange := len(inCopies) > 0
	for _, had := range t.Echoable(at) {
		isChange := hadChange && had == t.Entries[0].Value // That is in one copy only.
		if left := (CopyValue{Value: had, HasCrossed: hadChange}); !isChange && !slices.Contains(inCopies, left) {
			inCopies = append(inCopies, left)
		}
	}
	t.Restart(change, at)
	t.InCopies = append(slices.DeleteFunc(inCopies, func(known CopyValue) bool { return known.Home == home }), CopyValue{Home: home, Value: change})
}

// CompareInCopy is Compare for the copy with this home, which may still have a value that the trail has left.
func (t *Trail) CompareInCopy(home RecordID, isSaid func(value.Value) bool, at Instant) Likeness {
	likeness := t.Compare(isSaid, at)
	if likeness == RealChange && t.isInCopy(home, isSaid, at) {
		return EchoOfEarlier
	}
	return likeness
}

// isInCopy reports whether a copy may still have had a value at some time, although the trail has moved on. isSaid recognises it.
func (t *Trail) isInCopy(home RecordID, isSaid func(value.Value) bool, at Instant) bool {
	if len(t.InCopies) == 0 || home == NoHome || t.hasOverwrittenCopies(at) {
		return false
	}
	if !slices.ContainsFunc(t.InCopies, func(known CopyValue) bool { return known.Home == home }) {
		home = NoHome
	}
	return slices.ContainsFunc(t.InCopies, func(known CopyValue) bool { return (known.Home == home || known.HasCrossed) && isSaid(known.Value) })
}

// hasOverwrittenCopies reports whether a delivery had arrived by some time, after the change that starts the trail.
func (t *Trail) hasOverwrittenCopies(at Instant) bool {
	for i, entry := range t.Entries {
		arrived := entry.FirstAcknowledged
		if i == 0 {
			arrived = entry.Acknowledged // Its FirstAcknowledged is of another delivery.
		}
		if !entry.IsCrossed && arrived != 0 && arrived <= at {
			return true
		}
	}
	return false
}
