package view

import "github.com/skephub/skep/internal/config"

// Member is a name that an object of a view can have.
type Member struct {
	Name    string
	Field   *config.Field // nil for a system property
	Members []Member      // of a single reference or part, unless that can nest without end
}

// Outline returns the names that views of a shape can have, in their order. With no integration, it
// is for Data. sent holds the fields that an integration without `sees` has itself sent.
func Outline(shape *config.Shape, integration *config.Integration, sent map[config.FieldID]bool) []Member {
	return lensOn(shape, integration).outline(sent)
}

func (l lens) outline(sent map[config.FieldID]bool) []Member {
	members := []Member{{Name: config.HiveID}}
	if l.integration != nil {
		members = append(members, Member{Name: config.ExternalID})
	}
	for _, field := range l.shape.Fields {
		if l.sees == nil && !sent[field.ID] || l.sees != nil && !l.sees.Has(field) {
			continue
		}
		member := Member{Name: l.nameOf(field), Field: field}
		if field.Target != nil && !field.IsList && !field.ClosesCircle {
			member.Members = l.into(field).outline(nil)
		}
		members = append(members, member)
	}
	return members
}
