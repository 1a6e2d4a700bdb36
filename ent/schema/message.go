package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Message is an entry of the message log.
type Message struct{ ent.Schema }

// Fields of Message.
func (Message) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int32("sender_id").Comment("0 if it named no known integration."),
		field.Int32("shape_id").Comment("0 if it named no known shape."),
		field.Int64("received_at").Comment("Rises with id."),
		field.Uint8("status").Comment("1 is ACCEPTED."),
		field.Text("resend_id").Optional().Comment("Its meta.messageId, while it is accepted or waiting."),
		field.Text("freed_id").Optional().Comment("Its meta.messageId, otherwise."),
		field.Text("problem_codes").Optional().Comment(`For the log's filter: " NOT_FOUND INVALID_VALUE ".`),
		field.Int64("due_at").Optional().Comment("When a waiting message is tried next."),
		field.Bytes("body").Comment("Its meta and its result."),
		field.Bytes("data"),
	}
}

// Indexes of Message. An accepted message with no messageId is in the first alone.
func (Message) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("sender_id", "id"),
		index.Fields("status", "sender_id", "id").Annotations(entsql.IndexWhere("status <> 1")),
		index.Fields("resend_id", "sender_id").Unique().Annotations(entsql.IndexWhere("resend_id IS NOT NULL")),
		index.Fields("freed_id").Annotations(entsql.IndexWhere("freed_id IS NOT NULL")),
		index.Fields("due_at", "id").Annotations(entsql.IndexWhere("due_at IS NOT NULL")),
	}
}

// Gap is an identifier that a waiting, rejected or failed message looked for in vain.
type Gap struct{ ent.Schema }

// Fields of Gap.
func (Gap) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int64("message_id"),
		field.Int32("sender_id"),
		field.Uint8("status").Comment("The message's. 2 is WAITING."),
		field.Int64("token").Comment("What wakes the message."),
		field.Text("node"),
		field.Int32("shape_id"),
		field.Text("identifier"),
	}
}

// Indexes of Gap.
func (Gap) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("message_id"),
		index.Fields("token").Annotations(entsql.IndexWhere("status = 2")),
	}
}
