package decide

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// A refused message may have named the record by a key that was changed or removed since. No index says who has
// such a value, and it may be several people's by now. So it counts only if the record had it when the message came.

// keyPeriod is a time in which a live record had the same values in the fields of keys.
type keyPeriod struct {
	from, until model.Instant
	values      saidValues
}

// endedKey is the record's value for a key that is no longer published.
type endedKey struct {
	digest model.KeyDigest
	text   string // in lower case, if it is one text that is long enough to tell
}

func (e *Erasure) notePeriods(record *model.Record, journal []*model.Revision) {
	shape := e.world.Config.ShapeByID(record.Shape)
	if shape == nil || record.Owner != 0 || len(e.world.Config.KeysEver(shape)) == len(shape.Keys) { // No key has ended.
		return
	}
	keyFields, isOwn := e.world.Config.KeyFieldsEver(shape), e.ownAfterSplits(journal)
	values, open := saidValues{}, keyPeriod{until: math.MaxInt64}
	for _, revision := range journal {
		if !revision.IsNewVersion || isAbsorption(revision) && record == e.Record { // That merge was taken back.
			continue
		}
		for _, change := range revision.Changes {
			if slices.Contains(keyFields, change.Field) {
				values[change.Field] = change.After
			}
		}
		held := maps.Clone(values)
		maps.DeleteFunc(held, func(field config.FieldID, v value.Value) bool {
			return revision.IsDeleted || !isOwn(fieldValue{field, v})
		})
		if !maps.Equal(held, open.values) {
			e.keyPeriods = append(e.keyPeriods, keyPeriod{open.from, revision.At, open.values})
			open.from, open.values = revision.At, held
		}
	}
	e.keyPeriods = append(e.keyPeriods, open)
}

func isAbsorption(revision *model.Revision) bool {
	return revision.IsDeleted && revision.Restates && len(revision.Statements) == 0
}

// ownAfterSplits tells the record's values from those that a split has given to another, and that its history still shows.
func (e *Erasure) ownAfterSplits(journal []*model.Revision) func(fieldValue) bool {
	if !slices.ContainsFunc(journal, func(revision *model.Revision) bool { return revision.Cause.Kind == model.BySplit }) {
		return func(fieldValue) bool { return true }
	}
	own := map[fieldValue]bool{}
	for _, statement := range unreplaced(e.world.revisionsOf(e.Record.ID)) {
		for _, saying := range statement.Says {
			if counts(saying) {
				own[fieldValue{saying.Field, saying.Value}] = true
			}
		}
	}
	return func(had fieldValue) bool { return own[had] }
}

func (e *Erasure) endedKeysAt(at model.Instant) (ended []endedKey) {
	shape := e.world.Config.ShapeByID(e.Record.Shape)
	if shape == nil {
		return nil
	}
	for _, key := range e.world.Config.KeysAt(shape, int64(at)) {
		if slices.ContainsFunc(shape.Keys, key.Equal) {
			continue
		}
		for _, period := range e.keyPeriods {
			if at < period.from || at >= period.until {
				continue
			}
			for _, digest := range digestsOfJournalValues([]*config.Key{key}, shape, period.values) {
				ended = append(ended, endedKey{digest, tellingText(key, period.values)})
			}
		}
	}
	return ended
}

func tellingText(key *config.Key, values saidValues) string {
	only := values[key.Fields[0].ID]
	if text := strings.ToLower(strings.TrimSpace(only.Text())); len(key.Fields) == 1 && only.Type().IsText() && len(text) >= shortestTelling {
		return text
	}
	return ""
}

func (c *clearing) hasEndedKey(o *object) bool {
	if len(c.endedKeys) == 0 || c.namesAnother(o) {
		return false
	}
	given := c.digestsOfItsDay(o)
	return slices.ContainsFunc(c.endedKeys, func(ended endedKey) bool { return slices.Contains(given, ended.digest) }) ||
		c.mayHaveMisspeltKey(o) && hasText(gjson.Parse(o.source), c.isEndedKeyText)
}

func (c *clearing) digestsOfItsDay(o *object) []model.KeyDigest {
	return o.digestsWithoutReferences(c.world.Config.KeysAt(o.shape(), int64(c.message.ReceivedAt)))
}

func (c *clearing) isEndedKeyText(text string) bool {
	return slices.ContainsFunc(c.endedKeys, func(ended endedKey) bool { return ended.text != "" && ended.text == strings.TrimSpace(text) })
}

// namesAnother is for an object that has none of the record's IDs.
func (c *clearing) namesAnother(o *object) bool {
	id, isHiveID := c.world.HiveIDs.Parse(o.hiveID)
	return isHiveID && c.world.Record(id) != nil || slices.ContainsFunc(o.identities, func(identity model.Identity) bool { return c.world.Identified(identity) != nil }) ||
		slices.ContainsFunc(o.digests, func(digest model.KeyDigest) bool { return c.isAnothers(digest, o) })
}
