package deliver

import (
	"slices"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// Retry ends the back-off of failing and parked deliveries, which go out again as they are. It returns how many there were.
func (d *Desk) Retry(keys []model.FeedKey) (count int) {
	for _, key := range keys {
		if state := d.world.Feed(key).State; state == model.Failing || state == model.Parked {
			feed := d.world.EditFeed(key)
			feed.State, feed.DueAt, feed.Out.Attempts = model.Failing, d.world.Clock, 0
			count++
		}
	}
	return count
}

// Release has feeds hand out their records' present state, whatever held them up. It returns how many were held up.
func (d *Desk) Release(keys []model.FeedKey) (count int) {
	for _, key := range keys {
		if d.release(d.world.Feed(key)) {
			count++
		}
	}
	return count
}

func (d *Desk) release(feed *model.Feed) bool {
	if feed.State.IsInStep() || feed.State == model.Due || feed.State == model.Out {
		return false
	}
	d.world.EditFeed(feed.FeedKey)
	switch feed.State {
	case model.Blocked:
		feed.Excused = xslices.SortedSet(slices.Concat(feed.Excused, feed.Blockers))
	case model.Withheld:
		feed.Excused = append(feed.Excused, feed.Record)
	case model.Drifted:
		feed.Corrections = 0
	case model.Looping:
		d.world.SetLooping(d.world.Record(feed.Record), false)
	default:
		d.renew(feed)
		return true
	}
	d.pending = append(d.pending, feed.FeedKey)
	return true
}

// renew replaces a failing or parked delivery. A CREATE keeps its ID, so that a subscriber that has acted on it makes no second record.
func (d *Desk) renew(feed *model.Feed) {
	if feed.Out.Action != model.Create || d.world.Record(feed.Record).IsDeleted {
		d.withdraw(feed.FeedKey)
		return
	}
	d.rewrite(feed)
	d.Retry([]model.FeedKey{feed.FeedKey})
}

// rewrite has the delivery that is out written anew when it is next handed out. The subscriber may
// have the old content and pass over the new, so an update follows.
func (d *Desk) rewrite(feed *model.Feed) {
	feed.Out.Payload, feed.IsOwed = "", feed.Record != 0 || feed.IsOwed
}
