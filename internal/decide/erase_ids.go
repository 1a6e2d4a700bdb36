package decide

import (
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// An external ID can be an email address or a phone number, so an erased record's are kept only sealed.

// shortestTellingID is the length from which an ID in an unknown place is taken for the record's. Shorter ones are any record's numbers.
const shortestTellingID = 8

func (w *World) sealed(identity model.Identity) model.Identity {
	identity.ExternalID = w.HiveIDs.Seal(identity.ExternalID)
	return identity
}

// noteIDs returns the record's IDs, unless an earlier erasure has sealed them.
func (e *Erasure) noteIDs() (ids []string) {
	for _, identity := range identitiesOnlyOn(e.Record, nil) {
		e.identities[e.world.sealed(identity)] = true
		if e.Record.IsErased {
			continue
		}
		ids = append(ids, identity.ExternalID)
		if len(identity.ExternalID) >= shortestTellingID {
			text := strings.ToLower(identity.ExternalID)
			e.idTexts[text], e.texts[text] = true, true
		}
	}
	return xslices.Distinct(ids)
}

func (e *Erasure) isItsID(identity model.Identity) bool {
	return identity.Shape == e.Record.Shape && e.identities[e.world.sealed(identity)]
}

// sealInJournals seals the record's IDs in the revisions of all records but its relatives, which cleanRelatives has seen to.
func (e *Erasure) sealInJournals(ids []string) {
	for mark := range e.marks {
		ids = append(ids, string(mark))
	}
	e.world.note(e.world.source.EachRevisionQuoting(ids, func(revision *model.Revision, shape config.ShapeID) {
		if !e.wasOnceIt(revision.Record) && e.sealIn(revision, shape) {
			e.Revisions = append(e.Revisions, revision)
		}
	}))
}

// sealIn seals the record's IDs in a revision of a record of this shape, drops the marks of its key values, and reports whether it had any.
// A reference that was made with one still leads to the record.
func (e *Erasure) sealIn(revision *model.Revision, shape config.ShapeID) (hadAny bool) {
	for at := range revision.Statements {
		statement := &revision.Statements[at]
		unmark := func(keys *[]model.KeyMark) {
			if slices.ContainsFunc(*keys, func(key model.KeyMark) bool { return e.marks[key] }) {
				*keys, hadAny = nil, true
				e.suspect(statement.Message)
			}
		}
		unmark(&statement.UnsaidKeys)
		seal := func(integration config.IntegrationID, shape config.ShapeID, id *string) {
			if e.isItsID(model.Identity{Integration: integration, Shape: shape, ExternalID: *id}) {
				*id, hadAny = e.world.HiveIDs.Seal(*id), true
				e.suspect(statement.Message)
			}
		}
		for i := range statement.ExternalIDs {
			seal(statement.Sender, shape, &statement.ExternalIDs[i])
		}
		for _, saying := range statement.Says {
			for i, via := range saying.Via {
				seal(via.Integration, via.Shape, &saying.Via[i].ExternalID)
				unmark(&saying.Via[i].Keys)
			}
		}
	}
	return hadAny
}

func (s *step) sealCopies(record *model.Record) {
	for _, integration := range s.Config.Integrations {
		s.keepForDelete(record, integration, record.ExternalIDs(integration.ID))
	}
	for i := range record.Copies {
		if held := &record.Copies[i]; held.ExternalID != "" {
			held.ExternalID = s.HiveIDs.Seal(held.ExternalID)
		}
	}
}

// sealGiven seals the IDs that an acknowledgement brings for an erased record. Only one that is new can still need a DELETE.
func (a *attachment) sealGiven(ids []string) {
	for i, id := range ids {
		if ids[i] = a.HiveIDs.Seal(id); a.record.CopyOf(a.Subscriber.ID, ids[i]) == nil {
			a.keepForDelete(a.record, a.Subscriber, []string{id})
		}
	}
}

// keepForDelete leaves an erased record's IDs on their subscriber's feed, which drops them once it is due no DELETE.
func (s *step) keepForDelete(record *model.Record, subscriber *config.Integration, ids []string) {
	if len(ids) > 0 && isSubscribed(subscriber, s.Config.ShapeByID(record.Shape)) {
		feed := s.editFeed(model.FeedKey{Subscriber: subscriber.ID, Record: record.ID})
		feed.ErasedIDs = slices.Concat(feed.ErasedIDs, ids)
	}
}
