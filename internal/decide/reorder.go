package decide

import (
	"slices"
	"strconv"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/view"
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
	return own.Counts() && !saying.Tone.IsEdit() && isReordered(own.Value, saying.Value)
}

// onlyReordersAgreed reports whether a subscriber's change may be an echo in its own order. It wins, but must not outdate an edit that is on its way.
func onlyReordersAgreed(cell *model.Cell, saying model.Saying) bool {
	return saying.Tone.IsEdit() && isReordered(cell.Agreed.Value, saying.Value)
}

// reordersOutdated reports whether a subscriber says, in another order, a list on its trail that has other entries by now. That is an echo.
func reordersOutdated(had, said, agreed value.Value) bool {
	return isReordered(had, said) && agreed != said && !isReordered(agreed, said)
}

// arranged returns parts in the order of the entries that say the same, or nil. ownClaims is as in hasContent.
func (d *decision) arranged(parts []model.RecordID, entries []*object, ownClaims bool) []model.RecordID {
	if len(parts) == len(entries) && len(parts) > 1 {
		// The order is mostly the same. With inner parts, a second try at each depth would take exponential time.
		isFlat := !slices.ContainsFunc(entries[0].shape().Fields, func(field *config.Field) bool { return field.IsOwned })
		if isFlat && d.hasContent(parts, entries, ownClaims) {
			return parts
		}
		parts = d.likeliestOrder(parts, entries, ownClaims)
	}
	if !d.hasContent(parts, entries, ownClaims) {
		return nil
	}
	return parts
}

// likeliestOrder pairs parts and entries by their tokens. If any is left over, the order stays.
func (d *decision) likeliestOrder(parts []model.RecordID, entries []*object, ownClaims bool) []model.RecordID {
	sight, _ := d.ownSight(entries[0])
	d.LoadRecords(parts)
	alike := make(map[model.Token][]model.RecordID, len(parts))
	for _, id := range parts {
		token := d.tokenOfPart(d.Record(id), entries[0], sight, ownClaims)
		alike[token] = append(alike[token], id)
	}
	arranged := make([]model.RecordID, len(entries))
	for i, o := range entries {
		token := d.tokenOfEntry(o, sight)
		if len(alike[token]) == 0 {
			return parts
		}
		arranged[i], alike[token] = alike[token][0], alike[token][1:]
	}
	return arranged
}

// tokenOfPart is the same as tokenOfEntry for equal content. It is a sum, so the order of inner parts does not count.
// at is any object of the same outermost one.
func (d *decision) tokenOfPart(part *model.Record, at *object, sight view.Sight, ownClaims bool) (sum model.Token) {
	for _, cell := range part.Cells {
		switch field := d.Config.FieldByID(cell.Field); {
		case field == nil || sight.Hides(field):
		case field.IsOwned:
			for _, inner := range d.survivors(value.Targets[model.RecordID](d.storedFor(at, part, field, ownClaims))) {
				sum += tokenUnder(field, d.tokenOfPart(inner, at, sight.Into(field), ownClaims))
			}
		default:
			sum += tokenOfField(field, d.storedFor(at, part, field, ownClaims))
		}
	}
	return sum
}

func (d *decision) tokenOfEntry(o *object, sight view.Sight) (sum model.Token) {
	for i := range o.properties {
		switch p := &o.properties[i]; {
		case p.isIgnored() || sight.Hides(p.field):
		case p.field.IsOwned:
			for _, inner := range p.targets {
				sum += tokenUnder(p.field, d.tokenOfEntry(inner, sight.Into(p.field)))
			}
		default:
			said, _ := d.valueOf(p)
			sum += tokenOfField(p.field, said)
		}
	}
	return sum
}

// tokenOfField is 0 for null, which stands for an absent field too.
func tokenOfField(field *config.Field, v value.Value) model.Token {
	if v.IsNull() {
		return 0
	}
	return tokenUnder(field, model.TokenOfValue(v))
}

func tokenUnder(field *config.Field, content model.Token) model.Token {
	return model.TokenOf(strconv.Itoa(int(field.ID)) + " " + strconv.FormatInt(int64(content), 36))
}
