package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
)

// APIKey is a credential. Its row stays when it is revoked.
type APIKey struct{ ent.Schema }

// Fields of APIKey.
func (APIKey) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Bytes("digest").Unique().Immutable().Sensitive().Comment("The SHA-256 of its token, which is not kept."),
		field.Text("prefix"),
		field.Text("name"),
		field.Enum("role").Values("ADMIN", "ANALYST", "INTEGRATION"),
		field.Int32("integration_id").Comment("0 unless it acts for one."),
		field.Int64("created_at"),
		field.Int64("revoked_at").Default(0),
	}
}

// Session is a sign-in to the admin pages.
type Session struct{ ent.Schema }

// Fields of Session.
func (Session) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Bytes("digest").Unique().Immutable().Sensitive().Comment("A hash of its cookie, which is not kept."),
		field.Int64("key_id").Comment("0 for the admin token from the environment."),
		field.Int64("expires_at"),
	}
}
