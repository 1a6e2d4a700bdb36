package deliver

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// followRepairs brings the feeds in line with the records whose journals a repair or an acknowledgement has written anew.
func (d *Desk) followRepairs(revisions []*model.Revision) {
	var sides []*model.Revision
	for _, revision := range revisions {
		if !revision.Restates || revision.Cause.Kind == model.ByMessage {
			continue
		}
		record := d.world.Record(revision.Record)
		d.followRepair(d.world.Stored(record.ID), record, revision)
		if revision.Cause.Kind == model.BySplit {
			sides = append(sides, revision)
		}
	}
	d.followParts(sides)
	wereTwo := slices.ContainsFunc(sides, d.returnsFromMerge)
	isOwnThing := map[model.RecordID]bool{}
	for _, side := range sides {
		if d.world.Record(side.Record).Owner == 0 { // A part goes by its owner.
			isOwnThing[side.Record] = d.hasOwnSource(side.Statements)
		}
	}
	for _, side := range sides {
		record := d.world.Record(side.Record)
		d.leaveToHolders(record, side.Statements, !wereTwo && !isOwnThing[d.world.Outermost(record).ID] && d.beginsAsCopy(record, side.Statements))
	}
}

// returnsFromMerge reports whether a side was a thing of its own before it was merged. Then neither side is a copy of the other.
func (d *Desk) returnsFromMerge(side *model.Revision) bool {
	before := d.world.Stored(side.Record)
	return before != nil && before.Owner == 0 && before.MergedInto != 0 && !d.world.WasTwin(before.ID)
}

// followRepair sees to it that a subscriber's trails say what it has, after a repair has taken its claims or its ID from a record.
func (d *Desk) followRepair(before, record *model.Record, revision *model.Revision) {
	if before == nil || record.MergedInto != 0 || record.IsErased {
		return
	}
	root := d.world.Outermost(record)
	for _, s := range d.plan.byShape[root.Shape] {
		d.pending = append(d.pending, s.key(root.ID))
		feed := d.world.Feed(s.key(root.ID))
		d.followClaims(feed, before, record, revision)
		if record == root {
			d.followIDs(s, before, record)
			d.forgetReturned(feed)
			if out := feed.Out; out != nil && (out.Action == model.Merge || out.Action == model.Update) && feed.IsToldDeleted && !record.IsHeldBy(s.subscriber.ID) {
				d.withdraw(feed.FeedKey) // Its acknowledgement would count for the CREATE that is due.
			}
			if !record.IsDeleted && record.RegainsCopy(before, s.subscriber.ID) {
				d.world.EditFeed(feed.FeedKey).IsOwed = true // The trails cannot show that it lacks that copy.
			}
		}
	}
}

// forgetReturned drops the MERGEs that are no longer true. Their records' deliveries would go on blocking the feed.
func (d *Desk) forgetReturned(feed *model.Feed) {
	hasReturned := func(id model.RecordID) bool { return d.world.Survivor(id).ID != feed.Record }
	if slices.ContainsFunc(feed.Absorbed, hasReturned) {
		d.world.EditFeed(feed.FeedKey).Absorbed = slices.DeleteFunc(feed.Absorbed, hasReturned)
	}
}

func (d *Desk) followClaims(feed *model.Feed, before, record *model.Record, revision *model.Revision) {
	// Only in a copy that a delivery made is an undone value known to have filled a blank. Any other may have had it all along.
	first := slices.IndexFunc(revision.Statements, func(said model.Statement) bool { return said.Sender == feed.Subscriber })
	wasDelivered := first >= 0 && d.isAboutDelivered(revision.Statements[first], revision.Statements)
	for i := range before.Cells {
		cell := &before.Cells[i]
		had, isKept := feed.Trail(before, cell.Field)
		claim := cell.ClaimWith(feed.Subscriber, had.End().Value)
		isWithdrawn := revision.Cause.Kind == model.ByUndo && claim != nil &&
			cmp.Or(record.Cell(cell.Field), &model.Cell{}).ClaimWith(feed.Subscriber, claim.Value) == nil
		if has, _ := feed.Trail(record, cell.Field); !isWithdrawn && (isKept || had.End().Value == has.End().Value) {
			continue
		}
		had.IsUnclaimed = isWithdrawn
		if isWithdrawn && wasDelivered && claim.Counts() && !had.End().WasHanded() {
			had.End().Acknowledged = claim.Time // As if handed, so that it is cleared if no other value takes its place.
		}
		d.world.EditFeed(feed.FeedKey).Keep(record.ID, had)
	}
}

