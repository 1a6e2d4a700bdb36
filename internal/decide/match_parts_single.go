package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// singlePartOf returns the part that an object means if no identifier finds one, or nil. That is the owner's, unless the object only
// repeats one that has been replaced or removed. As a new part, or written into the successor, the old address would pass for news.
func (l *partList) singlePartOf(o *object) *model.Record {
	var listed *model.Record
	if len(l.listed) == 1 {
		listed = l.Record(l.listed[0])
	}
	for _, had := range l.partsHad(o) {
		if had != listed && o.coversMostOf(had) && l.onlyRepeats(o, had) && (listed == nil || !l.onlyRepeats(o, listed)) {
			return had
		}
	}
	return listed
}

// startsAfresh reports whether an object needs a new part, although it repeats a removed single one.
// That one would return with all that others wrote there. But an object that loses must not leave one more part each time.
func (l *partList) startsAfresh(o *object, part *model.Record) bool {
	if l.field.IsList || len(l.listed) > 0 || !l.changeWouldWin(o.parent, part) {
		return false
	}
	if len(l.trailOf(o, l.owner.record, l.field)) > 0 && l.maySee(o.parent, l.field) {
		return l.isEditToFormerPart(o, part)
	}
	return l.isRepeatNews(o)
}

// isRepeatNews is false if a repeat of the sender's own claim counts from when that was first said, or not at all.
func (l *partList) isRepeatNews(o *object) bool {
	return !l.isRow(o) && l.field.Authority.Strategy != config.LatestChange
}

// changeWouldWin reports whether the owner's object could put a part under the field, if that counted as a change.
func (l *partList) changeWouldWin(owner *object, part *model.Record) bool {
	statement, cell := l.statementOf(owner, l.owner.record), cmp.Or(l.owner.record.Cell(l.field.ID), &model.Cell{})
	claim := model.Claim{Sender: l.sender.ID, Message: statement.Message, Time: statement.Time, Value: value.Refs([]model.RecordID{part.ID}, false)}
	return l.sender.Mapping(owner.shape()).Writes(l.field) && contest(l.Config, l.field.Authority, cell, claim) == model.Written
}

// coversMostOf tells a whole address from a correction of one field, which may well have the old address's value.
func (o *object) coversMostOf(part *model.Record) bool {
	balance := 0
	for _, field := range o.shape().Fields {
		switch {
		case part.Value(field.ID).IsBlank():
		case o.property(field) != nil:
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

// partsHad returns the parts that the sender may still have under the field, the latest first. It is empty where its repeats count as news.
func (l *partList) partsHad(o *object) []*model.Record {
	var ids []model.RecordID
	for _, entry := range slices.Backward(l.trailOf(o, l.owner.record, l.field)) {
		ids = append(ids, value.Targets[model.RecordID](entry.Value)...)
	}
	if l.isRow(o) || len(ids) == 0 && !l.isRepeatNews(o) {
		ids = append(ids, value.Targets[model.RecordID](l.storedFor(o, l.owner.record, l.field, true))...)
	}
	return slices.DeleteFunc(l.survivors(ids), l.isOthers)
}

// onlyRepeats reports whether each of an object's values is one that the sender has given a part, or was handed with it.
func (l *partList) onlyRepeats(o *object, part *model.Record) bool {
	return !slices.ContainsFunc(o.properties, func(p property) bool { return !l.repeatsIn(part, o, &p) })
}

func (l *partList) repeatsIn(part *model.Record, o *object, p *property) bool {
	if wasNeverSaid := part.Cell(p.field.ID) == nil; wasNeverSaid && p.isBlank() {
		return true
	}
	isOwn := l.saysValue(o, p, l.storedFor(o, part, p.field, true), true)
	key, isFollowed := l.feedOf(o.outermost())
	if !isFollowed || !l.maySee(o, p.field) {
		return isOwn
	}
	isSaid := func(had value.Value) bool { return l.saysValue(o, p, had, false) }
	trail, isKept := l.Feed(key).Trail(part, p.field.ID)
	if isKept && !l.isRow(o) && !p.field.IsOwned && !p.isIgnored() {
		// To go back to a value that the subscriber has put behind it is an edit.
		statement := l.statementOf(o, part)
		return trail.CompareInCopy(l.homeOfObject(o), isSaid, echoTime(l.sender, &statement)) != model.RealChange || isSaid(part.Value(p.field.ID))
	}
	// A replaced part's trails end once no other trail names it. Its values stay as they were.
	return isOwn || isSaid(part.Value(p.field.ID)) || slices.ContainsFunc(trail.Entries, func(entry model.TrailEntry) bool { return isSaid(entry.Value) })
}
