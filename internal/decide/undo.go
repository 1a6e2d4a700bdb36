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
	returned   []*keyReferences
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
	u.redirect(u.returned...)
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
	if !u.takesBack(revisions[len(revisions)-1], statements) {
		return
	}
	leaving := u.departureOfAbsorbed(kept, absorbed, statements)
	if staying, moving := leaving.divide(statements); slices.ContainsFunc(moving, makesRecord) {
		u.separate(kept, leaving, staying, moving)
		u.parted, u.returned = append(u.parted, kept), append(u.returned, leaving.keyReferences)
	}
}

// takesBack reports whether a merge is undone. One whose message is among the remaining statements was only stored within the undone time.
func (u *undoing) takesBack(merge *model.Revision, remaining []model.Statement) bool {
	return u.withdrawal.CoversMerge(merge) && !slices.ContainsFunc(remaining, func(said model.Statement) bool { return said.Message == merge.Cause.Message })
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

// makesRecord reports whether a statement would have brought its record about. An acknowledgement or an echo would not.
func makesRecord(statement model.Statement) bool {
	return statement.Message != 0 &&
		(len(statement.Says) == 0 || slices.ContainsFunc(statement.Says, func(saying model.Saying) bool { return saying.Tone != model.Echoed }))
}