func (d *Desk) followIDs(s *subscription, before, record *model.Record) {
	for _, id := range before.ExternalIDs(s.subscriber.ID) {
		home := d.world.Identified(model.Identity{Integration: s.subscriber.ID, Shape: record.Shape, ExternalID: id})
		if home == record {
			continue
		}
		from := d.world.EditFeed(s.key(record.ID))
		from.IsOwed = record.IsHeldBy(s.subscriber.ID)
		if home != nil {
			to := d.world.EditFeed(s.key(home.ID))
			// Its own claims there are not what it has: the trails that it brings are.
			to.Trails, to.LastHanded = nil, 0
			to.Inherit(&model.Record{ID: home.ID}, from, before)
			to.Acknowledge(record.ID, d.world.Clock)
			to.IsOwed, to.LastHanded = true, max(from.LastHanded, to.LastAcknowledged)
		}
	}
}

// leaveToHolders forgets that fields were handed out which a split has left without a claim, where only the holders know their
// values. An update would empty those fields, and as echoes the holders' messages would never fill them.
// Any other such value came from the thing that was wrongly joined, and is cleared.
func (d *Desk) leaveToHolders(side *model.Record, statements []model.Statement, isCopy bool) {
	if side.IsDeleted {
		return
	}
	root := d.world.Outermost(side)
	for _, s := range d.plan.byShape[root.Shape] {
		if !root.IsHeldBy(s.subscriber.ID) {
			continue
		}
		feed := d.world.EditFeed(s.key(root.ID))
		if trails := feed.Trails[side.ID]; len(trails) > 0 {
			own := d.cameWith(statements, s.subscriber.ID)
			feed.Trails[side.ID] = slices.DeleteFunc(trails, func(trail model.Trail) bool {
				return !isSet(side, trail.Field) && (isCopy || own[trail.Field])
			})
			for i := range feed.Trails[side.ID] {
				// Its own edit has gone with the other side, but it may have made that in both copies. As if handed, it is cleared.
				if trail := &feed.Trails[side.ID][i]; !isSet(side, trail.Field) && !trail.IsUnclaimed && !trail.End().WasHanded() {
					trail.End().Acknowledged = d.world.Clock
				}
			}
		}
		if side == root && !hasSeenValue(s, root) {
			feed.Unnamed, feed.IsOwed = nil, false
		}
	}
}

// beginsAsCopy reports whether the first that a system said of a record, bare IDs aside, was about a copy that a delivery had made.
func (d *Desk) beginsAsCopy(side *model.Record, statements []model.Statement) bool {
	first := slices.IndexFunc(statements, tellsOfCopy)
	if first < 0 {
		return side.Owner != 0
	}
	return d.isAboutHanded(statements[first], statements)
}

// hasOwnSource reports whether any system came to a record with a copy that no delivery had made. It is then a thing of its own,
// even if a copy of the other side was acknowledged on it first.
func (d *Desk) hasOwnSource(statements []model.Statement) bool {
	hasSpoken := map[config.IntegrationID]bool{}
	return slices.ContainsFunc(statements, func(statement model.Statement) bool {
		if hasSpoken[statement.Sender] || !tellsOfCopy(statement) {
			return false
		}
		hasSpoken[statement.Sender] = true
		return !d.isAboutHanded(statement, statements)
	})
}

func tellsOfCopy(statement model.Statement) bool {
	return isAcknowledgement(statement) || len(statement.Says) > 0
}

func (d *Desk) isAboutHanded(said model.Statement, statements []model.Statement) bool {
	return d.isAboutDelivered(said, statements) || slices.ContainsFunc(said.Says, func(saying model.Saying) bool { return saying.Tone == model.Echoed })
}

// cameWith returns the fields for which a holder's own copy first had a value, if only a READ_ONLY one. A later one may be an echo.
func (d *Desk) cameWith(statements []model.Statement, holder config.IntegrationID) map[config.FieldID]bool {
	first := slices.IndexFunc(statements, func(statement model.Statement) bool { return statement.Sender == holder })
	if first < 0 || d.isAboutDelivered(statements[first], statements) {
		return nil
	}
	fields := map[config.FieldID]bool{}
	for _, saying := range statements[first].Says {
		fields[saying.Field] = saying.Tone != model.Echoed
	}
	return fields
}

// isAboutDelivered reports whether a statement is an acknowledgement, or has overtaken one. Its tones cannot tell: an echo may be READ_ONLY.
func (d *Desk) isAboutDelivered(said model.Statement, statements []model.Statement) bool {
	isNamed := func(id string) bool { return slices.Contains(said.ExternalIDs, id) }
	return isAcknowledgement(said) || said.Origin != 0 && d.world.WasTwin(said.Origin) ||
		slices.ContainsFunc(statements, func(other model.Statement) bool {
			return isAcknowledgement(other) && !other.IsStamped && other.Sender == said.Sender && slices.ContainsFunc(other.ExternalIDs, isNamed)
		})
}

// isAcknowledgement reports whether a system's statement came in no message. It is stamped if it only brought a copy back.
func isAcknowledgement(statement model.Statement) bool {
	return statement.Sender != 0 && statement.Message == 0 && !statement.IsLeftByUndo() && statement.Presence == model.PresenceUnsaid
}
