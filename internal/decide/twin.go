package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/view"
	"github.com/skephub/skep/internal/xslices"
)

// place is where a record or part stands in a subscriber's view.
type place struct {
	sight             view.Sight
	isOwnerUnwritable bool
}

func (p place) into(subscriber *config.Integration, owner *config.Shape, field *config.Field) place {
	inner := place{isOwnerUnwritable: isUnwritable(subscriber.Mapping(owner), field, p.isOwnerUnwritable)}
	if p.sight.Has(field) {
		inner.sight = p.sight.Into(field)
	}
	return inner
}

// placeOf returns where a record or part stands in the subscriber's view.
func (a *attachment) placeOf(record *model.Record) place {
	if record.Owner == 0 {
		return place{sight: view.SightOf(a.Config.ShapeByID(record.Shape), a.Subscriber)}
	}
	return a.placeOf(a.Survivor(record.Owner)).into(a.Subscriber, a.Config.ShapeByID(a.Survivor(record.Owner).Shape), a.fieldOf(record))
}

func (a *attachment) feedKey() model.FeedKey {
	return model.FeedKey{Subscriber: a.Subscriber.ID, Record: a.record.ID}
}

// absorb merges into the delivered record a twin that the subscriber's messages made while its ID was unknown.
func (a *attachment) absorb(twin *model.Record, ids []string) {
	// A twin that is younger than the delivery shows that the subscriber had stored that by the time it first spoke.
	// So nothing crossed the edits that followed, and a return to a delivered value is an edit too.
	if said := a.statements(twin); twin.CreatedAt > a.HandedAt && len(said) > 0 {
		first := slices.MinFunc(said, func(x, y model.Statement) int { return cmp.Compare(x.Time, y.Time) })
		a.editFeed(a.feedKey()).Acknowledge(a.Delivered, max(first.Time, a.HandedAt))
	}
	hasDeletedIt, deletedAt := twin.IsDeleted && !twin.IsHeldBy(a.Subscriber.ID), twin.DeletedAt
	a.mergeTwin(a.record, twin, a.placeOf(a.record))
	if hasDeletedIt {
		deletion := model.Statement{Sender: a.Subscriber.ID, ReceivedAt: a.at, Time: deletedAt, Presence: model.SaysDeleted, ExternalIDs: ids}
		t := a.edit(a.record)
		applyPresence(a.Config.ShapeByID(a.record.Shape), a.record, &deletion)
		t.revision.Statements = append(t.revision.Statements, deletion)
	}
}

// WasTwin reports whether, before this World's steps, an acknowledgement had been the last to touch an absorbed record.
func (w *World) WasTwin(absorbed model.RecordID) bool {
	journal, err := w.source.Journal(absorbed)
	w.note(err)
	return len(journal) > 0 && journal[len(journal)-1].Cause.Kind == model.ByAcknowledgement
}

// mergeTwin merges the parts of a twin and then the twin, with what the subscriber said there heard as said about kept.
func (a *attachment) mergeTwin(kept, twin *model.Record, at place) {
	shape := a.Config.ShapeByID(kept.Shape)
	for _, field := range shape.Fields {
		if field.IsOwned {
			for _, pair := range a.pairParts(kept, twin, field) {
				a.mergeTwin(pair.kept, pair.absorbed, at.into(a.Subscriber, shape, field))
			}
		}
	}
	statements := a.statements(twin)
	for i := range statements {
		if statements[i].Sender == a.Subscriber.ID {
			a.hearAgain(kept, &statements[i], at)
		}
	}
	if twin.Owner != 0 {
		a.joinPartTrails(partPair{kept, twin}, func(config.IntegrationID) bool { return false })
	}
	t := a.edit(twin)
	t.replaceStatements(statements)
	twin.IsDeleted = kept.IsDeleted // An echo brings no deleted record back.
	a.fuse(kept, twin)
}

// isTwinPart reports whether the subscriber's own message made a part while the delivery was out.
// Others may have been handed it since, as nothing withholds a part.
func (a *attachment) isTwinPart(part *model.Record) bool {
	if part.CreatedAt <= a.HandedAt || a.partIDs[part] != nil || a.IsOutdated {
		return false
	}
	said := a.statements(part)
	return len(said) > 0 && said[0].Sender == a.Subscriber.ID
}

