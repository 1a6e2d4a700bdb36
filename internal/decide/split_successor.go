package decide

import (
	"maps"
	"slices"

	"github.com/skephub/skep/internal/model"
)

// A subscriber deletes its copy, and a key joins its next new one to the same record. What the two have in common passes
// for an echo. Once a split says that they are two things, it was the successor's own.

// followsDeletion reports whether the sender has deleted a copy of an object's record since it was last handed that.
func (d *decision) followsDeletion(o *object, record *model.Record) bool {
	key, isFollowed := d.feedOf(o)
	return isFollowed && slices.ContainsFunc(record.Copies, func(held model.Copy) bool {
		return held.Integration == d.sender.ID && held.IsDeleted && held.HeardAt > d.Feed(key).LastHanded
	})
}

// takeSuccessorsEchoes acts if the moving side began after its sender had deleted a copy that stays. An older one was really handed what it echoes.
func (s *step) takeSuccessorsEchoes(staying, moving []model.Statement) {
	isSuccessor := len(moving) > 0 && slices.ContainsFunc(staying, func(said model.Statement) bool {
		return said.Sender == moving[0].Sender && said.Presence == model.SaysDeleted && said.ReceivedAt < moving[0].ReceivedAt
	})
	for i := range moving {
		if isSuccessor && moving[i].FollowsDeletion {
			s.takeAsOwn(&moving[i])
		}
	}
}

// takeAsOwn makes claims of a statement's echoes, and of those in its parts.
func (s *step) takeAsOwn(statement *model.Statement) {
	statement.Says = slices.Clone(statement.Says)
	for i := range statement.Says {
		if saying := &statement.Says[i]; saying.Tone == model.Echoed {
			saying.Tone = model.Plain
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.livingPartsNamedBy([]model.Statement{*statement}))) {
		t, statements := s.edit(s.Record(id)), s.statements(s.Record(id))
		for i := range statements {
			if statements[i].ReceivedAt == statement.ReceivedAt {
				s.takeAsOwn(&statements[i])
			}
		}
		t.replaceStatements(statements)
	}
}
