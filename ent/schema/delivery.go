package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Feed is what one subscriber has of one record, and the delivery that it is due or has out.
// Its ID is the record's number and then 16 bits for the subscriber. A message's notices have the negative of the like.
type Feed struct{ ent.Schema }

// Fields of Feed.
func (Feed) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int32("subscriber_id"),
		field.Int32("shape_id").Comment("0 for notices."),
		field.Uint8("state").Comment("0 if the subscriber is due nothing."),
		field.Int64("due_at").Comment("The end of a lease or a back-off, or when the state began."),
		field.Int64("leased_at").Optional().Comment("Only while a CREATE is leased."),
		field.Int64("may_exist_since").Optional().Comment("Only while a CREATE may have been acted on without an answer."),
		field.Int64("withheld_by").Optional().Comment("The feed of such a CREATE, if this record may be its twin."),
		field.Bool("quotes_others").Comment("Whether it may hold values of referred records, which an erasure must find."),
		field.Bytes("body").Comment("The trails, and the delivery that is out."),
	}
}

// Indexes of Feed. One that is due is in the first alone, and one that is in step in none.
func (Feed) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("subscriber_id", "state", "due_at", "id").Annotations(entsql.IndexWhere("state <> 0")),
		index.Fields("subscriber_id", "shape_id", "may_exist_since").Annotations(entsql.IndexWhere("may_exist_since IS NOT NULL")),
		index.Fields("withheld_by").Annotations(entsql.IndexWhere("withheld_by IS NOT NULL")),
	}
}

// Sweep is a number of feeds that must be looked at again, too many for the transaction that caused it.
// Its ID is a hash of its body, so that equal ones are one.
type Sweep struct{ ent.Schema }

// Fields of Sweep.
func (Sweep) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int32("subscriber_id"),
		field.Int64("queued_at"),
		field.Bytes("body"),
	}
}

// Indexes of Sweep.
func (Sweep) Indexes() []ent.Index {
	return []ent.Index{index.Fields("queued_at")}
}
