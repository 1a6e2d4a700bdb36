package decide

import (
	"slices"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// A list stands for all of its parts, but one of nothing but deleted entries is rather an event: "line 1 was cancelled".

// deletesOnlySome reports whether a property has nothing but deleted entries, and leaves out one of the listed parts.
func (d *decision) deletesOnlySome(p *property, listed []model.RecordID) bool {
	isKept := func(o *object) bool { return o.presence != model.SaysDeleted }
	return len(p.targets) > 0 && !slices.ContainsFunc(p.targets, isKept) && len(d.without(p, listed)) > 0
}

func (d *decision) without(p *property, parts []model.RecordID) []model.RecordID {
	isNamed := make(map[model.RecordID]bool, len(p.targets))
	for _, o := range p.targets {
		isNamed[d.recordOf(o)] = true
	}
	return slices.DeleteFunc(parts, func(id model.RecordID) bool { return isNamed[id] })
}

// leftAfterDeletions returns the list that the sender has now. As its claim, an empty one would wipe the rest once a repair let it win.
func (d *decision) leftAfterDeletions(o *object, p *property, owner *model.Record) value.Value {
	cell := owner.Cell(p.field.ID)
	had := cell.Agreed.Value
	if cell.ClaimOf(d.sender.ID) != nil {
		had = lastOfCopy(cell, d.sender.ID, d.homeOfObject(o))
	}
	if key, isFollowed := d.feedOf(o.outermost()); isFollowed {
		if trail, _ := d.Feed(key).Trail(owner, p.field.ID); len(trail.Entries) > 0 {
			had = trail.End().Value
		}
	}
	return value.Refs(d.without(p, value.Targets[model.RecordID](had)), true)
}

// refuseDeletions is for such a list that would win. Its sender may mean the rest to stay or to go.
func (d *decision) refuseDeletions(o *object, p *property) {
	d.problems.reject(model.InvalidValue, childPath(o.path, p.name),
		"This list has only deleted entries, so it would remove the other parts too. Send those that stay as well, if only by their identifiers.")
}
