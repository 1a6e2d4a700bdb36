package deliver

import (
	"cmp"

	"github.com/skephub/skep/internal/model"
)

// FeedsOf returns the feeds of all who subscribe to the records' shapes.
func (d *Desk) FeedsOf(records []*model.Record) (keys []model.FeedKey) {
	for _, record := range records {
		for _, s := range d.plan.byShape[record.Shape] {
			keys = append(keys, s.key(record.ID))
		}
	}
	return keys
}

// Check reports the feeds that do not stand where their records say. No sweep may be pending.
func (d *Desk) Check(keys []model.FeedKey, report func(record *model.Record, feed model.FeedKey, is, should model.FeedState)) error {
	for _, key := range keys {
		// A feed may gain a reason to wait without being reviewed, since it is reviewed again before it is handed out.
		is := d.world.Feed(key).State
		if should := d.review(key).state; is != should && is != model.Due && (is.IsInStep() || should.IsInStep() || should == model.Due) {
			report(d.world.Record(key.Record), key, is, should)
		}
	}
	return cmp.Or(d.err, d.world.Err())
}
