package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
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
	is := func(wanted age) func(*property) bool {
		return func(p *property) bool { return d.ageOf(record, p) == wanted }
	}
	switch own := d.ageOf(record, p); {
	case own == presentValue || o.holdsForPart(p, is(newerValue)):
		return false
	case own == blankValue: // A part's fields have no guards, so a system that lacks one would wipe it.
		return o.isPart() || d.hasHad(record, p)
	default:
		return o.holdsForPart(p, is(formerValue))
	}
}

// age is how a value stands to its field's history. Only a former and a newer one tell an old address from a new one.
type age uint8

const (
	presentValue age = iota
	blankValue
	formerValue
	fillingValue // it is new, and the field has no value
	newerValue
)

func (d *decision) ageOf(record *model.Record, p *property) age {
	said, ok := d.valueOf(p)
	switch agreed := record.Value(p.field.ID); {
	case !ok || said.Equal(agreed):
		return presentValue
	case p.isBlank():
		return blankValue
	case d.hasHad(record, p):
		return formerValue
	case agreed.IsBlank():
		return fillingValue
	default:
		return newerValue
	}
}

// isFirstRow reports whether the sender has given a record no more than keys so far.
// Lists of parts may come in a file of their own, so they and the other fields each count only for a row that has the like.
func (d *decision) isFirstRow(o *object, record *model.Record) bool {
	shape := o.shape()
	hasOrdinary := slices.ContainsFunc(o.properties, func(p property) bool { return isOrdinary(shape, p.field) })
	return !slices.ContainsFunc(shape.Fields, func(field *config.Field) bool {
		cell := record.Cell(field.ID)
		wasGiven := cell != nil && cell.ClaimOf(d.sender.ID).Counts()
		return wasGiven && (isOrdinary(shape, field) && hasOrdinary || field.IsListOfParts() && o.property(field) != nil)
	})
}

func isOrdinary(shape *config.Shape, field *config.Field) bool {
	return !shape.IsInKey(field) && !field.IsListOfParts()
}

// hasHad reports whether a property's value was replaced in a record's history, or in the word of a system whose
// messages came out of order. It is false for a busy record.
func (d *decision) hasHad(record *model.Record, p *property) bool {
	cell := record.Cell(p.field.ID)
	if record.Version <= 1 || cell == nil {
		return false
	}
	said, _ := d.valueOf(p)
	isSaid := func(had value.Value) bool { return d.isSame(had, said) || isReordered(had, said) }
	wasReplaced := func(revision *model.Revision) bool {
		return slices.ContainsFunc(revision.Changes, func(change model.Change) bool { return change.Field == cell.Field && isSaid(change.Before) })
	}
	wasGivenUp := func(statement model.Statement) bool {
		saying, own := statement.Saying(cell.Field), cell.ClaimOf(statement.Sender)
		return saying != nil && isSaid(saying.Value) && own.Counts() && !isSaid(own.Value)
	}
	revisions := d.pastOf(record).revisions
	return slices.ContainsFunc(revisions, wasReplaced) || slices.ContainsFunc(unreplaced(revisions), wasGivenUp)
}
