package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// An ERP books a shop's order as it was placed, and names it in its next file. By then it is paid. The row has no time
// of its own, and no earlier row to be told from, so as news of that night it would make the order unpaid again.

// isOutdatedRow reports whether the row that joins its sender to a record gives a value that the field has left behind.
// A single part is so whole or not at all.
func (d *decision) isOutdatedRow(o *object, p *property) bool {
	if !d.isRow(o) || p.field.Authority.Strategy != config.LatestChange {
		return false
	}
	record, outermost := d.touched[d.recordOf(o)].before, d.touched[d.recordOf(o.outermost())].before
	if record == nil || record.Version < 2 || outermost == nil || outermost.HasCopyIn(d.sender.ID) {
		return false
	}
	differs := func(p *property) bool {
		said, ok := d.valueOf(p)
		return ok && !p.isIgnored() && !said.Equal(record.Value(p.field.ID))
	}
	isNews := func(p property) bool { return differs(&p) && !d.hasHad(record, &p) }
	return differs(p) && !isNews(*p) && !(o.isSinglePart() && slices.ContainsFunc(o.properties, isNews))
}

// hasHad reports whether a property's value was replaced in a record's history. It is false for a busy record.
func (d *decision) hasHad(record *model.Record, p *property) bool {
	said, _ := d.valueOf(p)
	return slices.ContainsFunc(d.pastOf(record), func(revision *model.Revision) bool {
		return slices.ContainsFunc(revision.Changes, func(change model.Change) bool {
			return change.Field == p.field.ID && (d.isSame(change.Before, said) || isReordered(change.Before, said))
		})
	})
}
