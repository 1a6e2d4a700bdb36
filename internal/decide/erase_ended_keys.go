package decide

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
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
	key    *config.Key
	digest model.KeyDigest
	text   string // in lower case, if it is one text that is long enough to tell
}

func (e *Erasure) notePeriods(record *model.Record, journal []*model.Revision) {
	shape := e.world.Config.ShapeByID(record.Shape)
	if shape == nil || record.Owner != 0 {
		return
	}
	keyFields, open := e.world.Config.KeyFieldsEver(shape), keyPeriod{until: math.MaxInt64, values: saidValues{}}
	values := saidValues{}
	for _, revision := range journal {
		for _, change := range revision.Changes {
			if slices.Contains(keyFields, change.Field) {
				values[change.Field] = change.After
			}
		}
		held := values
		if revision.IsDeleted {
			held = nil
		}
		if revision.IsNewVersion && !maps.Equal(held, open.values) {
			e.periods = append(e.periods, keyPeriod{open.from, revision.At, open.values})
			open.from, open.values = revision.At, maps.Clone(held)
		}
	}
	e.periods = append(e.periods, open)
}

// endedKeysAt leaves out the keys with a reference, as parsing does: only matching would tell its record.
func (e *Erasure) endedKeysAt(at model.Instant) (ended []endedKey) {
	shape := e.world.Config.ShapeByID(e.Record.Shape)
	if shape == nil {
		return nil
	}
	for _, key := range e.world.Config.KeysAt(shape, int64(at)) {
		if slices.Contains(shape.Keys, key) || hasReference(key) {
			continue
		}
		for _, period := range e.periods {
			if at < period.from || at >= period.until {
				continue
			}
			for _, digest := range digestsUnder([]*config.Key{key}, period.values.of) {
				ended = append(ended, endedKey{key, digest, tellingText(key, period.values)})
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
	isGiven := func(ended endedKey) bool {
		digest, ok := o.keyDigest(ended.key, nil)
		return ok && digest == ended.digest
	}
	return slices.ContainsFunc(c.endedKeys, isGiven) || o.mayHaveMisspeltKey() && hasText(gjson.Parse(o.source), c.isEndedKeyText)
}

func (c *clearing) isEndedKeyText(text string) bool {
	return slices.ContainsFunc(c.endedKeys, func(ended endedKey) bool { return ended.text != "" && ended.text == strings.TrimSpace(text) })
}

// namesAnother is for an object that has none of the record's IDs.
func (c *clearing) namesAnother(o *object) bool {
	return o.hiveID != "" || slices.ContainsFunc(o.identities, func(identity model.Identity) bool { return c.world.Identified(identity) != nil }) ||
		slices.ContainsFunc(o.digests, func(digest model.KeyDigest) bool { return c.isAnothers(digest, o) })
}
