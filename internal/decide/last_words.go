package decide

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// LastWords knows where a series of messages, such as a file's rows, contradicts itself. Sent as it
// is, such a series would count as two edits on every run. It holds hashes, and no values.
type LastWords struct {
	seed     maphash.Seed
	disputed map[uint64]bool // the subjects of which two objects say different things
	last     map[uint64]word // by subject and field, for the messages with such a subject
	// MayAlias is set if the records of a shape are named in several ways, so that two subjects may be one record.
	MayAlias bool
	// lastSought has, if MayAlias, the number of the last message that names a record by a key value alone.
	lastSought map[model.KeyDigest]int64
}

// word is a value's hash, with the number of the message that gives it.
type word struct {
	number  int64
	content uint64
}

// Series visits messages in the order of their numbers, and can be run again.
type Series func(visit func(number int64, message *Parsed)) error

// FindLastWords runs the series once, and a second time if it contradicts itself.
func FindLastWords(series Series) (*LastWords, error) {
	l := &LastWords{seed: maphash.MakeSeed(), disputed: map[uint64]bool{}, last: map[uint64]word{}, lastSought: map[model.KeyDigest]int64{}}
	if err := l.findDisputed(series); err != nil || l.AreUndisputed() {
		return l, err
	}
	return l, series(func(number int64, message *Parsed) {
		l.noteSought(number, message)
		if !l.IsDisputed(message) {
			return
		}
		for _, o := range message.objects {
			for topic, content := range l.wordsOf(message, o) {
				l.last[topic] = word{number, content}
			}
		}
	})
}

func (l *LastWords) noteSought(number int64, message *Parsed) {
	for _, o := range message.objects {
		if l.MayAlias && !o.isPart() && o.isNamedByKey() {
			for _, digest := range o.digests {
				l.lastSought[digest] = number
			}
		}
	}
}

func (o *object) isNamedByKey() bool { return len(o.externalIDs) == 0 && o.hiveID == "" }

// AreUndisputed reports whether Trim would leave every message as it is.
func (l *LastWords) AreUndisputed() bool { return len(l.disputed) == 0 }

func (l *LastWords) findDisputed(series Series) error {
	type mention struct{ subject, content uint64 }
	var mentions []mention
	namings := map[*config.Shape]naming{}
	err := series(func(_ int64, message *Parsed) {
		for _, o := range message.objects {
			if o.isPart() || len(o.properties) == 0 && o.presence == model.PresenceUnsaid {
				continue
			}
			if subject := l.subjectOf(message, o); subject != 0 {
				mentions = append(mentions, mention{subject, maphash.String(l.seed, o.source)})
				way := namingOf(o)
				former, isKnown := namings[o.shape()]
				namings[o.shape()], l.MayAlias = way, l.MayAlias || isKnown && former != way || len(o.identities) > 1
			}
		}
	})
	slices.SortFunc(mentions, func(a, b mention) int { return cmp.Compare(a.subject, b.subject) })
	for i := 1; i < len(mentions); i++ {
		if before, after := mentions[i-1], mentions[i]; before.subject == after.subject && before.content != after.content {
			l.disputed[after.subject] = true
		}
	}
	return err
}

// naming is the kind of identifier that makes a subject: one of these, or the index of a key.
type naming int

const (
	byExternalID naming = -1
	byHiveID     naming = -2
)

func namingOf(o *object) naming {
	switch {
	case len(o.externalIDs) > 0:
		return byExternalID
	case o.hiveID != "":
		return byHiveID
	case len(o.shape().Keys) == 1:
		return 0
	}
	return naming(slices.IndexFunc(o.shape().Keys, func(key *config.Key) bool {
		digest, ok := o.keyDigest(key, func(*object) model.RecordID { return 1 }) // No key with a reference is among its digests.
		return ok && digest == o.digests[0]
	}))
}

// IsDisputed reports whether a message is about a record of which the series says different things.
// It is false for one that cannot be read, since that will be rejected whole.
func (l *LastWords) IsDisputed(message *Parsed) bool {
	return len(message.problems.list) == 0 &&
		slices.ContainsFunc(message.objects, func(o *object) bool { return l.disputed[l.subjectOf(message, o)] })
}

