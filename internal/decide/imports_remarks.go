package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// remarks tells an import what the verdicts of an accepted message do not show.
func (d *decision) remarks() (remarks model.Remarks) {
	if t := d.touched[d.matches[0].record.ID]; t != nil && t.before != nil {
		remarks.WasDeleted = t.before.IsDeleted
	}
	for i, o := range d.message.objects {
		verdicts := d.matches[i].verdicts // in the order of the properties, of which some may have none
		for j := range o.properties {
			if p := &o.properties[j]; len(verdicts) > 0 && verdicts[0].Field == p.field.ID {
				d.remarkOn(&remarks, d.matches[i].record, p, verdicts[0].Verdict)
				verdicts = verdicts[1:]
			}
		}
	}
	return remarks
}

func (d *decision) remarkOn(remarks *model.Remarks, record *model.Record, p *property, verdict model.Verdict) {
	switch field := p.field.ID; {
	case verdict.IsOverruled():
		if said, ok := d.valueOf(p); ok && said.Equal(record.Value(field)) {
			remarks.LostButEqual = append(remarks.LostButEqual, field)
		}
	case record.IsDeleted:
	case verdict == model.Empty && !record.Value(field).IsBlank():
		remarks.Spared = append(remarks.Spared, model.SparedValue{Field: field, IsFromString: !p.value.IsEmpty()})
	case verdict == model.Written && p.field.IsListOfParts() && !d.isNew(record):
		remarks.PartsRemoved = append(remarks.PartsRemoved, slices.Repeat([]config.FieldID{field}, d.countRemoved(record, field))...)
	}
}

func (d *decision) countRemoved(owner *model.Record, list config.FieldID) (count int) {
	for _, id := range d.touched[owner.ID].before.Targets(list) {
		if t := d.touched[id]; t != nil && t.record.IsDeleted && !t.before.IsDeleted {
			count++
		}
	}
	return count
}
