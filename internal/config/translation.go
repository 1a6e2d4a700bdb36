package config

import (
	"maps"
	"slices"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

// translation is an integration's own words for the values of one field.
type translation struct {
	inbound  map[string]string // ours as it is written, by theirs
	outbound map[string]string // theirs, by ours in its canonical form
}

// Inbound returns our value for one that the integration sent, as text for value.ReadText.
// If ok is false, the value passes unchanged.
func (m *Mapping) Inbound(field *Field, theirs string) (ours string, ok bool) {
	ours, ok = m.translations[field.ID].inbound[theirs]
	return ours, ok
}

// Translates reports whether the integration has words of its own for a field's values.
func (m *Mapping) Translates(field *Field) bool { return len(m.translations[field.ID].inbound) > 0 }

// TheirValues lists the integration's words that Inbound translates, sorted.
func (m *Mapping) TheirValues(field *Field) []string {
	return slices.Sorted(maps.Keys(m.translations[field.ID].inbound))
}

// Outbound returns the integration's word for a single value, or for one item of a list.
// If ok is false, the value passes unchanged.
func (m *Mapping) Outbound(field *Field, ours value.Value) (theirs string, ok bool) {
	if outbound := m.translations[field.ID].outbound; outbound != nil && !ours.IsList() {
		theirs, ok = outbound[ours.Canonical()]
	}
	return theirs, ok
}

func (c *compiler) translations(integration *Integration, shape *Shape, n *element) map[FieldID]translation {
	translations := map[FieldID]translation{}
	for _, member := range c.members(n) {
		switch field := c.fieldNamed(shape, member.name, member, member.nameAt); {
		case field == nil || field.Type == 0:
		case field.Type == value.Ref || field.Type == value.JSON:
			c.refuseName(member, "%s is a %s field, whose values cannot be translated.", fault.Quote(field.Name), field.Type)
		default:
			translations[field.ID] = c.translation(integration, field, member)
		}
	}
	return translations
}

func (c *compiler) translation(integration *Integration, field *Field, n *element) translation {
	words := translation{map[string]string{}, map[string]string{}}
	for _, member := range c.members(n) {
		if member.kind == nullKind {
			c.refuse(member, "our value cannot be null. If %s means null, list it under `nulls`. If the text is meant, put it in quotes.", fault.Quote(member.name))
			continue
		}
		text, ok := c.text(member)
		if !ok {
			continue
		}
		ours, err := value.ReadText(field.Type, text, integration.TimeZone)
		switch rival, isTaken := words.outbound[ours.Canonical()]; {
		case err != nil:
			c.refuse(member, "%s.", err)
		case ours.IsBlank():
			c.refuse(member, "our value cannot be blank. If %s means null, list it under `nulls`.", fault.Quote(member.name))
		case isTaken:
			c.refuse(member, "%s and %s both stand for %s, but values are translated in both directions, so they must be one to one.",
				fault.Quote(rival), fault.Quote(member.name), fault.Quote(text))
		case slices.Contains(integration.Nulls, member.name):
			c.refuseName(member, "%s is also under `nulls`, so it would come back as null.", fault.Quote(member.name))
		default:
			words.inbound[member.name], words.outbound[ours.Canonical()] = text, member.name
		}
	}
	return words
}
