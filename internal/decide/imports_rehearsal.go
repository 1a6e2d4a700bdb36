package decide

import (
	"cmp"
	"math"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// rehearsal is a message that is matched and judged as if it came next, to learn what is new in it.
type rehearsal struct{ *decision }

// rehearse passes over a message that cannot be read. The World stays as it was.
func (w *World) rehearse(message *Parsed, look func(rehearsal)) {
	if len(message.problems.list) > 0 {
		return
	}
	d := &decision{message: message, sender: message.Sender, receipt: Receipt{Message: math.MaxInt64, At: w.Tick(), IsNew: true}}
	d.step = w.begin(model.Cause{Kind: model.ByMessage, Sender: d.sender.ID})
	defer d.abandon()
	d.matchAndJudge()
	look(rehearsal{d})
}

func (r rehearsal) waits() bool { return len(r.problems.list) > 0 && !r.problems.isRejected }

// stored returns an object's record as it was before the message, or nil if it has none yet.
// Where the match is ambiguous, that is the record with the sender's ID.
func (r rehearsal) stored(o *object) *model.Record {
	record := r.matches[o.index].record
	if record == nil && !o.isPart() && len(o.externalIDs) > 0 {
		record = r.Identified(o.identities[0])
	}
	if record != nil && r.touched[record.ID] != nil {
		return r.touched[record.ID].before
	}
	return record
}

func (r rehearsal) storedID(o *object) model.RecordID { return cmp.Or(r.stored(o), &model.Record{}).ID }

// isKnownByID reports whether an object would find its record without any key.
func (r rehearsal) isKnownByID(o *object) bool {
	stored := r.stored(o)
	return stored != nil && (o.hiveID != "" || len(o.externalIDs) > 0 && stored.CopyOf(r.sender.ID, o.externalIDs[0]) != nil)
}

func (r rehearsal) bringsID(o *object) bool {
	return cmp.Or(r.stored(o), &model.Record{}).LacksAnyOf(r.sender.ID, o.externalIDs)
}

// isDeletedField stands for isDeleted among the fields, whose IDs start at 1.
const isDeletedField config.FieldID = 0

// news returns, for each field that an object speaks of, whether that differs from what its sender's copy last said.
func (r rehearsal) news(o *object) map[config.FieldID]bool {
	m, before := &r.matches[o.index], r.stored(o)
	isNew := before == nil || m.record == nil
	news := make(map[config.FieldID]bool, len(o.properties))
	if o.presence != model.PresenceUnsaid {
		news[isDeletedField] = isNew || before.IsDeleted != m.record.IsDeleted ||
			!slices.Equal(before.ExternalIDs(r.sender.ID), m.record.ExternalIDs(r.sender.ID)) || before.IsHeldBy(r.sender.ID) != m.record.IsHeldBy(r.sender.ID)
	}
	for _, said := range o.properties {
		if !said.isIgnored() {
			news[said.field.ID] = true
		}
	}
	for _, judged := range m.verdicts {
		if !isNew && judged.Verdict != model.Empty {
			last := func(record *model.Record) value.Value {
				return lastOfCopy(record.Cell(judged.Field), r.sender.ID, r.homeOfObject(o))
			}
			news[judged.Field] = !last(before).Equal(last(m.record))
		}
	}
	return news
}

// hasRival reports whether the message gives one field of an object's record two values.
func (r rehearsal) hasRival(o *object) bool {
	same := r.matches[o.index].thing
	return same != nil && same.isDivided
}

// freedKeys returns the key values that the message may take from an object's record. That is all of them where
// no rehearsal shows what happens: if the match is ambiguous for now, or later messages can use an ID that this one brings.
func (r rehearsal) freedKeys(o *object) []model.KeyDigest {
	before, after := r.stored(o), r.matches[o.index].record
	if before == nil {
		return nil
	}
	held := KeyDigests(o.shape(), before)
	if after == nil || after.IsDeleted && !o.isPart() || r.bringsID(o) {
		return held
	}
	kept := KeyDigests(o.shape(), after)
	return slices.DeleteFunc(held, func(digest model.KeyDigest) bool { return slices.Contains(kept, digest) })
}

// IsContradicted reports whether the sender has since given another value for a field of a logged message.
func (w *World) IsContradicted(id model.MessageID, message *Parsed) (isContradicted bool) {
	asOfNow := *message
	asOfNow.exportedAt = 0 // At its export's time, a value that was changed since would be stale, and so no news.
	w.rehearse(&asOfNow, func(r rehearsal) {
		for _, o := range r.message.objects {
			stored := cmp.Or(r.stored(o), &model.Record{})
			for field, isNews := range r.news(o) {
				own := cmp.Or(stored.Cell(field), &model.Cell{}).ClaimOf(r.sender.ID)
				isContradicted = isContradicted || isNews && own != nil && own.Message > id
			}
		}
	})
	return isContradicted
}
