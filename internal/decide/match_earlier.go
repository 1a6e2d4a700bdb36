package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// An order's row goes on naming its customer by the address of the day of the sale, and its product by an SKU that is long gone.
// Looked up afresh, these would move the order to a new and empty record.

// earlierTarget returns the record that a snapshot's reference has led to so far, if its key values
// find nothing any more, or that record was deleted. Otherwise it returns nil.
func (l *linker) earlierTarget(o *object) *model.Record {
	if !l.message.payload.Meta.IsSnapshot || o.parent == nil || o.hiveID != "" || len(o.identities) > 0 || len(o.digests) == 0 {
		return nil
	}
	referrer := l.finds[o.parent.outermost().index]
	if len(referrer) == 0 {
		return nil
	}
	var holder model.RecordID
	for _, digest := range o.digests {
		holder = cmp.Or(holder, l.keyHolder(digest).Record)
	}
	targets := l.claimedTargets(referrer[0].record, o.node.Field)
	if slices.ContainsFunc(targets, func(target *model.Record) bool { return target.ID == holder }) {
		return nil
	}
	for _, target := range targets {
		if (holder == 0 || target.IsDeleted) && !target.IsUndone() && l.wasNamedBy(target, o) {
			return target
		}
	}
	return nil
}

// claimedTargets returns what the sender last gave for a reference of a record, or of its parts.
func (l *linker) claimedTargets(referrer *model.Record, field *config.Field) []*model.Record {
	key := referrerField{referrer.ID, field.ID}
	if targets, isKnown := l.claimed[key]; isKnown {
		return targets
	}
	var ids []model.RecordID
	for records := []*model.Record{referrer}; len(records) > 0; records = records[1:] {
		for i := range records[0].Cells {
			cell := &records[0].Cells[i]
			// A subscriber's echo leaves no claim.
			last := value.Targets[model.RecordID](cmp.Or(cell.ClaimOf(l.sender.ID), &cell.Agreed).Value)
			if cell.Field == field.ID {
				ids = append(ids, last...)
			} else if len(last) > 0 && l.isOwned(cell) {
				records = append(records, l.survivors(last)...)
			}
		}
	}
	if l.claimed == nil {
		l.claimed = map[referrerField][]*model.Record{}
	}
	l.claimed[key] = l.survivors(ids)
	return l.claimed[key]
}

type referrerField struct {
	referrer model.RecordID
	field    config.FieldID
}

// wasNamedBy reports whether the sender has known a record by one of an object's key values.
func (l *linker) wasNamedBy(target *model.Record, o *object) bool {
	hasKey := func(valueOf func(config.FieldID) value.Value) bool {
		return slices.ContainsFunc(digestsOf(o.shape(), valueOf), func(digest model.KeyDigest) bool { return slices.Contains(o.digests, digest) })
	}
	if hasKey(target.Value) || hasKey(func(field config.FieldID) value.Value { return lastOfCopy(target.Cell(field), l.sender.ID, target.ID) }) {
		return true
	}
	// Only if the sender has changed the key itself is the journal needed. A busy record's would be read for every row.
	isLong, err := l.source.IsJournalLonger(target.ID, longestRejudged)
	l.note(err)
	return !isLong && slices.ContainsFunc(l.said(target), func(statement model.Statement) bool {
		return statement.Sender == l.sender.ID && hasKey(func(field config.FieldID) value.Value { return sayingOn(statement, field) })
	})
}
