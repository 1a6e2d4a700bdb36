package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// An ERP books a shop's order as it was placed, and names it in its next file. By then it is paid. The row has no time
// of its own, and no earlier row to be told from, so as news of that night it would make the order unpaid again.

// isOutdatedRow reports whether its sender's first row about a record gives a value that the field has left behind.
func (d *decision) isOutdatedRow(o *object, p *property) bool {
	if !d.isRow(o) || p.field.Authority.Strategy != config.LatestChange {
		return false
	}
	record, outermost := d.touched[d.recordOf(o)].before, d.touched[d.recordOf(o.outermost())].before
	if record == nil || outermost == nil || !d.isFirstRow(o.outermost(), outermost) {
		return false
	}
	differs := func(p *property) bool {
		said, ok := d.valueOf(p)
		return ok && !said.Equal(record.Value(p.field.ID))
	}
	// A part's fields have no guards, so a system that lacks one would wipe it.
	isFormer := func(p *property) bool { return p.isBlank() && o.isPart() || d.hasHad(record, p) }
	// Neither a blank nor the filling of one tells whether an address is an old or a new one.
	replaces := func(p *property) bool { return differs(p) && !p.isBlank() && !record.Value(p.field.ID).IsBlank() }
	isOld := func(p *property) bool { return differs(p) && !p.isBlank() && isFormer(p) }
	isNews := func(p *property) bool { return replaces(p) && !isFormer(p) }
	return differs(p) && (isFormer(p) || o.holdsForPart(p, isOld)) && !o.holdsForPart(p, isNews)
}

// isFirstRow reports whether the sender has given a record no more than keys so far.
// Lists of parts may come in a file of their own, so they and the other fields each count only for a row that has the like.
func (d *decision) isFirstRow(o *object, record *model.Record) bool {
	shape := o.shape()
	isOrdinary := func(field *config.Field) bool { return !shape.IsInKey(field) && !field.IsListOfParts() }
	hasOrdinary := slices.ContainsFunc(o.properties, func(p property) bool { return isOrdinary(p.field) })
	return !slices.ContainsFunc(shape.Fields, func(field *config.Field) bool {
		cell := record.Cell(field.ID)
		wasGiven := cell != nil && cell.ClaimOf(d.sender.ID).Counts()
		return wasGiven && (isOrdinary(field) && hasOrdinary || field.IsListOfParts() && o.property(field) != nil)
	})
}

// hasHad reports whether a property's value was replaced in a record's history. It is false for a busy record.
func (d *decision) hasHad(record *model.Record, p *property) bool {
	said, _ := d.valueOf(p)
	return record.Version > 1 && slices.ContainsFunc(d.pastOf(record).revisions, func(revision *model.Revision) bool {
		return slices.ContainsFunc(revision.Changes, func(change model.Change) bool {
			return change.Field == p.field.ID && (d.isSame(change.Before, said) || isReordered(change.Before, said))
		})
	})
}
