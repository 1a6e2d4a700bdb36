package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// apply puts what an object says to its record. isOwnerUnwritable is set for a part under a field
// that the sender may not change.
func (d *decision) apply(o *object, isOwnerUnwritable bool) {
	m := &d.matches[o.index]
	if d.onlyNames(o, m.record) {
		return
	}
	t := d.edit(m.record)
	t.isJudged = true
	statement := d.statementOf(o, m.record)
	if o.isPart() {
		t.saysMore = attach(t.record, &statement) || t.saysMore
	} else {
		t.saysMore = copyFinder{Record: t.record, exportedAt: d.message.exportedAt}.applyPresence(o.shape(), &statement) || t.saysMore
		m.copyHome = copyHome(t.record, &statement)
		statement.FollowsDeletion = d.followsDeletion(o, t.record)
	}
	statement.CopyHome = d.homeOfObject(o)
	mapping, isNew := d.sender.Mapping(o.shape()), d.isNew(t.record)
	mayWrite := func(field *config.Field) bool { return isNew || !isUnwritable(mapping, field, isOwnerUnwritable) }
	m.isUnfilled, m.isNewAsWhole = d.isUnfilledForm(o, t.record), d.isNewAsWhole(o, t.record, &statement, mayWrite)

	if t.record.Cells == nil {
		t.record.Cells = make([]model.Cell, 0, len(o.properties))
	}
	m.verdicts = make([]model.FieldResult, 0, len(o.properties))
	statement.Says = make([]model.Saying, 0, len(o.properties))
	for i := range o.properties {
		p := &o.properties[i]
		if verdict := d.applyProperty(t, o, p, &statement, !mayWrite(p.field)); verdict != 0 {
			m.verdicts = append(m.verdicts, model.FieldResult{Field: p.field.ID, Verdict: verdict})
		}
	}
	if m.hasOldKey || m.thing != nil && m.thing.isDivided {
		statement.UnsaidKeys = d.keysNaming(o)
	}
	t.revision.Statements = append(t.revision.Statements, statement)
	if len(m.overtaken) > 0 {
		d.judgeInOrder(t, o, m.overtaken)
	}
	if !d.receipt.IsNew && len(d.problems.list) == 0 {
		d.judgeFirstRowsInOrder(t, o, statement.Says)
	}
	d.oweRest(t, o)
}

// isUnwritable lets a part's own `writes` decide for it. Without one, it is as writable as its place in the owner.
func isUnwritable(mapping *config.Mapping, field *config.Field, isOwnerUnwritable bool) bool {
	return !mapping.Writes(field) || isOwnerUnwritable && !mapping.HasWrites()
}

// onlyNames reports whether an object does no more than refer to its record.
func (d *decision) onlyNames(o *object, record *model.Record) bool {
	return o.parent != nil && !o.saysAnything() && !record.IsUndone() && !record.LacksAnyOf(d.sender.ID, o.externalIDs)
}

func (d *decision) statementOf(o *object, record *model.Record) model.Statement {
	statement := model.Statement{
		Sender: d.sender.ID, Message: d.receipt.Message, ReceivedAt: d.receipt.At, Time: d.receipt.At,
		IsStamped: o.isStamped, IsRoot: o.parent == nil, Presence: o.presence, IsMissing: d.message.payload.Meta.IsMissing, ExternalIDs: o.externalIDs,
	}
	if o.isStamped {
		statement.Time = min(o.time, d.receipt.At) // A wrong clock must not lock a field.
	} else if d.message.exportedAt != 0 {
		statement.Time = min(d.message.exportedAt, d.receipt.At)
	}
	if !d.receipt.IsNew {
		statement.AcceptedAt = d.Clock
	}
	if len(o.externalIDs) == 0 {
		statement.ExternalIDs, statement.IsUnnamed = record.ExternalIDs(d.sender.ID), true
	}
	return statement
}

// applyProperty gives one field its verdict, and adds it to the statement if it is a claim.
// It gives no verdict if the value hangs on an object that has a problem.
func (d *decision) applyProperty(t *touch, o *object, p *property, statement *model.Statement, isUnwritable bool) model.Verdict {
	field, m := p.field, &d.matches[o.index]
	if p.isIgnored() || m.isUnfilled {
		return model.Empty
	}
	if m.hasOldKey && o.shape().IsInKey(field) {
		return model.Stale
	}
	saying := model.Saying{Field: field.ID}
	var ok bool
	if field.IsOwned {
		saying.Value, ok = d.applyParts(t, p, isUnwritable)
		// A split sends a part's news the way of its owner's statement, which must therefore not expire as a repeat.
		t.saysMore = t.saysMore || slices.ContainsFunc(p.targets, d.saysMore)
	} else {
		saying.Value, ok = d.valueOf(p)
		saying.Via = d.viaOf(p)
	}
	switch {
	case !ok:
		return 0
	case d.isOverruled(o, field, saying.Value):
		m.thing.isDivided = true
		return model.Stale
	case field.IsOwned && saying.Value.IsNull() && d.deletesOnlySome(p, t.record.Targets(field.ID)):
		return d.applyDeletions(t, o, p, statement, isUnwritable)
	default:
		return d.applySaying(t, o, p, saying, statement, isUnwritable)
	}
}

func (d *decision) saysMore(o *object) bool {
	record := d.matches[o.index].record
	return record != nil && d.touched[record.ID] != nil && d.touched[record.ID].saysMore
}

// valueOf returns a property's value, unless it refers to an object that has no record.
func (d *decision) valueOf(p *property) (value.Value, bool) {
	if p.field.Type != value.Ref {
		return p.value, true
	}
	ids := make([]model.RecordID, len(p.targets))
	for i, target := range p.targets {
		record := d.matches[target.index].record
		if record == nil {
			return value.Value{}, false
		}
		ids[i] = record.ID
	}
	return value.Refs(ids, p.field.IsList), true
}

func (d *decision) viaOf(p *property) []model.Via {
	if len(p.targets) == 0 {
		return nil
	}
	via := make([]model.Via, len(p.targets))
	for i, target := range p.targets {
		if len(target.identities) > 0 {
			via[i].Identity = target.identities[0]
		}
		via[i].Keys = d.keysNaming(target)
	}
	return via
}

// keysNaming returns the key values of an object that has no other identifier.
func (d *decision) keysNaming(o *object) []model.KeyMark {
	if len(o.identities) > 0 || o.hiveID != "" || o.isPart() {
		return nil
	}
	return marksOf(d.matches[o.index].digests)
}

// isOverruled reports whether a later copy of the object in this message gives the field another value.
func (d *decision) isOverruled(o *object, field *config.Field, said value.Value) bool {
	t := d.matches[o.index].thing
	if t == nil || len(t.objects) == 1 || field.IsOwned {
		return false
	}
	if t.lastSaid == nil {
		t.lastSaid = map[config.FieldID]value.Value{}
		for _, other := range t.objects {
			for i := range other.properties {
				p := &other.properties[i]
				if v, ok := d.valueOf(p); ok && !isGuarded(p.field.Authority, v) {
					t.lastSaid[p.field.ID] = v
				}
			}
		}
	}
	return !t.lastSaid[field.ID].Equal(said)
}
