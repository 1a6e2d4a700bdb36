package store

import (
	"cmp"
	"database/sql"
	"math/bits"
	"slices"
	"strconv"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/feed"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

const subscriberBits = 16

var (
	feedColumns = []string{feed.FieldID, feed.FieldBody}
	feedChanges = []string{
		feed.FieldState, feed.FieldDueAt, feed.FieldLeasedAt, feed.FieldMayExistSince, feed.FieldWithheldBy, feed.FieldQuotesOthers, feed.FieldBody,
	}
	feedRows = &bulk{
		table: feed.Table, columns: append([]string{feed.FieldID, feed.FieldSubscriberID, feed.FieldShapeID}, feedChanges...),
		conflict: []string{feed.FieldID}, update: feedChanges,
	}
)

// feedID rises with the records' numbers, so that new feeds are appended.
func feedID(key model.FeedKey) int64 {
	if key.Message != 0 {
		return -(int64(key.Message)<<subscriberBits | int64(key.Subscriber))
	}
	return int64(key.Record)<<subscriberBits | int64(key.Subscriber)
}

func feedIDs(keys []model.FeedKey) []any {
	return xslices.Map(keys, func(key model.FeedKey) any { return feedID(key) })
}

func feedKey(id int64) model.FeedKey {
	if id < 0 {
		return model.FeedKey{Subscriber: config.IntegrationID(-id & model.MaxSubscriberID), Message: model.MessageID(-id >> subscriberBits)}
	}
	return model.FeedKey{Subscriber: config.IntegrationID(id & model.MaxSubscriberID), Record: model.RecordID(id >> subscriberBits)}
}

func scanFeedKey(row *sql.Rows) (model.FeedKey, error) {
	id, err := scanOne[int64](row)
	return feedKey(id), err
}

// scanFeed reads a row of feedColumns.
func scanFeed(row *sql.Rows) (*model.Feed, error) { return scanFeedAnd(row) }

// scanFeedAnd also reads the columns after those.
func scanFeedAnd(row *sql.Rows, more ...any) (*model.Feed, error) {
	var id int64
	var body string
	if err := row.Scan(append([]any{&id, &body}, more...)...); err != nil {
		return nil, err
	}
	f := &model.Feed{FeedKey: feedKey(id)}
	if err := decode(body, func(c *codec) { c.feed(f) }); err != nil {
		return nil, rowError{"feed", id, err}
	}
	return f, nil
}

func (tx *Tx) saveFeeds(changes *model.Changes) error {
	values := make([]any, 0, len(changes.Feeds)*len(feedRows.columns))
	buffer := make([]byte, 0, len(changes.Feeds)*bodyRoom/4)
	var body []byte
	for _, f := range changes.Feeds {
		var leasedAt, mayExistSince model.Instant
		if f.Out != nil && f.Out.Action == model.Create {
			if mayExistSince = f.Out.MayExistSince; f.State == model.Out {
				leasedAt = f.Out.LeasedAt
			}
		}
		body, buffer = encode(buffer, func(c *codec) { c.feed(f) })
		values = append(values, feedID(f.FeedKey), int64(f.Subscriber), int64(f.Shape), int64(f.State), int64(f.DueAt),
			orNull(leasedAt), orNull(mayExistSince), orNull(feedID(f.WithheldBy)), f.QuotesOthers, body)
	}
	return feedRows.write(tx, values)
}

// Feeds returns the stored ones of these distinct feeds, in any order.
func (r *Reader) Feeds(keys []model.FeedKey) ([]*model.Feed, error) {
	feeds := make([]*model.Feed, 0, len(keys))
	if err := r.eachIn(feed.Table, append(slices.Clip(feedColumns), bodyLength), feed.FieldID, feedIDs(keys), intoRoom(r, &feeds, scanFeedAnd)); err != nil {
		return nil, err
	}
	return feeds, nil
}

// feedsOf selects among a subscriber's feeds that are not Current.
func (r *Reader) feedsOf(subscriber config.IntegrationID, columns ...string) *entsql.Selector {
	// A database uses a partial index only for a condition that it can read.
	return r.sql().Select(columns...).From(entsql.Table(feed.Table)).Where(entsql.ExprP("state <> 0")).Where(entsql.EQ(feed.FieldSubscriberID, subscriber))
}

func (r *Reader) feedsIn(subscriber config.IntegrationID, state model.FeedState, columns ...string) *entsql.Selector {
	return r.feedsOf(subscriber, columns...).Where(entsql.ExprP("state = " + strconv.Itoa(int(state))))
}

// FeedsDueBy returns a subscriber's feeds in a state whose DueAt is no later than a moment, the earliest first.
func (r *Reader) FeedsDueBy(subscriber config.IntegrationID, state model.FeedState, by model.Instant, limit int) ([]model.FeedKey, error) {
	query := r.feedsIn(subscriber, state, feed.FieldID).Where(entsql.LTE(feed.FieldDueAt, by)).OrderBy(feed.FieldDueAt, feed.FieldID)
	// Powers of two keep the prepared statements few. SQLite would prepare one anew each time if its limit were an argument.
	keys, err := collect(r, query.Limit(1<<bits.Len(uint(limit-1))), scanFeedKey)
	return keys[:min(len(keys), limit)], err
}

// FirstFeedDue returns the earliest DueAt of a subscriber's feeds in a state, or 0 if there is none.
func (r *Reader) FirstFeedDue(subscriber config.IntegrationID, state model.FeedState) (model.Instant, error) {
	return first(r, r.feedsIn(subscriber, state, feed.FieldDueAt).OrderBy(feed.FieldDueAt).Limit(1), scanOne[model.Instant])
}

// LastLeasedCreate returns, of the CREATEs that were leased by a moment and still are now, the one whose lease ends last.
func (r *Reader) LastLeasedCreate(subscriber config.IntegrationID, shape config.ShapeID, leasedBy, now model.Instant) (*model.Feed, error) {
	return first(r, r.feedsIn(subscriber, model.Out, feedColumns...).
		Where(entsql.And(entsql.GT(feed.FieldDueAt, now), entsql.EQ(feed.FieldShapeID, shape), entsql.LTE(feed.FieldLeasedAt, leasedBy))).
		OrderBy(entsql.Desc(feed.FieldDueAt), entsql.Desc(feed.FieldID)).Limit(1), scanFeed)
}

// LastUnansweredCreate returns the latest CREATE that the subscriber may have acted on since a moment or earlier, or nil.
func (r *Reader) LastUnansweredCreate(subscriber config.IntegrationID, shape config.ShapeID, since model.Instant) (*model.Feed, error) {
	return first(r, r.sql().Select(feedColumns...).From(entsql.Table(feed.Table)).
		Where(entsql.And(entsql.EQ(feed.FieldSubscriberID, subscriber), entsql.EQ(feed.FieldShapeID, shape), entsql.LTE(feed.FieldMayExistSince, since))).
		OrderBy(entsql.Desc(feed.FieldMayExistSince)).Limit(1), scanFeed)
}

// WithheldFeeds returns feeds that these CREATEs withhold.
func (r *Reader) WithheldFeeds(by []model.FeedKey, limit int) ([]model.FeedKey, error) {
	return collect(r, r.sql().Select(feed.FieldID).From(entsql.Table(feed.Table)).
		Where(entsql.In(feed.FieldWithheldBy, padded(feedIDs(by))...)).Limit(limit), scanFeedKey)
}

// QuotingFeeds returns a page of the feeds that may hold values of referred records, or have a delivery out, which may hold their IDs.
func (r *Reader) QuotingFeeds(after model.FeedKey, limit int) ([]model.FeedKey, error) {
	mayQuote := entsql.Or(entsql.IsTrue(feed.FieldQuotesOthers), entsql.In(feed.FieldState, int64(model.Parked), int64(model.Failing), int64(model.Out)))
	return collect(r, r.sql().Select(feed.FieldID).From(entsql.Table(feed.Table)).
		Where(entsql.And(entsql.GT(feed.FieldID, feedID(after)), mayQuote)).OrderBy(feed.FieldID).Limit(limit), scanFeedKey)
}

// CountFeeds returns how many feeds a subscriber has in each state but Current.
func (r *Reader) CountFeeds(subscriber config.IntegrationID) (counts model.FeedCounts, err error) {
	err = r.each(r.feedsOf(subscriber, feed.FieldState, "count(*)").GroupBy(feed.FieldState), func(row *sql.Rows) error {
		var state model.FeedState
		var count int
		if err := row.Scan(&state, &count); err != nil || int(state) >= len(counts) {
			return cmp.Or(err, errDamaged)
		}
		counts[state] = count
		return nil
	})
	return counts, err
}

// FeedPlace is a feed's place in the order of ListFeeds.
type FeedPlace struct {
	State model.FeedState
	DueAt model.Instant
	Key   model.FeedKey
}

// ListFeeds returns a page of a subscriber's feeds up to a state, by state and then by DueAt. Current ones are never listed.
// It ends early once their bodies make a portion.
func (r *Reader) ListFeeds(subscriber config.IntegrationID, after FeedPlace, last model.FeedState, limit int) (_ []*model.Feed, hasNext bool, err error) {
	list := func(limit int, columns ...string) *entsql.Selector {
		order := []string{feed.FieldState, feed.FieldDueAt, feed.FieldID}
		return r.feedsOf(subscriber, columns...).Where(entsql.LTE(feed.FieldState, last)).
			Where(entsql.CompositeGT(order, int64(after.State), int64(after.DueAt), feedID(after.Key))).OrderBy(order...).Limit(limit)
	}
	weights, err := collect(r, list(limit+1, bodyLength), scanOne[int64])
	if err != nil {
		return nil, false, err
	}
	count := min(fitting(weights), limit)
	feeds, err := collect(r, list(count, feedColumns...), scanFeed)
	return feeds, len(weights) > count, err
}
