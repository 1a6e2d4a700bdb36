package propose

import (
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

type shape struct {
	name   string
	fields []*field
	key    []string
	id     string // the sender's name for its ID, if it has one
	names  []name
}

// name is an entry of the sender's `names`.
type name struct{ theirs, ours string }

func (n name) member() member { return member{n.theirs, value.Quote(n.ours)} }

// Kind is what a field holds: values of a type, or references to a shape.
type Kind struct {
	Type string `json:"type,omitempty"`
	Ref  string `json:"ref,omitempty"`
}

type field struct {
	Kind

	name            string
	isList, isOwned bool
	source          *property
	target          *shape // nil unless the sample has objects there
}

// definition is the shape in a configuration document.
func (s *shape) definition() string {
	members := []member{{"fields", object(xslices.Map(s.fields, (*field).member))}}
	if len(s.key) > 0 {
		members = append(members, member{"keys", list([]string{object([]member{{"fields", list(xslices.Map(s.key, value.Quote))}})})})
	}
	return object(members)
}

func (f *field) member() member { return member{f.name, f.definition()} }

func (f *field) definition() string {
	members := []member{{"type", value.Quote(f.Type)}}
	if f.Ref != "" {
		members = []member{{"ref", value.Quote(f.Ref)}}
	} else if !f.isList {
		return value.Quote(f.Type)
	}
	if f.isList {
		members = append(members, member{"list", "true"})
	}
	if f.isOwned {
		members = append(members, member{"owned", "true"})
	}
	return object(members)
}
