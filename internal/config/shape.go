package config

import (
	"fmt"
	"slices"
)

var (
	shapeProperties = []string{"fields", "keys", "deletedBy", "was"}
	keyProperties   = []string{"fields", "ignoreCase", "ignore"}
)

func (c *compiler) declareShapes(members []*element) {
	for i, entry := range c.identify(members, c.config.Catalog.Shapes) {
		c.checkName(members[i])
		c.checkVisible(members[i])
		c.checkProperties(members[i], shapeProperties)
		enter(&c.config.Catalog.Shapes, entry)
		shape := &Shape{ID: ShapeID(entry.ID), Name: entry.Name, fieldsByName: map[string]*Field{}, fieldsByID: map[FieldID]*Field{}}
		c.config.Shapes = append(c.config.Shapes, shape)
		c.config.shapesByName[shape.Name] = shape
	}
}

// defineShape reads what depends on which shapes are parts.
func (c *compiler) defineShape(shape *Shape, n *element) {
	for i, member := range n.get("fields").objectMembers() {
		field := shape.Fields[i]
		field.Authority = c.authority(member.get("authority"), shape)
		if field.Target != nil && field.Target.IsPart && !field.IsOwned {
			c.refuse(member.get("ref"), "%s is owned elsewhere, so it exists only inside an owner. Add `owned: true` here too, or refer to its owner.", field.Target.Name)
		}
	}
	fieldSets := map[string]bool{}
	for _, item := range c.items(n.get("keys")) {
		key := c.key(shape, item)
		if key == nil {
			continue
		}
		fieldSet := fmt.Sprint(key.sortedFieldIDs())
		if fieldSets[fieldSet] {
			c.refuse(item, "an earlier key has the same fields.")
		}
		fieldSets[fieldSet] = true
		shape.Keys = append(shape.Keys, key)
	}
	shape.DeletedBy = c.integrationIDs(c.nameItems(n.get("deletedBy")))
	shape.plainMapping = newPlainMapping(shape)
}

// key returns nil for a key that it refuses.
func (c *compiler) key(shape *Shape, n *element) *Key {
	if n.kind != objectKind {
		c.refuse(n, "a key, written like {fields: [sku]}, belongs here, not %s.", n.described())
		return nil
	}
	problemsBefore := len(c.problems)
	c.checkProperties(n, keyProperties)
	key := &Key{IgnoreCase: c.boolean(n.get("ignoreCase"), false), Ignore: c.standIns(n.member("ignore"))}
	for _, item := range c.nameItems(n.get("fields")) {
		field := c.fieldNamed(shape, item.text, item, item.at)
		switch {
		case field == nil:
		case !field.CanBeKey():
			c.refuse(item, "%s cannot be in a key, which takes no list, part or json.", field.Name)
		default:
			key.Fields = append(key.Fields, field)
		}
	}
	if len(c.problems) > problemsBefore {
		return nil
	}
	if len(key.Fields) == 0 {
		c.refuse(n, "a key needs at least one name in `fields`.")
		return nil
	}
	return key
}

func (k *Key) sortedFieldIDs() []FieldID {
	ids := make([]FieldID, len(k.Fields))
	for i, field := range k.Fields {
		ids[i] = field.ID
	}
	slices.Sort(ids)
	return ids
}

// checkOwnership marks each field that closes a circle of owners, and refuses a circle that no root leads into.
func (c *compiler) checkOwnership(members []*element) {
	elements := map[*Shape]*element{}
	for i, shape := range c.config.Shapes {
		elements[shape] = members[i]
	}
	isOpen, isDone := map[*Shape]bool{}, map[*Shape]bool{}
	var visit func(shape *Shape, hasRoot bool)
	visit = func(shape *Shape, hasRoot bool) {
		if isDone[shape] {
			return
		}
		isOpen[shape] = true
		for i, member := range elements[shape].get("fields").objectMembers() {
			switch field := shape.Fields[i]; {
			case !field.IsOwned:
			case !isOpen[field.Target]:
				visit(field.Target, hasRoot)
			case hasRoot:
				field.ClosesCircle = true
			default:
				c.refuse(member.get("owned"), "%s would exist only as a part of itself, so no message could hold one. "+
					"Make this a plain reference, or let another shape own it too.", field.Target.Name)
			}
		}
		isOpen[shape], isDone[shape] = false, true
	}
	for _, shape := range c.config.Shapes {
		if !shape.IsPart {
			visit(shape, true)
		}
	}
	for _, shape := range c.config.Shapes {
		visit(shape, false)
	}
}
