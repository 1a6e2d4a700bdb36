package store

import (
	"database/sql"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/gap"
	"github.com/skephub/skep/ent/message"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

var unaccepted = []model.Status{model.Waiting, model.Rejected, model.Failed, model.Discarded}

const distinctMessages = "COUNT(DISTINCT " + gap.FieldMessageID + ")"

// CountsBySender holds numbers of messages for each sender.
type CountsBySender map[config.IntegrationID]model.StatusCounts

// CountUnaccepted counts the messages that are not accepted, from one number to below another.
// Both this and CountReceived name all senders, which lets the database read an index alone.
func (r *Reader) CountUnaccepted(senders []config.IntegrationID, from, below model.MessageID) (CountsBySender, error) {
	query, err := r.selectMessages(LogQuery{Statuses: unaccepted, From: from, Below: below}, message.FieldSenderID, message.FieldStatus, entsql.Count("*"))
	if err != nil {
		return nil, err
	}
	query.Where(entsql.In(message.FieldSenderID, numbers(senders)...)).GroupBy(message.FieldStatus, message.FieldSenderID)
	return countByStatus[config.IntegrationID](r, query)
}

// CountReceived adds to counts each sender's messages from one number to below another.
func (r *Reader) CountReceived(senders []config.IntegrationID, from, below model.MessageID, counts map[config.IntegrationID]int) error {
	query, err := r.selectMessages(LogQuery{From: from, Below: below}, message.FieldSenderID, entsql.Count("*"))
	if err != nil {
		return err
	}
	return r.each(query.Where(entsql.In(message.FieldSenderID, numbers(senders)...)).GroupBy(message.FieldSenderID), func(row *sql.Rows) error {
		var sender config.IntegrationID
		var count int
		err := row.Scan(&sender, &count)
		counts[sender] += count
		return err
	})
}

// CountGapsByNode counts a sender's messages that found nothing, for each node of the shape tree.
func (r *Reader) CountGapsByNode(sender config.IntegrationID) (map[string]model.StatusCounts, error) {
	return countByStatus[string](r, r.sql().Select(gap.FieldNode, gap.FieldStatus, distinctMessages).From(entsql.Table(gap.Table)).
		Where(entsql.EQ(gap.FieldSenderID, sender)).GroupBy(gap.FieldNode, gap.FieldStatus))
}

// countByStatus reads rows of a key, a status and a count.
func countByStatus[Key comparable](r *Reader, query entsql.Querier) (map[Key]model.StatusCounts, error) {
	byKey := map[Key]model.StatusCounts{}
	return byKey, r.each(query, func(row *sql.Rows) error {
		var key Key
		var status model.Status
		var count int
		err := row.Scan(&key, &status, &count)
		counts := byKey[key]
		counts[status] = count
		byKey[key] = counts
		return err
	})
}

// WaitingGroups returns the largest groups of waiting messages, of one sender or, with 0, of all.
func (r *Reader) WaitingGroups(sender config.IntegrationID, limit int) ([]model.WaitingGroup, error) {
	groups := r.sql().Select(gap.FieldSenderID, gap.FieldShapeID, gap.FieldIdentifier).From(entsql.Table(gap.Table)).Where(isWaitingGap()).
		Where(entsql.NEQ(gap.FieldIdentifier, "")). // Marks have none.
		AppendSelectAs(entsql.Min(gap.FieldToken), "token").AppendSelectAs(distinctMessages, "size").AppendSelectAs(entsql.Min(gap.FieldMessageID), "oldest").
		GroupBy(gap.FieldSenderID, gap.FieldShapeID, gap.FieldIdentifier).OrderBy(entsql.Desc("size"), "oldest").Limit(limit).As("groups")
	if sender != 0 {
		groups.Where(entsql.EQ(gap.FieldSenderID, sender))
	}
	messages := entsql.Table(message.Table).As("oldest")
	query := r.sql().Select(groups.Columns(gap.FieldSenderID, gap.FieldShapeID, gap.FieldIdentifier, "token", "size")...).
		AppendSelect(messages.C(message.FieldReceivedAt)).From(groups).Join(messages).On(groups.C("oldest"), messages.C(message.FieldID)).
		OrderBy(entsql.Desc(groups.C("size")), groups.C("oldest"))
	return collect(r, query, func(row *sql.Rows) (group model.WaitingGroup, err error) {
		err = row.Scan(&group.Sender, &group.Shape, &group.Identifier, &group.Token, &group.Count, &group.OldestAt)
		group.Wording = model.TokenOf(group.Identifier)
		return group, err
	})
}

func hasLack(lack model.Lack) *entsql.Predicate {
	return entsql.And(isWaitingGap(), entsql.EQ(gap.FieldToken, lack.Token), entsql.EQ(gap.FieldSenderID, lack.Sender))
}

// identifierOf returns the text behind a Lack's Wording, or "" if nothing waits for it any more.
func (r *Reader) identifierOf(lack model.Lack) (string, error) {
	identifiers, err := collect(r, r.sql().Select(gap.FieldIdentifier).Distinct().From(entsql.Table(gap.Table)).Where(hasLack(lack)), scanOne[string])
	for _, identifier := range identifiers {
		if model.TokenOf(identifier) == lack.Wording {
			return identifier, nil
		}
	}
	return "", err
}
