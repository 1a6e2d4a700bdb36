package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// While the message that an order is paid waits, the ERP's first row about it says "unpaid", and passes for news.
// Only the late message shows that the field had left this value behind. So which rows are first and outdated is worked out again.

func isOfRow(saying model.Saying) bool {
	return saying.Tone == model.Snapshot || saying.Tone == model.Outdated
}

// bearsOnFirstRow reports whether a message was overtaken on a field by a row, or is one itself and was overtaken by anything.
func (d *decision) bearsOnFirstRow(record *model.Record, field *config.Field, saying model.Saying) bool {
	claims := record.Cell(field.ID).Claims
	isLater := func(claim model.Claim) bool { return claim.Message > d.receipt.Message }
	differs := func(claim model.Claim) bool { return !claim.Value.Equal(saying.Value) }
	if field.Authority.Strategy != config.LatestChange || !slices.ContainsFunc(claims, isLater) || !slices.ContainsFunc(claims, differs) {
		return false
	}
	lastSaid := d.lastSaid(record)
	return len(lastSaid) > 0 && isOfRow(saying) || lastSaid[senderField{anyRow, field.ID}] > d.receipt.Message
}

func (d *decision) judgeFirstRowsInOrder(t *touch, o *object, says []model.Saying) {
	var fields []*config.Field
	for _, saying := range says {
		if field := o.shape().FieldByID(saying.Field); d.bearsOnFirstRow(t.record, field, saying) {
			fields = append(fields, field)
		}
	}
	if len(fields) == 0 {
		return
	}
	statements, isBusy := d.statementsToRejudge(t.record)
	if isBusy {
		return
	}
	fields = slices.DeleteFunc(fields, func(field *config.Field) bool { return !d.retoneRows(o, field, statements) })
	if len(fields) > 0 {
		t.saysMore = true
		t.replaceStatements(statements)
		d.rejudge(t, func(field *config.Field) bool { return slices.Contains(fields, field) })
	}
}

// retoneRows replays a field, corrects the tones of the rows from this message on, and reports whether any was wrong.
func (d *decision) retoneRows(o *object, field *config.Field, statements []model.Statement) (hasFound bool) {
	var cell model.Cell
	var former []value.Value
	for i := range statements {
		statement := &statements[i]
		if statement.Saying(field.ID) == nil {
			continue
		}
		saying := *statement.Saying(field.ID)
		var fits bool
		if saying.Value, fits = d.asOfNow(field, statement.Sender, saying); !fits {
			continue
		}
		agreed, tone := cell.Agreed.Value, saying.Tone
		isSaid := func(had value.Value) bool { return had.Equal(saying.Value) || isReordered(had, saying.Value) }
		switch {
		case !isOfRow(saying) || statement.Message < d.receipt.Message:
		case cell.ClaimOf(statement.Sender).Counts():
			tone = model.Snapshot
		case !saying.Value.Equal(agreed) && slices.ContainsFunc(former, isSaid) && wasFirstRow(o, field, statement, statements[:i]):
			tone = model.Outdated
		}
		if tone != saying.Tone {
			statement.Says = slices.Clone(statement.Says)
			statement.Saying(field.ID).Tone, saying.Tone, hasFound = tone, tone, true
		}
		if judge(d.Config, d.authorityOfItsDay(field, statement), &cell, statement, saying) == model.Written {
			former = append(former, agreed)
		}
	}
	return hasFound
}

// wasFirstRow is isFirstRow for a row in the journal. As there, a single part with a newer value is not old in any field.
func wasFirstRow(o *object, field *config.Field, row *model.Statement, earlier []model.Statement) bool {
	isAlike := func(said model.Saying) bool {
		other := o.shape().FieldByID(said.Field)
		return said.Tone != model.Unwritable && other != nil && isOrdinary(o.shape(), other) && !field.IsListOfParts()
	}
	isNewer := func(said model.Saying) bool {
		hasGiven := func(other model.Statement) bool { return !sayingOn(other, said.Field).IsBlank() }
		hasEqual := func(other model.Statement) bool { return sayingOn(other, said.Field).Equal(said.Value) }
		return !said.Value.IsBlank() && slices.ContainsFunc(earlier, hasGiven) && !slices.ContainsFunc(earlier, hasEqual)
	}
	hasSpoken := slices.ContainsFunc(earlier, func(other model.Statement) bool {
		return other.Sender == row.Sender && slices.ContainsFunc(other.Says, isAlike)
	})
	return !hasSpoken && (!o.isSinglePart() || !slices.ContainsFunc(row.Says, isNewer))
}
