package decide

import (
	"slices"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// resolve returns the one record of a thing: found, merged or created. Otherwise it reports the problem.
func (l *linker) resolve(t *thing) *model.Record {
	if !l.isIdentified(t) {
		return nil
	}
	kept := l.keeper(t)
	if kept == nil && len(t.found) > 0 {
		l.refuseAmbiguous(l.widestFinder(t), t.found)
		l.noteDisputes(t, true)
		return nil
	}
	if l.holdsThemApart(t) {
		l.noteDisputes(t, false)
		return nil
	}
	if kept == nil {
		return l.applyRules(t)
	}
	if l.mergesTooMany(t) {
		return nil
	}
	for _, other := range t.found {
		if other != kept {
			l.merge(kept, other)
		}
	}
	return kept
}

func (l *linker) isIdentified(t *thing) bool {
	isIdentified := true
	for _, o := range t.objects {
		switch {
		case o.hiveID != "" && l.byHiveID(o) == nil:
			l.refuseUnknownHiveID(o)
		case o.hiveID == "" && len(o.identities) == 0 && len(l.matches[o.index].digests) == 0:
			l.refuseUnidentified(o)
		default:
			continue
		}
		isIdentified = false
	}
	return isIdentified
}

// keeper returns the record that all the found ones are, or may be merged into. It is nil if there is none.
func (l *linker) keeper(t *thing) *model.Record {
	if len(t.found) == 1 {
		return t.found[0]
	}
	actual := slices.DeleteFunc(slices.Clone(t.found), func(r *model.Record) bool { return r.IsPlaceholder && !r.IsDeleted || r.IsUndone() })
	if l.sender.Merges {
		for _, o := range t.objects {
			listed := l.listedRecords(o)
			if len(listed) > 1 && !slices.ContainsFunc(actual, func(r *model.Record) bool { return !slices.Contains(listed, r) }) {
				return listed[0]
			}
		}
	}
	if len(actual) == 1 && !actual[0].IsDeleted {
		return actual[0]
	}
	return nil
}

// mergesTooMany stops a connector that merges everything into one record. Each merge costs as much as all before it, and so does its undo.
func (l *linker) mergesTooMany(t *thing) bool {
	if !l.sender.Merges || len(t.found) < 2 {
		return false
	}
	count := 0
	for _, record := range t.found {
		count += len(record.ExternalIDs(l.sender.ID))
	}
	if count > model.MaxIDsPerObject {
		l.refuse(l.widestFinder(t), model.TooLarge, nil, "This merge would give one record %d of %s's IDs, and the limit is %d. Check that the IDs stand for one %s.",
			count, l.sender.Key, model.MaxIDsPerObject, t.objects[0].shape().Name)
	}
	return count > model.MaxIDsPerObject
}

// listedRecords returns the records that the sender's own IDs find, in their order.
func (l *linker) listedRecords(o *object) []*model.Record {
	var records []*model.Record
	for _, identity := range o.ownIdentities() {
		if record := l.Identified(identity); record != nil {
			records = append(records, record)
		}
	}
	return xslices.Distinct(records)
}

// widestFinder returns the first of the objects that found the most.
func (l *linker) widestFinder(t *thing) *object {
	return slices.MaxFunc(t.objects, func(a, b *object) int { return len(l.finds[a.index]) - len(l.finds[b.index]) })
}

// holdsThemApart reports a conflict if nothing but a key joins two of the sender's own IDs.
func (l *linker) holdsThemApart(t *thing) bool {
	if len(t.objects) == 1 && len(t.found) == 0 {
		return false
	}
	// A cluster is a group of objects that IDs join, or a record that only keys found.
	type cluster struct {
		group  int
		record *model.Record
	}
	var first cluster
	var firstID string
	for _, record := range t.found {
		if ids := record.ExternalIDs(l.sender.ID); len(ids) > 0 && !l.isFoundByID(t, record) {
			first, firstID = cluster{record: record}, ids[0]
		}
	}
	for _, o := range t.objects {
		id := l.ownID(o)
		own := cluster{group: l.byID.of(o.index)}
		switch {
		case id == "":
		case firstID == "":
			first, firstID = own, id
		case own != first:
			l.refuseSecondID(o, t, firstID, id)
			return true
		}
	}
	return false
}

func (l *linker) isFoundByID(t *thing, record *model.Record) bool {
	return slices.ContainsFunc(t.objects, func(o *object) bool { return slices.Contains(l.finds[o.index], find{record, false}) })
}

// ownID returns an ID under which the sender knows the object: one that it sent, or one on a record that it named.
func (l *linker) ownID(o *object) string {
	if len(o.externalIDs) > 0 {
		return o.externalIDs[0]
	}
	for _, f := range l.finds[o.index] {
		if ids := f.record.ExternalIDs(l.sender.ID); !f.byKey && len(ids) > 0 {
			return ids[0]
		}
	}
	return ""
}

func (l *linker) refuseSecondID(o *object, t *thing, knownID, newID string) {
	key, other := "A key", "another object of this message"
	if keys := givenKeys(o); len(keys) == 1 {
		key = l.describeKey(o, keys[0])
	}
	if at := slices.IndexFunc(t.found, func(r *model.Record) bool { return slices.Contains(r.ExternalIDs(l.sender.ID), knownID) }); at >= 0 {
		other = l.name(t.found[at])
	}
	l.refuse(o, model.IdentityConflict, t.found,
		"%s finds %s, which %s already knows as %s. If %s is the same %s, send both IDs. If not, ask an admin to keep them apart.",
		key, other, l.sender.Key, fault.Quote(knownID), fault.Quote(newID), o.shape().Name)
}

// applyRules creates the record of a thing that matches nothing if any of its objects may, and else reports each.
func (l *linker) applyRules(t *thing) *model.Record {
	if l.awaitsCreates(t.objects[0]) {
		return nil
	}
	if !slices.ContainsFunc(t.objects, mayCreate) {
		for _, o := range t.objects {
			l.reportNotFound(o)
		}
		return nil
	}
	first := t.objects[0]
	record := l.create(first.shape()).record
	record.IsPlaceholder = first.parent != nil // until it gets a value
	return record
}