// hearListAgain judges a list again once its twin parts are merged. The message that first named one
// counted as a change of the list, and may now turn out to have been its echo.
func (a *attachment) hearListAgain(owner *model.Record, field *config.Field, twins []model.RecordID) {
	t, statements := a.edit(owner), a.statements(owner)
	isTwin := func(id model.RecordID) bool { return slices.Contains(twins, id) }
	if at := slices.IndexFunc(statements, func(statement model.Statement) bool {
		return statement.Sender == a.Subscriber.ID && slices.ContainsFunc(value.Targets[model.RecordID](sayingOn(statement, field.ID)), isTwin)
	}); at >= 0 {
		statements[at].Says = slices.Clone(statements[at].Says)
		saying := statements[at].Saying(field.ID)
		trail, _ := a.Feed(a.feedKey()).Trail(owner, field.ID)
		isHanded := func(entry model.TrailEntry) bool { return entry.WasHanded() && a.isSame(entry.Value, saying.Value) }
		if saying.Tone == model.Edit && slices.ContainsFunc(trail.Entries, isHanded) {
			saying.Tone = model.Echoed
			t.replaceStatements(statements)
		}
	}
	a.rejudge(t, func(f *config.Field) bool { return f == field })
}

// hearAgain gives a statement's sayings the tones that they would have had if they had found the record.
func (a *attachment) hearAgain(record *model.Record, statement *model.Statement, at place) {
	shape := a.Config.ShapeByID(record.Shape)
	statement.Says = slices.Clone(statement.Says)
	for i := range statement.Says {
		saying := &statement.Says[i]
		field := shape.FieldByID(saying.Field)
		if field == nil || saying.Tone == model.Echoed {
			continue
		}
		if at.sight.Has(field) {
			trail := a.compare(a.feedKey(), record, field, saying.Value, model.NoHome, echoTime(a.Subscriber, statement))
			if saying.Tone = model.Echoed; trail.likeness == model.RealChange {
				saying.Tone = model.Edit
				trail.Restart(saying.Value, statement.Time)
				a.keepTrail(trail.feed, record.ID, trail.Trail)
			}
		}
		if isUnwritable(a.Subscriber.Mapping(shape), field, at.isOwnerUnwritable) {
			saying.Tone = model.Unwritable
		}
	}
}

// pairParts returns the parts under a field of a record, each with its counterpart in the twin.
// The IDs in the acknowledgement come before all else, and a repeat in the same place comes last.
func (a *attachment) pairParts(kept, twin *model.Record, field *config.Field) []partPair {
	p, byID := a.newPairing(kept, twin, field), a.partsByID(twin, field)
	for _, part := range a.parts {
		if part.Owner == kept.ID && part.IsDeleted && a.fieldOf(part) == field {
			p.ours = append(p.ours, part) // It may have left the list since it was handed out.
		}
	}
	p.ours = xslices.Distinct(p.ours)
	for _, our := range p.ours {
		for _, externalID := range a.partIDs[our] {
			if their := byID[externalID]; their != nil && p.as[our] == nil && p.as[their] == nil {
				p.pair(our, their)
			}
		}
		if a.partIDs[our] != nil {
			p.as[our] = our
		}
	}
	p.pairAsMessagesWould()
	for at, our := range p.ours[:min(len(p.ours), len(p.theirs))] {
		if their := p.theirs[at]; p.mayPair(our, their) && (!field.IsList || a.onlyRepeats(their, our)) {
			p.pair(our, their)
		}
	}
	return p.pairs
}

// onlyRepeats reports whether all of a twin part's values are on another part's trails.
func (a *attachment) onlyRepeats(twin, part *model.Record) bool {
	return !slices.ContainsFunc(a.Config.ShapeByID(part.Shape).Fields, func(field *config.Field) bool {
		said := twin.Value(field.ID)
		return !field.IsOwned && !said.IsNull() && a.compare(a.feedKey(), part, field, said, model.NoHome, 0).likeness == model.RealChange
	})
}