// subjectOf is what the objects share that name one record in one way, at one time: between
// different times, authority decides. It is 0 for an object that nothing names by itself.
func (l *LastWords) subjectOf(message *Parsed, o *object) uint64 {
	subject := struct {
		sender config.IntegrationID
		shape  config.ShapeID
		time   model.Instant
		owner  uint64
		id     string
		key    model.KeyDigest
	}{sender: message.Sender.ID, shape: o.shape().ID, time: o.time}
	if o.isPart() {
		if subject.owner = l.subjectOf(message, o.parent); subject.owner == 0 {
			return 0
		}
		subject.owner = l.topic(subject.owner, o.node.Field.ID)
	}
	switch {
	case o.isPart() && !o.node.Field.IsList: // Its place names it.
	case len(o.externalIDs) > 0:
		subject.id = o.externalIDs[0]
	case o.hiveID != "":
		subject.id = "\x00" + strings.ToUpper(o.hiveID)
	case len(o.digests) > 0:
		subject.key = o.digests[0]
	default:
		var hasKey bool
		if subject.key, hasKey = l.partKeyOf(message, o); !hasKey {
			return 0
		}
	}
	return maphash.Comparable(l.seed, subject)
}

// partKeyOf returns a part's first key that includes a reference, with the target's subject in place of its record.
func (l *LastWords) partKeyOf(message *Parsed, o *object) (digest model.KeyDigest, ok bool) {
	if !o.isPart() || slices.ContainsFunc(o.keyTargets(), func(target *object) bool { return target.isPart() || l.subjectOf(message, target) == 0 }) {
		return digest, false
	}
	recordOf := func(target *object) model.RecordID { return model.RecordID(l.subjectOf(message, target) >> 1) } //nolint:gosec // 63 bits fit.
	for _, key := range o.shape().Keys {
		if digest, ok = o.keyDigest(key, recordOf); ok {
			break
		}
	}
	return digest, ok
}

// These stand among the fields, whose IDs start at 1.
const (
	isDeletedField config.FieldID = 0
	isNamedField   config.FieldID = -1 // that a part stands in its owner
)

// wordsOf returns the hashes of what an object says, by topic.
func (l *LastWords) wordsOf(message *Parsed, o *object) map[uint64]uint64 {
	subject := l.subjectOf(message, o)
	if subject == 0 {
		return nil
	}
	words := make(map[uint64]uint64, len(o.properties))
	if o.presence != model.PresenceUnsaid {
		words[l.topic(subject, isDeletedField)] = uint64(o.presence)
	}
	if o.isPart() && o.presence != model.SaysDeleted {
		words[l.topic(subject, isNamedField)] = 0
	}
	for _, said := range o.properties {
		if isFinal(message, o, said) {
			words[l.topic(subject, said.field.ID)] = l.contentOf(message, said)
		}
	}
	return words
}

func (l *LastWords) topic(subject uint64, field config.FieldID) uint64 {
	return maphash.Comparable(l.seed, [2]uint64{subject, uint64(field)}) //nolint:gosec // It is only hashed.
}

// isFinal reports whether a property replaces what came before it, and could itself be left out.
func isFinal(message *Parsed, o *object, said property) bool {
	identifies := o.isNamedByKey() && o.isInKey(said.field)
	isEmpty := len(said.targets) == 0 && isGuarded(said.field.Authority, said.value)
	return !identifies && !isEmpty && message.Sender.Mapping(o.shape()).Writes(said.field)
}

func (l *LastWords) contentOf(message *Parsed, said property) uint64 {
	content := maphash.String(l.seed, said.value.Stored())
	for _, target := range said.targets {
		named := l.subjectOf(message, target)
		if named == 0 || target.isPart() && said.field.IsList {
			named = maphash.String(l.seed, target.source)
		}
		content = maphash.Comparable(l.seed, [2]uint64{content, named})
	}
	return content
}

// IsOvertaken reports whether the sender has since given another value for a field of a logged message.
func (w *World) IsOvertaken(id model.MessageID, message *Parsed) bool {
	return slices.ContainsFunc(message.objects, func(o *object) bool {
		return !o.isPart() && slices.ContainsFunc(w.appendNamed(nil, o), func(named model.RecordID) bool {
			record := w.Survivor(named)
			return record != nil && slices.ContainsFunc(o.properties, func(said property) bool {
				own := cmp.Or(record.Cell(said.field.ID), &model.Cell{}).ClaimOf(message.Sender.ID)
				return own != nil && own.Message > id && (len(said.targets) > 0 || !own.Value.Equal(said.value))
			})
		})
	})
}
