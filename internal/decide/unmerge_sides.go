package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// departureOfAbsorbed returns what leaves a record with one that it absorbed: all that this brought,
// and what would have gone to it since if there had been no merge.
func (w *World) departureOfAbsorbed(record, absorbed *model.Record, statements []model.Statement) departure {
	leaving := departure{
		copies: map[copyName]bool{}, absorbed: absorbed, origins: w.absorbedBy(absorbed.ID, statements),
		takes: map[int]bool{}, duplicates: map[int]model.Statement{},
	}
	leaving.origins[absorbed.ID] = true
	for _, held := range record.Copies {
		leaving.copies[copyName{held.Integration, held.ExternalID}] = leaving.origins[held.Origin]
	}
	joinedAt := w.joinings(absorbed, record)
	isAboutBoth := func(statement model.Statement) bool {
		return joinedAt.wasOneWith(statement.Origin, statement.ReceivedAt) && !leaving.origins[statement.Origin]
	}
	shape := w.Config.ShapeByID(record.Shape)
	// With nothing said since the merge, the origins tell all. But a reference by key may have been made, and have expired there as a repeat.
	if len(w.Config.KeysEver(shape)) == 0 && !slices.ContainsFunc(statements, isAboutBoth) {
		return leaving
	}
	s := sorter{departure: leaving, world: w, shape: shape, sides: sides{w.newSideIdentifiers(shape), w.newSideIdentifiers(shape)}, isKnown: map[copyName]bool{}}
	leaving.keyReferences = &keyReferences{merged: record, absorbed: absorbed, joinedAt: joinedAt, sides: s.sides}
	s.leavers.addKeys(valuesBefore(w.mergeOf(absorbed.ID))) // A pin is in no statement.
	s.notePins(record, leaving.origins)
	soFar := replayOn(&model.Record{})
	for i, statement := range statements {
		soFar.applyPresence(shape, &statement)
		switch {
		case leaving.origins[statement.Origin]:
			s.leavers.hear(statement)
		case !isAboutBoth(statement):
			s.stayers.hear(statement)
		default:
			s.sort(i, statement)
			// Once the sender has deleted its last copy too, it has deleted both things.
			if statement.Presence == model.SaysDeleted && soFar.IsHeldBy(statement.Sender) && record.IsHeldBy(statement.Sender) {
				leaving.duplicates[i] = statement
			}
		}
		for _, id := range statement.ExternalIDs {
			s.isKnown[copyName{statement.Sender, id}] = true
		}
	}
	return leaving
}

// joinings has when an absorbed record became one with each record above it. The kept one is 0, as in a statement's Origin.
type joinings map[model.RecordID]model.Instant

func (j joinings) wasOneWith(record model.RecordID, at model.Instant) bool {
	since, hasJoined := j[record]
	return hasJoined && at >= since
}

func (w *World) joinings(absorbed, kept *model.Record) joinings {
	joinedAt := joinings{}
	for _, record := range w.absorbers(absorbed.ID) {
		if record.MergedInto == kept.ID {
			joinedAt[0] = w.mergeOf(record.ID).At
		} else if record.MergedInto != 0 {
			joinedAt[record.MergedInto] = w.mergeOf(record.ID).At
		}
	}
	return joinedAt
}

// sorter finds the side that each statement about a merged record meant.
type sorter struct {
	departure
	sides
	world   *World
	shape   *config.Shape
	isKnown map[copyName]bool
}

// sort gives a statement to its side, which learns the key values that it made.
func (s sorter) sort(place int, statement model.Statement) {
	byKey := s.foundByKey(statement)
	if byKey != nil && statement.IsUnnamed {
		statement.ExternalIDs = nil // They were only filled in.
	}
	side := s.assign(place, statement, byKey)
	if side == nil {
		return
	}
	if side == byKey {
		side.hear(statement)
	} else {
		side.judge(statement) // With only an ID to show its side, it may carry the other's key values.
	}
	s.addNewKeys(side, statement)
}

// assign leaves a statement to its IDs if they tell. Otherwise its keys do, or else its sender's one copy.
// It returns the side that the statement tells of, or nil. If it has the IDs of both, only a key can say.
func (s sorter) assign(place int, statement model.Statement, byKey *sideIdentifiers) *sideIdentifiers {
	sender, side := statement.Sender, byKey
	if _, holdsStayer := s.stayers.hasID[sender]; side == nil && (s.copies[copyName{sender, ""}] || s.leavers.holdsWithNoID(sender) && !holdsStayer) {
		side = s.leavers
	}
	if len(statement.ExternalIDs) == 0 {
		s.takes[place] = side == s.leavers
		return side
	}
	if !slices.ContainsFunc(statement.ExternalIDs, func(id string) bool { return s.isKnown[copyName{sender, id}] }) {
		for _, id := range statement.ExternalIDs {
			s.copies[copyName{sender, id}] = side == s.leavers
		}
	}
	if staying, moving := s.divideIDs(statement); len(staying) > 0 && len(moving) > 0 {
		return byKey
	}
	return s.foundByIDs(statement)
}

// addNewKeys gives a side the key values that neither has had. The statement may have changed only half of one.
func (s sorter) addNewKeys(side *sideIdentifiers, statement model.Statement) {
	for _, key := range slices.Concat(statement.UnsaidKeys, s.world.marksEver(s.shape, ownValuesOf(statement)), side.agreedKeys()) {
		if !s.leavers.keys[key] && !s.stayers.keys[key] {
			side.keys[key] = true
		}
	}
}

// foundByKey returns the side that had a statement's key values, or nil. Where the keys of its day tell nothing, today's may.
func (s sorter) foundByKey(statement model.Statement) *sideIdentifiers {
	if side := s.sideWith(statement.UnsaidKeys); side != nil {
		return side
	}
	if side := s.sideWith(s.world.marksOfItsDay(s.shape, statement)); side != nil {
		return side
	}
	return s.sideWith(marksUnder(s.shape.Keys, s.shape, ownValuesOf(statement)))
}

func (s sorter) foundByIDs(statement model.Statement) *sideIdentifiers {
	if slices.ContainsFunc(statement.ExternalIDs, func(id string) bool { return s.copies[copyName{statement.Sender, id}] }) {
		return s.leavers
	}
	return s.stayers
}
