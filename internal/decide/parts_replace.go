package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// checkReplacement refuses a winning list of parts that has only deletions, or that would lose
// what other systems know because nothing tells which part is which.
func (d *decision) checkReplacement(o *object, p *property, replaced value.Value, isFirstList bool) {
	if d.deletesOnlySome(p, value.Targets[model.RecordID](replaced)) {
		d.refuseDeletions(o, p)
		return
	}
	if p.field.Authority.Strategy == config.SelectedSource {
		return
	}
	var why string
	switch listed := value.Targets[model.RecordID](replaced); {
	case isFirstList && len(p.field.Target.Keys) == 0 && d.matchesNoneOfOthers(o, p, listed):
		why = "This list would replace parts that other systems know under their own IDs, and it matches none of them. "
	case d.replacesWhatItLacks(p, listed):
		why = "This list has no identifiers, so it would replace the parts that other systems have written, also the fields " +
			"that %[2]s does not see or write. Send each entry's ID, key or hiveId. "
	default:
		return
	}
	if why += "An admin can "; len(p.field.Target.Keys) == 0 {
		why += "give %[1]s a key, "
	}
	d.problems.reject(model.IdentityConflict, childPath(o.path, p.name),
		why+"give the list a SELECTED_SOURCE, or leave it out of %[2]s's `writes`.", p.field.Target.Name, d.sender.Key)
}

func (d *decision) matchesNoneOfOthers(o *object, p *property, listed []model.RecordID) bool {
	if len(listed) == 0 {
		return false
	}
	named := make(map[model.RecordID]bool, len(p.targets))
	for _, target := range p.targets {
		named[d.matches[target.index].record.ID] = true
	}
	othersKnow := func(id model.RecordID) bool { return d.Record(id).HasCopyOutside(d.sender.ID) }
	// A sender that has given IDs to others' parts, as an acknowledgement does, knows which are which if it uses its IDs.
	usesIDs := !d.isUnidentified(p)
	isShared := func(id model.RecordID) bool {
		return usesIDs && othersKnow(id) && len(d.Record(id).ExternalIDs(d.sender.ID)) > 0
	}
	dormant := d.matches[o.index].record.Cell(p.field.ID).Dormant
	if slices.ContainsFunc(listed, func(id model.RecordID) bool { return named[id] || isShared(id) }) || slices.ContainsFunc(dormant, isShared) {
		return false
	}
	return slices.ContainsFunc(listed, othersKnow)
}

// replacesWhatItLacks goes by the sender's settings and not by the values, which would tell of hidden ones.
func (d *decision) replacesWhatItLacks(p *property, listed []model.RecordID) bool {
	if len(listed) == 0 || !d.isUnidentified(p) {
		return false
	}
	sight, _ := d.ownSight(p.targets[0])
	mapping := d.sender.Mapping(p.field.Target)
	lacks := func(field *config.Field) bool { return sight.Hides(field) || !mapping.Writes(field) }
	isOthers := func(cell model.Cell) bool {
		return slices.ContainsFunc(cell.Claims, func(claim model.Claim) bool { return claim.Sender != d.sender.ID })
	}
	return slices.ContainsFunc(p.field.Target.Fields, lacks) &&
		slices.ContainsFunc(listed, func(id model.RecordID) bool { return slices.ContainsFunc(d.Record(id).Cells, isOthers) })
}

// isUnidentified reports whether a list has entries, and none has an ID or a whole key.
func (d *decision) isUnidentified(p *property) bool {
	return len(p.targets) > 0 && !slices.ContainsFunc(p.targets, d.hasIdentifier)
}
