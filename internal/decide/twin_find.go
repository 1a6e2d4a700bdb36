package decide

import (
	"fmt"
	"slices"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// findTwins returns the other records that an acknowledgement's IDs are on, and refuses those that may be other things.
func (a *attachment) findTwins(ids []string) []*model.Record {
	var twins []*model.Record
	for _, id := range ids {
		other := a.Identified(model.Identity{Integration: a.Subscriber.ID, Shape: a.record.Shape, ExternalID: id})
		switch {
		case other == nil || other == a.record:
		case other.IsErased || a.record.IsErased:
			// The sentence is stored with the delivery, and so must not quote the ID.
			a.refuseID("An ID", other, "One of them is erased, so acknowledge with an ID that was never used.")
		case a.isReused(other, id):
			a.refuseID("The ID "+fault.Quote(id), other,
				"That was deleted, but keeps its IDs. Acknowledge with one that was never used or, if they are one, ask an admin to merge them.")
		case a.IsOutdated || !a.isOnlyHolder(other) || !isSubscribed(a.Subscriber, a.Config.ShapeByID(other.Shape)):
			a.refuseID("The ID "+fault.Quote(id), other, "If they are one, ask an admin to merge them. If not, acknowledge with another ID.")
		default:
			twins = append(twins, other)
		}
	}
	return xslices.Distinct(twins)
}

func (a *attachment) refuseID(given string, other *model.Record, remedy string) {
	a.problems.add(model.Problem{
		Code: model.IdentityConflict, Candidates: []model.RecordID{a.record.ID, other.ID},
		Message: fmt.Sprintf("%s was given to %s, but it is %s's ID of %s. %s",
			given, a.HiveIDs.Format(a.record.ID), a.Subscriber.Key, a.HiveIDs.Format(other.ID), remedy),
	}, true)
}

func (a *attachment) isOnlyHolder(record *model.Record) bool {
	return !slices.ContainsFunc(record.Copies, func(c model.Copy) bool { return c.Integration != a.Subscriber.ID && !c.IsDeleted })
}

// isReused reports whether an ID is that of an older thing which was deleted, as where a system counts on from its highest.
// The event about the new thing may have brought the old one back since, so the state at the delivery counts too.
func (a *attachment) isReused(other *model.Record, id string) bool {
	if other.CreatedAt > a.HandedAt {
		return false
	}
	atDelivery := replayOn(&model.Record{})
	for _, statement := range a.statements(other) {
		if statement.ReceivedAt < a.HandedAt {
			atDelivery.applyPresence(a.Config.ShapeByID(other.Shape), &statement)
		}
	}
	return slices.ContainsFunc([]*model.Record{other, atDelivery.Record}, func(record *model.Record) bool {
		held := record.CopyOf(a.Subscriber.ID, id)
		return record.IsDeleted || held != nil && held.IsDeleted
	})
}
