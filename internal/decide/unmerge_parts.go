package decide

import (
	"maps"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// partGroup is the parts that merges of their owners have made one. The first is the one that was left.
type partGroup []*model.Record

// unmergeParts brings back what was merged into the parts that both sides list, so that each side can have its own again.
func (s *step) unmergeParts(owner *touch, staying, moving []model.Statement) (groups []partGroup) {
	stays, moves := s.livingPartsNamedBy(staying), s.livingPartsNamedBy(moving)
	named := s.partsNamedBy(slices.Concat(staying, moving))
	stayers, movers := speakersOf(staying), speakersOf(moving)
	absorbedBy := map[model.RecordID]partGroup{}
	for _, id := range slices.Sorted(maps.Keys(named)) {
		if kept := s.Survivor(id); kept.ID != id && stays[kept.ID] != 0 && moves[kept.ID] != 0 && s.Config.ShapeByID(kept.Shape) != nil {
			absorbedBy[kept.ID] = append(absorbedBy[kept.ID], s.Record(id))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(absorbedBy)) {
		for _, absorbed := range absorbedBy[id] {
			s.handOver(absorbed, owner, owner, named[absorbed.ID])
			s.unmergePart(absorbed, stayers, movers)
		}
		groups = append(groups, append(partGroup{s.Record(id)}, absorbedBy[id]...))
	}
	return groups
}

// unmergePart brings a part back with what it brought, and with what its side has said to the other side's parts.
func (s *step) unmergePart(absorbed *model.Record, own, other speakers) {
	kept := s.Survivor(absorbed.ID)
	statements := s.statements(kept)
	placeRepeats(statements, own, other)
	leaving := departure{absorbed: absorbed, origins: s.absorbedBy(absorbed.ID, statements)}
	leaving.origins[absorbed.ID] = true
	rest, moving := leaving.divide(statements)
	if len(moving) > 0 && other.spoke(moving[0], own) {
		own, other = other, own
	}
	var staying, following []model.Statement
	isOthers := map[model.RecordID]bool{} // by origin, as its first statement tells
	for _, statement := range rest {
		if _, isKnown := isOthers[statement.Origin]; !isKnown {
			isOthers[statement.Origin] = other.spoke(statement, own)
		}
		if isOthers[statement.Origin] && own.spoke(statement, other) {
			statement.Origin = 0
			following = append(following, statement)
		} else {
			staying = append(staying, statement)
		}
	}
	joinedAt := s.joinings(absorbed, kept)
	beforeMerge := slices.DeleteFunc(rest, func(statement model.Statement) bool {
		return joinedAt.wasOneWith(statement.Origin, statement.ReceivedAt)
	})
	staying = withoutOthersIDs(staying, beforeMerge, moving)
	s.separate(kept, leaving, staying, inOrderOfReceipt(append(moving, withoutOthersIDs(following, moving, staying)...)))
}

// withoutOthersIDs takes another part's IDs out of the statements that go to one, given what was said of each.
// A sender that has an ID for each may have named both while they were one.
func withoutOthersIDs(statements, own, others []model.Statement) []model.Statement {
	ownIDs, othersIDs := idsIn(own), idsIn(others)
	return xslices.Map(statements, func(statement model.Statement) model.Statement {
		if ids := ownIDs[statement.Sender]; len(ids) > 0 {
			isOthers := func(id string) bool { return !ids[id] && othersIDs[statement.Sender][id] }
			statement.ExternalIDs = slices.DeleteFunc(slices.Clone(statement.ExternalIDs), isOthers)
		}
		return statement
	})
}

func idsIn(statements []model.Statement) map[config.IntegrationID]map[string]bool {
	ids := map[config.IntegrationID]map[string]bool{}
	for _, statement := range statements {
		if ids[statement.Sender] == nil {
			ids[statement.Sender] = map[string]bool{}
		}
		for _, id := range statement.ExternalIDs {
			ids[statement.Sender][id] = true
		}
	}
	return ids
}

// spoke reports whether a statement about a part is this side's alone. For an acknowledgement, only its sender tells.
func (own speakers) spoke(statement model.Statement, other speakers) bool {
	return !other.brought(statement, own) && (own.brought(statement, other) || !other.senders[statement.Sender])
}

// livingPartsNamedBy is partsNamedBy, with each absorbed part replaced by the one that was kept.
func (w *World) livingPartsNamedBy(statements []model.Statement) map[model.RecordID]config.FieldID {
	named := w.partsNamedBy(statements)
	w.LoadRecords(slices.Collect(maps.Keys(named)))
	living := make(map[model.RecordID]config.FieldID, len(named))
	for id, field := range named {
		living[w.Survivor(id).ID] = field
	}
	return living
}

// remerge makes those of a group's parts one again that have come to this side.
// A list with no identifiers that one record had twice was one only through the other side's.
func (s *step) remerge(own side, group partGroup) {
	var first *model.Record
	isTaken := map[model.RecordID]bool{}
	for _, part := range group {
		origin, field := own.origins[part.ID], s.Config.FieldByID(own.named[part.ID])
		if part.Owner != own.record.ID || isTaken[origin] && field != nil && field.IsList && s.cameUnidentified(part) {
			continue
		}
		if isTaken[origin] = true; first == nil {
			first = part
			continue
		}
		s.rejoin(first, part)
	}
}

// rejoin merges two parts of one side, and those inside them. To subscribers they were one until now, so no trails are joined.
func (s *step) rejoin(kept, absorbed *model.Record) {
	for _, pair := range append(s.partPairs(kept, absorbed), partPair{kept, absorbed}) {
		s.fuse(pair.kept, pair.absorbed)
	}
}
