package decide

import (
	"cmp"
	"hash/maphash"
	"slices"

	"github.com/skephub/skep/internal/model"
)

// mention is a hash of what a message says about a stored record.
type mention struct {
	record  model.RecordID
	content uint64
	number  int64
}

// Survey looks up which stored records the messages speak of. It loads none of them.
func (s *Series) Survey(w *World, numbers []int64, messages []*Parsed) {
	w.loadNames(messages)
	for i, message := range messages {
		named := make([]model.RecordID, len(message.objects))
		recordOf := func(target *object) model.RecordID { return named[target.index] }
		for _, o := range slices.Backward(message.objects) { // A key can include an object inside this one.
			if o.isPart() {
				continue
			}
			named[o.index] = w.firstNamed(o, recordOf)
			switch record := named[o.index]; {
			case record != 0 && o.saysAnything():
				s.mentions = append(s.mentions, mention{record, maphash.String(s.seed, o.source), numbers[i]})
			case record == 0 && len(s.mentions) > 0:
				for digest := range o.keyDigests(recordOf) {
					s.sought[digest.Token()] = struct{}{}
				}
			}
		}
	}
}

// Disputed ends the survey. It returns the numbers of the messages about a record of which they say different things.
func (s *Series) Disputed() map[int64]bool {
	slices.SortFunc(s.mentions, func(a, b mention) int {
		return cmp.Or(cmp.Compare(a.record, b.record), cmp.Compare(a.content, b.content))
	})
	disputed := map[int64]bool{}
	for first, next := 0, 1; first < len(s.mentions); first, next = next, next+1 {
		for next < len(s.mentions) && s.mentions[next].record == s.mentions[first].record {
			next++
		}
		if s.lastMentioned = s.mentions[first].record; s.mentions[first].content != s.mentions[next-1].content {
			for _, about := range s.mentions[first:next] {
				disputed[about.number] = true
			}
		}
	}
	s.mentions = nil
	return disputed
}

// loadNames fetches all that firstNamed needs, save for keys that include a reference.
func (w *World) loadNames(messages []*Parsed) {
	var objects []*object
	var identities []model.Identity
	for _, message := range messages {
		for _, o := range message.objects {
			if !o.isPart() {
				objects, identities = append(objects, o), append(identities, o.identities...)
			}
		}
	}
	w.askIdentities(identities)
	var digests []model.KeyDigest
	for _, o := range objects {
		if w.namedByID(o) == 0 {
			digests = append(digests, o.digests...)
		}
	}
	w.loadKeys(digests)
}

// firstNamed returns the record that the first of an object's known identifiers leads to, or 0.
func (w *World) firstNamed(o *object, recordOf func(*object) model.RecordID) model.RecordID {
	if record := w.namedByID(o); record != 0 {
		return record
	}
	for digest := range o.keyDigests(recordOf) {
		if record := w.keyHolder(digest).Record; record != 0 {
			return record
		}
	}
	return 0
}

// namedByID tries the hiveId last, since that of an absorbed record shows only once it is loaded.
func (w *World) namedByID(o *object) model.RecordID {
	for _, identity := range o.identities {
		if record := w.holderOf(identity); record != 0 {
			return record
		}
	}
	record, _ := w.HiveIDs.Parse(o.hiveID)
	return record
}
