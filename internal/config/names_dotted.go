package config

import (
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

// A dotted name in `names`, such as address.phone, lifts a value out of an object. That object is a wrapper, or a field's value.

// LiftsFrom reports whether dotted names lead into the object under a name.
func (m *Mapping) LiftsFrom(theirName string) bool { return m.liftsFrom[theirName] }

// IsWrapper reports whether dotted names lead into the object under a name, and that is no property itself.
func (m *Mapping) IsWrapper(theirName string) bool {
	if !m.LiftsFrom(theirName) {
		return false
	}
	_, isProperty := m.Property(theirName)
	return !isProperty
}

// VisitLifted visits the dotted names that lead into the object under a name, and their values.
func (m *Mapping) VisitLifted(name string, object gjson.Result, visit func(name string, member gjson.Result)) {
	if !m.LiftsFrom(name) || !object.IsObject() {
		return
	}
	for written, member := range object.ForEach {
		inner := name + "." + written.Str
		if property, _ := m.Property(inner); property.IsMapped {
			visit(inner, member)
		}
		m.VisitLifted(inner, member, visit)
	}
}

// Members visits an object's names and values, and those that are lifted into it. A wrapper's members stand in its place.
func (i *Integration) Members(shape *Shape, object gjson.Result) iter.Seq2[string, gjson.Result] {
	return func(yield func(string, gjson.Result) bool) { i.yieldMembers(i.Mapping(shape), "", object, yield) }
}

func (i *Integration) yieldMembers(m *Mapping, prefix string, object gjson.Result, yield func(string, gjson.Result) bool) (goesOn bool) {
	for written, member := range object.ForEach {
		switch name := prefix + written.Str; {
		case m.IsWrapper(name) && i.IsNull(member):
		case m.IsWrapper(name) && member.IsObject():
			if !i.yieldMembers(m, name+".", member, yield) {
				return false
			}
		default:
			goesOn := yield(name, member)
			m.VisitLifted(name, member, func(name string, lifted gjson.Result) { goesOn = goesOn && yield(name, lifted) })
			if !goesOn {
				return false
			}
		}
	}
	return true
}

// IsInsideField reports whether a dotted name leads to a value that the object around it holds anyway: in a field of its shape, or as json.
func (i *Integration) IsInsideField(shape *Shape, dotted string) bool {
	// A field's own name may be dotted too, so there can be several ways in. shapesAt has where they stand after so many bytes.
	shapesAt := map[int][]*Shape{0: {shape}}
	for start := range len(dotted) {
		for _, reached := range shapesAt[start] {
			mapping, rest := i.Mapping(reached), dotted[start:]
			if _, isProperty := mapping.Property(rest); isProperty && start > 0 {
				return true
			}
			for outerName := range outerNames(rest) {
				outer, _ := mapping.Property(outerName)
				switch next := start + len(outerName) + 1; {
				case outer.Field == nil:
				case outer.Field.Type == value.JSON:
					return true
				case outer.Field.Target != nil && !slices.Contains(shapesAt[next], outer.Field.Target):
					shapesAt[next] = append(shapesAt[next], outer.Field.Target)
				}
			}
		}
	}
	return false
}

// outerNames gives a and a.b for a.b.c.
func outerNames(dotted string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at, char := range dotted {
			if char == '.' && !yield(dotted[:at]) {
				return
			}
		}
	}
}

// checkDottedNames keeps a view, and a file's header, from having one name for two things.
func (c *compiler) checkDottedNames(integration *Integration, shapes *element) {
	for _, mapping := range c.members(shapes) {
		for _, member := range c.members(mapping.get("names")) {
			if integration.IsInsideField(c.config.Shape(mapping.name), member.name) {
				outer := member.name[:strings.LastIndex(member.name, ".")]
				c.refuseName(member, "%s would stand for both %s and a value that %s holds itself. A value can go to one place only, so keep it in one of the two.",
					fault.Quote(member.name), fault.Quote(member.text), fault.Quote(outer))
			}
		}
	}
}
