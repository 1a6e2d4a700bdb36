package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Scoring is the search for one shape's duplicates. Its ID is the shape's.
type Scoring struct{ ent.Schema }

// Fields of Scoring.
func (Scoring) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int64("asked_at").Comment("When an admin last asked for all records to be scored."),
		field.Int64("scored_at").Default(0).Comment("The asked_at of the last request that was carried out."),
		field.Bytes("weights").Optional().Comment("What was learnt then. It holds no record's values."),
		field.Int64("revision_id").Default(0).Comment("Changes up to this revision are scored."),
	}
}

// Suggestion is two live records that may be one thing.
type Suggestion struct{ ent.Schema }

// Fields of Suggestion.
func (Suggestion) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int64("low_id"),
		field.Int64("high_id"),
		field.Int32("shape_id"),
		field.Float("odds").Comment("In bits. A probability would round to 1 and lose the order."),
		field.Bytes("evidence").Comment("The bits of each field."),
	}
}

// Indexes of Suggestion.
func (Suggestion) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("low_id", "high_id").Unique(),
		index.Fields("high_id"),
		index.Fields("shape_id", "odds", "id"),
	}
}

// Distinction is an admin's word that two records are two things.
type Distinction struct{ ent.Schema }

// Fields of Distinction.
func (Distinction) Fields() []ent.Field {
	return []ent.Field{givenID(), field.Int64("low_id"), field.Int64("high_id")}
}

// Indexes of Distinction.
func (Distinction) Indexes() []ent.Index {
	return []ent.Index{index.Fields("low_id", "high_id").Unique(), index.Fields("high_id")}
}
