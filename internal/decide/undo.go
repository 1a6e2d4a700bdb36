package decide

import (
	"maps"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// Undone is what an undo did to one record, with its parts.
type Undone struct {
	Record model.RecordID
	Effect model.Effect
}

// undoing is the step that takes messages back from some records.
type undoing struct {
	*step
	withdrawal model.Withdrawal
	isVisited  map[model.RecordID]bool
	toReview   []model.RecordID
	parted     []*model.Record // the records that an absorbed one has left
	returnees  []returnee
}

// Undo takes messages back from some records that they touched. Doing so twice changes nothing more.
func (w *World) Undo(ids []model.RecordID, withdrawal model.Withdrawal, actor string) []Undone {
	u := undoing{step: w.begin(model.Cause{Kind: model.ByUndo, Actor: actor}), withdrawal: withdrawal, isVisited: map[model.RecordID]bool{}}
	defer u.abandon()
	w.LoadRecords(ids)
	for _, id := range ids {
		if record := w.Record(id); record != nil {
			u.withdraw(w.Outermost(w.Survivor(id)))
			u.withdraw(w.Survivor(id))
			u.unmerge(record)
		}
	}
	u.freeKeys()
	for _, t := range u.touches {
		u.deleteIfUnmade(t)
		u.keepRestoredCopies(t)
	}
	u.redirect(u.returnees...)
	u.settle()
	touches := u.touches
	for _, record := range xslices.Distinct(u.parted) {
		touches = append(touches, w.follow(record, u.cause)...)
	}
	return u.tally(touches)
}

// withdraw takes the messages' statements from a record and from the parts that they list.
func (u *undoing) withdraw(record *model.Record) {
	shape := u.Config.ShapeByID(record.Shape)
	if u.isVisited[record.ID] || shape == nil {
		return
	}
	u.isVisited[record.ID] = true
	statements := u.statements(record)
	withdrawn := slices.DeleteFunc(slices.Clone(statements), func(statement model.Statement) bool { return !u.withdrawal.Covers(statement) })
	if len(withdrawn) == 0 {
		return
	}
	remaining := slices.DeleteFunc(slices.Clone(statements), u.withdrawal.Covers)
	if record.Owner == 0 && u.wasJoinedThroughKey(shape, statements) {
		u.toReview = append(u.toReview, record.ID)
	} else {
		remaining = append(u.lastingHoldings(record, statements, remaining), remaining...)
	}
	isSaid := map[config.FieldID]bool{}
	for _, statement := range withdrawn {
		for _, saying := range statement.Says {
			isSaid[saying.Field] = true
		}
	}
	u.restate(u.edit(record), remaining, func(field *config.Field) bool { return isSaid[field.ID] })

	for _, id := range slices.Sorted(maps.Keys(u.livingPartsNamedBy(withdrawn))) {
		u.withdraw(u.Record(id))
	}
}

// lastingHoldings keeps the sender's IDs on what the messages made and others have added to. Without them, it would make a second one.
// Of a merged record, each origin is such a thing.
func (u *undoing) lastingHoldings(record *model.Record, statements, remaining []model.Statement) (holdings []model.Statement) {
	isMade := map[model.RecordID]bool{}
	for _, first := range statements {
		origin := first.Origin
		if isMade[origin] || !makesRecord(first) {
			continue
		}
		if isMade[origin] = true; !u.withdrawal.Covers(first) {
			continue
		}
		// Where the messages themselves merged it into a record, the IDs have no claim to that one.
		isMergeUndone := u.Record(origin) != nil && u.withdrawal.CoversMerge(u.mergeOf(origin))
		if slices.ContainsFunc(remaining, func(other model.Statement) bool {
			// Another's list keeps a part alive by no more than its ID.
			return (makesRecord(other) || record.Owner != 0) && (!isMergeUndone || other.Origin == origin)
		}) {
			holdings = append(holdings, u.holding(record, origin))
		}
	}
	return holdings
}

// holding says no more than that the sender has its copies of a record, of those that began on one origin.
// With no time of receipt it comes first, so that any message which is accepted later counts after it.
func (u *undoing) holding(record *model.Record, origin model.RecordID) model.Statement {
	statement := model.Statement{Sender: u.withdrawal.Sender, Origin: origin}
	for _, held := range record.Copies {
		if held.Integration == statement.Sender && held.Origin == origin {
			if statement.IsRoot = true; held.ExternalID != "" {
				statement.ExternalIDs = append(statement.ExternalIDs, held.ExternalID)
			}
		}
	}
	return statement
}

// unmerge brings a record back if one of the messages merged it away, and others had said something about it. A part returns with its owner.
func (u *undoing) unmerge(absorbed *model.Record) {
	if absorbed.MergedInto == 0 || absorbed.Owner != 0 || u.Config.ShapeByID(absorbed.Shape) == nil {
		return
	}
	revisions := u.revisionsOf(absorbed.ID)
	if len(revisions) == 0 || !u.withdrawal.CoversMerge(revisions[len(revisions)-1]) {
		return
	}
	kept := u.Survivor(absorbed.ID)
	statements := u.statements(kept)
	leaving := u.departureOfAbsorbed(kept, absorbed, statements)
	if staying, moving := leaving.divide(statements); slices.ContainsFunc(moving, makesRecord) {
		u.separate(kept, leaving, staying, moving)
		u.parted, u.returnees = append(u.parted, kept), append(u.returnees, returnee{absorbed.ID, leaving.keyReferences})
	}
}

// freeKeys also undoes the records that now have a key value which another is about to get back.
// Left for a later step, they would have the value marked as shared.
func (u *undoing) freeKeys() {
	for done := 0; done < len(u.touches); {
		var regained []model.KeyDigest
		for _, t := range u.touches[done:] {
			had := u.heldKeys(t.before)
			regained = append(regained, slices.DeleteFunc(u.heldKeys(t.record), func(digest model.KeyDigest) bool { return slices.Contains(had, digest) })...)
		}
		done = len(u.touches)
		u.loadKeys(regained)
		for _, digest := range regained {
			if holder := u.Record(u.keyHolder(digest).Record); holder != nil {
				u.withdraw(holder)
			}
		}
	}
}

// deleteIfUnmade deletes a record that only the messages made. It keeps the sender's IDs, under which the sender can make it again.
func (u *undoing) deleteIfUnmade(t *touch) {
	if t.record.Owner != 0 || !t.revision.Restates || slices.ContainsFunc(t.revision.Statements, makesRecord) {
		return
	}
	unmade := u.holding(t.before, 0)
	unmade.Presence = model.SaysUndone
	// An earlier undo's holding goes too: its sender could not bring the record back, so it must be free to make another.
	others := slices.DeleteFunc(t.revision.Statements, func(statement model.Statement) bool {
		return statement.Sender == 0 || statement.ReceivedAt == 0 && statement.Presence == model.PresenceUnsaid
	})
	u.restate(t, slices.Insert(others, 0, unmade), func(*config.Field) bool { return false })
}

// keepRestoredCopies notes that a subscriber still has the copies which its messages had brought back.
// Counted as deleted, they would be sent neither a DELETE nor any later change.
func (u *undoing) keepRestoredCopies(t *touch) {
	sender, shape := u.Config.IntegrationByID(u.withdrawal.Sender), u.Config.ShapeByID(t.record.Shape)
	if t.record.Owner != 0 || !t.revision.Restates || sender == nil || !isSubscribed(sender, shape) {
		return
	}
	for _, had := range t.before.Copies {
		if has := t.record.CopyOf(sender.ID, had.ExternalID); had.Integration != sender.ID || had.IsDeleted || has == nil || !has.IsDeleted {
			continue
		}
		kept := model.Statement{Sender: sender.ID, ReceivedAt: u.at, Time: u.at, IsStamped: true, IsRoot: true, Origin: had.Origin}
		if had.ExternalID != "" {
			kept.ExternalIDs = []string{had.ExternalID}
		}
		applyPresence(shape, t.record, &kept)
		t.revision.Statements = append(t.revision.Statements, kept)
	}
}

// makesRecord reports whether a statement would have brought its record about. An acknowledgement or an echo would not.
func makesRecord(statement model.Statement) bool {
	return statement.Message != 0 &&
		(len(statement.Says) == 0 || slices.ContainsFunc(statement.Says, func(saying model.Saying) bool { return saying.Tone != model.Echoed }))
}

// wasJoinedThroughKey reports whether another system first spoke of the record with a key value that only the messages had given it.
func (u *undoing) wasJoinedThroughKey(shape *config.Shape, statements []model.Statement) bool {
	latest := saidValues{}
	isWithdrawn := map[model.KeyDigest]bool{}
	hasSpoken := map[config.IntegrationID]bool{u.withdrawal.Sender: true}
	existed := map[model.RecordID]bool{} // by origin: the statement that made a twin joined nothing
	for _, statement := range statements {
		if !hasSpoken[statement.Sender] && existed[statement.Origin] &&
			slices.ContainsFunc(keysSaid(shape, statement), func(digest model.KeyDigest) bool { return isWithdrawn[digest] }) {
			return true
		}
		hasSpoken[statement.Sender], existed[statement.Origin] = true, true
		for _, saying := range statement.Says {
			latest[saying.Field] = saying.Value
		}
		for _, digest := range digestsOf(shape, latest.of) {
			if _, isKnown := isWithdrawn[digest]; !isKnown {
				isWithdrawn[digest] = u.withdrawal.Covers(statement)
			}
		}
	}
	return false
}

func (u *undoing) tally(touches []*touch) []Undone {
	effects := map[model.RecordID]model.Effect{}
	for _, t := range touches {
		var effect model.Effect
		for _, identity := range identitiesOnlyOn(t.before, t.record) {
			if u.Identified(identity) == nil {
				effect.IdentitiesWithdrawn++
			}
		}
		if t.record.Owner != 0 || !t.revision.IsNewVersion && effect.IdentitiesWithdrawn == 0 {
			continue
		}
		effect.Add(effects[t.record.ID])
		effect.RecordsChanged = 1
		if t.record.IsDeleted && !t.before.IsDeleted {
			effect.RecordsDeleted = 1
		} else if t.before.IsDeleted && !t.record.IsDeleted {
			effect.RecordsRestored = 1
		}
		effects[t.record.ID] = effect
	}
	for _, id := range u.toReview {
		effect := effects[id]
		effect.RecordsToReview = 1
		effects[id] = effect
	}
	undone := make([]Undone, 0, len(effects))
	for _, id := range slices.Sorted(maps.Keys(effects)) {
		undone = append(undone, Undone{id, effects[id]})
	}
	return undone
}
