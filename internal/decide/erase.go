package decide

import (
	"maps"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Erasure is where a record's values are, outside the messages that were not accepted.
type Erasure struct {
	Record *model.Record
	// Records has it, the records that it absorbed, and all parts that any of them ever had. Their revisions are to be deleted.
	Records []model.RecordID
	// Referrers are the records that refer to it, or whose parts do.
	Referrers []model.RecordID
	// Relatives are the records that it was once one with.
	Relatives []model.RecordID
	// Revisions are those of other records that held its values or IDs, as they are to be stored again.
	Revisions []*model.Revision

	world *World
	// accepted has the messages that may hold its values: true if they are known to.
	accepted   map[model.MessageID]bool
	isErased   map[model.RecordID]bool
	parted     []model.RecordID // where the search for Relatives begins
	values     map[fieldValue]bool
	foreign    map[fieldValue]bool      // those that are no relative's own
	identities map[model.Identity]bool  // sealed
	marks      map[model.KeyMark]bool   // of the key values that it has had
	digests    map[model.KeyDigest]bool // of those under today's keys
	keyPeriods []keyPeriod              // for the keys that have ended
	// keyTexts are the texts that identify it alone, idTexts its telling IDs, and texts all that are long enough to be its own. They are in lower case.
	keyTexts, idTexts, texts map[string]bool
}

type fieldValue struct {
	field config.FieldID
	value value.Value
}

// shortestTelling is the length from which a text in an unknown place is taken for the record's.
const shortestTelling = 4

// PlanErasure finds a record's values, and changes nothing.
func (w *World) PlanErasure(id model.RecordID) (*Erasure, error) {
	record := w.Survivor(id)
	if record == nil {
		return nil, errNoRecord
	}
	if record.Owner != 0 {
		return nil, fault.New(fault.Invalid, "A part cannot be erased alone. Erase its owner, %s.", w.HiveIDs.Format(w.Outermost(record).ID))
	}
	e := &Erasure{
		Record: record, world: w, accepted: map[model.MessageID]bool{}, isErased: map[model.RecordID]bool{}, values: map[fieldValue]bool{},
		identities: map[model.Identity]bool{}, digests: map[model.KeyDigest]bool{}, marks: map[model.KeyMark]bool{},
		keyTexts: map[string]bool{}, idTexts: map[string]bool{}, texts: map[string]bool{},
	}
	e.include(record.ID)
	ids := e.noteIDs()
	e.findReferrers()
	e.cleanRelatives()
	e.sealInJournals(ids)
	return e, nil
}

// Messages returns the accepted messages that may hold the record's values.
func (e *Erasure) Messages() []model.MessageID { return slices.Sorted(maps.Keys(e.accepted)) }

// include takes in a record if it is the erased one's today, and goes on to those that its journal names.
func (e *Erasure) include(id model.RecordID) {
	w := e.world
	record := w.Record(id)
	if record == nil || e.isErased[id] || w.Outermost(w.Survivor(id)) != e.Record {
		return
	}
	e.isErased[id], e.Records = true, append(e.Records, id)
	var statements []model.Statement
	journal := w.revisionsOf(id)
	e.parted = append(e.parted, w.onceOneWith(record, journal)...)
	for _, revision := range journal {
		statements = append(statements, revision.Statements...)
		for _, change := range revision.Changes {
			e.noteValue(change.Field, change.After) // A pin is no statement.
		}
	}
	e.notePeriods(record, journal)
	latest := saidValues{}
	for _, statement := range statements {
		e.noteStatement(record, statement, latest)
	}
	named := slices.Sorted(maps.Keys(w.partsNamedBy(statements)))
	for i := range record.Cells {
		named = append(named, w.partsIn(&record.Cells[i])...)
	}
	for _, statement := range statements {
		named = append(named, statement.Origin)
	}
	w.LoadRecords(named)
	for _, other := range named {
		e.include(other)
	}
}

func (e *Erasure) noteStatement(record *model.Record, statement model.Statement, latest saidValues) {
	if statement.Message != 0 {
		e.accepted[statement.Message] = true
	}
	latest.take(statement)
	for _, saying := range statement.Says {
		e.noteValue(saying.Field, saying.Value)
	}
	if shape := e.world.Config.ShapeByID(record.Shape); shape != nil && record.Owner == 0 {
		for _, digest := range append(digestsOfJournalValues(shape.Keys, shape, latest), KeyDigests(shape, record)...) {
			e.digests[digest], e.marks[digest.Mark()] = true, true
		}
		for _, mark := range e.world.marksEver(shape, latest) {
			e.marks[mark] = true
		}
	}
}

func (e *Erasure) noteValue(field config.FieldID, v value.Value) {
	if v.IsNull() || v.Type() == value.Ref || e.values[fieldValue{field, v}] {
		return
	}
	e.values[fieldValue{field, v}] = true
	for _, item := range v.Items() {
		text := strings.ToLower(strings.TrimSpace(item.Text()))
		if len(text) >= shortestTelling && v.Type() != value.Boolean {
			e.texts[text] = true
			e.keyTexts[text] = e.keyTexts[text] || v.Type().IsText() && e.isKeyAlone(field)
		}
	}
}

func (e *Erasure) isKeyAlone(field config.FieldID) bool {
	shape := e.world.Config.ShapeByID(e.Record.Shape)
	return shape != nil && slices.ContainsFunc(shape.Keys, func(key *config.Key) bool { return len(key.Fields) == 1 && key.Fields[0].ID == field })
}

// findReferrers also notes the messages that referred to the record. One that said nothing of it
// that counted has left no statement there, but may still describe it in properties that were ignored.
func (e *Erasure) findReferrers() {
	w := e.world
	for _, referrer := range w.Referrers(e.Record.ID) {
		if e.isErased[referrer.ID] {
			continue
		}
		if slices.ContainsFunc(w.Links(referrer), func(link model.Link) bool { return link.Target == e.Record.ID }) {
			e.Referrers = append(e.Referrers, w.Outermost(referrer).ID)
		}
		e.suspectReferences(referrer)
	}
	e.Referrers = xslices.Distinct(e.Referrers)
}

// suspectReferences notes a record's messages that referred to the erased one, or to a relative: while they were one, by the IDs of both.
func (e *Erasure) suspectReferences(referrer *model.Record) {
	refersToIt := func(saying model.Saying) bool {
		return slices.ContainsFunc(value.Targets[model.RecordID](saying.Value), e.wasOnceIt)
	}
	for _, revision := range e.world.revisionsOf(referrer.ID) {
		for _, statement := range revision.Statements {
			if slices.ContainsFunc(statement.Says, refersToIt) {
				e.suspect(statement.Message)
			}
		}
	}
}

// suspect notes an accepted message that may hold something of the record.
func (e *Erasure) suspect(message model.MessageID) {
	if !e.accepted[message] {
		e.accepted[message] = false
	}
}

// Erase leaves a deleted record that has nothing but its sealed identities, by which messages under them are refused.
func (e *Erasure) Erase(actor string) {
	s := e.world.begin(model.Cause{Kind: model.ByErasure, Actor: actor})
	defer s.abandon()
	for _, id := range e.Records {
		t := s.edit(s.Record(id))
		if t.record.Owner != 0 {
			t.record.Copies = nil
		}
		s.sealCopies(t.record)
		t.record.IsErased, t.record.IsDeleted, t.record.IsPlaceholder, t.record.Cells = true, true, false, nil
		t.record.DeletedBy, t.record.DeletedAt = 0, s.at
		t.revision.Restates = true
		s.raiseVersion(t) // Its history starts anew.
	}
	s.HasErasures = true
	e.dropForeignClaims(s)
	s.settle()
	for _, t := range s.touches {
		t.revision.Changes = nil
	}
}
