package config

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/skephub/skep/internal/fault"
)

// Property is what a name in an integration's object stands for: a field or a system property.
type Property struct {
	Field      *Field
	System     string // HiveID, ExternalID, UpdatedAt or IsDeleted, if Field is nil
	IsMapped   bool   // the name is from `names`
	ShadowedBy string // for one of our own names, the mapped name that beats it when an object has both
}

// Name is our own name for it.
func (p Property) Name() string {
	if p.Field != nil {
		return p.Field.Name
	}
	return p.System
}

// Property resolves a name in one of the integration's objects, be it a mapped name or our own.
func (m *Mapping) Property(theirName string) (Property, bool) {
	property, ok := m.properties()[theirName]
	return property, ok
}

// PropertyNames lists every name that Property resolves, sorted.
func (m *Mapping) PropertyNames() []string { return slices.Sorted(maps.Keys(m.properties())) }

// OpenNames lists the names that an error may suggest: none of a field that is kept from the integration.
func (m *Mapping) OpenNames() []string {
	return slices.DeleteFunc(m.PropertyNames(), func(name string) bool {
		field := m.properties()[name].Field
		return field != nil && m.Sees != nil && !m.Sees.Has(field) && (!m.HasWrites() || !m.Writes(field))
	})
}

// TheirName is the field's name in the integration's views.
func (m *Mapping) TheirName(field *Field) string { return cmp.Or(m.theirNames[field.ID], field.Name) }

func (c *compiler) defineNames(mapping *Mapping, shape *Shape, n *element) {
	members, theirs := c.mappedNames(shape, n)
	if len(members) == 0 {
		return
	}
	own := shape.plainMapping.properties()
	mapping.theirNames, mapping.liftsFrom = map[FieldID]string{}, map[string]bool{}
	// Each such table has every field, so it is built only once a message needs it.
	mapping.properties = sync.OnceValue(func() map[string]Property { return withMappedNames(own, theirs) })
	for _, member := range members {
		if field := shape.Field(member.text); field != nil {
			mapping.theirNames[field.ID] = member.name
		}
		for outer := range outerNames(member.name) {
			mapping.liftsFrom[outer] = true
		}
		// A view must not have one name for two things.
		switch hidden := own[member.name]; {
		case member.name == member.text:
		case hidden.System != "":
			c.refuseName(member, "%s is a system property, which keeps its name in every view, so it cannot stand for %s.", member.name, fault.Quote(member.text))
		case hidden.Field != nil && theirs[member.name] == "":
			c.refuseName(member, "%s would stand for both %s and our own field of that name. Give our %[1]s another name here too.",
				fault.Quote(member.name), fault.Quote(member.text))
		}
	}
}

func withMappedNames(own map[string]Property, theirs map[string]string) map[string]Property {
	properties := maps.Clone(own)
	for ours, theirName := range theirs {
		properties[ours] = Property{Field: own[ours].Field, System: own[ours].System, ShadowedBy: theirName}
	}
	for ours, theirName := range theirs { // These come last, since their name may be one of ours.
		properties[theirName] = Property{Field: own[ours].Field, System: own[ours].System, IsMapped: true}
	}
	return properties
}

// keepFormerNames lets an integration go on using them. Were they ignored as unknown, a rename would lose its values unseen.
func (c *compiler) keepFormerNames(integration *Integration) {
	for _, shape := range c.config.Shapes {
		if len(shape.formerNames) == 0 {
			continue
		}
		mapping := *integration.Mapping(shape)
		current := mapping.properties
		mapping.properties = sync.OnceValue(func() map[string]Property {
			properties := map[string]Property{}
			for name, field := range shape.formerNames {
				if mapping.theirNames[field.ID] == "" {
					properties[name] = Property{Field: field, ShadowedBy: field.Name}
				}
			}
			maps.Copy(properties, current())
			return properties
		})
		integration.mappings[shape.ID] = &mapping
	}
}

// mappedNames returns the entries of `names` that lead to one of our names, and their name for each of ours.
func (c *compiler) mappedNames(shape *Shape, n *element) (members []*element, theirs map[string]string) {
	theirs = map[string]string{}
	for _, member := range c.members(n) {
		c.checkNameLength(member)
		ours, ok := c.text(member)
		if !ok {
			continue
		}
		_, isKnown := shape.plainMapping.properties()[ours]
		switch {
		case !isKnown && shape.Field(member.name) != nil:
			c.refuse(member, "%s has no field %s. The integration's name comes first, and ours second.", shape.Name, fault.Quote(ours))
		case !isKnown && strings.Contains(ours, "."):
			c.refuse(member, "`names` lead only to %s's own fields, and %s lies inside one. Lead to the reference itself, which then takes the sender's ID.", shape.Name, fault.Quote(ours))
		case !isKnown:
			c.refuse(member, "%s has no field %s.%s", shape.Name, fault.Quote(ours), c.suggest(ours, shape.plainMapping.PropertyNames))
		case theirs[ours] != "":
			c.refuseName(member, "%s and %s both stand for %s, which can have only one name here.", fault.Quote(theirs[ours]), fault.Quote(member.name), fault.Quote(ours))
		default:
			members, theirs[ours] = append(members, member), member.name
		}
	}
	return members, theirs
}
