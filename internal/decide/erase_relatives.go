package decide

import (
	"maps"
	"slices"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// cleanRelatives takes the record's values out of the history of the records that it was once one with.
// A value that is also a relative's own stays.
func (e *Erasure) cleanRelatives() {
	journals := map[model.RecordID][]*model.Revision{}
	for _, id := range e.parted {
		e.addRelative(id, journals)
	}
	if len(journals) == 0 {
		return
	}
	e.foreign = maps.Clone(e.values)
	for id, revisions := range journals {
		for _, cell := range e.world.Record(id).Cells {
			delete(e.foreign, fieldValue{cell.Field, cell.Agreed.Value})
		}
		for _, statement := range unreplaced(revisions) {
			for _, saying := range statement.Says {
				if counts(saying) { // One outside `writes` may be an echo too.
					delete(e.foreign, fieldValue{saying.Field, saying.Value})
				}
			}
		}
	}
	for _, id := range e.Relatives {
		for _, referrer := range e.world.Referrers(id) {
			e.suspectReferences(referrer)
		}
		for _, revision := range journals[id] {
			if cleaned, hadAny := e.withoutForeign(*revision); e.sealIn(cleaned, e.world.Record(id).Shape) || hadAny {
				e.Revisions = append(e.Revisions, cleaned)
			}
		}
	}
}

func (e *Erasure) wasOnceIt(id model.RecordID) bool {
	return e.isErased[id] || slices.Contains(e.Relatives, id)
}

// addRelative also adds the relative's parts, and its own relatives.
func (e *Erasure) addRelative(id model.RecordID, journals map[model.RecordID][]*model.Revision) {
	record := e.world.Record(id)
	if _, isAdded := journals[id]; isAdded || record == nil || e.isErased[id] {
		return
	}
	journals[id], e.Relatives = e.world.revisionsOf(id), append(e.Relatives, id)
	for _, other := range e.world.onceOneWith(record, journals[id]) {
		e.addRelative(other, journals)
	}
	for _, part := range slices.Sorted(maps.Keys(e.world.partsNamedBy(unreplaced(journals[id])))) {
		e.addRelative(part, journals)
	}
}

// onceOneWith returns the records through which statements have come to a record or gone on from it. It may list 0, and the record itself.
func (w *World) onceOneWith(record *model.Record, journal []*model.Revision) []model.RecordID {
	others := []model.RecordID{record.MergedInto}
	for _, revision := range journal {
		others = append(others, revision.SplitFrom)
		for _, statement := range revision.Statements {
			others = append(others, statement.Origin)
			// A split leaves no number behind. The IDs that left with it lead to the other record.
			for _, id := range statement.ExternalIDs {
				if record.Owner != 0 || record.CopyOf(statement.Sender, id) != nil {
					continue
				}
				if home := w.Identified(model.Identity{Integration: statement.Sender, Shape: record.Shape, ExternalID: id}); home != nil {
					others = append(others, home.ID)
				}
			}
		}
	}
	return xslices.Distinct(others)
}

func (e *Erasure) withoutForeign(revision model.Revision) (cleaned *model.Revision, hadAny bool) {
	revision.Statements, revision.Changes = slices.Clone(revision.Statements), slices.Clone(revision.Changes)
	for i := range revision.Statements {
		statement := &revision.Statements[i]
		e.suspect(statement.Message) // It may have named the record by another system's ID.
		says := slices.DeleteFunc(slices.Clone(statement.Says), func(saying model.Saying) bool { return e.foreign[fieldValue{saying.Field, saying.Value}] })
		if len(says) < len(statement.Says) {
			statement.Says, e.accepted[statement.Message], hadAny = says, true, true
		}
	}
	for i := range revision.Changes {
		change := &revision.Changes[i]
		for _, v := range []*value.Value{&change.Before, &change.After} {
			if e.foreign[fieldValue{change.Field, *v}] {
				*v, hadAny = value.Value{}, true
			}
		}
	}
	return &revision, hadAny
}

// dropForeignClaims takes the record's values from its relatives' READ_ONLY claims, which are kept to be shown.
func (e *Erasure) dropForeignClaims(s *step) {
	for _, id := range e.Relatives {
		record := s.Record(id)
		for i := range record.Cells {
			field := record.Cells[i].Field
			isForeign := func(claim model.Claim) bool { return e.foreign[fieldValue{field, claim.Value}] }
			if slices.ContainsFunc(record.Cells[i].Claims, isForeign) {
				cell := s.edit(record).cell(field)
				cell.Claims = slices.DeleteFunc(cell.Claims, isForeign)
			}
		}
	}
}
