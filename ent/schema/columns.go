// Package schema describes Skep's tables.
//
// Times are microseconds since 1970. What users wrote is kept as text or bytes, never in a JSON
// column, whose numbers would pass through floats.
package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
)

// givenID is a primary key that the hub hands out itself, so the database keeps no counter for it.
func givenID() ent.Field {
	return field.Int64("id").Annotations(entsql.Annotation{Incremental: new(false)})
}
