package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// A split and the taking back of a merge both make two sides of one record. A departure says what leaves, and divides the
// statements. distribute gives each side its own, with their parts, and judges it again. Then the references follow.

// Parting is the result of a split.
type Parting struct {
	From, To  *model.Record
	IsReturn  bool             // To had been absorbed, and is back
	Followers []model.RecordID // the records whose references moved with it
}

// Split moves an external identity, with the claims made under it, to a record of its own.
// If it came by a merge, the absorbed record returns, with all that it brought.
func (w *World) Split(id model.RecordID, integration config.IntegrationID, externalID, actor string) (Parting, error) {
	record, err := w.repairable(id)
	if err != nil {
		return Parting{}, err
	}
	name, key := w.HiveIDs.Format(record.ID), w.Config.IntegrationKey(integration)
	held := record.CopyOf(integration, externalID)
	switch {
	case record.Owner != 0:
		return Parting{}, fault.New(fault.Invalid, "A part cannot be split. Split the record that owns it.")
	case held == nil || externalID == "":
		return Parting{}, fault.New(fault.NotFound, "%s does not know %s as %s.", key, name, fault.Quote(externalID))
	}

	statements := w.said(record)
	leaving := departureOfIdentity(record, *held)
	if w.isMergedInto(held.Origin, record.ID) {
		leaving = w.departureOfAbsorbed(record, w.Record(held.Origin), statements)
	}
	staying, moving := leaving.divide(statements)
	if !hasSender(staying) {
		return Parting{}, fault.New(fault.Invalid, "All that is known of %s was said under %s's ID %s, so there is nothing to split it from.",
			name, key, fault.Quote(externalID))
	}
	return w.splitOff(record, leaving, staying, moving, actor), nil
}

func hasSender(statements []model.Statement) bool {
	return slices.ContainsFunc(statements, func(statement model.Statement) bool { return !statement.IsMergesWord() })
}

// splitOff gives a side its own record, and lets the references to it follow.
func (w *World) splitOff(record *model.Record, leaving departure, staying, moving []model.Statement, actor string) Parting {
	s := w.begin(model.Cause{Kind: model.BySplit, Actor: actor})
	defer s.abandon()
	if leaving.absorbed == nil {
		s.takeSuccessorsEchoes(staying, moving)
	}
	parting := Parting{From: record, To: s.separate(record, leaving, staying, moving), IsReturn: leaving.absorbed != nil}
	s.redirect(leaving.keyReferences)
	s.settle()
	for _, t := range w.follow(record, s.cause) {
		if len(t.revision.Changes) > 0 {
			parting.Followers = append(parting.Followers, w.Outermost(t.record).ID)
		}
	}
	parting.Followers = xslices.Distinct(parting.Followers)
	return parting
}

// departure is what leaves a record.
type departure struct {
	copies map[copyName]bool
	// absorbed is the record that returns, or nil. origins has it, and those that it had absorbed itself.
	absorbed *model.Record
	origins  map[model.RecordID]bool
	// takes says, by their place among the statements, whether it takes those that named the merged record by no ID.
	takes map[int]bool
	// duplicates has, by their place, the deletions that left their sender another copy of the merged record.
	duplicates    map[int]model.Statement
	keyReferences *keyReferences // nil if there can be none
}

// copyName names a copy within its record.
type copyName struct {
	integration config.IntegrationID
	externalID  string
}

func departureOfIdentity(record *model.Record, held model.Copy) departure {
	hasAnother := slices.ContainsFunc(record.Copies, func(other model.Copy) bool { return other.Integration == held.Integration && other != held })
	// What the sender said before it gave its only ID was about the same copy.
	return departure{copies: map[copyName]bool{{held.Integration, held.ExternalID}: true, {held.Integration, ""}: !hasAnother}}
}

// divide sorts statements into those that stay and those that move. One that was made under IDs of both sides does both.
func (leaving departure) divide(statements []model.Statement) (staying, moving []model.Statement) {
	for i, statement := range statements {
		if leaving.origins[statement.Origin] {
			if statement.Origin == leaving.absorbed.ID {
				statement.Origin = 0
			}
			if !statement.IsMergesWord() || statement.Origin != 0 {
				moving = append(moving, statement)
			}
			continue
		}
		if _, isDuplicate := leaving.duplicates[i]; isDuplicate {
			statement.Presence = model.SaysDuplicate
		}
		isTaken, isUnnamed := leaving.takes[i]
		if isUnnamed {
			statement.ExternalIDs = nil
		}
		stays, moves := statement, statement
		stays.ExternalIDs, moves.ExternalIDs = leaving.divideIDs(statement)
		moves.Origin = 0
		isMoving := len(moves.ExternalIDs) > 0 || isTaken || leaving.takesUnnamed(statement)
		if isMoving {
			moving = append(moving, moves)
		}
		if !isMoving || len(stays.ExternalIDs) > 0 {
			staying = append(staying, stays)
		}
	}
	return staying, moving
}

func (leaving departure) divideIDs(statement model.Statement) (staying, moving []string) {
	for _, id := range statement.ExternalIDs {
		if leaving.copies[copyName{statement.Sender, id}] {
			moving = append(moving, id)
		} else {
			staying = append(staying, id)
		}
	}
	return staying, moving
}

// takesUnnamed reports whether a statement has no ID, but was made about the one identity that leaves.
func (leaving departure) takesUnnamed(statement model.Statement) bool {
	return leaving.absorbed == nil && len(statement.ExternalIDs) == 0 && statement.Origin == 0 && leaving.copies[copyName{statement.Sender, ""}]
}

// separate gives the moving statements to the side's own record, which it returns.
func (s *step) separate(record *model.Record, leaving departure, staying, moving []model.Statement) *model.Record {
	from := s.edit(record)
	var to *touch
	if leaving.absorbed == nil {
		to = s.create(s.Config.ShapeByID(record.Shape))
	} else {
		to = s.edit(leaving.absorbed)
		holders := s.absorbers(to.record.ID)
		to.record.MergedInto = 0
		s.returnPins(from, to, holders, leaving.origins)
	}
	s.distribute(from, to, staying, moving)
	// The sides were judged before their identities moved, so their references to each other must follow too.
	s.referrers[record.ID] = append(s.referrers[record.ID], record.ID, to.record.ID)
	if leaving.absorbed != nil && record.Owner == 0 {
		s.oweHoldersWithNoID(record, to.record)
		s.oweRemovedDuplicates(record, leaving)
		s.oweRemovedDuplicates(to.record, leaving)
	}
	return to.record
}
