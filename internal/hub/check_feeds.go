package hub

import (
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/model"
)

// feeds finds a delivery that should be due and is not, and the reverse. It needs records that are sound, and no sweep under way.
func (c *checker) feeds() error {
	if isCatchingUp, err := c.HasSweeps(0); isCatchingUp || err != nil || c.ProblemCount > 0 {
		return err
	}
	return c.EachRecordPage(c.report, func(page []*model.Record) error {
		var desk *deliver.Desk
		load := func(some []*model.Record) error {
			world := c.trialWorld()
			desk = c.hub.deskOn(world, c.Reader)
			desk.Load(desk.FeedsOf(some))
			return world.Err()
		}
		return eachLoaded(c.Reader, page, load, func(some []*model.Record) error {
			return desk.Check(desk.FeedsOf(some), func(record *model.Record, feed model.FeedKey, is, should model.FeedState) {
				c.blame(record, "is %s for %s, but should be %s.", is, c.config.IntegrationKey(feed.Subscriber), should)
			})
		})
	})
}
