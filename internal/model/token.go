package model

import (
	"encoding/binary"
	"strconv"

	"github.com/cespare/xxhash/v2"

	"github.com/skephub/skep/internal/value"
)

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
