package config

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/value"
)

// DifferenceKind is what happened at one place in a document.
type DifferenceKind string

// The kinds of difference.
const (
	Added   DifferenceKind = "ADDED"
	Removed DifferenceKind = "REMOVED"
	Changed DifferenceKind = "CHANGED"
	Renamed DifferenceKind = "RENAMED"
)

// Difference is one way in which two documents differ.
type Difference struct {
	Path     string          `json:"path"` // under the later document's names
	Kind     DifferenceKind  `json:"kind"`
	Before   json.RawMessage `json:"before,omitempty"` // nil if it was added; for a rename, the old name
	After    json.RawMessage `json:"after,omitempty"`  // nil if it was removed; for a rename, the new name
	Sentence string          `json:"sentence"`
}

// Diff lists what changes from one document to another, in the later one's order. The short and
// the long form of a field do not differ, and the order of names counts only for shapes and fields.
func Diff(before, after *Document) []Difference {
	var d differ
	d.compare(spelledOut(before), spelledOut(after))
	return d.differences
}

func spelledOut(document *Document) *element {
	root := document.root.clone()
	// With both sections there, a first configuration shows each shape and integration as added.
	root.ensure("shapes")
	root.ensure("integrations")
	for _, shape := range root.get("shapes").objectMembers() {
		for _, field := range shape.get("fields").objectMembers() {
			field.spellOutType()
		}
	}
	return root
}

type differ struct{ differences []Difference }

func (d *differ) compare(before, after *element) {
	isObject := func(n *element) bool { return n.kind == objectKind || n.kind == nullKind }
	// In a filter, null and {} mean different things, and its pieces say little by themselves.
	if isObject(before) && isObject(after) && !after.isFilter() {
		d.compareMembers(before, after)
	} else if old, now := before.appendJSON(nil), after.appendJSON(nil); !bytes.Equal(old, now) {
		d.note(after.path(), Changed, old, now, after.sentence("change %s from %s to %s", old, now))
	}
}

func (d *differ) compareMembers(before, after *element) {
	earlier := counterparts(before, after)
	kept := map[*element]bool{}
	for i, member := range after.children {
		switch old := earlier[i]; {
		case old == nil:
			d.noteAdded(member)
		case old.name != member.name:
			d.note(member.path(), Renamed, value.AppendQuoted(nil, old.name), value.AppendQuoted(nil, member.name), old.sentence("rename %s to %s", member.name))
			old.remove("was") // The rename says it all.
			member.remove("was")
			fallthrough
		default:
			kept[old] = true
			d.compare(old, member)
		}
	}
	for _, old := range before.children {
		if !kept[old] {
			d.note(joinPath(after.path(), old.name), Removed, old.appendJSON(nil), nil, old.sentence("remove %s"))
		}
	}
	if holds := after.holds(); holds == "shape" || holds == "field" {
		oldOrder := slices.DeleteFunc(slices.Clone(before.children), func(old *element) bool { return !kept[old] })
		if !slices.Equal(oldOrder, slices.DeleteFunc(earlier, func(old *element) bool { return old == nil })) {
			d.note(after.path(), Changed, before.namesJSON(), after.namesJSON(), after.sentence("change the order of the %s"))
		}
	}
}

// counterparts returns, for each of after's members, the member of before that it continues, or nil.
func counterparts(before, after *element) []*element {
	earlier := make([]*element, len(after.children))
	if after.holds() == "" {
		byName := map[string]*element{}
		for _, old := range before.children {
			byName[old.name] = old
		}
		for i, member := range after.children {
			earlier[i] = byName[member.name]
		}
		return earlier
	}
	var ignored report // Refusing a rename is up to Compile.
	var known []*CatalogEntry
	for _, entry := range ignored.identify(before.children, nil) {
		enter(&known, entry)
	}
	for i, entry := range ignored.identify(after.children, known) {
		earlier[i] = withID(before.children, entry.ID)
	}
	return earlier
}

func (d *differ) noteAdded(member *element) {
	now := member.appendJSON(nil)
	switch member.parent.holds() {
	case "":
		d.note(member.path(), Added, nil, now, member.sentence("set %s to %s", now))
	case "field":
		d.note(member.path(), Added, nil, now, member.sentence("add %s: %s", now))
	default:
		d.note(member.path(), Added, nil, now, member.sentence("add %s"))
	}
}

func (d *differ) note(path string, kind DifferenceKind, before, after []byte, sentence string) {
	d.differences = append(d.differences, Difference{path, kind, before, after, sentence})
}

// names returns the names on the way from the root to n.
func (n *element) names() []string {
	if n.parent == nil {
		return nil
	}
	return append(n.parent.names(), n.name)
}

// holds is "shape", "field" or "integration" if that is what n's members are, and else "".
func (n *element) holds() string {
	switch names := n.names(); {
	case slices.Equal(names, []string{"shapes"}):
		return "shape"
	case slices.Equal(names, []string{"integrations"}):
		return "integration"
	case len(names) == 3 && names[0] == "shapes" && names[2] == "fields":
		return "field"
	default:
		return ""
	}
}

func (n *element) isFilter() bool {
	names := n.names()
	return len(names) == 5 && names[0] == "integrations" && names[2] == "shapes" && names[4] == "where"
}

// sentence tells what is done to a place, which the format takes first: "On the field Product.price, set list to true."
func (n *element) sentence(format string, args ...any) string {
	owner, setting := n.subject()
	deed := fmt.Sprintf(format, append([]any{cmp.Or(setting, owner)}, args...)...)
	if owner != "" && setting != "" {
		return "On " + owner + ", " + deed + "."
	}
	return strings.ToUpper(deed[:1]) + deed[1:] + "."
}

// subject returns the shape, field or integration that a place belongs to, and the way from there:
// "the field Product.price" and "authority.strategy". Either may be "".
func (n *element) subject() (owner, setting string) {
	for ; n.parent != nil; n = n.parent {
		if what := n.parent.holds(); what != "" {
			name := n.name
			if what == "field" {
				name = n.parent.parent.name + "." + name
			}
			return "the " + what + " " + name, setting
		}
		if setting != "" {
			setting = "." + setting
		}
		setting = n.name + setting
	}
	return "", setting
}

func (n *element) namesJSON() []byte {
	list := &element{kind: listKind}
	for _, member := range n.children {
		list.adopt(&element{kind: stringKind, text: member.name})
	}
	return list.appendJSON(nil)
}
