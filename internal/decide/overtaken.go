package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// A message that waits for a record, or is replayed, goes in after its sender's later ones. Those were judged without it:
// a repeat of its edit passed for the edit, and a return to the value before it for a repeat. So they are judged again.

// mayBeOvertaken spares most sayings the look at the journal. own is the sender's claim before this one is judged.
func (d *decision) mayBeOvertaken(record *model.Record, own *model.Claim, statement *model.Statement, saying model.Saying) bool {
	if d.receipt.IsNew || len(d.problems.list) > 0 {
		return false
	}
	var mayMatter bool
	if own != nil && own.Message > statement.Message {
		// The later claim stands. Only the time since which it was said can be wrong.
		isRepeated := own.Value.Equal(saying.Value)
		beganEarlier := isRepeated && statement.Time < own.Since
		wasInterrupted := !isRepeated && statement.Time >= own.Since
		mayMatter = isInContest(own) && (beganEarlier || wasInterrupted)
	} else {
		// An echo leaves no claim, so only the journal tells whether one came later.
		mayMatter = saying.Tone.IsEdit() || own != nil && !own.Value.Equal(saying.Value)
	}
	return mayMatter && d.lastSaid(record)[senderField{d.sender.ID, saying.Field}] > statement.Message
}

// isInContest reports whether a claim's time has any bearing on the value.
func isInContest(own *model.Claim) bool {
	return own.Counts() && own.Verdict != model.Outranked
}

type senderField struct {
	sender config.IntegrationID
	field  config.FieldID
}

// anyRow stands in lastSaid for the rows of all senders.
const anyRow config.IntegrationID = 0

// lastSaid returns the latest message of each sender on each field in a record's journal. It reads that once for a whole queue of messages.
// The answer is nil if nothing was said. It is empty, and stays so, if the journal is too long to be judged again.
func (w *World) lastSaid(record *model.Record) map[senderField]model.MessageID {
	slot := w.records[record.ID]
	var unread []model.Statement
	var isLong bool
	if slot.lastSaid == nil {
		if isLong = w.hasLongJournal(record); !isLong {
			unread = unreplaced(w.revisionsOf(record.ID))
		}
	} else if len(slot.lastSaid) > 0 {
		unread = unreplaced(slot.revisions)
	}
	if isLong || len(unread) > longestJournal {
		slot.stopRejudging()
		return slot.lastSaid
	}
	for _, statement := range unread {
		for _, saying := range statement.Says {
			if slot.lastSaid == nil {
				slot.lastSaid = map[senderField]model.MessageID{}
			}
			by := senderField{statement.Sender, saying.Field}
			slot.lastSaid[by] = max(slot.lastSaid[by], statement.Message)
			if by.sender = anyRow; isOfRow(saying) {
				slot.lastSaid[by] = max(slot.lastSaid[by], statement.Message)
			}
		}
	}
	return slot.lastSaid
}

func (s *slot) stopRejudging() { s.lastSaid = map[senderField]model.MessageID{} }

// utterance is a saying in its statement.
type utterance struct {
	*model.Saying
	statement *model.Statement
}

// statementsToRejudge notes a busy record, so that no later message reads its journal in vain.
func (d *decision) statementsToRejudge(record *model.Record) (_ []model.Statement, isBusy bool) {
	statements := d.statements(record)
	if isBusy = len(statements) > longestJournal; isBusy {
		d.records[record.ID].stopRejudging()
	}
	return statements, isBusy
}

// judgeInOrder gives an object's fields the values that they would have if the message had not been overtaken.
func (d *decision) judgeInOrder(t *touch, o *object, fields []*config.Field) {
	statements, isBusy := d.statementsToRejudge(t.record)
	if isBusy {
		return
	}
	var overtaken []*config.Field
	for _, field := range fields {
		said, own := d.saidFromNowOn(statements, field), t.cell(field.ID).ClaimOf(d.sender.ID)
		if len(said) < 2 || !isInContest(own) {
			continue
		}
		overtaken, t.saysMore = append(overtaken, field), true
		hasNewTones := false
		if own.Message == d.receipt.Message {
			hasNewTones = d.turnEchoesIntoEdits(t, o, field, said[1:])
		}
		if this, next := said[0], said[1]; !hasNewTones && d.isRepeatedBy(o, field, own, statements, this, next) {
			this.Tone, next.Tone = model.Edit, model.Snapshot // The repeat is an edit again if a third message comes between.
			hasNewTones = true
		}
		if hasNewTones {
			t.replaceStatements(statements)
		}
	}
	if len(overtaken) > 0 {
		d.rejudge(t, func(field *config.Field) bool { return slices.Contains(overtaken, field) })
	}
}

// saidFromNowOn returns this message's word on a field, and then its sender's later ones. They may be changed.
func (d *decision) saidFromNowOn(statements []model.Statement, field *config.Field) (said []utterance) {
	for i := range statements {
		statement := &statements[i]
		if statement.Saying(field.ID) == nil || statement.Sender != d.sender.ID || statement.Message < d.receipt.Message {
			continue
		}
		if statement.Message == d.receipt.Message {
			said = nil // The record stands in the message twice.
		}
		statement.Says = slices.Clone(statement.Says)
		said = append(said, utterance{statement.Saying(field.ID), statement})
	}
	return said
}

// turnEchoesIntoEdits sets a subscriber's later echoes against the trail that this message has begun. It reports whether any was an edit.
func (d *decision) turnEchoesIntoEdits(t *touch, o *object, field *config.Field, later []utterance) (hasFound bool) {
	for _, echo := range later {
		said, fits := d.asOfNow(field, d.sender.ID, *echo.Saying)
		// What was said through a reference may echo a referrer's trail, which is not at hand.
		if !fits || echo.Tone != model.Echoed && echo.Tone != model.Snapshot || !echo.statement.IsRoot && !o.isPart() {
			continue
		}
		if heard := d.hear(o, field, said, echo.statement); len(heard.trails) > 0 && !heard.isEcho() {
			echo.Value, echo.Tone, hasFound = said, model.Edit, true
			d.moveTrails(&heard, judge(d.Config, d.authorityOfItsDay(field, echo.statement), t.cell(field.ID), echo.statement, *echo.Saying))
		}
	}
	return hasFound
}

// isRepeatedBy reports whether what passed for the edit in a subscriber's next message only repeated this one.
func (d *decision) isRepeatedBy(o *object, field *config.Field, own *model.Claim, statements []model.Statement, this, next utterance) bool {
	if !next.Tone.IsEdit() || own.Since != next.statement.Time || !own.Value.Equal(this.Value) || this.Tone == model.Unwritable {
		return false
	}
	// The trail that this message would have met is gone. Only a value that the field had before can have been an echo on it.
	madeAt := this.statement.Time
	if d.wasSaidEarlier(statements, field, this.Value) {
		madeAt = echoTime(d.sender, this.statement)
	}
	trails := d.hear(o, field, this.Value, this.statement).trails
	return len(trails) > 0 && !slices.ContainsFunc(trails, func(trail heardTrail) bool { return trail.WasOverwritten(madeAt, next.statement.Time) })
}

// wasSaidEarlier reports whether anyone gave a field this value before the message came. Each field begins with null.
func (d *decision) wasSaidEarlier(statements []model.Statement, field *config.Field, said value.Value) bool {
	return said.IsNull() || slices.ContainsFunc(statements, func(statement model.Statement) bool {
		return statement.ReceivedAt < d.receipt.At && d.isSame(sayingOn(statement, field.ID), said)
	})
}
