package store

import (
	"slices"
	"strconv"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/gap"
	"github.com/skephub/skep/ent/message"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// LogQuery selects messages. A zero field sets no condition.
type LogQuery struct {
	Sender      config.IntegrationID
	Shape       config.ShapeID
	Statuses    []model.Status
	From, Below model.MessageID // From itself is included
	MessageID   string
	Problem     model.ProblemCode
	Node        string
	Lack        model.Lack
}

// isUnaccepted is written out, because a database uses a partial index only for a condition that it can read.
func isUnaccepted() *entsql.Predicate {
	return entsql.ExprP("status <> " + strconv.Itoa(int(model.Accepted)))
}

// isFrom tells SQLite, which has no statistics, that a sender may have most of the log. It would search all that for a few unaccepted messages.
func (r *Reader) isFrom(sender config.IntegrationID) *entsql.Predicate {
	if r.dialect == dialect.SQLite {
		return entsql.ExprP("likelihood(sender_id = ?, 0.5)", sender)
	}
	return entsql.EQ(message.FieldSenderID, sender)
}

func (r *Reader) selectMessages(q LogQuery, columns ...string) (*entsql.Selector, error) {
	query := r.sql().Select(columns...).From(entsql.Table(message.Table))
	where := func(isGiven bool, conditions ...*entsql.Predicate) {
		if isGiven {
			query.Where(entsql.And(conditions...))
		}
	}
	if q.Problem != "" && q.Statuses == nil {
		q.Statuses = unaccepted // Only those have problems, and they have an index.
	}
	where(q.Sender != 0, r.isFrom(q.Sender))
	where(q.Shape != 0, entsql.EQ(message.FieldShapeID, q.Shape))
	where(q.From != 0, entsql.GTE(message.FieldID, q.From))
	where(q.Below != 0, entsql.LT(message.FieldID, q.Below))
	where(q.Statuses != nil, entsql.In(message.FieldStatus, xslices.Map(q.Statuses, func(status model.Status) any { return int64(status) })...))
	where(q.Statuses != nil && !slices.Contains(q.Statuses, model.Accepted), isUnaccepted())
	where(q.Problem != "", entsql.Contains(message.FieldProblemCodes, " "+string(q.Problem)+" "))
	where(q.MessageID != "", entsql.In(message.FieldID, r.messagesGivenID(q.MessageID)))
	where(q.Node != "", r.hasGap(entsql.EQ(gap.FieldNode, q.Node)))
	if q.Lack == (model.Lack{}) {
		return query, nil
	}
	identifier, err := r.identifierOf(q.Lack)
	return query.Where(r.hasGap(entsql.And(hasLack(q.Lack), entsql.EQ(gap.FieldIdentifier, identifier)))), err
}

func (r *Reader) messagesGivenID(messageID string) *entsql.Selector {
	ids := func() *entsql.Selector { return r.sql().Select(message.FieldID).From(entsql.Table(message.Table)) }
	return ids().Where(entsql.EQ(message.FieldResendID, messageID)).UnionAll(ids().Where(entsql.EQ(message.FieldFreedID, messageID)))
}

func (r *Reader) hasGap(condition *entsql.Predicate) *entsql.Predicate {
	return entsql.In(message.FieldID, r.sql().Select(gap.FieldMessageID).From(entsql.Table(gap.Table)).Where(condition))
}

// LogPage is how much of a query's result to take.
type LogPage struct {
	Count         int
	Bytes         int // about how much of results and payloads; 0 for any
	HasPayloads   bool
	IsOldestFirst bool
}

func (p LogPage) columns() []string {
	if p.HasPayloads {
		return messageColumns
	}
	return withoutPayload
}

// Log returns the first messages that fit a query.
func (r *Reader) Log(q LogQuery, page LogPage) (messages []*model.Message, err error) {
	order := entsql.Desc(message.FieldID)
	if page.IsOldestFirst {
		order = message.FieldID
	}
	query, err := r.selectMessages(q, page.columns()...)
	if err != nil {
		return nil, err
	}
	if page.Bytes == 0 {
		return collect(r, query.OrderBy(order).Limit(page.Count), scanMessage)
	}
	messages, err = r.messagesUpTo(page, func(chosen *entsql.Selector) {
		if chosen.OrderBy(order); query.P() != nil {
			chosen.Where(query.P())
		}
	})
	if !page.IsOldestFirst {
		slices.Reverse(messages)
	}
	return messages, err
}

// NextInLog returns the oldest messages that fit a query, up to a count and about a size, and moves the query past them.
func (r *Reader) NextInLog(q *LogQuery, count, bytes int) ([]*model.Message, error) {
	messages, err := r.Log(*q, LogPage{Count: count, Bytes: bytes, HasPayloads: true, IsOldestFirst: true})
	if len(messages) > 0 {
		q.From = messages[len(messages)-1].ID + 1
	}
	return messages, err
}

// withoutPayload is messageColumns with an empty payload.
var withoutPayload = append(slices.Clone(messageColumns[:len(messageColumns)-1]), "('')")

// CountLog returns how many messages fit a query.
func (r *Reader) CountLog(q LogQuery) (int, error) {
	// No index has the accepted messages alone, but two small ones have the others and all.
	if slices.Equal(q.Statuses, []model.Status{model.Accepted}) {
		q.Statuses = nil
		all, err := r.CountLog(q)
		if err != nil {
			return 0, err
		}
		q.Statuses = unaccepted
		others, err := r.CountLog(q)
		return all - others, err
	}
	query, err := r.selectMessages(q, entsql.Count("*"))
	if err != nil {
		return 0, err
	}
	return first(r, query, scanOne[int])
}

// FirstMessageSince returns the lowest number that a message received at a moment or later has, or will have.
// Times rise with numbers, so this is a binary search, and ingest has no index of times to keep up.
func (r *Reader) FirstMessageSince(at model.Instant, last model.MessageID) (model.MessageID, error) {
	id, err := r.firstSince(message.Table, message.FieldReceivedAt, at, int64(last))
	return model.MessageID(id), err
}

func (r *Reader) firstSince(table, timeColumn string, at model.Instant, last int64) (int64, error) {
	low, high := int64(1), last+1
	for low < high {
		middle := low + (high-low)/2
		found, err := first(r, r.sql().Select(timeColumn).From(entsql.Table(table)).Where(entsql.GTE("id", middle)).OrderBy("id").Limit(1), scanOne[model.Instant])
		if err != nil {
			return 0, err
		}
		if found != 0 && found < at {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, nil
}
