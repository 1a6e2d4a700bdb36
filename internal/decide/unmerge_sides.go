package decide

import (
	"cmp"
	"maps"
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

// sort leaves a statement to its IDs if they tell. Otherwise its keys do, or else its sender's one copy.
func (s sorter) sort(place int, statement model.Statement) {
	sender, byKey := statement.Sender, s.foundByKey(statement)
	_, holdsStayer := s.stayers.hasID[sender]
	leaves := byKey == s.leavers || byKey == nil && (s.copies[copyName{sender, ""}] || s.leavers.holdsWithNoID(sender) && !holdsStayer)
	isKnown := slices.ContainsFunc(statement.ExternalIDs, func(id string) bool { return s.isKnown[copyName{sender, id}] })
	switch {
	case !isKnown && len(statement.ExternalIDs) > 0:
		for _, id := range statement.ExternalIDs {
			s.copies[copyName{sender, id}] = leaves
		}
	case !isKnown, byKey != nil && statement.IsUnnamed:
		s.takes[place], statement.ExternalIDs = leaves, nil
		if leaves || byKey != nil { // What only stays for want of a sign teaches nothing.
			s.teach(cmp.Or(byKey, s.leavers), statement, byKey != nil)
		}
		return
	}
	side := s.foundByIDs(statement)
	if staying, moving := s.divideIDs(statement); side == byKey || len(staying) == 0 || len(moving) == 0 {
		s.teach(side, statement, side == byKey)
	}
}

// teach gives a side the key values that a statement has made for it. Unless a key has found the side, only those that neither has had.
func (s sorter) teach(side *sideIdentifiers, statement model.Statement, isFoundByKey bool) {
	if isFoundByKey {
		side.hear(statement)
	}
	said := ownValuesOf(statement)
	maps.Copy(side.values, said) // It may have changed half a key.
	for _, key := range slices.Concat(statement.UnsaidKeys, s.world.marksEver(s.shape, said), s.world.marksEver(s.shape, side.values)) {
		if !s.leavers.keys[key] && !s.stayers.keys[key] {
			side.keys[key] = true
		}
	}
}

// foundByKey returns the side that had a statement's key values, or nil. Where the keys of its day tell nothing, today's may.
func (s sorter) foundByKey(statement model.Statement) *sideIdentifiers {
	return cmp.Or(s.sideWith(statement.UnsaidKeys), s.sideWith(s.world.marksOfItsDay(s.shape, statement)),
		s.sideWith(marksUnder(s.shape.Keys, s.shape, ownValuesOf(statement))))
}

func (s sorter) foundByIDs(statement model.Statement) *sideIdentifiers {
	if slices.ContainsFunc(statement.ExternalIDs, func(id string) bool { return s.copies[copyName{statement.Sender, id}] }) {
		return s.leavers
	}
	return s.stayers
}

// sides are the two records that a merge has joined.
type sides struct{ leavers, stayers *sideIdentifiers }

// sideWith returns the one side that had some of the key values to itself, or nil.
func (s sides) sideWith(keys []model.KeyMark) *sideIdentifiers {
	switch isLeavers, isStayers := s.leavers.hadAnyAlone(keys, s.stayers), s.stayers.hadAnyAlone(keys, s.leavers); {
	case isLeavers == isStayers:
		return nil
	case isLeavers:
		return s.leavers
	default:
		return s.stayers
	}
}

// sideIdentifiers is what would have found one side of a merge: its key values, and the copies of those who hold it.
type sideIdentifiers struct {
	world  *World
	shape  *config.Shape
	latest map[model.RecordID]saidValues // by origin
	values saidValues                    // the latest of any origin
	keys   map[model.KeyMark]bool
	hasID  map[config.IntegrationID]bool // for each sender that holds it
}

func (w *World) newSideIdentifiers(shape *config.Shape) *sideIdentifiers {
	return &sideIdentifiers{w, shape, map[model.RecordID]saidValues{}, saidValues{}, map[model.KeyMark]bool{}, map[config.IntegrationID]bool{}}
}

func (ids *sideIdentifiers) hear(statement model.Statement) {
	if hasID := len(statement.ExternalIDs) > 0; hasID || statement.IsRoot {
		ids.hasID[statement.Sender] = ids.hasID[statement.Sender] || hasID
	}
	if ids.latest[statement.Origin] == nil {
		ids.latest[statement.Origin] = saidValues{}
	}
	ids.latest[statement.Origin].take(statement)
	maps.Copy(ids.values, ownValuesOf(statement))
	ids.addKeys(ids.latest[statement.Origin])
}

func (ids *sideIdentifiers) addKeys(values saidValues) {
	for _, mark := range ids.world.marksEver(ids.shape, values) {
		ids.keys[mark] = true
	}
}

func (ids *sideIdentifiers) hadAnyAlone(keys []model.KeyMark, other *sideIdentifiers) bool {
	return slices.ContainsFunc(keys, func(key model.KeyMark) bool { return ids.keys[key] && !other.keys[key] })
}

func (ids *sideIdentifiers) holdsWithNoID(sender config.IntegrationID) bool {
	hasID, holds := ids.hasID[sender]
	return holds && !hasID
}
