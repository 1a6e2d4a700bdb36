package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// step is one message or repair at work on a World. It ends with settle, or leaves no trace.
type step struct {
	*World
	cause        model.Cause
	at           model.Instant
	lastRecordID model.RecordID // before the step
	touches      []*touch
	touched      map[model.RecordID]*touch
	isSettled    bool
	// leavesKeys is set where the caller builds the key index afresh.
	leavesKeys bool
	feedEdits  map[model.FeedKey]*feedEdit
}

// touch is a record that a step has created or edited.
type touch struct {
	record   *model.Record
	before   *model.Record // nil if the step created it
	revision model.Revision
	// isJudged is set if an object of the message gave it values. Then a key that another record
	// has is the message's fault. Where a repair brings one about, the value is marked as shared.
	isJudged bool
	// saysMore is set if a statement brought a claim or an identity that its sender did not have.
	saysMore bool
}

// begin starts a step. The caller defers abandon.
func (w *World) begin(cause model.Cause) *step {
	return &step{World: w, cause: cause, at: w.Tick(), lastRecordID: w.LastRecordID, touched: map[model.RecordID]*touch{}}
}

// abandon takes back all that the step did, unless it was settled.
func (s *step) abandon() {
	if s.isSettled {
		return
	}
	for _, t := range s.touches {
		if t.before == nil {
			delete(s.records, t.record.ID)
		} else {
			*t.record = *t.before
		}
	}
	s.restoreFeeds()
	s.LastRecordID = s.lastRecordID
}

// edit must come before any change to a record.
func (s *step) edit(record *model.Record) *touch {
	if t := s.touched[record.ID]; t != nil {
		return t
	}
	return s.track(record, record.Clone())
}

func (s *step) create(shape *config.Shape) *touch {
	s.LastRecordID++
	record := &model.Record{ID: s.LastRecordID, Shape: shape.ID, CreatedAt: s.at}
	s.records[record.ID] = &slot{record: record}
	return s.track(record, nil)
}

func (s *step) track(record, before *model.Record) *touch {
	t := &touch{record: record, before: before}
	s.touches, s.touched[record.ID] = append(s.touches, t), t
	return t
}

func (s *step) isNew(record *model.Record) bool { return record.ID > s.lastRecordID }

// replaceStatements makes these the record's whole journal.
func (t *touch) replaceStatements(statements []model.Statement) {
	t.revision.Statements, t.revision.Restates = statements, true
}

// cell returns the record's cell for a field, and adds it if there is none. Adding another invalidates the pointer.
func (t *touch) cell(field config.FieldID) *model.Cell {
	if cell := t.record.Cell(field); cell != nil {
		return cell
	}
	t.record.Cells = append(t.record.Cells, model.Cell{Field: field})
	return &t.record.Cells[len(t.record.Cells)-1]
}

// settle works out what follows from the step's edits, and makes them part of the World.
// If a judged record would take another's key, it settles nothing and returns the clashes.
func (s *step) settle() []keyClash {
	s.placeParts()
	moves, clashes := s.planKeys()
	if len(clashes) > 0 {
		return clashes
	}
	s.raiseVersions()
	s.isSettled = true
	s.moveKeys(moves)
	s.moveIdentities()
	for _, t := range s.touches {
		s.keep(t)
	}
	s.keepFeeds()
	return nil
}

// moveIdentities brings the index in line with the records' copies.
func (s *step) moveIdentities() {
	for _, t := range s.touches {
		for _, identity := range identitiesOnlyOn(t.before, t.record) {
			s.identities.set(identity, 0)
		}
	}
	for _, t := range s.touches {
		for _, identity := range identitiesOnlyOn(t.record, t.before) {
			s.identities.set(identity, t.record.ID)
			s.tokens = append(s.tokens, identity.Token())
		}
	}
}

func identitiesOnlyOn(record, other *model.Record) []model.Identity {
	if record == nil || record.Owner != 0 {
		return nil
	}
	var only []model.Identity
	for i, held := range record.Copies {
		isSame := func(c model.Copy) bool { return c.Integration == held.Integration && c.ExternalID == held.ExternalID }
		// Copies mostly keep their places, which spares a record with many the search.
		if held.ExternalID == "" || other != nil && (i < len(other.Copies) && isSame(other.Copies[i]) || slices.ContainsFunc(other.Copies, isSame)) {
			continue
		}
		only = append(only, held.Identity(record.Shape))
	}
	return only
}

// keep adds a touched record and its revision to the World's changes.
func (s *step) keep(t *touch) {
	slot := s.records[t.record.ID]
	if !slot.isChanged {
		slot.isChanged, slot.stored = true, t.before
		s.changed = append(s.changed, slot)
	}
	s.noteReferrer(t.record)
	if t.record.Owner != 0 && t.before != nil || len(t.revision.ChangedParts) > 0 {
		s.tokens = append(s.tokens, s.Outermost(t.record).ID.Token())
	}

	revision := &t.revision
	if !revision.IsNewVersion && len(revision.Statements) == 0 && !revision.Restates {
		return
	}
	revision.Record, revision.Version, revision.At, revision.Cause = t.record.ID, t.record.Version, s.at, s.cause
	revision.IsRepeat = s.cause.Kind == model.ByMessage && !revision.IsNewVersion && !t.saysMore
	slot.revisions, s.revisions = append(slot.revisions, revision), append(s.revisions, revision)
}

func (w *World) noteReferrer(record *model.Record) {
	for _, link := range w.Links(record) {
		w.referrers[link.Target] = append(w.referrers[link.Target], record.ID)
	}
}

// Outermost returns the record that a part belongs to, through all its owners.
func (w *World) Outermost(record *model.Record) *model.Record {
	for record.Owner != 0 {
		record = w.Survivor(record.Owner)
	}
	return record
}
