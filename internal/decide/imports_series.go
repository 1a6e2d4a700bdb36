package decide

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// Series finds the outdated values in one sender's numbered messages, such as a file's rows. A value is
// outdated if a later message gives its field what the sender has last said there already. Sent as it is,
// the pair would count as two edits on every run, and undo what other systems have changed since.
//
// The caller goes through the messages three times, in order: it surveys all, notes those that are
// disputed, and trims these as it sends them. What it does not trim is only ever an edit too many.
type Series struct {
	// HasOutdated is set once Note has found a value that Trim may leave out.
	HasOutdated bool

	seed          maphash.Seed
	lastMentioned model.RecordID // the highest
	mentions      []mention
	sought        map[model.Token]struct{}           // the key values of the objects that find no stored record
	freedFrom     map[model.KeyDigest]model.RecordID // the key values that a message takes from their records
	// isEntangled has the records with a key value that a later message needs given or freed. Nothing about them is left out.
	isEntangled map[model.RecordID]bool
	// repeatedBy has the topics with a new value, each with the last message after that which repeats the stored one, or 0.
	repeatedBy map[uint64]int64
	// awaitedFrom has the last message with a new value that will wait. If it waits since an earlier
	// run, a repeat of the stored value before it would pass for a change back.
	awaitedFrom map[uint64]int64
	// wasSent has the topics with a value that was not left out, so that all later ones must reach the record too.
	wasSent map[uint64]bool
}

// NewSeries returns a Series that has seen no message.
func NewSeries() *Series {
	return &Series{
		seed: maphash.MakeSeed(), sought: map[model.Token]struct{}{}, freedFrom: map[model.KeyDigest]model.RecordID{},
		isEntangled: map[model.RecordID]bool{}, repeatedBy: map[uint64]int64{}, awaitedFrom: map[uint64]int64{}, wasSent: map[uint64]bool{},
	}
}

// Note sets a disputed message against what its sender has said so far.
func (s *Series) Note(w *World, number int64, message *Parsed) {
	w.rehearse(message, func(r rehearsal) {
		for _, o := range r.message.objects {
			if s.isSure(r, o) {
				s.noteNews(r, number, o)
			}
			s.noteEntangled(r, o)
		}
		for _, o := range r.message.objects {
			for _, digest := range r.freedKeys(o) {
				s.freedFrom[digest] = r.stored(o).ID
			}
		}
	})
}

func (s *Series) noteNews(r rehearsal, number int64, o *object) {
	for field, isNews := range r.news(o) {
		topic := s.topic(r, o, field)
		last, hasNews := s.repeatedBy[topic]
		switch {
		case isNews && r.waits():
			s.repeatedBy[topic], s.awaitedFrom[topic], s.HasOutdated = last, number, true
		case isNews:
			s.repeatedBy[topic] = last
		case hasNews && !r.problems.isRejected:
			s.repeatedBy[topic], s.HasOutdated = number, true
		}
	}
}

func (s *Series) noteEntangled(r rehearsal, o *object) {
	for digest := range o.keyDigests(r.recordOf) {
		if from := s.freedFrom[digest]; from != 0 && (!s.isSure(r, o) || r.storedID(o) != from) {
			s.isEntangled[from], s.isEntangled[r.storedID(o)] = true, true
		}
	}
	if after := r.matches[o.index].record; after != nil && r.stored(o) != nil {
		for _, digest := range KeyDigests(o.shape(), after) {
			if _, isSought := s.sought[digest.Token()]; isSought {
				s.isEntangled[after.ID] = true
			}
		}
	}
}

// topic stands for one field of one record at one time. Between different times, authority decides.
func (s *Series) topic(r rehearsal, o *object, field config.FieldID) uint64 {
	topic := struct {
		record model.RecordID
		field  config.FieldID
		time   model.Instant
		home   model.RecordID
		copies string
	}{record: r.storedID(o), field: field, time: o.time}
	if field == isDeletedField {
		topic.copies = strings.Join(o.externalIDs, "\x00") // The sender deletes each of its copies by itself.
	} else if root := o.outermost(); !o.isStamped && r.stored(root) != nil {
		// In a snapshot, each merged copy repeats its own values.
		topic.home = commonHome(r.stored(root), &model.Statement{Sender: r.sender.ID, ExternalIDs: root.externalIDs})
	}
	return maphash.Comparable(s.seed, topic)
}

// isSure reports whether an object will find the stored record that it finds now, whatever the series does before it.
func (s *Series) isSure(r rehearsal, o *object) bool {
	if stored := r.stored(o); stored == nil || s.isEntangled[stored.ID] || o.isPart() && !s.isSure(r, o.parent) {
		return false
	}
	return r.isKnownByID(o) || o.isSinglePart() || len(s.lastingKeys(r, o)) > 0
}

// lastingKeys returns the keys by which an object finds its stored record, and which no message changes.
func (s *Series) lastingKeys(r rehearsal, o *object) []*config.Key {
	held := KeyDigests(o.shape(), r.stored(o))
	hasUnsureTarget := slices.ContainsFunc(xslices.Distinct(o.keyTargets()), func(target *object) bool { return target.isPart() || !s.isSure(r, target) })
	return slices.DeleteFunc(slices.Clone(o.shape().Keys), func(key *config.Key) bool {
		digest, ok := o.keyDigest(key, r.recordOf)
		return !ok || !slices.Contains(held, digest) || s.freedFrom[digest] != 0 || hasUnsureTarget && hasReference(key)
	})
}
