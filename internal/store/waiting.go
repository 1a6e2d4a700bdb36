package store

import (
	"database/sql"
	"slices"
	"strconv"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/gap"
	"github.com/skephub/skep/ent/message"
	"github.com/skephub/skep/internal/model"
)

// woken is the due_at of a message that is to be tried at once. All have the same, so they go in the order of receipt.
const woken = 1

// isWaiting is written out, because a database uses a partial index only for a condition that it can read.
var isWaiting = "status = " + strconv.Itoa(int(model.Waiting))

func isWaitingGap() *entsql.Predicate { return entsql.ExprP(isWaiting) }

// Wake makes the messages that wait for any of these tokens due, and reports whether there were any.
func (tx *Tx) Wake(tokens []model.Token) (bool, error) {
	if len(tokens) == 0 {
		return false, nil
	}
	if due, err := tx.NextDue(); due == 0 {
		return false, err // Nothing waits.
	}
	hasWoken := false
	for chunk := range slices.Chunk(numbers(tokens), largestChunk) {
		waiters := tx.sql().Select(gap.FieldMessageID).From(entsql.Table(gap.Table)).
			Where(entsql.And(isWaitingGap(), entsql.In(gap.FieldToken, padded(chunk)...)))
		text, args := tx.sql().Update(message.Table).Set(message.FieldDueAt, woken).Where(entsql.In(message.FieldID, waiters)).Query()
		result, err := tx.db.ExecContext(tx.ctx, text, args...)
		if err != nil {
			return false, err
		}
		count, _ := result.RowsAffected() // Both drivers know it.
		hasWoken = hasWoken || count > 0
	}
	return hasWoken, nil
}

// IsWaitedFor reports whether any waiting message has a token among its gaps.
func (r *Reader) IsWaitedFor(token model.Token) (bool, error) {
	waiter, err := first(r, r.sql().Select(gap.FieldMessageID).From(entsql.Table(gap.Table)).
		Where(entsql.And(isWaitingGap(), entsql.EQ(gap.FieldToken, int64(token)))).Limit(1), scanOne[model.MessageID])
	return waiter != 0, err
}

// FirstWaiting returns, for each token, the earliest waiting message that has it among its gaps.
func (r *Reader) FirstWaiting(tokens []model.Token) (map[model.Token]model.MessageID, error) {
	earliest := map[model.Token]model.MessageID{}
	for chunk := range slices.Chunk(numbers(tokens), largestChunk) {
		query := r.sql().Select(gap.FieldToken, entsql.Min(gap.FieldMessageID)).From(entsql.Table(gap.Table)).
			Where(entsql.And(isWaitingGap(), entsql.In(gap.FieldToken, padded(chunk)...))).GroupBy(gap.FieldToken)
		err := r.each(query, func(row *sql.Rows) error {
			var token model.Token
			var id model.MessageID
			err := row.Scan(&token, &id)
			earliest[token] = id
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return earliest, nil
}

// DropGaps forgets what messages wait for.
func (tx *Tx) DropGaps(ids []model.MessageID) error {
	return tx.deleteIn(gap.Table, gap.FieldMessageID, numbers(ids))
}

// WakeAll makes every waiting message due.
func (tx *Tx) WakeAll() error {
	return tx.ent.Message.Update().Where(message.DueAtNotNil()).SetDueAt(woken).Exec(tx.ctx)
}

// NextDue returns when the next waiting message is due, or 0 if none waits.
func (r *Reader) NextDue() (model.Instant, error) {
	return first(r, r.reused(message.Table, "next due", nil, func() entsql.Querier {
		return r.sql().Select(message.FieldDueAt).From(entsql.Table(message.Table)).Where(entsql.NotNull(message.FieldDueAt)).OrderBy(message.FieldDueAt).Limit(1)
	}), scanOne[model.Instant])
}

// DueMessages returns the waiting messages that are due next, up to a count and about a size, oldest first.
func (r *Reader) DueMessages(now model.Instant, count, bytes int) ([]*model.Message, error) {
	return r.messagesUpTo(LogPage{Count: count, Bytes: bytes, HasPayloads: true}, func(query *entsql.Selector) {
		query.Where(entsql.LTE(message.FieldDueAt, now)).OrderBy(message.FieldDueAt, message.FieldID)
	})
}
