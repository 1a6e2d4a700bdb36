package importer

import (
	"fmt"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
)

// listTally follows one list of parts through complete files. A record's last part goes without a row to say so.
type listTally struct {
	field   *config.Field
	covered recordSet // those whose rows speak of the list, and those that are counted
	kept    int
}

type listTallies []*listTally

func newListTallies(shape *config.Shape) (tallies listTallies) {
	for _, field := range shape.Fields {
		if field.IsListOfParts() {
			tallies = append(tallies, &listTally{field: field, covered: recordSet{}})
		}
	}
	return tallies
}

func (t listTallies) add(root model.ObjectResult) {
	for _, list := range t {
		if slices.ContainsFunc(root.Fields, func(judged model.FieldResult) bool { return judged.Field == list.field.ID }) {
			list.covered.add(root.Record)
		}
	}
}

// check takes a copy that the files have. It goes by the sender's own last list, which tells nothing that is hidden from it.
func (t listTallies) check(held hub.HeldCopy) {
	for _, list := range t {
		if len(list.covered) > 0 && held.HasGiven(list.field.ID) && list.covered.add(held.Record) {
			list.kept++
		}
	}
}

func (t listTallies) advice() (advice []fault.Cause) {
	for _, list := range t {
		if list.kept > 0 {
			advice = append(advice, fault.Cause{
				Text: fmt.Sprintf("Records that keep their earlier %[1]s, since the files have %[1]s only for others: %[2]d. "+
					"To empty a list, write [] in a column %[1]s.", list.field.Name, list.kept),
				Option: "rejectEmptyValues", Hint: " That needs `rejectEmptyValues: false` in the field's authority.",
			})
		}
	}
	return advice
}
