package decide

import (
	"maps"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// wasJoinedThroughKey reports whether another system first spoke of the record with a key value that only the messages had given it.
func (u *undoing) wasJoinedThroughKey(shape *config.Shape, statements []model.Statement) bool {
	latest := saidValues{}
	isWithdrawn := map[model.KeyMark]bool{}
	hasSpoken := map[config.IntegrationID]bool{u.withdrawal.Sender: true}
	existed := map[model.RecordID]bool{} // by origin: the statement that made a twin joined nothing
	for _, statement := range statements {
		if !hasSpoken[statement.Sender] && existed[statement.Origin] &&
			slices.ContainsFunc(u.marksOfItsDay(shape, statement), func(mark model.KeyMark) bool { return isWithdrawn[mark] }) {
			return true
		}
		hasSpoken[statement.Sender], existed[statement.Origin] = true, true
		latest.take(statement)
		for _, mark := range u.marksEver(shape, latest) {
			if _, isKnown := isWithdrawn[mark]; !isKnown {
				isWithdrawn[mark] = u.withdrawal.Covers(statement)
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
