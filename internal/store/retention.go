package store

import (
	"crypto/sha256"
	"database/sql"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/feed"
	"github.com/skephub/skep/ent/hubstate"
	"github.com/skephub/skep/ent/message"
	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/ent/session"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func isSettled() *entsql.Predicate {
	return entsql.In(message.FieldStatus, int64(model.Accepted), int64(model.Discarded))
}

// SettledMessages returns the first accepted and discarded messages between two numbers.
func (r *Reader) SettledMessages(after, below model.MessageID, limit int) ([]model.MessageID, error) {
	return collect(r, r.sql().Select(message.FieldID).From(entsql.Table(message.Table)).
		Where(entsql.And(entsql.GT(message.FieldID, after), entsql.LT(message.FieldID, below), isSettled())).
		OrderBy(message.FieldID).Limit(limit), scanOne[model.MessageID])
}

// DropSettledMessages deletes those of the messages that are still accepted or discarded.
func (tx *Tx) DropSettledMessages(ids []model.MessageID) error {
	return tx.deleteIn(message.Table, message.FieldID, numbers(ids), isSettled)
}

// DropExpiredSessions deletes the sign-ins that have ended.
func (tx *Tx) DropExpiredSessions(now model.Instant) error {
	_, err := tx.ent.Session.Delete().Where(session.ExpiresAtLTE(int64(now))).Exec(tx.ctx)
	return err
}

func isRepeat() *entsql.Predicate { return entsql.IsTrue(revision.FieldIsRepeat) }

// DropRepeats goes on through one portion, of at most limit, of the revisions from before a moment, and deletes the repeats
// that a later one among those makes needless. It reports whether there may be more to go through.
func (tx *Tx) DropRepeats(before model.Instant, limit int) (hasMore bool, err error) {
	swept, err := first(tx.Reader, tx.sql().Select(hubstate.FieldSweptRevisionID).From(entsql.Table(hubstate.Table)), scanOne[int64])
	if err != nil {
		return false, err
	}
	next, err := tx.firstPortion(span{table: revision.Table, after: swept, through: tx.State.LastRevisionID}, limit)
	if err != nil {
		return false, err
	}
	var repeated []model.RecordID
	err = tx.each(tx.selectSpan(next, revision.FieldID, revision.FieldAt, revision.FieldRecordID, revision.FieldIsRepeat), func(row *sql.Rows) error {
		var r model.Revision
		if err := row.Scan(&r.ID, &r.At, &r.Record, &r.IsRepeat); err != nil || r.At >= before { // Times rise with numbers.
			return err
		}
		if swept = r.ID; r.IsRepeat {
			repeated = append(repeated, r.Record)
		}
		return nil
	})
	if err != nil || swept == next.after {
		return false, err
	}
	for records := range slices.Chunk(numbers(xslices.SortedSet(repeated)), largestChunk) {
		if err := tx.dropRepeatsOf(records, swept); err != nil {
			return false, err
		}
	}
	return swept == next.through, tx.exec(tx.sql().Update(hubstate.Table).Set(hubstate.FieldSweptRevisionID, swept))
}

// dropRepeatsOf keeps only digests and times in memory, since a record can have any number of large repeats.
func (tx *Tx) dropRepeatsOf(records []any, upTo int64) error {
	query := tx.sql().Select(revisionColumns...).From(entsql.Table(revision.Table)).
		Where(entsql.And(entsql.In(revision.FieldRecordID, padded(records)...), isRepeat(), entsql.LTE(revision.FieldID, upTo))).
		OrderBy(entsql.Desc(revision.FieldID))
	var needless []any
	newest := map[[sha256.Size]byte][]saidAt{}
	err := tx.each(query, func(row *sql.Rows) error {
		repeat, err := scanRevision(row)
		if err != nil {
			return err
		}
		content := contentOf(repeat)
		times := xslices.Map(repeat.Statements, func(s model.Statement) saidAt { return saidAt{s.Time, s.ReceivedAt} })
		if kept, isKept := newest[content]; isKept && slices.EqualFunc(times, kept, isNoLater) {
			needless = append(needless, repeat.ID)
		} else if !isKept || slices.EqualFunc(kept, times, isNoLater) {
			newest[content] = times
		}
		return nil
	})
	if err != nil {
		return err
	}
	return tx.deleteIn(revision.Table, revision.FieldID, needless, isRepeat)
}

// contentOf is a digest of all that a repeat says but when. Judging again needs the latest time at which each thing was said,
// so only a repeat of the same sender, identities and values can stand in for another.
func contentOf(repeat *model.Revision) [sha256.Size]byte {
	content, _ := encode(nil, func(c *codec) {
		number(c, &repeat.Record)
		for _, statement := range repeat.Statements {
			statement.Message, statement.ReceivedAt, statement.Time = 0, 0, 0
			c.statement(&statement)
		}
	})
	return sha256.Sum256(content)
}

// saidAt is a statement's times.
type saidAt struct{ time, receivedAt model.Instant }

func isNoLater(a, b saidAt) bool { return a.time <= b.time && a.receivedAt <= b.receivedAt }

// DropNotices deletes some of the notices that last changed before a moment, and reports whether there may be more.
func (tx *Tx) DropNotices(before model.Instant, limit int) (hasMore bool, err error) {
	// Negative numbers rise towards the oldest messages.
	ids, err := collect(tx.Reader, tx.sql().Select(feed.FieldID).From(entsql.Table(feed.Table)).
		Where(entsql.And(entsql.LT(feed.FieldID, 0), entsql.LT(feed.FieldDueAt, before))).OrderBy(entsql.Desc(feed.FieldID)).Limit(limit), scanOne[int64])
	if len(ids) == 0 {
		return false, err
	}
	return len(ids) == limit, tx.deleteIn(feed.Table, feed.FieldID, numbers(ids))
}
