package decide

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// Trimmed is a message without the values that a later message changes.
type Trimmed struct {
	Data  string // "" if Count is 0
	Count int    // of the values left out
	// Followers are the numbers of the messages that change a value which had to stay.
	Followers []int64
}

// Trim leaves out what it can. An outdated value of a key stays if needsKey says so of its object's ID. needsKey may be nil.
func (l *LastWords) Trim(number int64, message *Parsed, needsKey func(model.Identity) bool) Trimmed {
	if !l.IsDisputed(message) {
		return Trimmed{}
	}
	t := trimmer{LastWords: l, number: number, message: message, needsKey: needsKey}
	if out := t.appendObject(nil, message.objects[0]); t.Count > 0 {
		t.Data = string(out)
	}
	return t.Trimmed
}

// IsOutdated reports whether a later message changes one of a message's values.
func (l *LastWords) IsOutdated(number int64, message *Parsed) bool {
	trimmed := l.Trim(number, message, nil)
	return trimmed.Count > 0 || len(trimmed.Followers) > 0
}

type trimmer struct {
	*LastWords
	Trimmed
	number   int64
	message  *Parsed
	needsKey func(model.Identity) bool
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
		isLeftOut := meaning.System == config.IsDeleted && isChangedLater(isDeletedField)
		if said.name == name.Str && said.field != nil && isChangedLater(said.field.ID) {
			replacer := t.last[t.topic(subject, said.field.ID)].number
			if isLeftOut = !t.hasLastWord(said.targets, replacer) && !t.mayFind(o, said.field); !isLeftOut {
				t.Followers = append(t.Followers, replacer)
			}
		}
		if isLeftOut {
			t.Count++
			continue
		}
		out, separator = append(out, separator+name.Raw+":"...), ","
		out = t.appendMember(out, member, said.targets)
	}
	return append(out, '}')
}

// mayFind reports whether a field may be what finds an object's record, which a later message or another system can know by the earlier key.
func (t *trimmer) mayFind(o *object, field *config.Field) bool {
	if o.isPart() || !o.isInKey(field) {
		return false
	}
	isSought := slices.ContainsFunc(o.digests, func(digest model.KeyDigest) bool { return t.lastSought[digest] > t.number })
	return isSought || t.needsKey != nil && o.hiveID == "" && t.needsKey(o.identities[0])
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

// hasLastWord reports whether the objects say something that no later message says, which would be lost with the reference to them.
// A part counts only if it still stands in the message that replaces that reference.
func (t *trimmer) hasLastWord(objects []*object, replacer int64) bool {
	return slices.ContainsFunc(objects, func(o *object) bool {
		if !o.isPart() || t.last[t.topic(t.subjectOf(t.message, o), isNamedField)].number >= replacer {
			for topic := range t.wordsOf(t.message, o) {
				if t.last[topic].number <= t.number {
					return true
				}
			}
		}
		return slices.ContainsFunc(o.properties, func(said property) bool { return t.hasLastWord(said.targets, replacer) })
	})
}
