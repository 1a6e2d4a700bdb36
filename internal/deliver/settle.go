package deliver

import (
	"slices"
	"strings"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// Answer is what became of a delivery: it is acknowledged with these IDs, unless it has a Failure.
type Answer struct {
	ID ID
	decide.GivenIDs
	Failure *Failure
}

// Result is the hub's reply to an Answer.
type Result struct {
	Handed   Handed // after a Failure
	Problems []model.Problem
	Err      error // a refusal
}

// UnknownDelivery refuses the ID of a delivery that was never handed out.
func UnknownDelivery(id string) error {
	return fault.New(fault.NotFound, "No delivery has the id %s.", fault.Quote(id))
}

// Settle takes subscribers' answers, one after another.
func (d *Desk) Settle(answers []Answer) []Result {
	d.loadIdentities(answers)
	results := make([]Result, len(answers))
	for i, answer := range answers {
		feed, result := d.world.Feed(answer.ID.FeedKey), &results[i]
		isOut := feed.Out != nil && feed.Out.HandedAt == answer.ID.HandedAt
		switch {
		case answer.ID.HandedAt == 0 || answer.ID.HandedAt > feed.LastHanded:
			result.Err = UnknownDelivery(answer.ID.Format(d.world.HiveIDs))
		case answer.Failure == nil:
			result.Problems = d.acknowledge(feed, answer, isOut)
		case !isOut:
			result.Err = fault.New(fault.Conflict, "The delivery was acknowledged or withdrawn, so it cannot be declined.")
		default:
			if result.Handed = HandedOf(feed); feed.State == model.Out {
				d.fail(feed, *answer.Failure)
				if answer.Failure.Kind == Declined {
					d.renewIfOutdated(feed)
				}
			}
		}
	}
	return results
}

func (d *Desk) loadIdentities(answers []Answer) {
	var identities []model.Identity
	for _, answer := range answers {
		for _, id := range answer.ExternalIDs[:min(1, len(answer.ExternalIDs))] {
			if feed := d.world.Feed(answer.ID.FeedKey); feed.Shape != 0 && !strings.ContainsRune(id, 0) {
				identities = append(identities, model.Identity{Integration: feed.Subscriber, Shape: feed.Shape, ExternalID: id})
			}
		}
	}
	d.world.LoadIdentities(identities)
}

func (d *Desk) acknowledge(feed *model.Feed, answer Answer, isOut bool) []model.Problem {
	if problems := d.attach(feed, answer, isOut); len(problems) > 0 {
		if isOut {
			d.refuse(feed, problems)
		}
		return problems
	}
	if !isOut {
		return nil
	}
	out := d.world.EditFeed(feed.FeedKey).Out
	d.end(feed)
	feed.LastAcknowledged, feed.Version = out.HandedAt, out.Version
	if feed.Record == 0 {
		d.reviewNotice(feed)
		return nil
	}
	d.markArrived(feed)
	feed.Absorbed = slices.DeleteFunc(feed.Absorbed, func(id model.RecordID) bool { return id == out.Absorbed })
	feed.IsToldDeleted = out.Action == model.Delete
	feed.LacksID = feed.LacksID || out.Action == model.Create && len(d.world.Record(feed.Record).ExternalIDs(feed.Subscriber)) == 0
	return nil
}

// markArrived notes on the trails that a feed's delivery is no longer on its way. A merge has moved them to the kept record's feed.
func (d *Desk) markArrived(feed *model.Feed) {
	kept := model.FeedKey{Subscriber: feed.Subscriber, Record: d.world.Survivor(feed.Record).ID}
	d.world.EditFeed(kept).Acknowledge(feed.Record, d.world.Tick())
	if kept != feed.FeedKey {
		feed.Trails = nil
	}
}

// attach gives the record the IDs of an acknowledgement, which may be late or come twice.
func (d *Desk) attach(feed *model.Feed, answer Answer, isOut bool) []model.Problem {
	subscriber, record := d.plan.Config.IntegrationByID(feed.Subscriber), d.world.Survivor(feed.Record)
	switch {
	case subscriber == nil || record == nil || d.plan.Config.ShapeByID(record.Shape) == nil:
		return nil
	case isOut && feed.Out.Action == model.Delete, !isOut && len(answer.ExternalIDs)+len(answer.Parts) == 0:
		return nil
	}
	wasHeld := record.IsHeldBy(feed.Subscriber)
	problems := d.world.Attach(decide.Acknowledged{
		GivenIDs: answer.GivenIDs, Subscriber: subscriber, Delivered: feed.Record, HandedAt: answer.ID.HandedAt,
		IsOutdated: !isOut && answer.ID.HandedAt != feed.LastAcknowledged, Restores: isOut && feed.IsToldDeleted,
	})
	if !isOut && !wasHeld && record.IsHeldBy(feed.Subscriber) && feed.IsToldDeleted && answer.ID.HandedAt < feed.LastHanded {
		d.world.EditFeed(feed.FeedKey).IsToldDeleted = false // The DELETE that it was sent had no ID to go by.
		if feed.Out != nil && feed.Out.Action == model.Delete {
			d.withdraw(feed.FeedKey) // Its acknowledgement would count for the ID too.
		}
	}
	return problems
}

// refuse parks a delivery whose ID is another record's. Other problems are the subscriber's to mend, so it is tried again.
func (d *Desk) refuse(feed *model.Feed, problems []model.Problem) {
	d.fail(feed, Failure{Reason: problems[0].Message})
	if slices.ContainsFunc(problems, func(problem model.Problem) bool { return len(problem.Candidates) > 0 }) {
		d.park(feed)
	}
}

// end takes a feed's delivery off the table. The feed counts as due until it is reviewed.
func (d *Desk) end(feed *model.Feed) {
	d.endLease(feed)
	d.endDoubt(feed)
	feed.Out, feed.State, feed.Action, feed.DueAt = nil, model.Due, 0, d.world.Clock
	if feed.Record != 0 {
		d.pending = append(d.pending, feed.FeedKey)
	}
}

// withdraw gives up a delivery. What it carried is still owed.
func (d *Desk) withdraw(key model.FeedKey) {
	feed := d.world.EditFeed(key)
	feed.IsOwed, feed.IsToldDeleted = true, feed.IsToldDeleted && feed.Out.Action != model.Delete
	d.end(feed)
	if key.Record == 0 {
		d.reviewNotice(feed)
	} else if d.world.Record(key.Record).MergedInto != 0 {
		d.markArrived(feed) // No later delivery of this feed will.
	}
}

// endLease wakes the messages that waited for a CREATE.
func (d *Desk) endLease(feed *model.Feed) {
	if feed.State == model.Out && (feed.Out.Action == model.Create || len(feed.Out.NewParts) > 0) {
		d.tokens = append(d.tokens, feed.Token())
	}
}

// endDoubt frees the records that might have been twins of a CREATE's.
func (d *Desk) endDoubt(feed *model.Feed) {
	if feed.Out.MayExistSince != 0 {
		feed.Out.MayExistSince, d.settled = 0, append(d.settled, feed.FeedKey)
	}
}
