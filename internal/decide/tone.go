package decide

import "github.com/skephub/skep/internal/model"

// toneOf tells whether a value is an edit or an echo, where its sender's own claim alone would not.
func (d *decision) toneOf(o *object, p *property, isUnwritable bool, heard *hearing, cell *model.Cell) model.Tone {
	switch {
	case isUnwritable:
		return model.Unwritable
	case len(heard.trails) > 0:
		return d.toneOnTrails(o, p, heard, cell)
	default:
		return d.toneWithoutTrail(o, p, heard, cell)
	}
}

// toneOnTrails is for a field that the sender is handed. What is no echo there is an edit.
func (d *decision) toneOnTrails(o *object, p *property, heard *hearing, cell *model.Cell) model.Tone {
	switch {
	case heard.isCarried:
		return model.Carried
	case heard.isChoice:
		return model.Edit
	case heard.isEcho(), d.isRow(o) && d.repeatsLastRow(heard):
		return model.Echoed
	case !heard.isLate && !d.isReferrersToo(o, heard) && d.isLeftOver(o, p):
		return model.Echoed
	case d.isRow(o) && heard.repeats(cell.ClaimOf(d.sender.ID)):
		return model.Snapshot
	default:
		return model.Edit
	}
}

// toneWithoutTrail is for any other field. Mostly it leaves telling a repeat from a change to judge.
func (d *decision) toneWithoutTrail(o *object, p *property, heard *hearing, cell *model.Cell) model.Tone {
	own := cell.ClaimOf(d.sender.ID)
	isRepeat := heard.repeats(own)
	isChange := own.Counts() && !isRepeat
	switch {
	case isRepeat && d.returnsFromExport(o, cell, heard):
		return model.Edit
	case isChange && d.repeatsExport(o, cell, heard):
		return model.Echoed
	case isChange && !heard.isLate && d.isLeftOver(o, p):
		return model.Echoed
	case !own.Counts() && d.isOutdatedRow(o, p):
		return model.Outdated
	case d.matches[o.index].isNewAsWhole:
		return model.Edit
	case d.isRow(o) && (isRepeat || !d.isOfGoneCopy(o, cell)):
		return model.Snapshot
	default:
		return model.Plain
	}
}
