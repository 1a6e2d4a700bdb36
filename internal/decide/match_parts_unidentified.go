package decide

import (
	"slices"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// matchUnidentified matches entries that have no identifiers. They are the parts that say the same, or all new.
func (l *partList) matchUnidentified(entries []*object) {
	if len(entries) == 0 {
		return
	}
	parts := l.partsSaying(entries)
	if slices.ContainsFunc(parts, func(id model.RecordID) bool { return l.isOthers(l.Record(id)) }) {
		l.matches[entries[0].index].othersList, parts = value.Refs(parts, l.field.IsList), nil
	} else if parts != nil && l.startsAfresh(entries[0], l.Record(parts[0])) {
		parts = nil
	}
	for i, o := range entries {
		if parts == nil {
			l.applyRule(o)
		} else {
			l.take(o, l.Record(parts[i]))
		}
	}
}

// isOthers reports whether a split has given the other side a part that a trail still names.
func (l *partList) isOthers(part *model.Record) bool { return l.Survivor(part.Owner) != l.owner.record }

// partsSaying returns nil if the entries are news.
func (l *partList) partsSaying(entries []*object) []model.RecordID {
	if !l.field.IsList {
		if only := l.singlePartOf(entries[0]); only != nil {
			return []model.RecordID{only.ID}
		}
	}
	own := value.Targets[model.RecordID](l.storedFor(entries[0], l.owner.record, l.field, true))
	if parts := l.arranged(own, entries, true); parts != nil {
		return parts
	}
	if parts := l.arranged(l.listed, entries, false); parts != nil {
		return parts
	}
	return l.handedList(entries)
}

// handedList returns the parts of a list that the sender was handed, or has in another copy, and that say what these entries say. Or nil.
func (l *partList) handedList(entries []*object) []model.RecordID {
	key, isFollowed := l.feedOf(entries[0].outermost())
	if !isFollowed {
		return nil
	}
	trail, _ := l.Feed(key).Trail(l.owner.record, l.field.ID)
	lists := xslices.Map(trail.InCopies, func(held model.CopyValue) value.Value { return held.Value })
	for _, entry := range trail.Entries {
		if entry.WasHanded() {
			lists = append(lists, entry.Value)
		}
	}
	for _, list := range slices.Backward(lists) {
		ids := xslices.Map(l.survivors(value.Targets[model.RecordID](list)), func(part *model.Record) model.RecordID { return part.ID })
		if parts := l.arranged(ids, entries, false); parts != nil {
			return parts
		}
	}
	return nil
}
