package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// The shop changes the product of its line 1. The ERP has no IDs for lines, and goes on naming that one by the old product.
// Taken for a new line, that would make its list a change, and undo the shop's.

// formerKeysBeside finds parts by the key values that the sender last gave or was handed. It leaves out those that an entry names by their present ones.
func (l *partList) formerKeysBeside(entries []*object) keyFinder {
	var finder keyFinder
	return func(digests []model.KeyDigest) *model.Record {
		if finder == nil {
			isNamed := map[*model.Record]bool{}
			for _, o := range entries {
				for _, digest := range l.matches[o.index].digests {
					for _, part := range l.byKey[digest] {
						isNamed[part] = true
					}
				}
			}
			parts := slices.DeleteFunc(slices.Clone(l.parts), func(part *model.Record) bool { return isNamed[part] })
			finder = indexWhenAsked(parts, func(part *model.Record) []model.KeyDigest { return l.keysHad(entries[0], part) })
		}
		return finder(digests)
	}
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
		return o.shape().IsInKey(p.field) && l.compare(key, part, p.field, said, echoTime(l.sender, &statement)).likeness == model.RealChange
	})
}
