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

// isLeftOver reports whether a value only repeats what stood there when the referrer around it was last sent.
func (d *decision) isLeftOver(o *object, p *property) bool {
	return d.isLeftOverGiven(func(o *object) *model.Record { return d.matches[o.index].record }, o, p)
}

// isLeftOverGiven can be asked before the objects have their records.
func (d *decision) isLeftOverGiven(recordOf func(*object) *model.Record, o *object, p *property) bool {
	referenced := o.outermost()
	if referenced.parent == nil || referenced.hasOwnTime || o.hasOwnTime || p.field.Authority.Strategy != config.LatestChange {
		return false
	}
	referrer := recordOf(o.referrer())
	if referrer == nil || d.isNew(referrer) {
		return false
	}
	// Within one file the last row counts (see Series), so a row is left over only beside another file.
	if d.isRow(o) && (referenced.shape() == d.message.Shape || !d.saidThrough(referrer, recordOf(referenced)).wasRoot) {
		return false
	}
	last := d.saidThrough(referrer, recordOf(o)).values
	return !o.holdsForPart(p, func(p *property) bool {
		said, ok := d.valueOf(p)
		had, wasSaid := last[p.field.ID]
		return !ok || !wasSaid || !d.isSame(had, said)
	})
}

// isAsLastTime reports whether an object and its parts have the values that a referrer last had for a record.
// It is asked before matching, and so passes over references.
func (d *decision) isAsLastTime(o *object, referrer, record *model.Record) bool {
	last := d.saidThrough(referrer, record).values
	return o.presence != model.SaysDeleted && !slices.ContainsFunc(o.properties, func(p property) bool {
		had := last[p.field.ID]
		if p.isIgnored() || p.field.Target == nil {
			return !p.isIgnored() && !had.EqualOnceRetyped(p.value)
		}
		return p.field.IsOwned && !slices.EqualFunc(p.targets, d.survivors(value.Targets[model.RecordID](had)), func(inner *object, part *model.Record) bool {
			return d.isAsLastTime(inner, referrer, part)
		})
	})
}

// isReferrersToo reports whether a referrer's deliveries carry the field. Its trail then tells what is left over.
func (d *decision) isReferrersToo(o *object, heard *hearing) bool {
	return slices.ContainsFunc(heard.trails, func(trail heardTrail) bool { return trail.feed.Record != d.recordOf(o.outermost()) })
}

// noteNewsIn keeps a referrer's statement from expiring as a repeat if an object inside it had news. It tells that the news came through it.
func (d *decision) noteNewsIn(o *object) {
	if referrer := o.referrer(); referrer != nil && d.saysMore(o) {
		if t := d.touched[d.recordOf(referrer)]; t != nil {
			t.saysMore = true
		}
	}
}

// inReferrer is a record as one referrer holds it.
type inReferrer struct{ referrer, record model.RecordID }

// embedding is what the sender has said of a record inside a referrer.
type embedding struct {
	values  saidValues // the last
	wasRoot bool       // it has also sent the record by itself
}

// saidThrough is worked out once for all of a message's lines.
// A repeat expires from the journal, so a message that has left none there had the values of its day.
func (d *decision) saidThrough(referrer, record *model.Record) embedding {
	key := inReferrer{referrer.ID, record.ID}
	if known, isKnown := d.embeddings[key]; isKnown {
		return known
	}
	var first model.MessageID
	isThrough := map[model.MessageID]bool{}
	for _, statement := range d.saidBefore(referrer) {
		first, isThrough[statement.Message] = cmp.Or(first, statement.Message), true
	}
	found := embedding{values: saidValues{}}
	for _, statement := range d.saidBefore(record) {
		found.wasRoot = found.wasRoot || statement.IsRoot && statement.Message != 0
		if statement.Message < first || isThrough[statement.Message] {
			found.values.take(statement)
		}
	}
	if d.embeddings == nil {
		d.embeddings = map[inReferrer]embedding{}
	}
	d.embeddings[key] = found
	return found
}
