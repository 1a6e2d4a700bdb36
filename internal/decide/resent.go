package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// An order keeps its customer as of the day of the sale. Sent again for a refund, it would change that customer back,
// since an object with no time of its own has the order's.

// isLeftOver reports whether what looks like a change only repeats what stood there when the referrer around it was last sent.
func (d *decision) isLeftOver(o *object, field *config.Field, heard *hearing) bool {
	referenced := o.outermost()
	if referenced.parent == nil || referenced.hasOwnTime || o.hasOwnTime || heard.isLate || field.Authority.Strategy != config.LatestChange {
		return false
	}
	referrer := d.matches[o.referrer().index].record
	// Where the referrer's own deliveries carry the field, its trail tells.
	isReferrers := func(trail heardTrail) bool { return trail.feed.Record != d.recordOf(referenced) }
	if referrer == nil || d.isNew(referrer) || slices.ContainsFunc(heard.trails, isReferrers) || d.isRow(o) && !d.hasFileOfItsOwn(referenced) {
		return false
	}
	last, isKnown := d.lastSaidThrough(referrer, heard.record, field.ID)
	return isKnown && d.isSame(last, heard.said)
}

// hasFileOfItsOwn reports whether the sender also sends a referenced record apart from this file. Within one file, the last row counts: see Series.
func (d *decision) hasFileOfItsOwn(referenced *object) bool {
	return referenced.shape() != d.message.Shape &&
		slices.ContainsFunc(d.saidBefore(d.matches[referenced.index].record), func(said model.Statement) bool { return said.IsRoot && said.Message != 0 })
}

// lastSaidThrough returns what the sender last gave for a record's field in a message about a referrer.
// A repeat expires from the journal, so a message that has left none there had the value of its day.
func (d *decision) lastSaidThrough(referrer, record *model.Record, field config.FieldID) (last value.Value, isKnown bool) {
	var first model.MessageID
	isThrough := map[model.MessageID]bool{}
	for _, statement := range d.saidBefore(referrer) {
		first, isThrough[statement.Message] = cmp.Or(first, statement.Message), true
	}
	for _, statement := range d.saidBefore(record) {
		at := slices.IndexFunc(statement.Says, func(saying model.Saying) bool { return saying.Field == field })
		if at >= 0 && (statement.Message < first || isThrough[statement.Message]) {
			last, isKnown = statement.Says[at].Value, true
		}
	}
	return last, isKnown
}

// saidBefore returns the sender's statements about a record, and reads them once for all of a message's objects.
// It passes over a busy record, whose journal would be read for every message.
func (d *decision) saidBefore(record *model.Record) []model.Statement {
	statements, isRead := d.journals[record.ID]
	if isRead {
		return statements
	}
	isLong, err := d.source.IsJournalLonger(record.ID, longestRejudged)
	if d.note(err); !isLong && len(d.records[record.ID].revisions) <= longestRejudged {
		statements = slices.DeleteFunc(d.said(record), func(said model.Statement) bool { return said.Sender != d.sender.ID })
	}
	if d.journals == nil {
		d.journals = map[model.RecordID][]model.Statement{}
	}
	d.journals[record.ID] = statements
	return statements
}
