package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// applyParts matches and applies the parts under one field, and returns the list that they make.
// It reports false if any of them has a problem.
func (d *decision) applyParts(owner *touch, p *property, isUnwritable bool) (value.Value, bool) {
	for _, o := range p.targets {
		if slices.ContainsFunc(o.keyTargets(), func(target *object) bool { return d.matches[target.index].record == nil }) {
			return value.Value{}, false
		}
	}
	list := d.indexParts(owner, p.field)
	isWhole := list.match(p.targets)

	listed := make([]model.RecordID, 0, len(p.targets))
	for _, o := range p.targets {
		if part := d.matches[o.index].record; part != nil {
			d.apply(o, isUnwritable)
			if o.presence != model.SaysDeleted {
				listed = append(listed, part.ID)
			}
		}
	}
	isWhole = list.checkKeys(p.targets) && isWhole
	return value.Refs(listed, p.field.IsList), isWhole
}

// hasContent reports whether parts hold just what objects say. With ownClaims set, it compares what
// the sender last said about them, and otherwise their agreed values. Nothing equals an agreed
// value that the sender does not see, or the answer would confirm a guess.
func (d *decision) hasContent(parts []model.RecordID, objects []*object, ownClaims bool) bool {
	if len(parts) != len(objects) {
		return false
	}
	d.LoadRecords(parts)
	for i, o := range objects {
		part := d.Record(parts[i])
		sight, isShown := d.ownSight(o)
		if !isShown && !ownClaims {
			return false
		}
		for _, field := range o.shape().Fields {
			if isShown && sight.Hides(field) {
				if o.property(field) == nil {
					continue
				}
				if !ownClaims {
					return false
				}
			}
			if !d.saysValue(o, o.property(field), d.storedFor(o, part, field, ownClaims), ownClaims) {
				return false
			}
		}
	}
	return true
}

// storedFor returns a record's agreed value or, with ownClaims, what the object's copy last said there.
func (d *decision) storedFor(o *object, record *model.Record, field *config.Field, ownClaims bool) value.Value {
	if ownClaims {
		return lastOfCopy(record.Cell(field.ID), d.sender.ID, d.homeOfObject(o))
	}
	return record.Value(field.ID)
}

func (d *decision) saysValue(o *object, p *property, stored value.Value, ownClaims bool) bool {
	switch {
	case !ownClaims && d.repeatsWord(o, p, stored):
		return true
	case p == nil || p.isIgnored():
		return stored.IsNull()
	case p.field.IsOwned && len(p.targets) > 0:
		return d.arranged(value.Targets[model.RecordID](stored), p.targets, ownClaims) != nil
	default:
		said, ok := d.valueOf(p)
		return ok && said.Equal(stored)
	}
}

// partsIn returns the parts on the cell's list, and then the dormant ones.
func (w *World) partsIn(cell *model.Cell) []model.RecordID {
	if cell == nil || cell.Agreed.Value.Type() != value.Ref && len(cell.Dormant) == 0 || !w.Config.Catalog.IsOwned(cell.Field) {
		return nil
	}
	return append(value.Targets[model.RecordID](cell.Agreed.Value), cell.Dormant...)
}
