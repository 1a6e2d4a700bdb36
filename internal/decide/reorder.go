package decide

import (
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

// arranged returns parts in the order of the entries that say the same, or nil. ownClaims is as in hasContent.
func (d *decision) arranged(parts []model.RecordID, entries []*object, ownClaims bool) []model.RecordID {
	if d.hasContent(parts, entries, ownClaims) {
		return parts
	}
	if len(parts) != len(entries) || len(parts) < 2 {
		return nil
	}
	first := entries[0]
	sight, _ := d.ownSight(first)
	tokenOf := func(valueOf func(*config.Field) value.Value) (sum model.Token) {
		for _, field := range first.shape().Fields {
			if !field.IsOwned && !sight.Hides(field) {
				sum = 31*sum + rowToken(valueOf(field))
			}
		}
		return sum
	}
	alike := map[model.Token][]model.RecordID{}
	for _, id := range parts {
		token := tokenOf(func(field *config.Field) value.Value { return d.storedFor(first, d.Record(id), field, ownClaims) })
		alike[token] = append(alike[token], id)
	}
	arranged := make([]model.RecordID, len(entries))
	for i, o := range entries {
		token := tokenOf(func(field *config.Field) (said value.Value) {
			if p := o.property(field); p != nil && !p.isIgnored() {
				said, _ = d.valueOf(p)
			}
			return said
		})
		if len(alike[token]) == 0 {
			return nil
		}
		arranged[i], alike[token] = alike[token][0], alike[token][1:]
	}
	if !d.hasContent(arranged, entries, ownClaims) {
		return nil
	}
	return arranged
}
