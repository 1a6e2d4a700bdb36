package deliver

import (
	"strings"
	"time"

	"github.com/skephub/skep/internal/model"
)

const (
	// ParkAfter is how long a delivery is tried.
	ParkAfter         = 7 * 24 * time.Hour
	longestRetryAfter = 24 * time.Hour
	keptFailures      = 10
	longestReason     = 1000
)

// Failure is an attempt that did not settle a delivery.
type Failure struct {
	Kind       FailureKind
	Reason     string
	RetryAfter time.Duration // the least wait that the subscriber asked for
}

// FailureKind tells whether the subscriber may have acted on a delivery all the same.
type FailureKind uint8

// The kinds of failure.
const (
	Unanswered FailureKind = iota // it may have
	Unreached                     // not in this attempt, which found nobody there
	Busy                          // not in this attempt, which it turned away
	Declined                      // it says that it has not
)

// fail has a delivery back off, or parks it if it has been tried for long enough.
func (d *Desk) fail(feed *model.Feed, failure Failure) {
	out, now := d.world.EditFeed(feed.FeedKey).Out, d.world.Clock
	d.endLease(feed)
	if failure.Kind == Declined || failure.Kind != Unanswered && out.MayExistSince == out.LeasedAt {
		d.endDoubt(feed)
	}
	reason := strings.ToValidUTF8(failure.Reason[:min(len(failure.Reason), longestReason)], "")
	out.Failures = append(out.Failures[max(0, len(out.Failures)-keptFailures+1):], model.Failure{At: now, Reason: reason})

	subscriber := d.plan.Config.IntegrationByID(feed.Subscriber)
	// A subscriber that was away for a week still gets a second try.
	if subscriber == nil || out.Attempts > 1 && now >= out.HandedAt.Add(ParkAfter) {
		d.park(feed)
		return
	}
	wait := max(subscriber.Retry.Delay(out.Attempts-1), min(failure.RetryAfter, longestRetryAfter))
	feed.State, feed.DueAt = model.Failing, now.Add(wait)
	if feed.Record != 0 {
		d.pending = append(d.pending, feed.FeedKey)
	}
}

// renewIfOutdated replaces a declined delivery that was out of date before this attempt. What the subscriber
// refuses may have been mended since, and the record's later changes and its deletion wait behind it.
func (d *Desk) renewIfOutdated(feed *model.Feed) {
	s, record := d.plan.of(feed.Subscriber, feed.Shape), d.world.Record(feed.Record)
	if s == nil || record.MergedInto != 0 || record.ChangedAt > feed.Out.LeasedAt {
		return
	}
	isOutdated := record.IsDeleted != (feed.Out.Action == model.Delete)
	if !isOutdated && !record.IsDeleted {
		isOutdated, _ = d.compare(s, feed, record)
	}
	if isOutdated {
		d.renew(feed)
	}
}

func (d *Desk) park(feed *model.Feed) {
	d.endDoubt(feed)
	feed.State, feed.DueAt = model.Parked, d.world.Clock
}

// EndLeases makes deliveries that are out ready to go out again.
func (d *Desk) EndLeases(keys []model.FeedKey) {
	for _, key := range keys {
		d.world.EditFeed(key).DueAt = d.world.Clock
	}
}

// ParkAbandoned parks deliveries whose lease ended long ago, and that nobody has claimed since.
func (d *Desk) ParkAbandoned(keys []model.FeedKey) {
	for _, key := range keys {
		feed := d.world.Feed(key)
		d.fail(feed, Failure{Reason: "The lease ended without an answer, and nothing was claimed for a week."})
		d.park(feed)
	}
}
