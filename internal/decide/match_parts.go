package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// partList is the parts under one field of one owner, by their identifiers.
type partList struct {
	*decision
	owner      *touch
	field      *config.Field
	listed     []model.RecordID
	entries    []*object
	byIdentity map[model.Identity]*model.Record
	byKey      map[model.KeyDigest][]*model.Record // the listed ones first
	// sharers counts the listed parts that have a key value. A merge can leave several with one.
	sharers map[model.KeyDigest]int
	takenBy map[*model.Record]*object
	// These two are nil until a part is sought by a former key.
	formerKeys keyFinder
	repeated   map[*object]*model.Record
}

func (d *decision) indexParts(owner *touch, field *config.Field) *partList {
	l := &partList{
		decision: d, owner: owner, field: field, listed: owner.record.Targets(field.ID),
		byIdentity: map[model.Identity]*model.Record{}, takenBy: map[*model.Record]*object{},
		byKey: map[model.KeyDigest][]*model.Record{}, sharers: map[model.KeyDigest]int{},
	}
	parts := xslices.Distinct(d.partsIn(owner.record.Cell(field.ID)))
	d.LoadRecords(parts)
	for at, id := range parts {
		part := d.Record(id)
		for _, held := range part.Copies {
			if identity := held.Identity(part.Shape); l.byIdentity[identity] == nil {
				l.byIdentity[identity] = part
			}
		}
		for _, digest := range KeyDigests(field.Target, part) {
			l.byKey[digest] = append(l.byKey[digest], part)
			if at < len(l.listed) {
				l.sharers[digest]++
			}
		}
	}
	return l
}

// match gives each entry its part, and reports whether all have one.
func (l *partList) match(entries []*object) bool {
	l.entries = entries
	for _, o := range entries {
		for _, key := range o.shape().Keys {
			if digest, ok := o.keyDigest(key, func(target *object) model.RecordID { return l.matches[target.index].record.ID }); ok {
				l.matches[o.index].digests = append(l.matches[o.index].digests, digest)
			}
		}
	}
	if slices.ContainsFunc(entries, l.hasIdentifier) {
		// IDs go first, so that two lines can swap the products that are their keys.
		for _, o := range slices.DeleteFunc(slices.Clone(entries), l.matchByID) {
			l.matchByKey(o)
		}
	} else {
		l.matchUnidentified(entries)
	}
	return !slices.ContainsFunc(entries, func(o *object) bool { return l.matches[o.index].record == nil })
}

func (d *decision) hasIdentifier(o *object) bool {
	return o.hiveID != "" || len(o.identities) > 0 || len(d.matches[o.index].digests) > 0
}

// matchByID reports whether the entry's hiveId or external IDs gave it a part or a problem.
func (l *partList) matchByID(o *object) bool {
	var found []*model.Record
	switch part := l.byHiveID(o); {
	case part != nil && l.Survivor(part.Owner) == l.owner.record && !l.isUnderAnotherField(part):
		found = append(found, part)
	case o.hiveID != "":
		l.refuseUnknownHiveID(o)
		return true
	case !l.hasIdentifier(o):
		l.refuseUnidentified(o)
		return true
	}
	for _, identity := range o.identities {
		if part := l.byIdentity[identity]; part != nil {
			found = append(found, part)
		}
	}
	return l.matchTo(o, found)
}

// isUnderAnotherField keeps a billing address from also becoming the shipping address.
func (l *partList) isUnderAnotherField(part *model.Record) bool {
	return slices.ContainsFunc(l.Config.ShapeByID(l.owner.record.Shape).Fields, func(other *config.Field) bool {
		return other != l.field && other.Target == l.field.Target && slices.Contains(l.partsIn(l.owner.record.Cell(other.ID)), part.ID)
	})
}

func (l *partList) matchByKey(o *object) {
	var found []*model.Record
	for _, identity := range o.identities {
		if part := l.byIdentity[identity]; part != nil {
			found = append(found, part) // An earlier entry has brought the same new ID.
		}
	}
	isFree := func(part *model.Record) bool {
		// A part that the sender knows under another ID is another part, whatever its key.
		return l.takenBy[part] == nil && (len(o.externalIDs) == 0 || len(part.ExternalIDs(l.sender.ID)) == 0)
	}
	for _, digest := range l.matches[o.index].digests {
		if at := slices.IndexFunc(l.byKey[digest], isFree); at >= 0 {
			found = append(found, l.byKey[digest][at])
		}
	}
	if len(found) == 0 {
		if part := l.byFormerKey(o); part != nil && isFree(part) {
			found = append(found, part)
		}
	}
	if len(found) == 0 && !l.field.IsList && len(o.foreignIdentities()) == 0 {
		if only := l.singlePartOf(o); only != nil && isFree(only) && !l.startsAfresh(o, only) {
			found = append(found, only)
		}
	}
	if !l.matchTo(o, found) {
		l.applyRule(o)
	}
}

// matchTo reports false if nothing was found.
func (l *partList) matchTo(o *object, found []*model.Record) bool {
	switch found = xslices.Distinct(found); {
	case len(found) == 0:
		return false
	case len(found) > 1:
		l.refuseAmbiguous(o, found)
	case l.takenBy[found[0]] != nil:
		l.refuse(o, model.IdentityConflict, nil, "This entry and %s are one %s (%s). Send it once, or give each its own identifier.",
			l.takenBy[found[0]].path, o.shape().Name, l.describe(o))
	default:
		l.take(o, found[0])
	}
	return true
}

func (l *partList) take(o *object, part *model.Record) {
	l.matches[o.index].record, l.takenBy[part] = part, o
	for _, identity := range o.ownIdentities() {
		if l.byIdentity[identity] == nil {
			l.byIdentity[identity] = part
		}
	}
}

// applyRule creates a part off the list. It comes to life if the list that names it wins.
func (l *partList) applyRule(o *object) {
	if l.awaitsPartIDs(o) {
		return
	}
	if !mayCreate(o) {
		l.reportNotFound(o)
		return
	}
	part := l.create(o.shape()).record
	part.Owner, part.IsDeleted = l.owner.record.ID, true
	cell := l.owner.cell(l.field.ID)
	cell.Dormant = append(cell.Dormant, part.ID)
	l.take(o, part)
}

// checkKeys refuses the entries whose parts, now that they are applied, have an earlier entry's key.
func (l *partList) checkKeys(entries []*object) bool {
	if len(l.field.Target.Keys) == 0 {
		return true
	}
	holders, areDistinct := map[model.KeyDigest][]*object{}, true
	for _, o := range entries {
		part := l.matches[o.index].record
		if part == nil || o.presence == model.SaysDeleted {
			continue
		}
		for _, digest := range KeyDigests(l.field.Target, part) {
			if holders[digest] = append(holders[digest], o); len(holders[digest]) > max(1, l.sharers[digest]) {
				l.refuse(o, model.IdentityConflict, nil, "This entry (%s) has the same key as %s. Send them as one entry or, "+
					"if a list may have both, change the keys of %s.%s", l.describe(o), holders[digest][0].path, o.shape().Name, l.hintAtMerge(o, holders[digest][0]))
				areDistinct = false
				break
			}
		}
	}
	return areDistinct
}
