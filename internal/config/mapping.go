package config

import "encoding/json"

// Subscription is which records of a shape an integration follows. It is "" for none.
type Subscription string

// The subscriptions.
const (
	SubscribeAll  Subscription = "ALL"
	SubscribeHeld Subscription = "HELD"
)

var (
	mappingProperties = []string{"subscribe", "where", "sees", "writes", "names", "values"}
	subscriptions     = []Subscription{SubscribeAll, SubscribeHeld}
)

// Mapping is how one integration deals with one shape, wherever that shape appears.
type Mapping struct {
	Subscribe Subscription
	Where     json.RawMessage // an object, or nil; the filter package checks what is in it
	Sees      *Sees           // nil if the document does not say

	writes       map[FieldID]bool // nil for all
	properties   func() map[string]Property
	theirNames   map[FieldID]string
	liftsFrom    map[string]bool // the objects that dotted names reach into
	translations map[FieldID]translation
}

// Mapping returns how the integration deals with a shape. It is never nil.
func (i *Integration) Mapping(shape *Shape) *Mapping {
	if mapping := i.mappings[shape.ID]; mapping != nil {
		return mapping
	}
	return shape.plainMapping
}

// Writes reports whether the integration may change the field on an existing record.
func (m *Mapping) Writes(field *Field) bool { return m.writes == nil || m.writes[field.ID] }

// HasWrites reports whether the document limits what the integration may change.
func (m *Mapping) HasWrites() bool { return m.writes != nil }

// newPlainMapping is the mapping of every integration that says nothing about the shape.
func newPlainMapping(shape *Shape) *Mapping {
	properties := map[string]Property{}
	for _, field := range shape.Fields {
		properties[field.Name] = Property{Field: field}
	}
	for _, name := range systemProperties {
		properties[name] = Property{System: name}
	}
	return &Mapping{properties: func() map[string]Property { return properties }}
}

func (c *compiler) defineMappings(integration *Integration, n *element) {
	integration.mappings = map[ShapeID]*Mapping{}
	for _, member := range c.members(n) {
		c.checkProperties(member, mappingProperties)
		shape := c.shapeNamed(member.name, member, member.nameAt)
		if shape == nil {
			continue
		}
		mapping := &Mapping{
			Sees:         c.sees(shape, member.member("sees")),
			writes:       c.writes(shape, member.member("writes")),
			properties:   shape.plainMapping.properties,
			translations: c.translations(integration, shape, member.get("values")),
		}
		c.defineSubscription(mapping, shape, member)
		c.defineNames(mapping, shape, member.get("names"))
		integration.mappings[shape.ID] = mapping
	}
	if len(c.problems) > 0 { // One of them may be a circle of owners that is not marked.
		return
	}
	if c.isNew {
		c.checkDottedNames(integration, n)
	}
	for _, mapping := range integration.mappings {
		c.widenListedParts(mapping.Sees, integration)
	}
	if c.seesCopied > maxSeesCopied {
		c.refuseName(n, "through parts within parts, `sees` stands for more than the limit of %d entries.", maxSeesCopied)
	}
}

func (c *compiler) defineSubscription(mapping *Mapping, shape *Shape, n *element) {
	subscribe, where := n.get("subscribe"), n.get("where")
	mapping.Subscribe = choice(&c.report, subscribe, subscriptions)
	switch {
	case mapping.Subscribe == "":
	case shape.IsPart:
		c.refuse(subscribe, "%s is a part, so it is delivered only inside its owner. Subscribe to the owner.", shape.Name)
	case mapping.Sees == nil:
		c.refuse(subscribe, "a subscriber must say what it `sees`: a list of fields, or ALL.")
	}
	if len(c.members(where)) == 0 {
		return
	}
	if subscribe == nil || mapping.Subscribe == SubscribeHeld {
		c.refuseName(where, "`where` picks the records that `subscribe: ALL` creates, so it counts only with that.")
	}
	mapping.Where = where.appendJSON(nil)
}

func (c *compiler) writes(shape *Shape, n *element) map[FieldID]bool {
	items, isAll := c.selection(n)
	if isAll {
		return nil
	}
	writes := map[FieldID]bool{}
	for _, item := range items {
		if field := c.fieldNamed(shape, item.text, item, item.at); field != nil {
			writes[field.ID] = true
		}
	}
	return writes
}
