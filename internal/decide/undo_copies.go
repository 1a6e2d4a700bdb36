package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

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
		isMergeUndone := u.Record(origin) != nil && u.takesBack(u.mergeOf(origin), remaining)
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

// deleteIfUnmade deletes a record that only the messages made. It keeps the sender's IDs, under which the sender can make it again.
func (u *undoing) deleteIfUnmade(t *touch) {
	if t.record.Owner != 0 || !t.revision.Restates || slices.ContainsFunc(t.revision.Statements, makesRecord) {
		return
	}
	unmade := u.holding(t.before, 0)
	unmade.Presence = model.SaysUndone
	// An earlier undo's holding goes too: its sender could not bring the record back, so it must be free to make another.
	others := slices.DeleteFunc(t.revision.Statements, func(statement model.Statement) bool {
		return statement.IsMergesWord() || statement.IsLeftByUndo() && statement.Presence == model.PresenceUnsaid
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
