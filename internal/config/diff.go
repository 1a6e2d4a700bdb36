package config

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/skephub/skep/internal/fault"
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
		d.note(after.path(), Changed, old, now, "Change %s from %s to %s.", after.subject(), fault.Cut(string(old)), fault.Cut(string(now)))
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
			d.note(member.path(), Renamed, appendQuoted(nil, old.name), appendQuoted(nil, member.name), "Rename %s to %s.", old.subject(), member.name)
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
			d.note(joinPath(after.path(), old.name), Removed, old.appendJSON(nil), nil, "Remove %s.", old.subject())
		}
	}
	if holds := after.holds(); holds == "shape" || holds == "field" {
		oldOrder := slices.DeleteFunc(slices.Clone(before.children), func(old *element) bool { return !kept[old] })
		if !slices.Equal(oldOrder, slices.DeleteFunc(earlier, func(old *element) bool { return old == nil })) {
			d.note(after.path(), Changed, before.namesJSON(), after.namesJSON(), "Change the order of %s.", after.subject())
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
	if holds := member.parent.holds(); holds == "shape" || holds == "integration" {
		d.note(member.path(), Added, nil, now, "Add %s.", member.subject())
	} else {
		d.note(member.path(), Added, nil, now, "Add %s: %s.", member.subject(), fault.Cut(string(now)))
	}
}

func (d *differ) note(path string, kind DifferenceKind, before, after []byte, format string, args ...any) {
	d.differences = append(d.differences, Difference{path, kind, before, after, fmt.Sprintf(format, args...)})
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

// subject is how a sentence refers to a place: "authority.strategy of the field Product.price".
func (n *element) subject() string {
	within := ""
	for ; n.parent != nil; n = n.parent {
		if what := n.parent.holds(); what != "" {
			name := n.name
			if what == "field" {
				name = n.parent.parent.name + "." + name
			}
			if within != "" {
				within += " of "
			}
			return within + "the " + what + " " + name
		}
		if within != "" {
			within = "." + within
		}
		within = n.name + within
	}
	return within
}

func (n *element) namesJSON() []byte {
	list := &element{kind: listKind}
	for _, member := range n.children {
		list.adopt(&element{kind: stringKind, text: member.name})
	}
	return list.appendJSON(nil)
}
