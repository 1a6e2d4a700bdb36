package model

import (
	"encoding/binary"
	"strconv"

	"github.com/cespare/xxhash/v2"

	"github.com/skephub/skep/internal/value"
)

// KeyDigest stands for one value of one key of one shape. Equal digests mean one record, so it is a cryptographic hash.
type KeyDigest [16]byte

// KeyHolder is who has a key value: one live record or, once it is marked as shared, none.
type KeyHolder struct {
	Record   RecordID
	IsShared bool
	// Sharers counts the live records that have a shared value. The sum of their numbers names the last one that is left.
	Sharers      int
	SumOfSharers RecordID
}

// SharedWith returns the holder once the value is marked as shared, with more records that have it.
func (h KeyHolder) SharedWith(records ...RecordID) KeyHolder {
	for _, id := range append(records, h.Record) {
		if id != 0 {
			h.Sharers, h.SumOfSharers = h.Sharers+1, h.SumOfSharers+id
		}
	}
	h.Record, h.IsShared = 0, true
	return h
}

// Without returns the holder once a record no longer has the value. The mark goes when at most one is left.
func (h KeyHolder) Without(record RecordID) KeyHolder {
	switch {
	case h.Record == record:
		return KeyHolder{}
	case !h.IsShared:
		return h
	case h.Sharers <= 2:
		return KeyHolder{Record: h.SumOfSharers - record}
	default:
		h.Sharers, h.SumOfSharers = h.Sharers-1, h.SumOfSharers-record
		return h
	}
}

// Token is a hash, mostly of something that a message can wait for. There, two things with one token only cost a needless retry.
type Token int64

// Token is announced when the key value gets a holder.
func (d KeyDigest) Token() Token { return Token(binary.BigEndian.Uint64(d[8:])) }

// Token is announced when the identity is attached to a record.
func (i Identity) Token() Token { return TokenOf(i.Name()) }

// Token is announced when one of the record's parts is created or changed.
func (id RecordID) Token() Token { return Token(id) }

// TokenOf returns the token of anything that has a name.
func TokenOf(name string) Token { return Token(xxhash.Sum64String(name)) }

// TokenOfValue is the same for equal values, however they are spelt.
func TokenOfValue(v value.Value) Token {
	var text []byte
	for _, item := range v.Items() {
		text = strconv.AppendQuote(text, item.Canonical())
	}
	return TokenOf(string(text))
}
