package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Record is the one agreed copy of a thing. Its row is never deleted.
type Record struct{ ent.Schema }

// Fields of Record.
func (Record) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int32("shape_id"),
		field.Int64("owner_id").Optional(),
		field.Int("version"),
		field.Bool("is_deleted"),
		field.Int64("merged_into").Optional(),
		field.Int64("weight").Comment("About how many bytes it takes in memory, with what it refers to."),
		field.Text("holders").Comment(`The integrations that hold it, for queries: " 2 5 ".`),
		field.Text("data").Comment(`The agreed values by field ID, for queries: {"f3":"Jug"}.`),
		field.Bytes("state").Comment("Who holds the record, and each sender's own claims."),
	}
}

// Edges of Record.
func (Record) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("identities", ExternalIdentity.Type),
		edge.To("revisions", Revision.Type),
	}
}

// Indexes of Record.
func (Record) Indexes() []ent.Index {
	return []ent.Index{index.Fields("shape_id", "is_deleted", "id")}
}

// ExternalIdentity leads from an integration's ID to its one record.
// The IDs of parts count only within their owner, and have no row.
type ExternalIdentity struct{ ent.Schema }

// Fields of ExternalIdentity.
func (ExternalIdentity) Fields() []ent.Field {
	return []ent.Field{
		field.Text("id").Comment(`The integration's and the shape's numbers, and the external ID: "2 5 MAT-4711".`),
		field.Int64("integration_id"),
		field.Int64("record_id"),
	}
}

// Edges of ExternalIdentity.
func (ExternalIdentity) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("record", Record.Type).Ref("identities").Field("record_id").Unique().Required(),
		edge.From("integration", Integration.Type).Ref("identities").Field("integration_id").Unique().Required(),
	}
}

// RecordKey leads from a key value to the one live record that has it. With no record, the value is marked as shared.
type RecordKey struct{ ent.Schema }

// Fields of RecordKey.
func (RecordKey) Fields() []ent.Field {
	return []ent.Field{
		field.Bytes("id").Comment("The key value's digest."),
		field.Int32("shape_id"),
		field.Int64("record_id").Optional(),
		field.Int64("sharers").Default(0).Comment("How many live records have a value that is marked as shared."),
		field.Int64("sum_of_sharers").Default(0).Comment("The sum of their numbers, which names the last one that is left."),
	}
}

// Link finds the records whose values or claims refer to a record.
type Link struct{ ent.Schema }

// Fields of Link.
func (Link) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int64("target_id"),
		field.Int32("field_id"),
		field.Int64("source_id"),
		field.Bool("is_agreed").Comment("False if only a losing claim refers to the target."),
	}
}

// Indexes of Link.
func (Link) Indexes() []ent.Index {
	return []ent.Index{index.Fields("target_id", "field_id", "source_id").Unique()}
}

// Revision is what one message or repair said about one record, and what that changed. It outlasts its message.
type Revision struct{ ent.Schema }

// Fields of Revision.
func (Revision) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int64("record_id"),
		field.Int("version"),
		field.Int64("at"),
		field.Int32("sender_id").Comment("0 for an admin's work."),
		field.Int64("message_id"),
		field.Bool("is_new_version"),
		field.Bool("is_repeat"),
		field.Bytes("body"),
	}
}

// Edges of Revision.
func (Revision) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("record", Record.Type).Ref("revisions").Field("record_id").Unique().Required(),
	}
}

// Indexes of Revision.
func (Revision) Indexes() []ent.Index {
	return []ent.Index{index.Fields("record_id")}
}
