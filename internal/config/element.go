package config

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

type kind uint8

const (
	nullKind kind = iota
	boolKind
	numberKind
	stringKind
	listKind
	objectKind
)

type position struct{ line, column int }

// element is a value in a document, whether YAML or JSON spelled it.
type element struct {
	kind     kind
	text     string     // a scalar as it was written
	children []*element // a list's items, or an object's members, in order
	parent   *element
	name     string // the name of an object's member

	at, nameAt position
}

// plainKind is the kind of a scalar without quotes. Only what JSON spells as a number is
// one, so 007, 0x1F and 12:30 stay text.
func plainKind(text string) kind {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return nullKind
	case "true", "True", "TRUE", "false", "False", "FALSE":
		return boolKind
	}
	if literal := jsontext.Value(text); literal.Kind() == '0' && literal.IsValid() {
		return numberKind
	}
	return stringKind
}

func (n *element) isScalar() bool { return n.kind < listKind }

// objectMembers returns nothing for nil, and for anything but an object.
func (n *element) objectMembers() []*element {
	if n == nil || n.kind != objectKind {
		return nil
	}
	return n.children
}

// member returns an object's member even if it is null. It is nil if there is none, or n is nil.
func (n *element) member(name string) *element {
	for _, child := range n.objectMembers() {
		if child.name == name {
			return child
		}
	}
	return nil
}

// get returns an object's member, or nil if it is absent or null.
func (n *element) get(name string) *element {
	if child := n.member(name); child != nil && child.kind != nullKind {
		return child
	}
	return nil
}

func (n *element) adopt(child *element) *element {
	child.parent = n
	n.children = append(n.children, child)
	return child
}

func (n *element) path() string {
	switch {
	case n.parent == nil:
		return ""
	case n.parent.kind == listKind:
		return fmt.Sprintf("%s[%d]", n.parent.path(), slices.Index(n.parent.children, n))
	default:
		return joinPath(n.parent.path(), n.name)
	}
}

func joinPath(path, name string) string {
	switch {
	case name == "" || strings.ContainsAny(name, ".[]") || hasInvisible(name):
		return path + "[" + fault.Quote(name) + "]"
	case path == "":
		return fault.Cut(name)
	default:
		return path + "." + fault.Cut(name)
	}
}

// hasInvisible reports whether text has a character that shows only as an escape.
func hasInvisible(text string) bool {
	return strings.ContainsFunc(text, func(char rune) bool { return !unicode.IsPrint(char) })
}

// described is how a sentence refers to the value.
func (n *element) described() string {
	switch {
	case n.kind == listKind:
		return "a list"
	case n.kind == objectKind:
		return "an object"
	case n.kind == nullKind && n.text == "":
		return "a blank"
	default:
		return fault.Quote(n.text)
	}
}

func (n *element) appendJSON(out []byte) []byte {
	switch n.kind {
	case nullKind:
		return append(out, "null"...)
	case boolKind:
		return append(out, strings.ToLower(n.text)...)
	case numberKind:
		return append(out, n.text...)
	case stringKind:
		return value.AppendQuoted(out, n.text)
	case listKind:
		return append(n.appendChildren(append(out, '[')), ']')
	default:
		return append(n.appendChildren(append(out, '{')), '}')
	}
}

func (n *element) appendChildren(out []byte) []byte {
	for i, child := range n.children {
		if i > 0 {
			out = append(out, ',')
		}
		if n.kind == objectKind {
			out = append(value.AppendQuoted(out, child.name), ':')
		}
		out = child.appendJSON(out)
	}
	return out
}
