package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// A single part, such as an address, is judged field by field, but is meant as one value. These are the places where that shows.

// holdsForPart asks a question of a property. In a single part, a yes for any other counts too, so that an address is old or new as one.
func (o *object) holdsForPart(p *property, holds func(*property) bool) bool {
	return holds(p) || o.isSinglePart() && slices.ContainsFunc(o.properties, func(other property) bool { return !other.isIgnored() && holds(&other) })
}

// isNewAsWhole reports whether a single part replaces several of its sender's values at once, as a move does, or any if it is `whole`.
// The fields that happen to stay then count as changed too, or a move from Aachen to Munich could end in another system's Austria.
func (d *decision) isNewAsWhole(o *object, part *model.Record, statement *model.Statement, mayWrite func(*config.Field) bool) bool {
	if !o.isSinglePart() {
		return false
	}
	if d.isEditToFormerPart(o, part) {
		return true // Or the part would return with values that came after it was handed out.
	}
	replaced := 0
	for i := range o.properties {
		had, said, isChange := d.changeBy(o, &o.properties[i], part, statement)
		switch {
		case !isChange || !mayWrite(o.properties[i].field) || had.IsBlank() && said.IsBlank():
		case o.node.Field.IsWhole:
			return true
		case !had.IsBlank() && !said.IsBlank():
			replaced++
		}
	}
	return replaced > 1
}

// isEditToFormerPart reports whether it is a subscriber's edit, and no echo, to have a replaced or removed part again.
func (d *decision) isEditToFormerPart(o *object, part *model.Record) bool {
	field, owner := o.node.Field, d.matches[o.parent.index].record
	if o.presence == model.SaysDeleted || d.isNew(part) || slices.Contains(owner.Targets(field.ID), part.ID) {
		return false
	}
	statement := d.statementOf(o.parent, owner)
	statement.CopyHome = d.homeOfObject(o)
	heard := d.hear(o.parent, field, value.Refs([]model.RecordID{part.ID}, false), &statement)
	cell := cmp.Or(owner.Cell(field.ID), &model.Cell{})
	return len(heard.trails) > 0 && !heard.isLate && d.toneOnTrails(o.parent, o.parent.property(field), &heard, cell) == model.Edit
}

// belongsToNewPart reports whether a property lies in a part that is new as a whole, or holds one. Without a claim on
// the field that holds it, the part would stay behind in a split.
func (d *decision) belongsToNewPart(o *object, p *property) bool {
	return d.matches[o.index].isNewAsWhole || len(p.targets) == 1 && d.matches[p.targets[0].index].isNewAsWhole
}

// changeBy sets a property against what its sender had there: its own last value, or the one that it was handed.
func (d *decision) changeBy(o *object, p *property, part *model.Record, statement *model.Statement) (had, said value.Value, isChange bool) {
	said, ok := d.valueOf(p)
	if !ok || p.isIgnored() || p.field.IsOwned {
		return had, said, false
	}
	cell := cmp.Or(part.Cell(p.field.ID), &model.Cell{})
	if heard := d.hearAsHanded(o, p, said, statement); len(heard.trails) > 0 {
		return heard.trails[0].End().Value, said, !heard.isLate && d.toneOnTrails(o, p, &heard, cell) == model.Edit
	}
	last := cell.ClaimOfCopy(d.sender.ID, statement.CopyHome)
	if last != nil {
		had = last.Value
	}
	return had, said, !isLate(p.field, statement, last) && !said.Equal(had) && !d.isLeftOver(o, p)
}
