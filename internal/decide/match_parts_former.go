package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// The shop changes the product of its line 1. The ERP has no IDs for lines, and goes on naming that one by the old product.
// Taken for a new line, that would make its list a change, and undo the shop's.

// byFormerKey returns the part that an entry's key values stood for when the sender last gave or was handed them, or nil.
func (l *partList) byFormerKey(o *object) *model.Record {
	digests := l.matches[o.index].digests
	if len(digests) == 0 || l.isNew(l.owner.record) {
		return nil
	}
	if l.formerKeys == nil {
		lists := l.listsStillHad(o)
		l.repeated = l.repeatedList(o, lists)
		l.formerKeys = indexWhenAsked(l.unnamedAmong(lists), func(part *model.Record) []model.KeyDigest { return l.keysHad(o, part) })
	}
	if part := cmp.Or(l.repeated[o], l.formerKeys(digests)); part != nil && l.stillHasKey(o, part) {
		return part
	}
	return nil
}

// repeatedList returns each entry's part in a list that the entries repeat place by place, or nil.
// Where two parts have had one key value, only that tells which is meant. A row may repeat a list that is long replaced.
func (l *partList) repeatedList(entry *object, lists []value.Value) map[*object]*model.Record {
	if l.isRow(entry) {
		lists = slices.Clip(lists)
		for _, had := range slices.Backward(l.trailOf(entry, l.owner.record, l.field)) {
			lists = append(lists, had.Value)
		}
	}
	isHadBy := func(o *object, part *model.Record) bool {
		had := slices.Concat(KeyDigests(l.field.Target, part), l.keysHad(o, part))
		return part.Owner == l.owner.record.ID && slices.ContainsFunc(l.matches[o.index].digests, func(digest model.KeyDigest) bool { return slices.Contains(had, digest) })
	}
	for _, list := range lists {
		if parts := l.survivors(value.Targets[model.RecordID](list)); slices.EqualFunc(l.entries, parts, isHadBy) {
			byEntry := make(map[*object]*model.Record, len(parts))
			for i, o := range l.entries {
				byEntry[o] = parts[i]
			}
			return byEntry
		}
	}
	return nil
}

// unnamedAmong returns the parts of some lists, save those that an entry names by their present keys.
func (l *partList) unnamedAmong(lists []value.Value) []*model.Record {
	isNamed := map[*model.Record]bool{}
	for _, o := range l.entries {
		for _, digest := range l.matches[o.index].digests {
			for _, part := range l.byKey[digest] {
				isNamed[part] = true
			}
		}
	}
	var ids []model.RecordID
	for _, list := range lists {
		ids = append(ids, value.Targets[model.RecordID](list)...)
	}
	return slices.DeleteFunc(l.survivors(ids), func(part *model.Record) bool { return isNamed[part] || part.Owner != l.owner.record.ID })
}

// listsStillHad returns the lists that a subscriber could echo. For a row or any other sender, its own last one comes first.
func (l *partList) listsStillHad(entry *object) (lists []value.Value) {
	owner := l.owner.record
	statement, trail := l.statementOf(entry, owner), model.Trail{Entries: l.trailOf(entry, owner, l.field)}
	for _, had := range trail.Echoable(echoTime(l.sender, &statement)) {
		lists = append(lists, had)
	}
	if l.isRow(entry) && entry.outermost().hiveID != "" { // Such a row may have left no claim.
		if last := l.lastSaying(owner, l.field.ID); last != nil {
			return slices.Insert(lists, 0, last.Value)
		}
	}
	if len(lists) == 0 || l.isRow(entry) {
		lists = slices.Insert(lists, 0, l.storedFor(entry, owner, l.field, true))
	}
	return lists
}

func (l *partList) keysHad(entry *object, part *model.Record) []model.KeyDigest {
	shape := l.field.Target
	digests := digestsOf(shape, func(field config.FieldID) value.Value {
		return lastOfCopy(part.Cell(field), l.sender.ID, l.homeOfObject(entry))
	})
	for _, field := range shape.Fields {
		if !shape.IsInKey(field) {
			continue
		}
		for _, had := range l.trailOf(entry, part, field) {
			digests = append(digests, digestsOf(shape, func(id config.FieldID) value.Value {
				if id == field.ID {
					return had.Value
				}
				return part.Value(id)
			})...)
		}
	}
	return digests
}

// stillHasKey is false if a subscriber has put a part's former key behind it, so that the entry is another part.
func (l *partList) stillHasKey(o *object, part *model.Record) bool {
	key, isFollowed := l.feedOf(o.outermost())
	if !isFollowed || l.isRow(o) {
		return true
	}
	statement := l.statementOf(o, part)
	return !slices.ContainsFunc(o.properties, func(p property) bool {
		said, _ := l.valueOf(&p)
		return o.shape().IsInKey(p.field) && l.compare(key, part, p.field, said, l.homeOfObject(o), echoTime(l.sender, &statement)).likeness == model.RealChange
	})
}
