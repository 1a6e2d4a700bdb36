package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// A merged record is live if either was, and so is a copy that has no ID. But replayed in one journal, what was said
// of one side can delete or restore the other. So a merge writes down where that would happen, in words that end with it.

// mergePresence moves the absorbed record's copies to the kept one, which has the statements of both by now.
func (s *step) mergePresence(kept *touch, absorbed *model.Record) {
	record := kept.record
	mayClash := record.IsDeleted || absorbed.IsDeleted || !absorbed.IsPlaceholder && (hasDeletedCopy(record) || hasDeletedCopy(absorbed))
	record.RestoredAt = max(record.RestoredAt, absorbed.RestoredAt)
	moveCopies(record, absorbed)
	if record.Owner != 0 || !mayClash {
		return
	}
	if !absorbed.IsDeleted {
		revive(record)
	}
	statements := s.statements(record)
	if len(statements) == 0 {
		return
	}
	replayed := replayOn(&model.Record{})
	for i := range statements {
		replayed.applyPresence(s.Config.ShapeByID(record.Shape), &statements[i])
	}
	// The words come after all that they answer, and before what a merging message goes on to say.
	place := statements[len(statements)-1].ReceivedAt + 1
	say := func(sender config.IntegrationID, presence model.Presence, at model.Instant) {
		word := model.Statement{Sender: sender, ReceivedAt: place, Time: at, Presence: presence, Origin: absorbed.ID}
		kept.revision.Statements = append(kept.revision.Statements, word)
	}
	switch {
	case record.IsDeleted && replayed.IsDeleted:
		record.DeletedBy, record.DeletedAt = replayed.DeletedBy, replayed.DeletedAt
	case record.IsDeleted:
		record.DeletedBy, record.DeletedAt = 0, max(record.DeletedAt, absorbed.DeletedAt)
		say(0, model.SaysDeleted, record.DeletedAt)
	case replayed.IsDeleted:
		say(0, model.SaysLive, s.at)
	}
	for _, held := range record.Copies {
		if held.ExternalID == "" && !held.IsDeleted && !replayed.IsHeldBy(held.Integration) {
			say(held.Integration, model.SaysHeld, s.at)
		}
	}
}

func hasDeletedCopy(record *model.Record) bool {
	return slices.ContainsFunc(record.Copies, func(held model.Copy) bool { return held.IsDeleted })
}

func moveCopies(kept, absorbed *model.Record) {
	for _, held := range absorbed.Copies {
		if held.Origin == 0 {
			held.Origin = absorbed.ID
		}
		bare := kept.CopyOf(held.Integration, "")
		switch {
		case bare != nil && (held.ExternalID != "" || bare.IsDeleted):
			*bare = held
		case kept.CopyOf(held.Integration, held.ExternalID) != nil: // Parts of two owners can have one ID.
		case held.ExternalID != "" || !kept.HasCopyIn(held.Integration):
			kept.Copies = append(kept.Copies, held)
		}
	}
}
