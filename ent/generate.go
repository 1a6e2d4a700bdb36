// Package ent is Skep's data model: the schema, the client generated from it, and the migrations.
package ent

//go:generate go tool ent generate --feature sql/versioned-migration,sql/upsert,sql/modifier ./schema
