package decide

import (
	"hash/maphash"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// Many systems give an order's lines in whatever order their database has them. Counted as a change of
// the list, that would delete the line which another system has just added. So a new order changes nothing else.

// isReordered reports whether two lists have the same parts or records in different orders.
func isReordered(a, b value.Value) bool {
	if a.Type() != value.Ref || b.Type() != value.Ref || a == b || len(a.Stored()) != len(b.Stored()) {
		return false
	}
	sorted := func(list value.Value) []model.RecordID {
		return slices.Sorted(slices.Values(value.Targets[model.RecordID](list)))
	}
	return slices.Equal(sorted(a), sorted(b))
}

// onlyReordersOwn reports whether a list repeats its sender's own claim but for the order. It then counts from when that did.
func onlyReordersOwn(own *model.Claim, saying model.Saying) bool {
	return own.Counts() && saying.Tone != model.Edit && isReordered(own.Value, saying.Value)
}

// onlyReordersAgreed reports whether a subscriber's change may be an echo in its own order. It wins, but must not outdate an edit that is on its way.
func onlyReordersAgreed(cell *model.Cell, saying model.Saying) bool {
	return saying.Tone == model.Edit && isReordered(cell.Agreed.Value, saying.Value)
}

// reordersOutdated reports whether a subscriber says, in another order, a list on its trail that has other entries by now. That is an echo.
func reordersOutdated(had, said, agreed value.Value) bool {
	return isReordered(had, said) && agreed != said && !isReordered(agreed, said)
}

// arranged returns parts in the order of the entries that say the same, or nil. ownClaims is as in hasContent.
func (d *decision) arranged(parts []model.RecordID, entries []*object, ownClaims bool) []model.RecordID {
	if len(parts) == len(entries) && len(parts) > 1 {
		parts = d.likeliestOrder(parts, entries, ownClaims)
	}
	if !d.hasContent(parts, entries, ownClaims) {
		return nil
	}
	return parts
}

// likeliestOrder pairs parts and entries by a hash of their plain values. If any is left over, the order stays.
func (d *decision) likeliestOrder(parts []model.RecordID, entries []*object, ownClaims bool) []model.RecordID {
	first, seed := entries[0], maphash.MakeSeed()
	sight, _ := d.ownSight(first)
	fields := slices.DeleteFunc(slices.Clone(first.shape().Fields), func(field *config.Field) bool { return field.IsOwned || sight.Hides(field) })
	hashOf := func(valueOf func(*config.Field) value.Value) (hash uint64) {
		for _, field := range fields {
			for _, item := range valueOf(field).Items() {
				hash = maphash.Comparable(seed, [3]uint64{hash, uint64(field.ID), maphash.String(seed, item.Canonical())})
			}
		}
		return hash
	}
	d.LoadRecords(parts)
	alike := make(map[uint64][]model.RecordID, len(parts))
	for _, id := range parts {
		hash := hashOf(func(field *config.Field) value.Value { return d.storedFor(first, d.Record(id), field, ownClaims) })
		alike[hash] = append(alike[hash], id)
	}
	arranged := make([]model.RecordID, len(entries))
	for i, o := range entries {
		hash := hashOf(func(field *config.Field) (said value.Value) {
			if p := o.property(field); p != nil && !p.isIgnored() {
				said, _ = d.valueOf(p)
			}
			return said
		})
		if len(alike[hash]) == 0 {
			return parts
		}
		arranged[i], alike[hash] = alike[hash][0], alike[hash][1:]
	}
	return arranged
}
