package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/model"
)

// A single part, such as an address, is judged field by field, but is meant as one value. These are the two
// places where that shows. Both go by what its sender says alone, so the order between senders plays no part.

// isBlankForm reports whether a single part is how its sender writes that it has none: most of its fields, and all of them blank.
// A few blanks only clear those fields.
func (o *object) isBlankForm() bool {
	hasValue := func(p property) bool { return len(p.targets) > 0 || !p.value.IsBlank() }
	return o.isSinglePart() && len(o.properties) > max(1, len(o.shape().Fields)/2) && !slices.ContainsFunc(o.properties, hasValue) &&
		o.hiveID == "" && len(o.identities) == 0 && o.presence == model.PresenceUnsaid && !o.isFlawed
}

// isNewAsWhole reports whether a single part replaces several of its sender's values at once, as a move does.
// The fields that happen to stay then count as changed too, or a move from Aachen to Munich could end in another system's Austria.
func (d *decision) isNewAsWhole(o *object, part *model.Record, statement *model.Statement) bool {
	if !o.isSinglePart() {
		return false
	}
	replaced := 0
	for i := range o.properties {
		p := &o.properties[i]
		last := cmp.Or(part.Cell(p.field.ID), &model.Cell{}).ClaimOfCopy(d.sender.ID, statement.CopyHome)
		if last == nil || last.Value.IsBlank() || p.field.IsOwned || isLate(p.field, statement, last) {
			continue
		}
		if said, ok := d.valueOf(p); ok && !said.IsBlank() && !said.Equal(last.Value) {
			replaced++
		}
	}
	return replaced > 1
}
