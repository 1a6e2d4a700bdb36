package config

import "github.com/skephub/skep/internal/fault"

// Restore returns the document that brings this earlier version back on a hub whose catalog is
// now current: each name stands for what it stood for then, whatever was renamed since.
func (c *Config) Restore(current Catalog) (*Document, error) {
	if c.keepsIDs(c.Document, current) {
		return c.Document, nil
	}
	root := c.Document.root.clone()
	for i, member := range root.get("shapes").objectMembers() {
		shape := c.Shapes[i]
		for j, field := range member.get("fields").objectMembers() {
			now, _ := current.Field(shape.Fields[j].ID)
			if now.Name != field.name {
				field.spellOutType()
			}
			field.setWas(now.Name)
		}
		member.setWas(withID(current.Shapes, shape.ID).lastName())
	}
	for i, member := range root.get("integrations").objectMembers() {
		member.setWas(withID(current.Integrations, c.Integrations[i].ID).lastName())
	}
	document, err := checkedAsNew(root)
	if err != nil {
		return nil, err
	}
	if !c.keepsIDs(document, current) {
		return nil, fault.New(fault.Invalid, "version %d cannot be restored in one step, since some of its names now stand for other things. "+
			"Rename those to names that were never used, publish, and restore again.", c.Version)
	}
	return document, nil
}

func (n *element) setWas(name string) {
	if name == n.name {
		n.remove("was")
	} else {
		n.ensure("was").become(stringKind, name)
	}
}

// keepsIDs reports whether a document with c's names gets c's IDs from the catalog.
func (c *Config) keepsIDs(document *Document, catalog Catalog) bool {
	restored, err := Compile(document, catalog)
	if err != nil {
		return false
	}
	for i, shape := range c.Shapes {
		if restored.Shapes[i].ID != shape.ID {
			return false
		}
		for j, field := range shape.Fields {
			if restored.Shapes[i].Fields[j].ID != field.ID {
				return false
			}
		}
	}
	for i, integration := range c.Integrations {
		if restored.Integrations[i].ID != integration.ID {
			return false
		}
	}
	return true
}
