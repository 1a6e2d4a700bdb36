package decide

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// keyDigest returns the digest of a key's value, if each of its fields has one that identifies.
// Stored digests depend on every byte that goes in here.
func keyDigest(key *config.Key, valueOf func(*config.Field) value.Value) (model.KeyDigest, bool) {
	content := make([]byte, 0, 128)
	if key.IgnoreCase {
		content = append(content, 0)
	}
	for _, field := range key.Fields {
		text := key.Text(valueOf(field))
		if text == "" {
			return model.KeyDigest{}, false
		}
		content = binary.AppendUvarint(content, uint64(field.ID))
		content = append(binary.AppendUvarint(content, uint64(len(text))), text...)
	}
	// Values that differ only in their last characters, as running numbers do, begin alike, and so share pages of the index.
	const runningDigits, sharedBytes = 3, 3
	sum, neighbours := sha256.Sum256(content), sha256.Sum256(content[:len(content)-runningDigits])
	copy(sum[:], neighbours[:sharedBytes])
	return model.KeyDigest(sum[:16]), true
}

// KeyDigests returns the digests of the keys that a record's agreed values make, deleted or not.
func KeyDigests(shape *config.Shape, record *model.Record) []model.KeyDigest {
	return digestsOf(shape, record.Value)
}

func digestsOf(shape *config.Shape, valueOf func(config.FieldID) value.Value) []model.KeyDigest {
	return digestsUnder(shape.Keys, valueOf)
}

func digestsUnder(keys []*config.Key, valueOf func(config.FieldID) value.Value) []model.KeyDigest {
	var digests []model.KeyDigest
	for _, key := range keys {
		if digest, ok := keyDigest(key, func(field *config.Field) value.Value { return valueOf(field.ID) }); ok {
			digests = append(digests, digest)
		}
	}
	return digests
}

// heldKeys returns the key values that a record has in the index.
func (w *World) heldKeys(record *model.Record) []model.KeyDigest {
	if record == nil || record.IsDeleted || record.Owner != 0 {
		return nil
	}
	if shape := w.Config.ShapeByID(record.Shape); shape != nil {
		return KeyDigests(shape, record)
	}
	return nil
}

// keyMove is a key value's new holder.
type keyMove struct {
	digest model.KeyDigest
	entry  keyEntry
}

// keyClash says that taker would get a key value that holder has.
type keyClash struct {
	taker, holder model.RecordID
	digest        model.KeyDigest
}

// planKeys works out how the index must change for keys to follow the agreed values.
func (s *step) planKeys() (moves []keyMove, clashes []keyClash) {
	if s.leavesKeys {
		return nil, nil
	}
	var freed, taken []keyMove
	var digests []model.KeyDigest
	for _, t := range s.touches {
		before, after := s.heldKeys(t.before), s.heldKeys(t.record)
		entry := keyEntry{model.KeyHolder{Record: t.record.ID}, t.record.Shape}
		freed, taken = appendMoves(freed, before, after, entry), appendMoves(taken, after, before, entry)
		digests = append(append(digests, before...), after...)
	}
	if len(freed)+len(taken) == 0 {
		return nil, nil
	}
	s.loadKeys(digests)

	planned := map[model.KeyDigest]model.KeyHolder{}
	holderOf := func(move keyMove) model.KeyHolder {
		if holder, isPlanned := planned[move.digest]; isPlanned {
			return holder
		}
		return s.keyHolder(move.digest)
	}
	plan := func(move keyMove, holder model.KeyHolder) {
		planned[move.digest], moves = holder, append(moves, keyMove{move.digest, keyEntry{holder, move.entry.shape}})
	}
	// New sharers come first, or a value that one hands to another would lose its mark in between.
	taken = slices.DeleteFunc(taken, func(move keyMove) bool {
		holder := holderOf(move)
		if holder.IsShared {
			plan(move, holder.SharedWith(move.entry.Record))
		}
		return holder.IsShared
	})
	for _, move := range freed {
		plan(move, holderOf(move).Without(move.entry.Record))
	}
	for _, move := range taken {
		switch holder, taker := holderOf(move), move.entry.Record; {
		case !holder.IsShared && (holder.Record == 0 || holder.Record == taker):
			plan(move, move.entry.KeyHolder)
		case !holder.IsShared && s.touched[taker].isJudged:
			clashes = append(clashes, keyClash{taker, holder.Record, move.digest})
		default:
			plan(move, holder.SharedWith(taker))
		}
	}
	return moves, clashes
}

func appendMoves(moves []keyMove, digests, except []model.KeyDigest, entry keyEntry) []keyMove {
	for _, digest := range digests {
		if !slices.Contains(except, digest) {
			moves = append(moves, keyMove{digest, entry})
		}
	}
	return moves
}

func (s *step) moveKeys(moves []keyMove) {
	for _, move := range moves {
		s.keys.set(move.digest, move.entry)
		if move.entry.Record != 0 {
			s.tokens = append(s.tokens, move.digest.Token())
		}
	}
}
