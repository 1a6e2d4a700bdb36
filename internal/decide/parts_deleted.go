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
	return len(p.targets) > 0 && !slices.ContainsFunc(p.targets, isKept) && len(d.unnamedBy(p, listed)) > 0
}

// unnamedBy returns the parts that none of a property's entries stands for.
func (d *decision) unnamedBy(p *property, parts []model.RecordID) []model.RecordID {
	isNamed := make(map[model.RecordID]bool, len(p.targets))
	for _, o := range p.targets {
		isNamed[d.recordOf(o)] = true
	}
	return slices.DeleteFunc(slices.Clone(parts), func(id model.RecordID) bool { return isNamed[id] })
}

// applyDeletions takes a list that deletesOnlySome for its sender's last one without those parts. A sender that has had none
// makes no claim: an empty list would wipe the rest once a repair let it win, and the agreed one would vouch for others' parts.
func (d *decision) applyDeletions(t *touch, o *object, p *property, statement *model.Statement, isUnwritable bool) model.Verdict {
	saying, listed := model.Saying{Field: p.field.ID}, t.record.Targets(p.field.ID)
	switch had := d.lastListOf(o, p, t.record); {
	case p.field.IsList && len(had) > 0:
		saying.Value = value.Refs(d.unnamedBy(p, had), true)
		return d.applySaying(t, o, p, saying, statement, isUnwritable)
	case isUnwritable:
		return model.ReadOnly
	case len(d.unnamedBy(p, listed)) == len(listed):
		return model.Stale // They are gone already.
	}
	verdict := judge(d.Config, p.field.Authority, t.record.Clone().Cell(p.field.ID), statement, saying)
	if verdict == model.Written {
		d.refuseDeletions(o, p)
	}
	return verdict
}

func (d *decision) lastListOf(o *object, p *property, owner *model.Record) []model.RecordID {
	last := d.storedFor(o, owner, p.field, true)
	if trail := d.trailOf(o, owner, p.field); len(trail) > 0 {
		last = trail[len(trail)-1].Value
	}
	return value.Targets[model.RecordID](last)
}

// refuseDeletions is for such a list that would change the agreed one. Its sender may mean the rest to stay or to go.
func (d *decision) refuseDeletions(o *object, p *property) {
	d.problems.reject(model.InvalidValue, childPath(o.path, p.name),
		"This list has only deleted entries, so it would remove the other parts too. Send those that stay as well, if only by their identifiers.")
}
