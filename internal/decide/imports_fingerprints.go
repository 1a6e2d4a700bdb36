package decide

import (
	"hash/maphash"
	"iter"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// Sayings yields two hashes for each field that a message speaks of: one for that field of the record so named
// at that time, and one for the value. It needs no stored record. Parts count as their owner's value.
func (p *Parsed) Sayings(seed maphash.Seed) iter.Seq2[uint64, uint64] {
	type topic struct {
		sender config.IntegrationID
		name   model.Token
		time   model.Instant
		field  config.FieldID
	}
	return func(yield func(topic, content uint64) bool) {
		for _, o := range p.objects {
			if o.isPart() {
				continue
			}
			about := topic{p.Sender.ID, o.name(), o.time, isDeletedField}
			if o.presence != model.PresenceUnsaid && !yield(maphash.Comparable(seed, about), uint64(o.presence)) {
				return
			}
			for _, said := range o.properties {
				content := maphash.String(seed, said.value.Stored())
				for _, target := range said.targets {
					content = maphash.Comparable(seed, [2]uint64{content, maphash.String(seed, target.source)})
				}
				about.field = said.field.ID
				if !said.isIgnored() && !yield(maphash.Comparable(seed, about), content) {
					return
				}
			}
		}
	}
}

// name stands for an object's first identifier.
func (o *object) name() model.Token {
	if len(o.identities) > 0 {
		return o.identities[0].Token()
	}
	// How a reference is written stands in for its record.
	for digest := range o.keyDigests(func(target *object) model.RecordID { return model.RecordID(model.TokenOf(target.source)) }) {
		return digest.Token()
	}
	return model.TokenOf(strings.ToUpper(o.hiveID))
}
