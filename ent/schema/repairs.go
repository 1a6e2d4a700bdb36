package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// AuditEntry is one thing that an admin did. Its row is never changed or deleted.
type AuditEntry struct{ ent.Schema }

// Fields of AuditEntry.
func (AuditEntry) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Int64("at"),
		field.Text("actor"),
		field.Text("action"),
		field.Text("summary"),
		field.Int64("record_id").Comment("0 if it concerns no record."),
		field.Int64("other_record_id"),
		field.Int64("job_id"),
	}
}

// Indexes of AuditEntry.
func (AuditEntry) Indexes() []ent.Index {
	return []ent.Index{index.Fields("record_id"), index.Fields("other_record_id")}
}

// Job is long work that is done in steps.
type Job struct{ ent.Schema }

// Fields of Job.
func (Job) Fields() []ent.Field {
	return []ent.Field{
		givenID(),
		field.Text("kind"),
		field.Text("actor"),
		field.Int64("started_at"),
		field.Int64("finished_at").Comment("0 while it runs."),
		field.Bytes("state").Comment("What it is to do and how far it has come, as JSON."),
	}
}

// Indexes of Job.
func (Job) Indexes() []ent.Index {
	return []ent.Index{index.Fields("finished_at")}
}

// Review is a record that other systems joined through a key which an undo has withdrawn.
type Review struct{ ent.Schema }

// Fields of Review.
func (Review) Fields() []ent.Field {
	return []ent.Field{givenID(), field.Int64("job_id"), field.Int64("record_id")}
}

// Indexes of Review.
func (Review) Indexes() []ent.Index {
	return []ent.Index{index.Fields("job_id", "record_id").Unique()}
}
