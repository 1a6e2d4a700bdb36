package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
)

// HubState is the one row that every write transaction locks and reads first.
type HubState struct{ ent.Schema }

// Fields of HubState.
func (HubState) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Bytes("hive_secret").Immutable().Sensitive().Comment("The key that scrambles record numbers into hiveIds, and seals erased IDs."),
		field.Int("config_version").Default(0),
		field.Int64("clock").Default(0).Comment("The latest moment handed out, so that time never runs backwards."),
		field.Int64("last_record_id").Default(0),
		field.Int64("last_message_id").Default(0),
		field.Int64("last_revision_id").Default(0),
		field.Int64("swept_revision_id").Default(0).Comment("How far retention has gone through the revisions."),
		field.Int64("last_row_id").Default(0).Comment("For the rows whose numbers mean nothing."),
		field.Text("pauses").Default("").Comment("A digit for each integration. It stands here so that ingest needs no query for it."),
		field.Bool("has_erasures").Default(false).Comment("Until it is set, ingest need not look for sealed IDs."),
	}
}
