package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// applyPresence applies what a statement says about its sender's copies, and so about whether
// the record is deleted. It reports whether that was more than a sign of life.
func applyPresence(shape *config.Shape, record *model.Record, statement *model.Statement) bool {
	return copyFinder{Record: record}.applyPresence(shape, statement)
}

func (f copyFinder) applyPresence(shape *config.Shape, statement *model.Statement) bool {
	record := f.Record
	if statement.Sender == 0 {
		if revive(record); statement.Presence == model.SaysDeleted {
			record.IsDeleted, record.DeletedAt = true, statement.Time
		}
		return true
	}
	hasChanged := f.attach(statement)
	switch {
	case statement.Presence == model.SaysHeld:
		f.eachAbout(statement, func(held *model.Copy) {
			if held.ExternalID == "" {
				held.IsDeleted, held.IsMissing, held.DeletedAt = false, false, 0
			}
		})
		return true
	case statement.Presence == model.SaysUndone:
		record.IsDeleted, record.DeletedBy, record.DeletedAt = true, statement.Sender, model.UndoneAt
		return true
	case statement.Presence == model.SaysDuplicate:
		f.deleteCopies(statement)
		return true
	case record.IsUndone() && statement.Sender == record.DeletedBy && statement.Presence != model.SaysDeleted && makesRecord(*statement):
		revive(record)
		if statement.IsRoot || len(statement.ExternalIDs) > 0 {
			f.vouch(statement, statement.ReceivedAt)
		}
		record.IsPlaceholder = !statement.IsRoot
		return true
	case statement.Presence == model.SaysDeleted:
		f.deleteCopies(statement)
		deleteRecord(shape, record, statement)
		return true
	case statement.Presence == model.SaysLive:
		record.RestoredAt = max(record.RestoredAt, statement.Time)
		if statement.Time >= record.DeletedAt {
			revive(record)
		}
		return f.vouch(statement, statement.Time) || hasChanged
	case statement.IsRoot && statement.IsStamped:
		// Unlike `isDeleted: false`, this must be later than the deletion.
		isBack := f.vouch(statement, statement.Time-1)
		// Where the last holder's deletion counted, all who deleted their copies had a hand in it.
		isDeleter := record.DeletedBy == statement.Sender || isBack && !slices.Contains(shape.DeletedBy, record.DeletedBy)
		// What is no message, such as an acknowledgement, tells only of the copy.
		if isDeleter && statement.Time > record.DeletedAt && statement.Message != 0 {
			revive(record)
		}
		return isBack || hasChanged
	default:
		return hasChanged
	}
}

// attach gives the record the statement's IDs or, if the sender has none for it, notes that it holds it.
// It reports whether any of that was new.
func attach(record *model.Record, statement *model.Statement) bool {
	return copyFinder{Record: record}.attach(statement)
}

func (f copyFinder) attach(statement *model.Statement) bool {
	sender, hasChanged := statement.Sender, false
	for _, id := range statement.ExternalIDs {
		if f.find(sender, id) != nil {
			continue
		}
		hasChanged = true
		if bare := f.find(sender, ""); bare != nil {
			f.name(bare, id)
			bare.IsDeleted, bare.Origin = false, statement.Origin
		} else {
			f.add(model.Copy{Integration: sender, ExternalID: id, Origin: statement.Origin})
		}
	}
	holds := f.Owner == 0 && (statement.IsRoot || statement.Presence == model.SaysDeleted)
	if holds && len(statement.ExternalIDs) == 0 && !f.HasCopyIn(sender) {
		f.add(model.Copy{Integration: sender, Origin: statement.Origin})
		hasChanged = true
	}
	heardAt := min(cmp.Or(f.exportedAt, statement.ReceivedAt), statement.ReceivedAt)
	f.eachAbout(statement, func(held *model.Copy) { held.HeardAt = max(held.HeardAt, heardAt) })
	return hasChanged
}

// vouch notes that the statement's copies were there at its time, and brings back those
// that were deleted no later than deletedBy. It reports whether any came back.
func (f copyFinder) vouch(statement *model.Statement, deletedBy model.Instant) bool {
	isBack := false
	f.eachAbout(statement, func(held *model.Copy) {
		held.AliveAt = max(held.AliveAt, statement.Time)
		if held.IsDeleted && held.DeletedAt <= deletedBy {
			held.IsDeleted, held.IsMissing, held.DeletedAt, isBack = false, false, 0, true
		}
	})
	return isBack
}

func (f copyFinder) deleteCopies(statement *model.Statement) {
	at := statement.Time
	f.eachAbout(statement, func(held *model.Copy) {
		if !isSetAfter(held.AliveAt, at) {
			held.IsDeleted, held.IsMissing, held.DeletedAt = true, statement.IsMissing, max(held.DeletedAt, at)
		}
	})
}

// isSetAfter compares a mark whose zero means never. So a moment before 1970 sets none.
func isSetAfter(mark, at model.Instant) bool { return mark != 0 && mark > at }

// deleteRecord lets the record go with the copies that a statement has deleted, if its sender has the say.
func deleteRecord(shape *config.Shape, record *model.Record, statement *model.Statement) {
	sender, at := statement.Sender, statement.Time
	// A system that deletes one of its two copies has only removed a duplicate of its own.
	if record.IsHeldBy(sender) || isSetAfter(record.RestoredAt, at) {
		return
	}
	isOwner := slices.Contains(shape.DeletedBy, sender)
	switch {
	case record.IsUndone() && record.DeletedBy == sender:
		record.DeletedAt = at // Whoever else holds it, its next plain message no longer brings it back.
	case !isOwner && slices.ContainsFunc(record.Copies, func(c model.Copy) bool { return !c.IsDeleted }):
	case !record.IsDeleted:
		record.IsDeleted, record.DeletedBy, record.DeletedAt = true, sender, at
	case isOwner || record.DeletedBy == sender:
		record.DeletedBy, record.DeletedAt = sender, max(record.DeletedAt, at)
	}
}

func revive(record *model.Record) {
	record.IsDeleted, record.DeletedBy, record.DeletedAt = false, 0, 0
}
