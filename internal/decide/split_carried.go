package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// dropCarriedOver makes echoes again of the values that a new address has carried along from the other side of a split.
// A side that had no address of its own keeps them, and so does a move that changed more than it carried.
func (s *step) dropCarriedOver(side []model.Statement) {
	said := map[config.FieldID][]value.Value{}
	for _, statement := range side {
		mayDrop := len(said) > 0 && countTone(statement, model.Edit) <= countTone(statement, model.Carried)
		for i := range statement.Says {
			saying := &statement.Says[i]
			isSaid := func(earlier value.Value) bool { return s.isSame(earlier, saying.Value) }
			if saying.Tone == model.Carried && mayDrop && !slices.ContainsFunc(said[saying.Field], isSaid) {
				saying.Tone = model.Echoed
			} else if counts(*saying) {
				said[saying.Field] = append(said[saying.Field], saying.Value)
			}
		}
	}
}

// countTone passes over blanks, which many systems send for a field that they lack.
func countTone(statement model.Statement, tone model.Tone) (count int) {
	for _, saying := range statement.Says {
		if saying.Tone == tone && !saying.Value.IsBlank() {
			count++
		}
	}
	return count
}
