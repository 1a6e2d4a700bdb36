package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// ConfigVersion is one publication. Its ID is the version's number.
type ConfigVersion struct{ ent.Schema }

// Fields of ConfigVersion.
func (ConfigVersion) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Text("document"),
		field.Text("catalog").Comment("The IDs of all shapes, fields and integrations so far."),
		field.Int64("published_at"),
		field.Text("published_by"),
	}
}

// Integration is a connected system. Its row stays when it is dropped, for what it left behind.
type Integration struct{ ent.Schema }

// Fields of Integration.
func (Integration) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Text("key"),
		field.Bool("is_dropped").Default(false),
		field.Text("webhook_secret").Default("").Sensitive(),
		field.Text("former_webhook_secret").Default("").Sensitive().Comment("It signs too, for a while after rotated_at."),
		field.Int64("rotated_at").Default(0).Comment("0 until an admin has been shown a secret."),
	}
}

// Edges of Integration.
func (Integration) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("identities", ExternalIdentity.Type),
		edge.To("rule_nodes", RuleNode.Type),
	}
}

// RuleNode is the published rule of one integration at one place in the shape tree.
type RuleNode struct{ ent.Schema }

// Fields of RuleNode.
func (RuleNode) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int64("integration_id"),
		field.Text("path"),
		field.Enum("rule").Values("CREATE_IF_NOT_FOUND", "FAIL_IF_NOT_FOUND", "RETRY_IF_NOT_FOUND"),
	}
}

// Edges of RuleNode.
func (RuleNode) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("integration", Integration.Type).Ref("rule_nodes").Field("integration_id").Unique().Required(),
	}
}

// Indexes of RuleNode.
func (RuleNode) Indexes() []ent.Index {
	return []ent.Index{index.Fields("integration_id", "path").Unique()}
}

// Draft is the one row that holds unpublished changes.
type Draft struct{ ent.Schema }

// Fields of Draft.
func (Draft) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int("saves").Comment("How often the row has changed."),
		field.Text("document").Comment("Empty if there is no draft."),
		field.Int("base_version").Comment("The version that was published when the draft was begun."),
		field.Int64("saved_at"),
		field.Text("saved_by"),
	}
}
