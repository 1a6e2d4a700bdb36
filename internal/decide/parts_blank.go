package decide

import (
	"slices"

	"github.com/skephub/skep/internal/model"
)

// isMostlyBlank reports whether a single part may be how its sender writes that it has none. A few blanks only clear those fields.
func (o *object) isMostlyBlank() bool {
	return o.isSinglePart() && o.node.Field.Authority.RejectEmptyValues &&
		o.hiveID == "" && len(o.identities) == 0 && o.presence == model.PresenceUnsaid && !o.isFlawed &&
		len(o.properties)-o.filledCount() > max(1, len(o.shape().Fields)/2)
}

func (o *object) filledCount() (count int) {
	for i := range o.properties {
		if !o.properties[i].isBlank() {
			count++
		}
	}
	return count
}

// isBlankForm reports whether a single part is an empty value.
func (o *object) isBlankForm() bool { return o.isMostlyBlank() && o.filledCount() == 0 }

// isUnfilledForm reports whether a blank form with one value, such as a preselected country, would wipe what other systems know.
// A sender may clear its own values that way, unless that one value is no news and others have given those too.
func (d *decision) isUnfilledForm(o *object, part *model.Record) bool {
	if !o.isMostlyBlank() || o.filledCount() != 1 {
		return false
	}
	var wipes, wipesOwn, wipesShared, hasNews bool
	for _, p := range o.properties {
		if len(p.targets) > 0 && p.field.IsOwned || slices.Contains(p.field.Authority.Sources, d.sender.ID) {
			return false
		}
		own := d.storedFor(o, part, p.field, true)
		if !p.isBlank() {
			hasNews = !d.saysValue(o, &p, own, true)
			continue
		}
		isHidden := !d.isNew(part) && !d.maySee(o, p.field) // The verdict must not tell whether such a field has a value.
		hasValue := !part.Value(p.field.ID).IsBlank()
		wipes, wipesOwn = wipes || isHidden || hasValue, wipesOwn || !own.IsBlank()
		wipesShared = wipesShared || isHidden || hasValue && d.isGivenByOthers(part.Cell(p.field.ID))
	}
	wipesOnlyOthers, wipesForNothing := wipes && !wipesOwn, wipesShared && !hasNews
	return wipesOnlyOthers || wipesForNothing
}

func (d *decision) isGivenByOthers(cell *model.Cell) bool {
	return slices.ContainsFunc(cell.Claims, func(claim model.Claim) bool {
		return claim.Sender != d.sender.ID && claim.Counts() && claim.Value.Equal(cell.Agreed.Value)
	})
}
