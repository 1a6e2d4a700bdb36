package store

import (
	"cmp"
	"database/sql"
	"slices"
	"strings"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent/gap"
	"github.com/skephub/skep/ent/message"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

var (
	// messageColumns ends with the payload, for readers that leave it out.
	messageColumns = []string{
		message.FieldID, message.FieldSenderID, message.FieldShapeID, message.FieldReceivedAt, message.FieldStatus, message.FieldBody, message.FieldData,
	}
	messageRows = &bulk{table: message.Table, columns: append([]string{
		message.FieldResendID, message.FieldFreedID, message.FieldProblemCodes, message.FieldDueAt,
	}, messageColumns...)}
	gapRows = &bulk{table: gap.Table, columns: []string{
		gap.FieldID, gap.FieldMessageID, gap.FieldSenderID, gap.FieldStatus, gap.FieldToken, gap.FieldNode, gap.FieldShapeID, gap.FieldIdentifier,
	}}
)

// scanMessage reads a row of messageColumns.
func scanMessage(row *sql.Rows) (*model.Message, error) {
	var m model.Message
	var body string
	if err := row.Scan(&m.ID, &m.Sender, &m.Shape, &m.ReceivedAt, &m.Status, &body, &m.Data); err != nil {
		return nil, err
	}
	if err := decode(body, func(c *codec) { c.logged(&m) }); err != nil {
		return nil, rowError{"message", int64(m.ID), err}
	}
	return &m, nil
}

// Messages returns the messages that have these distinct numbers, with their payloads, oldest first.
func (r *Reader) Messages(ids []model.MessageID) ([]*model.Message, error) {
	return r.messages(ids, messageColumns)
}

// MessagesWithoutPayloads is Messages for a caller that needs only their fates. Each payload may be as large as a request.
func (r *Reader) MessagesWithoutPayloads(ids []model.MessageID) ([]*model.Message, error) {
	return r.messages(ids, withoutPayload)
}

func (r *Reader) messages(ids []model.MessageID, columns []string) ([]*model.Message, error) {
	var messages []*model.Message
	if err := r.eachIn(message.Table, columns, message.FieldID, numbers(ids), into(&messages, scanMessage)); err != nil {
		return nil, err
	}
	slices.SortFunc(messages, func(a, b *model.Message) int { return cmp.Compare(a.ID, b.ID) })
	return messages, nil
}

// messagesUpTo loads the first messages that choose selects, oldest first, and stops early once they fill the page.
func (r *Reader) messagesUpTo(page LogPage, choose func(*entsql.Selector)) ([]*model.Message, error) {
	weight, bytes := bodyLength, page.Bytes
	if page.HasPayloads {
		weight += " + length(" + message.FieldData + ")"
	}
	query := r.sql().Select(message.FieldID, weight).From(entsql.Table(message.Table)).Limit(page.Count)
	choose(query)
	var ids []model.MessageID
	err := r.each(query, func(row *sql.Rows) error {
		var id, size int64
		err := row.Scan(&id, &size)
		if bytes > 0 {
			ids, bytes = append(ids, model.MessageID(id)), bytes-int(size)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return r.messages(ids, page.columns())
}

// MessagesSentAs returns the accepted and waiting messages of some senders that have one of these messageIds.
// Others may count with the same numbers, and each of their payloads may be as large as a request.
func (r *Reader) MessagesSentAs(senders []config.IntegrationID, messageIDs []string) ([]*model.Message, error) {
	var messages []*model.Message
	for chunk := range slices.Chunk(xslices.Map(messageIDs, func(id string) any { return id }), largestChunk) {
		query := r.sql().Select(messageColumns...).From(entsql.Table(message.Table)).Where(entsql.In(message.FieldResendID, padded(chunk)...)).
			Where(entsql.In("("+message.FieldSenderID+" + 0)", padded(numbers(senders))...)) // The sum keeps planners off the index of senders.
		err := r.each(query, into(&messages, func(row *sql.Rows) (*model.Message, error) {
			message, err := scanMessage(row)
			if err != nil {
				return nil, err
			}
			return message, r.takeRoom(len(message.Data))
		}))
		if err != nil {
			return nil, err
		}
	}
	return messages, nil
}

// AddMessages puts new messages in the log.
func (tx *Tx) AddMessages(messages []*model.Message) error {
	values := make([]any, 0, len(messages)*len(messageRows.columns))
	buffer := make([]byte, 0, len(messages)*bodyRoom/2)
	var body []byte
	for _, m := range messages {
		body, buffer = encode(buffer, func(c *codec) { c.logged(m) })
		values = append(values, resendID(m), freedID(m), problemCodes(m), orNull(m.NextRetryAt),
			int64(m.ID), int64(m.Sender), int64(m.Shape), int64(m.ReceivedAt), int64(m.Status), body, []byte(m.Data))
	}
	if err := messageRows.write(tx, values); err != nil {
		return err
	}
	return tx.addGaps(messages)
}

// UpdateMessages stores the new results of messages that are in the log.
func (tx *Tx) UpdateMessages(messages []*model.Message) error {
	for _, m := range messages {
		body, _ := encode(nil, func(c *codec) { c.logged(m) })
		update := tx.sql().Update(message.Table).Where(entsql.EQ(message.FieldID, m.ID))
		if m.IsErased {
			update.Set(message.FieldData, []byte{})
		}
		err := tx.exec(update.
			Set(message.FieldSenderID, m.Sender).Set(message.FieldShapeID, m.Shape).Set(message.FieldStatus, m.Status).
			Set(message.FieldFreedID, freedID(m)).Set(message.FieldProblemCodes, problemCodes(m)).
			Set(message.FieldResendID, resendID(m)).Set(message.FieldDueAt, orNull(m.NextRetryAt)).Set(message.FieldBody, body))
		if err != nil {
			return err
		}
	}
	if err := tx.DropGaps(xslices.Map(messages, func(m *model.Message) model.MessageID { return m.ID })); err != nil {
		return err
	}
	return tx.addGaps(messages)
}

func resendID(m *model.Message) any {
	if !m.HoldsItsID() {
		return nil
	}
	return m.Meta.MessageID
}

func freedID(m *model.Message) any {
	if id := m.Meta.MessageID; !m.HoldsItsID() && id != "" && m.Meta.IsIDStorable() {
		return id
	}
	return nil
}

func problemCodes(m *model.Message) any {
	if len(m.Problems) == 0 {
		return nil
	}
	codes := xslices.Map(m.Problems, func(problem model.Problem) string { return string(problem.Code) })
	return " " + strings.Join(xslices.SortedSet(codes), " ") + " "
}

func (tx *Tx) addGaps(messages []*model.Message) error {
	var values []any
	for _, m := range messages {
		for _, g := range m.Gaps {
			values = append(values, tx.nextRowID(), int64(m.ID), int64(m.Sender), int64(m.Status), int64(g.Token), g.Node, int64(g.Shape), g.Identifier)
		}
	}
	return gapRows.write(tx, values)
}
