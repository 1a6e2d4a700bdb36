package decide

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// Trim returns a message's data without the values that a later message changes, and their count.
// With a count of 0, the data is "". Such a value of a key stays if needsKey says so of its object's ID. needsKey may be nil.
func (l *LastWords) Trim(number int64, message *Parsed, needsKey func(model.Identity) bool) (data string, trimmed int) {
	if !l.IsDisputed(message) {
		return "", 0
	}
	t := trimmer{LastWords: l, number: number, message: message, needsKey: needsKey}
	if out := t.appendObject(nil, message.objects[0]); t.trimmed > 0 {
		return string(out), t.trimmed
	}
	return "", 0
}

// Outdated counts a message's values that a later message changes.
func (l *LastWords) Outdated(number int64, message *Parsed) int {
	_, count := l.Trim(number, message, nil)
	return count
}

type trimmer struct {
	*LastWords
	number   int64
	message  *Parsed
	needsKey func(model.Identity) bool
	trimmed  int
}

func (t *trimmer) appendObject(out []byte, o *object) []byte {
	source := gjson.Parse(o.source)
	if !source.IsObject() {
		return append(out, o.source...)
	}
	subject, words := t.subjectOf(t.message, o), t.wordsOf(t.message, o)
	isChangedLater := func(field config.FieldID) bool {
		topic := t.topic(subject, field)
		content, isSaid := words[topic]
		return isSaid && t.last[topic].number > t.number && t.last[topic].content != content
	}
	out, separator := append(out, '{'), ""
	for name, member := range source.ForEach {
		meaning, _ := t.message.Sender.Mapping(o.shape()).Property(name.Str)
		said := cmp.Or(o.property(meaning.Field), &property{})
		if meaning.System == config.IsDeleted && isChangedLater(isDeletedField) ||
			said.name == name.Str && said.field != nil && isChangedLater(said.field.ID) && !t.hasLastWord(said.targets) && !t.mayFind(o, said.field) {
			t.trimmed++
			continue
		}
		out, separator = append(out, separator+name.Raw+":"...), ","
		out = t.appendMember(out, member, said.targets)
	}
	return append(out, '}')
}

// mayFind reports whether a field may be what finds an object's record, which another system can know by the earlier key.
func (t *trimmer) mayFind(o *object, field *config.Field) bool {
	return t.needsKey != nil && !o.isPart() && o.hiveID == "" && o.isInKey(field) && t.needsKey(o.identities[0])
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

// hasLastWord reports whether the objects say something about a record that no later message says.
// It would be lost with the reference to them.
func (t *trimmer) hasLastWord(objects []*object) bool {
	return slices.ContainsFunc(objects, func(o *object) bool {
		for topic := range t.wordsOf(t.message, o) {
			if !o.isPart() && t.last[topic].number <= t.number {
				return true
			}
		}
		return slices.ContainsFunc(o.properties, func(said property) bool { return t.hasLastWord(said.targets) })
	})
}
