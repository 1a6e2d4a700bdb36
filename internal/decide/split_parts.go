package decide

import (
	"maps"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// side is one of the two records that distribute makes.
type side struct {
	*touch
	statements []model.Statement
	named      map[model.RecordID]config.FieldID // the parts that the statements list
	// standIns has, for a part that goes to the other side, the one that takes its place here.
	standIns map[model.RecordID]model.RecordID
	// mates has, for a part that was one with others, the first of them that this side made.
	mates map[*model.Record]*model.Record
	// origins has the record on which each part was first listed, before any merge.
	origins map[model.RecordID]model.RecordID
}

func (s *step) newSide(t *touch, statements []model.Statement, ours, theirs speakers, groups []partGroup) side {
	own := side{
		touch: t, statements: statements, named: s.livingPartsNamedBy(statements),
		standIns: map[model.RecordID]model.RecordID{}, mates: map[*model.Record]*model.Record{}, origins: map[model.RecordID]model.RecordID{},
	}
	for i, statement := range slices.Backward(statements) {
		for id := range s.partsNamedBy(statements[i : i+1]) {
			own.origins[id] = statement.Origin
		}
	}
	for _, group := range groups {
		for _, mate := range group {
			if said := s.statements(mate); own.named[mate.ID] != 0 && len(said) > 0 && ours.brought(said[0], theirs) {
				for _, part := range group {
					own.mates[part] = mate
				}
				break
			}
		}
	}
	return own
}

// distribute makes two records of one, each with its statements and its parts. A part goes with the side that lists it.
func (s *step) distribute(from, to *touch, staying, moving []model.Statement) {
	staying, moving = withTargets(staying, s.ownPart), withTargets(moving, s.ownPart)
	s.dropCarriedOver(staying)
	s.dropCarriedOver(moving)
	groups := s.unmergeParts(from, staying, moving)
	stayers, movers := speakersOf(staying), speakersOf(moving)
	stays, moves := s.newSide(from, staying, stayers, movers, groups), s.newSide(to, moving, movers, stayers, groups)
	parts := maps.Clone(moves.named)
	for _, cell := range from.record.Cells {
		s.LoadRecords(cell.Dormant)
		for _, id := range cell.Dormant {
			parts[s.Survivor(id).ID] = cell.Field
		}
	}
	ids := slices.Sorted(maps.Keys(parts))
	s.LoadRecords(ids)
	for _, id := range ids {
		part, field := s.Record(id), parts[id]
		if stays.named[id] != 0 && moves.named[id] == 0 || s.Config.ShapeByID(part.Shape) == nil {
			continue
		}
		switch partStaying, partMoving := dividePart(s.statements(part), stayers, movers); {
		case stays.named[id] == 0 && (moves.named[id] != 0 || len(partMoving) > 0):
			s.handOver(part, from, to, field)
		case stays.named[id] == 0:
		case len(partStaying) == 0 || len(partMoving) > 0 && partMoving[0].ReceivedAt < partStaying[0].ReceivedAt:
			s.handOver(part, from, to, field)
			s.giveStandIn(stays, part, field, partMoving, partStaying)
		default:
			s.giveStandIn(moves, part, field, partStaying, partMoving)
		}
	}
	for _, group := range groups {
		s.remerge(stays, group)
		s.remerge(moves, group)
	}
	to.revision.SplitFrom = from.record.ID
	s.restate(from, withTargets(staying, stays.standInOf), everyField)
	s.restate(to, withTargets(moving, moves.standInOf), everyField)
}

// giveStandIn divides a part that both sides list, such as one address that two systems have written to.
// The side that made it keeps it. What the guest said goes to the part that it meant, or to a new one.
func (s *step) giveStandIn(guest side, part *model.Record, field config.FieldID, makers, guests []model.Statement) {
	meant := s.meantBy(guest, part, field)
	if meant != nil {
		if guest.standIns[part.ID] = meant.ID; len(guests) == 0 {
			return
		}
		guests = withoutOthersIDs(guests, s.statements(meant), makers)
	}
	standIn := s.create(s.Config.ShapeByID(part.Shape))
	standIn.record.IsDeleted = true
	s.handOver(standIn.record, guest.touch, guest.touch, field)
	s.distribute(s.edit(part), standIn, makers, guests)
	if meant == nil {
		guest.standIns[part.ID] = standIn.record.ID
		return
	}
	s.rejoin(meant, standIn.record)
	t := s.edit(meant)
	t.revision.Statements, t.revision.Restates, t.revision.SplitFrom = s.statements(meant), true, part.ID
	for i := range t.revision.Statements {
		// No list names the stand-in, so no later repair could bring it back with these.
		if statement := &t.revision.Statements[i]; statement.Origin == standIn.record.ID {
			statement.Origin = 0
		}
	}
}

// meantBy returns the guest's own part that it would have found in the place of another's, or nil.
func (s *step) meantBy(guest side, part *model.Record, fieldID config.FieldID) *model.Record {
	if mate := guest.mates[part]; mate != nil && guest.standInOf(mate.ID) != part.ID {
		return s.Record(guest.standInOf(mate.ID))
	}
	field, shape := s.Config.FieldByID(fieldID), s.Config.ShapeByID(part.Shape)
	digests := KeyDigests(shape, part)
	isSame := func(own *model.Record) bool {
		return field != nil && !field.IsList ||
			slices.ContainsFunc(own.Copies, func(held model.Copy) bool { return part.CopyOf(held.Integration, held.ExternalID) != nil }) ||
			slices.ContainsFunc(KeyDigests(shape, own), func(digest model.KeyDigest) bool { return slices.Contains(digests, digest) })
	}
	var meant *model.Record
	for _, statement := range guest.statements {
		listed := value.Targets[model.RecordID](sayingOn(statement, fieldID))
		if slices.Contains(listed, part.ID) {
			if meant != nil && slices.Contains(listed, meant.ID) {
				return nil
			}
			break
		}
		for _, id := range listed {
			if own := s.Record(guest.standInOf(s.Survivor(id).ID)); own != part && isSame(own) {
				meant = own
			}
		}
	}
	return meant
}

// handOver makes a part another record's. It comes to life there if the list that names it wins.
func (s *step) handOver(part *model.Record, from, to *touch, field config.FieldID) {
	s.edit(part).record.Owner = to.record.ID
	if cell := from.record.Cell(field); cell != nil {
		cell.Dormant = slices.DeleteFunc(cell.Dormant, func(id model.RecordID) bool { return id == part.ID })
	}
	cell := to.cell(field)
	cell.Dormant = append(cell.Dormant, part.ID)
}

// speakers is who spoke on one side, and when.
type speakers struct {
	senders  map[config.IntegrationID]bool
	receipts map[model.Instant]bool
	homes    map[homeAt]bool
}

// homeAt tells apart what one message said of two records that were merged.
type homeAt struct {
	receivedAt model.Instant
	home       model.RecordID
}

func speakersOf(statements []model.Statement) speakers {
	all := speakers{map[config.IntegrationID]bool{}, map[model.Instant]bool{}, map[homeAt]bool{}}
	for _, statement := range statements {
		all.senders[statement.Sender], all.receipts[statement.ReceivedAt] = true, true
		all.homes[homeAt{statement.ReceivedAt, statement.CopyHome}] = true
	}
	return all
}

// brought reports whether a statement about a part came inside one of this side's. Its message may have spoken of both sides.
func (own speakers) brought(statement model.Statement, other speakers) bool {
	at := homeAt{statement.ReceivedAt, statement.CopyHome}
	return own.receipts[statement.ReceivedAt] && (own.homes[at] || !other.homes[at])
}

// placeRepeats gives a side to those of a part's repeats whose statements about the owner have expired: that of what they repeated.
func placeRepeats(statements []model.Statement, one, other speakers) {
	lastSaid := map[senderField]*model.Statement{}
	for i, statement := range statements {
		at := statement.ReceivedAt
		for _, saying := range statement.Says {
			by := senderField{statement.Sender, saying.Field}
			if earlier, isSaid := lastSaid[by]; isSaid && !one.receipts[at] && !other.receipts[at] {
				one.receipts[at], other.receipts[at] = one.brought(*earlier, other), other.brought(*earlier, one)
			}
			lastSaid[by] = &statements[i]
		}
	}
}

// dividePart sends each statement about a part the way that its message's statement about the owner went.
// An acknowledgement of the part alone goes with its sender.
func dividePart(statements []model.Statement, stayers, movers speakers) (staying, moving []model.Statement) {
	placeRepeats(statements, stayers, movers)
	for _, statement := range statements {
		moves := movers.brought(statement, stayers) || !stayers.senders[statement.Sender]
		if moves {
			moving = append(moving, statement)
		}
		if !moves || stayers.brought(statement, movers) {
			staying = append(staying, statement)
		}
	}
	return staying, moving
}

// ownPart follows the merges of parts that acknowledgements make. Other references stay as they were made,
// which is how the parts that were merged with their owners find their way back.
func (s *step) ownPart(id model.RecordID) model.RecordID {
	if part := s.Record(id); part != nil && part.Owner != 0 && part.MergedInto != 0 && s.mergeOf(id).Cause.Kind == model.ByAcknowledgement {
		return s.ownPart(part.MergedInto)
	}
	return id
}

// standInOf goes on where the part that a side meant has gone to the other side too.
func (own side) standInOf(id model.RecordID) model.RecordID {
	for own.standIns[id] != 0 {
		id = own.standIns[id]
	}
	return id
}

// withTargets returns a copy of statements in which each reference or part is replaced.
func withTargets(statements []model.Statement, replace func(model.RecordID) model.RecordID) []model.Statement {
	statements = slices.Clone(statements)
	for i := range statements {
		statements[i].Says = slices.Clone(statements[i].Says)
		for j := range statements[i].Says {
			saying := &statements[i].Says[j]
			targets, isChanged := value.Targets[model.RecordID](saying.Value), false
			for k, id := range targets {
				targets[k] = replace(id)
				isChanged = isChanged || targets[k] != id
			}
			if isChanged {
				saying.Value = value.Refs(xslices.Distinct(targets), saying.Value.IsList())
			}
		}
	}
	return statements
}
