package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// layoutVersion is the first number of every body. A change to a released layout raises it, and must teach decode the older ones.
const layoutVersion = 1

var errDamaged = errors.New("a stored row is damaged: run `skep check`")

// rowError names the row that could not be read.
type rowError struct {
	kind  string
	id    int64
	cause error
}

func (e rowError) Error() string { return fmt.Sprintf("%s %d: %v", e.kind, e.id, e.cause) }
func (e rowError) Unwrap() error { return e.cause }

// codec writes or reads the body of a row: varints and counted strings. One function gives
// each layout for both directions, so the two cannot drift apart.
//
// Most of a body repeats what stands just before it, so times and message numbers are kept as
// differences, and a value that is known from elsewhere in the row takes one byte.
type codec struct {
	isReading bool
	out       []byte
	in        string
	isDamaged bool

	version     int
	lastInstant model.Instant
	lastMessage model.MessageID
	usualHome   model.RecordID // the CopyHome that takes no room
}

// encode appends a body to buffer. It returns the body, and the buffer's room after it.
func encode(buffer []byte, layout func(*codec)) (body, rest []byte) {
	c := codec{out: buffer, version: layoutVersion}
	number(&c, &c.version)
	layout(&c)
	return slices.Clip(c.out), c.out[len(c.out):]
}

func decode(body string, layout func(*codec)) error {
	c := codec{isReading: true, in: body}
	if number(&c, &c.version); c.version != layoutVersion {
		return errDamaged
	}
	if layout(&c); c.isDamaged || c.in != "" {
		return errDamaged
	}
	return nil
}

func number[N ~int | ~int32 | ~int64 | ~uint8](c *codec, n *N) {
	if !c.isReading {
		c.out = binary.AppendVarint(c.out, int64(*n))
		return
	}
	read, size := binary.Varint([]byte(c.in[:min(len(c.in), binary.MaxVarintLen64)]))
	if size <= 0 {
		c.isDamaged = true
		return
	}
	*n, c.in = N(read), c.in[size:]
}

// difference codes n by its distance from last. 0, for "none", stays one byte.
func difference[N ~int64](c *codec, n, last *N) {
	var distance N
	if !c.isReading && *n != 0 {
		distance = (*n-*last)<<1 | 1
	}
	if number(c, &distance); distance != 0 {
		*last += distance >> 1
		if c.isReading {
			*n = *last
		}
	}
}

func (c *codec) instant(at *model.Instant) { difference(c, at, &c.lastInstant) }

func (c *codec) message(id *model.MessageID) { difference(c, id, &c.lastMessage) }

func (c *codec) flags(flags ...*bool) {
	bits := 0
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	if number(c, &bits); c.isReading {
		for i, flag := range flags {
			*flag = bits&(1<<i) != 0
		}
	}
}

// count codes a length. Each item takes a byte or more, which bounds what a damaged one can allocate.
func (c *codec) count(length int) int {
	if number(c, &length); c.isReading && (length < 0 || length > len(c.in)) {
		c.isDamaged = true
		return 0
	}
	return length
}

func text[S ~string](c *codec, s *S) {
	if length := c.count(len(*s)); c.isReading {
		*s, c.in = S(c.in[:length]), c.in[length:]
	} else {
		c.out = append(c.out, *s...)
	}
}

// sized codes a list's length, and returns the list for the caller to code each item.
func sized[T any](c *codec, items *[]T) []T {
	if length := c.count(len(*items)); c.isReading && length > 0 {
		*items = make([]T, length)
	}
	return *items
}

func (c *codec) recordIDs(ids *[]model.RecordID) {
	for i := range sized(c, ids) {
		number(c, &(*ids)[i])
	}
}

// value codes v, which is likely to equal known.
func (c *codec) value(v *value.Value, known value.Value) {
	const isKnown = -1
	kind, stored := int(v.Type()), v.Stored()
	if !c.isReading && *v == known {
		kind = isKnown
	}
	if number(c, &kind); kind > 0 {
		text(c, &stored)
	}
	switch {
	case !c.isReading:
	case kind == isKnown:
		*v = known
	default:
		*v = value.FromStored(value.Type(kind), stored)
	}
}
