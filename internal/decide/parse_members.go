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
		case !isKnown && mapping.ReachesInto(name) && (node.IsObject() || p.Sender.IsNull(node)):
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
