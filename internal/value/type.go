// Package value holds the typed values of fields: how each is read, compared and given back.
// No number ever passes through a float.
package value

import "slices"

// Type is what a field holds. The numbers are stored, so they never change.
type Type uint8

// The types.
const (
	Text Type = iota + 1
	Email
	Phone
	Integer
	Decimal
	Boolean
	Date
	Timestamp
	JSON
	Ref
)

var typeNames = []string{"text", "email", "phone", "integer", "decimal", "boolean", "date", "timestamp", "json", "ref"}

func (t Type) String() string { return typeNames[t-1] }

// TypeNames lists the types that a configuration names with `type`. A reference is written with `ref`.
func TypeNames() []string { return slices.Clone(typeNames[:Ref-1]) }

// TypeNamed returns the type that String gives this name.
func TypeNamed(name string) (Type, bool) {
	at := slices.Index(typeNames, name)
	return Type(at + 1), at >= 0
}

// IsText reports whether values of the type are free text.
func (t Type) IsText() bool { return t == Text || t == Email || t == Phone }
