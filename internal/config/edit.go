package config

import (
	"slices"
	"strconv"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/xslices"
)

// AuthorityEdit is a field's new authority. A guard that is nil keeps what it was.
type AuthorityEdit struct {
	Strategy           Strategy
	Sources            []string // integration keys, the highest rank first
	RejectEmptyValues  *bool
	RejectEmptyStrings *bool
}

// SetRule returns the document with an integration's rule for one path set.
func (d *Document) SetRule(integrationKey, path string, rule Rule) (*Document, error) {
	root := d.root.clone()
	integration, err := root.get("integrations").existing("integration", integrationKey)
	if err != nil {
		return nil, err
	}
	integration.ensure("rules").ensure(path).become(stringKind, string(rule))
	return checkedAsNew(root)
}

// SetAuthority returns the document with one field's authority set.
func (d *Document) SetAuthority(shapeName, fieldName string, edit AuthorityEdit) (*Document, error) {
	root := d.root.clone()
	shape, err := root.get("shapes").existing("shape", shapeName)
	if err != nil {
		return nil, err
	}
	field, err := shape.get("fields").existing("field", fieldName)
	if err != nil {
		return nil, err
	}
	field.spellOutType()
	authority := field.ensure("authority")
	authority.ensure("strategy").become(stringKind, string(edit.Strategy))
	authority.setSources(edit.Sources)
	authority.setGuard("rejectEmptyValues", edit.RejectEmptyValues)
	authority.setGuard("rejectEmptyStrings", edit.RejectEmptyStrings)
	return checkedAsNew(root)
}

func (n *element) setSources(keys []string) {
	switch len(keys) {
	case 0:
		n.remove("source")
	case 1:
		n.ensure("source").become(stringKind, keys[0])
	default:
		source := n.ensure("source")
		source.become(listKind, "")
		for _, key := range keys {
			source.adopt(&element{kind: stringKind, text: key})
		}
	}
}

func (n *element) setGuard(name string, isOn *bool) {
	if isOn != nil {
		n.ensure(name).become(boolKind, strconv.FormatBool(*isOn))
	}
}

// spellOutType turns a field's short form, text, into {type: text}.
func (n *element) spellOutType() {
	if typeName := n.text; n.kind == stringKind {
		n.ensure("type").become(stringKind, typeName)
	}
}

// clone copies a tree for editing. The copy has no positions, since no file holds it.
func (n *element) clone() *element {
	copied := &element{kind: n.kind, text: n.text, name: n.name}
	for _, child := range n.children {
		copied.adopt(child.clone())
	}
	return copied
}

// existing returns the member of `shapes`, `fields` or `integrations` that an edit names.
func (n *element) existing(what, name string) (*element, error) {
	if member := n.member(name); member != nil {
		return member, nil
	}
	names := xslices.Map(n.objectMembers(), func(member *element) string { return member.name })
	return nil, fault.New(fault.Invalid, "there is no %s %s.%s", what, fault.Quote(name), fault.DidYouMean(name, names))
}

// ensure makes n an object, and returns its member of this name, which is added if need be.
func (n *element) ensure(name string) *element {
	if n.kind != objectKind {
		n.become(objectKind, "")
	}
	if member := n.member(name); member != nil {
		return member
	}
	return n.adopt(&element{name: name})
}

func (n *element) become(kind kind, text string) { n.kind, n.text, n.children = kind, text, nil }

func (n *element) remove(name string) {
	n.children = slices.DeleteFunc(n.children, func(member *element) bool { return member.name == name })
}
