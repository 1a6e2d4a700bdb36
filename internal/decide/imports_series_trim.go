package decide

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
)

// Trim returns a disputed message's data without its outdated values, and how many those are.
func (s *Series) Trim(w *World, number int64, message *Parsed) (data string, count int) {
	data = message.payload.Data
	w.rehearse(message, func(r rehearsal) {
		t := trimmer{Series: s, r: r, number: number, plans: make([]plan, len(r.message.objects))}
		for _, o := range slices.Backward(r.message.objects) {
			t.plans[o.index] = t.plan(o)
		}
		if trimmed := t.appendObject(nil, r.message.objects[0]); t.count > 0 {
			data, count = string(trimmed), t.count
		}
	})
	return data, count
}

type trimmer struct {
	*Series
	r      rehearsal
	number int64
	plans  []plan // by object
	count  int
}

// plan is what becomes of one object.
type plan struct {
	leftOut map[config.FieldID]bool
	// isNeeded is set if anything would be lost with the reference to the object.
	isNeeded bool
}

// plan needs the plans of the objects inside this one.
func (t *trimmer) plan(o *object) plan {
	p := plan{leftOut: map[config.FieldID]bool{}, isNeeded: t.r.bringsID(o) || t.r.hasRival(o)}
	// The messages about a record that the series itself has made are not all disputed, so any may be on its way to change it.
	isSure, isUnsurveyed := t.isSure(t.r, o), t.r.storedID(o.outermost()) > t.lastMentioned
	stays, holdsNeeded := map[config.FieldID]bool{}, false
	if isSure && !t.r.isKnownByID(o) {
		for _, key := range t.lastingKeys(t.r, o) {
			for _, field := range key.Fields {
				stays[field.ID] = true
			}
		}
	}
	for _, said := range o.properties {
		if slices.ContainsFunc(said.targets, func(target *object) bool { return t.plans[target.index].isNeeded }) {
			stays[said.field.ID], holdsNeeded = true, true
		}
	}
	for field, isNews := range t.r.news(o) {
		topic := t.topic(t.r, o, field)
		switch isOutdated := isNews && t.repeatedBy[topic] > t.number; {
		case (isOutdated || !isNews && t.awaitedFrom[topic] > t.number) && isSure && !stays[field] && !t.wasSent[topic]:
			p.leftOut[field] = true
		case isNews || t.wasSent[topic] || isUnsurveyed:
			p.isNeeded, t.wasSent[topic] = true, true
		}
	}
	// A new part that no later list can name is no loss in itself, since it would only stand on a list that is outdated.
	isFleeting := o.isPart() && t.r.recordOf(o) != 0 && t.r.stored(o) == nil && len(o.identities) == 0 && len(t.r.matches[o.index].digests) == 0
	p.isNeeded = holdsNeeded || p.isNeeded && !isFleeting
	return p
}

func (t *trimmer) appendObject(out []byte, o *object) []byte {
	source := gjson.Parse(o.source)
	if !source.IsObject() {
		return append(out, o.source...)
	}
	leftOut := t.plans[o.index].leftOut
	out, separator := append(out, '{'), ""
	for name, member := range source.ForEach {
		meaning, _ := t.r.sender.Mapping(o.shape()).Property(name.Str)
		said := cmp.Or(o.property(meaning.Field), &property{})
		if meaning.System == config.IsDeleted && leftOut[isDeletedField] || said.name == name.Str && said.field != nil && leftOut[said.field.ID] {
			t.count++
			continue
		}
		out, separator = append(out, separator+name.Raw+":"...), ","
		out = t.appendMember(out, member, said.targets)
	}
	return append(out, '}')
}

// appendMember takes the objects that a member holds, in order.
func (t *trimmer) appendMember(out []byte, member gjson.Result, targets []*object) []byte {
	switch {
	case len(targets) > 0 && member.Raw == targets[0].source:
		return t.appendObject(out, targets[0])
	case len(targets) == 0 || !member.IsArray():
		return append(out, member.Raw...)
	}
	out, separator := append(out, '['), ""
	for item := range member.Values() {
		out, separator = t.appendMember(append(out, separator...), item, targets), ","
		if len(targets) > 0 && item.Raw == targets[0].source {
			targets = targets[1:]
		}
	}
	return append(out, ']')
}
