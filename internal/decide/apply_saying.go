package decide

import (
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// applySaying hears a value, judges it, and notes what follows from the verdict.
func (d *decision) applySaying(t *touch, o *object, p *property, saying model.Saying, statement *model.Statement, isUnwritable bool) model.Verdict {
	cell := t.cell(p.field.ID)
	heard := d.hearSaying(o, p, cell, saying.Value, statement, isUnwritable)
	saying.Value, saying.Tone = heard.said, d.toneOf(o, p, isUnwritable, &heard, cell)

	// Judging changes the cell, so what depends on it comes first.
	replaced, own := cell.Agreed.Value, cell.ClaimOf(d.sender.ID)
	isFirstClaim := !own.Counts()
	if saying.Tone == model.Echoed && d.isRow(o) {
		d.noteRow(&heard, own.Counts() && own.Value.Equal(saying.Value))
	}
	t.saysMore = t.saysMore || isNews(saying, &heard, cell.ClaimOfCopy(d.sender.ID, statement.CopyHome))
	if m := &d.matches[o.index]; d.mayBeOvertaken(t.record, own, statement, saying) {
		m.overtaken = append(m.overtaken, p.field)
	}

	verdict := judge(d.Config, p.field.Authority, cell, statement, saying)

	d.moveTrails(&heard, verdict)
	statement.Says = append(statement.Says, saying)
	if verdict == model.Written {
		t.record.IsPlaceholder = t.record.IsPlaceholder && saying.Value.IsBlank()
		if p.field.IsListOfParts() {
			d.checkReplacement(o, p, replaced, isFirstClaim)
		}
	}
	return verdict
}

// hearSaying sets a value against its sender's trails, and settles whether what looks like an echo is one.
func (d *decision) hearSaying(o *object, p *property, cell *model.Cell, said value.Value, statement *model.Statement, isUnwritable bool) hearing {
	heard := d.hearAsHanded(o, p, said, statement)
	if handed := d.othersListIn(p); !handed.IsNull() {
		heard.trails = d.hear(o, p.field, handed, statement).trails // They know the parts that were handed, and not the new ones.
	}
	heard.isRowInOwnOrder = d.isRow(o) && isReordered(heard.said, cell.Agreed.Value)
	if !isUnwritable {
		heard.isCarried = d.matches[o.index].isNewAsWhole && heard.isEcho()
		heard.isChoice = d.belongsToNewPart(o, p) || d.choosesBetweenCopies(o, cell, &heard, echoTime(d.sender, statement))
		heard.reclaim()
	}
	return heard
}

// othersListIn returns the handed parts that a property repeats, if a split has given them to the other side. Otherwise it is null.
func (d *decision) othersListIn(p *property) value.Value {
	if len(p.targets) == 0 {
		return value.Value{}
	}
	return d.matches[p.targets[0].index].othersList
}

// isNews reports whether a saying is more than an echo, or a repeat of what its copy said last.
func isNews(saying model.Saying, heard *hearing, last *model.Claim) bool {
	isEcho, isRepeat := saying.Tone == model.Echoed || heard.isEcho(), last != nil && last.Value.Equal(saying.Value)
	return saying.Tone.IsEdit() || !isEcho && !isRepeat
}
