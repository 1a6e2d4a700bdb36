package config

import (
	"cmp"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

var (
	fieldProperties     = []string{"type", "ref", "list", "owned", "whole", "dropsTime", "indexed", "authority", "was"}
	authorityProperties = []string{"strategy", "source", "rejectEmptyValues", "rejectEmptyStrings"}
	strategies          = []Strategy{LatestChange, LatestRecord, SelectedSource, NoStrategy}
	systemProperties    = []string{HiveID, ExternalID, UpdatedAt, IsDeleted}
)

func isSystemProperty(name string) bool { return slices.Contains(systemProperties, name) }

func (c *compiler) declareFields(shapes []*element) {
	known := c.config.Catalog.fieldsByShape()
	for i, shape := range c.config.Shapes {
		members := c.members(shapes[i].get("fields"))
		for j, entry := range c.identify(members, known[shape.ID]) {
			remembered := c.config.Catalog.enterField(shape.ID, entry)
			field := &Field{ID: FieldID(entry.ID), Name: entry.Name}
			c.defineField(field, members[j])
			remembered.describe(field)
			shape.Fields = append(shape.Fields, field)
			shape.fieldsByName[field.Name], shape.fieldsByID[field.ID] = field, field
		}
	}
	c.findFormerNames()
}

// findFormerNames leaves out a name that two fields of a shape have had, since it could mean either.
func (c *compiler) findFormerNames() {
	entries := c.config.Catalog.fieldsByShape()
	for _, shape := range c.config.Shapes {
		bearers := map[string]int{}
		for _, entry := range entries[shape.ID] {
			for _, name := range append([]string{entry.Name}, entry.Formerly...) {
				bearers[name]++
			}
		}
		shape.formerNames = map[string]*Field{}
		for _, entry := range entries[shape.ID] {
			for _, name := range entry.Formerly {
				if field := shape.FieldByID(FieldID(entry.ID)); field != nil && bearers[name] == 1 {
					shape.formerNames[name] = field
				}
			}
		}
	}
}

func (f *CatalogField) describe(field *Field) {
	f.Type, f.IsList, f.IsOwned, f.Target = field.Type, field.IsList, field.IsOwned, 0
	if field.Target != nil {
		f.Target = field.Target.ID
	}
}

// defineField leaves the type 0 if it refuses it, so that no further problems follow from that one.
func (c *compiler) defineField(field *Field, n *element) {
	c.checkName(n)
	if isSystemProperty(field.Name) {
		c.refuseName(n, "%s is a system property, which every object has already. Give the field another name.", field.Name)
	}
	if n.kind != objectKind {
		field.Type = c.plainType(n)
		return
	}
	c.checkProperties(n, fieldProperties)
	c.defineType(field, n)
	field.IsList = c.boolean(n.get("list"), false)
	field.IsIndexed = c.boolean(n.get("indexed"), false)
	if field.IsIndexed && (field.IsList || field.Type == value.JSON) {
		c.refuse(n.get("indexed"), "only a single value that is not json can be indexed.")
	}
	switch isOwned := c.boolean(n.get("owned"), false); {
	case isOwned && field.Target != nil:
		field.IsOwned, field.Target.IsPart = true, true
	case isOwned && field.Type != 0:
		c.refuse(n.get("owned"), "only a reference can be owned. Write `ref` with the shape of the parts instead of `type`.")
	}
	field.DropsTime = c.boolean(n.get("dropsTime"), false)
	if field.DropsTime && field.Type != 0 && field.Type != value.Date {
		c.refuse(n.get("dropsTime"), "only a date can drop the time of day.")
	}
	field.IsWhole = c.boolean(n.get("whole"), false)
	if field.IsWhole && field.Type != 0 && !field.IsSinglePart() {
		c.refuse(n.get("whole"), "only a single part can be kept whole. It needs `owned: true`, and no `list`.")
	}
}

func (c *compiler) defineType(field *Field, n *element) {
	switch typ, ref := n.get("type"), n.get("ref"); {
	case typ == nil && ref == nil:
		c.refuse(n, "a field needs a `type`, or a `ref` that names a shape.")
	case ref == nil:
		field.Type = c.plainType(typ)
	case typ != nil && typ.text != value.Ref.String():
		c.refuse(typ, "a field has a `type` or a `ref`, not both.")
	default:
		if name, ok := c.text(ref); ok {
			field.Target = c.shapeNamed(name, ref, ref.at)
		}
		if field.Target != nil {
			field.Type = value.Ref
		}
	}
}

func (c *compiler) plainType(n *element) value.Type {
	switch typ, ok := value.TypeNamed(n.text); {
	case typ == value.Ref:
		c.refuse(n, "a reference names its shape, like {ref: Customer}.")
	case ok:
		return typ
	case c.config.Shape(n.text) != nil:
		c.refuse(n, "%s is a shape, not a type. To refer to it, write {ref: %s}.", fault.Quote(n.text), n.text)
	case strings.EqualFold(n.text, "datetime"): // The nearest name, date, would refuse its times.
		c.refuse(n, "a date with a time is a timestamp.")
	case n.kind == listKind:
		c.refuse(n, "a list is written like {type: text, list: true}.")
	default:
		c.refuse(n, "a type belongs here, not %s.%s", n.described(), nearestOr(n.text, value.TypeNames()))
	}
	return 0
}

func (c *compiler) authority(n *element, shape *Shape) Authority {
	problemsBefore := len(c.problems)
	c.checkProperties(n, authorityProperties)
	// A part has no guards by default: half of an old address must not survive in a new one.
	authority := Authority{
		Strategy:           cmp.Or(choice(&c.report, n.get("strategy"), strategies), LatestChange),
		RejectEmptyValues:  c.boolean(n.get("rejectEmptyValues"), !shape.IsPart),
		RejectEmptyStrings: c.boolean(n.get("rejectEmptyStrings"), !shape.IsPart),
	}
	source := n.get("source")
	if source != nil && source.kind == listKind {
		authority.Sources = c.integrationIDs(c.nameItems(source))
	} else if _, ok := c.text(source); ok {
		authority.Sources = c.integrationIDs([]*element{source})
	}
	switch isSelected := authority.Strategy == SelectedSource; {
	case len(c.problems) > problemsBefore:
	case isSelected && len(authority.Sources) == 0:
		c.refuse(n, "SELECTED_SOURCE needs a `source`: an integration, or a ranked list of them.")
	case !isSelected && len(authority.Sources) > 0:
		c.refuse(source, "`source` counts only with `strategy: SELECTED_SOURCE`, and this field has %s.", authority.Strategy)
	}
	return authority
}
