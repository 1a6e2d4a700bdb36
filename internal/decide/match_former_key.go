package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/view"
)

// repeatsFormerKey reports whether an ID has found the record, and another record's key value is only what the sender has, or had, of this one.
// Such a value changes nothing, so whoever has it by now is no candidate, and the object's real edits go in.
func (l *linker) repeatsFormerKey(o *object, digest model.KeyDigest) bool {
	finds, holder := l.finds[o.index], l.keyHolder(digest).Record
	if len(finds) == 0 || finds[0].byKey || holder == 0 || holder == finds[0].record.ID {
		return false
	}
	isNews := func(field *config.Field) bool {
		p := o.property(field)
		return !l.isEchoOn(finds[0].record, o, p) && !l.isOldInsideReferrer(o, p, digest)
	}
	return slices.ContainsFunc(o.shape().Keys, func(key *config.Key) bool {
		if hasReference(key) {
			return false
		}
		given, _ := o.keyDigest(key, nil)
		return given == digest && !slices.ContainsFunc(key.Fields, isNews)
	})
}

// isOldInsideReferrer foresees that a referenced object's value will not count: it is left over, or is a former key that comes late.
func (l *linker) isOldInsideReferrer(o *object, p *property, digest model.KeyDigest) bool {
	if o.parent == nil {
		return false
	}
	record := l.firstFound(o)
	statement, own := l.statementOf(o, record), cmp.Or(record.Cell(p.field.ID), &model.Cell{}).ClaimOf(l.sender.ID)
	isStale := own.Counts() && isLate(p.field, &statement, own)
	return isStale && slices.Contains(l.keysInJournal(o.shape(), record), digest) || l.isLeftOverGiven(l.firstFound, o, p)
}

// firstFound returns nil if the object has found no record so far.
func (l *linker) firstFound(o *object) *model.Record {
	if finds := l.finds[o.index]; len(finds) > 0 {
		return finds[0].record
	}
	return nil
}

// isEchoOn foresees the verdict ECHO for a plain value, by the record's own trail or, for a row, by its sender's claim.
func (d *decision) isEchoOn(record *model.Record, o *object, p *property) bool {
	heard := hearing{record: record, said: p.value}
	if isSubscribed(d.sender, o.shape()) && view.SightOf(o.shape(), d.sender).Has(p.field) {
		key, statement := model.FeedKey{Subscriber: d.sender.ID, Record: record.ID}, d.statementOf(o, record)
		heard.trails = []heardTrail{d.compare(key, record, p.field, p.value, commonHome(record, &statement), echoTime(d.sender, &statement))}
		heard.reclaim()
	}
	ofAnyCopy := cmp.Or(record.Cell(p.field.ID), &model.Cell{}).ClaimWith(d.sender.ID, p.value)
	return heard.isEcho() || d.isRow(o) && (d.repeatsLastRow(&heard) || heard.repeats(ofAnyCopy))
}
