package decide

import (
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// member is one name and value of a JSON object, with what the name means.
type member struct {
	name    string
	node    gjson.Result
	meaning config.Property
	isKnown bool
}

func (p *parser) members(members []member, o *object, mapping *config.Mapping, source gjson.Result) []member {
	members = p.appendMembers(members, o, mapping, "", source)
	members = p.appendLifted(members, o, mapping)
	for i := range members {
		if shadowed := &members[i]; shadowed.meaning.ShadowedBy != "" { // Of several that give way to one name, the last counts.
			shadowed.isKnown = !slices.ContainsFunc(members, func(m member) bool {
				return m.isKnown && m.name != shadowed.name && m.meaning.Name() == shadowed.meaning.Name()
			})
		}
	}
	return members
}

// appendMembers goes into the objects that the sender's `names` reach into. What is in those has their name and a dot as its prefix.
func (p *parser) appendMembers(members []member, o *object, mapping *config.Mapping, prefix string, source gjson.Result) []member {
	shape := o.shape()
	source.ForEach(func(written, node gjson.Result) bool {
		name := prefix + written.Str
		meaning, isKnown := mapping.Property(name)
		if !isKnown && p.knowsFormerNames {
			if field := shape.FieldOnceNamed(name); field != nil {
				meaning, isKnown = config.Property{Field: field, ShadowedBy: mapping.TheirName(field)}, true
			}
		}
		switch {
		case !isKnown && p.isTakenByOuter(o, name):
		case !isKnown && (mapping.IsWrapper(name) || p.isOutersWrapper(o, name)) && (node.IsObject() || p.Sender.IsNull(node)):
			if node.IsObject() {
				members = p.appendMembers(members, o, mapping, name+".", node)
			}
		case isKnown && prefix != "" && meaning.Field != nil && meaning.Field.Target != nil:
			p.refuseValue(o, childPath(o.path, name), errNestedReference)
		case isKnown && strings.Contains(name, ".") && slices.ContainsFunc(members, func(m member) bool { return m.name == name }):
			p.refuseValue(o, childPath(o.path, name), errNestedTwice)
		case isKnown, !p.Sender.IgnoresUnknownFields && len(members) < len(shape.Fields)+2*model.MaxProblems: // Only so many can be reported.
			members = append(members, member{name, node, meaning, isKnown})
		}
		return true
	})
	return members
}

// appendLifted adds what `names` take out of an object that has a field itself, as address.phone does.
func (p *parser) appendLifted(members []member, o *object, mapping *config.Mapping) []member {
	for _, outer := range members {
		if !outer.isKnown || outer.node.Type != gjson.JSON {
			continue
		}
		mapping.VisitLifted(outer.name, outer.node, func(name string, node gjson.Result) {
			switch meaning, _ := mapping.Property(name); {
			case slices.ContainsFunc(members, func(m member) bool { return m.name == name }):
				p.refuseValue(o, childPath(o.path, name), errNestedTwice)
			case meaning.Field != nil && meaning.Field.Target != nil:
				p.refuseValue(o, childPath(o.path, name), errNestedReference)
			default:
				members = append(members, member{name, node, meaning, true})
			}
		})
	}
	return members
}

// isTakenByOuter reports whether an object around this one takes the value under a name.
func (p *parser) isTakenByOuter(o *object, name string) bool {
	return p.holdsAround(o, name, func(mapping *config.Mapping, dotted string) bool {
		property, _ := mapping.Property(dotted)
		return property.IsMapped
	})
}

// isOutersWrapper reports whether an object around this one takes a value out of the object under a name.
func (p *parser) isOutersWrapper(o *object, name string) bool {
	return p.holdsAround(o, name, (*config.Mapping).LiftsFrom)
}

// holdsAround asks each object around o about one of o's names, as it reads from there.
// Where unknown names are ignored, the answer would change nothing.
func (p *parser) holdsAround(o *object, name string, holds func(*config.Mapping, string) bool) bool {
	for outer := o.parent; outer != nil && outer.node != nil && !p.Sender.IgnoresUnknownFields; outer = outer.parent {
		if holds(p.Sender.Mapping(outer.shape()), strings.TrimPrefix(o.path[len(outer.path):], ".")+"."+name) {
			return true
		}
	}
	return false
}

var (
	errNestedReference = errors.New("`names` can take only plain values out of an object, and this leads to a reference or a part")
	errNestedTwice     = errors.New("it is given twice, as a name with a dot and inside an object; send it once")
)

func (p *parser) refuseUnknown(o *object, mapping *config.Mapping, m *member) {
	if p.Sender.IgnoresUnknownFields || p.problems.isFull() {
		return
	}
	o.isFlawed = true
	path := childPath(o.path, fault.Cut(m.name))
	if mapped := m.meaning.ShadowedBy; mapped != "" {
		p.problems.reject(model.UnknownField, path, "%s and %s lead to the same field. Send only %[2]s.", fault.Quote(m.name), fault.Quote(mapped))
		return
	}
	advice := fault.DidYouMean(m.name, mapping.OpenNames())
	if advice == "" {
		advice = " Leave it out, or ask an admin to add or map it."
	}
	p.problems.reject(model.UnknownField, path, "%s has no field %s.%s", o.shape().Name, fault.Quote(m.name), advice)
}
