package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"

	"github.com/skephub/skep/internal/fault"
)

// A room bounds work that learns only on its way what it must load. Unlike a Portion, it costs no query.
type room struct {
	bytes int
	full  error // ends the work
}

// mostBytesAtOnce bounds an answer that cannot be had in portions.
const mostBytesAtOnce = 4 * portionBytes

// ErrPastPortion ends work that has run out of room. It should be tried again with less.
var ErrPastPortion = errors.New("the records are too large to be loaded together")

var errTooLargeAtOnce = fmt.Errorf("%w (%w)", fault.New(fault.TooLarge,
	"This needs more than %d MiB of records or versions at once, which is the limit. Ask for fewer at a time.", mostBytesAtOnce>>20), ErrPastPortion)

// InOnePortion bounds the records, feeds and earlier messages that work on count things may load. Work on a lone one may load any.
func (r *Reader) InOnePortion(count int, work func() error) error {
	if count == 1 {
		return work()
	}
	return r.within(room{portionBytes, ErrPastPortion}, work)
}

// AtOnce is InOnePortion for work that only the hub's caller can cut down. It has more room, and past that it is refused.
func (r *Reader) AtOnce(work func() error) error {
	return r.within(room{mostBytesAtOnce, errTooLargeAtOnce}, work)
}

func (r *Reader) within(bound room, work func() error) error {
	defer func(outer *room) { r.room = outer }(r.room)
	r.room = &bound
	return work()
}

// takeRoom counts a row against the room, if there is one.
func (r *Reader) takeRoom(rowBytes int) error {
	if r.room != nil {
		if r.room.bytes -= rowBytes; r.room.bytes < 0 {
			return r.room.full
		}
	}
	return nil
}

// intoRoom is into for rows whose body counts against the room. Their last column must be its length.
func intoRoom[T any](r *Reader, all *[]T, scan func(*sql.Rows, ...any) (T, error)) func(*sql.Rows) error {
	return into(all, func(row *sql.Rows) (T, error) {
		var length int
		one, err := scan(row, &length)
		return one, cmp.Or(err, r.takeRoom(length))
	})
}
