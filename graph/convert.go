package graph

import (
	"strconv"
	"time"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
)

// DefaultPage is the schema's default for `first`, which an explicit null gets too.
const DefaultPage = 50

// given returns an optional argument, or its zero value.
func given[T any](argument *T) (value T) { return givenOr(argument, value) }

func givenOr[T any](argument *T, fallback T) T {
	if argument == nil {
		return fallback
	}
	return *argument
}

// optional makes null of a zero value.
func optional[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return new(value)
}

func optionalJSON[Text ~string | ~[]byte](text Text) *wire.JSON {
	if string(text) == "null" {
		return nil
	}
	return optional(wire.JSON(text))
}

func optionalTime(instant model.Instant) *time.Time {
	if instant == 0 {
		return nil
	}
	return new(instant.Time())
}

func formatID[ID ~int64](id ID) string { return strconv.FormatInt(int64(id), 10) }

func optionalID[ID ~int64](id ID) *string {
	if id == 0 {
		return nil
	}
	return new(formatID(id))
}

// parseID gives 0, which names nothing, for an ID that the hub did not write.
func parseID[ID ~int64](text string) ID {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return ID(id)
}

// sourceOf returns what a resolver above has put in an object's Source.
func sourceOf[T any](source any) T {
	value, _ := source.(T)
	return value
}

func pageRequest(first *int, after *string) hub.PageRequest {
	return hub.PageRequest{First: givenOr(first, DefaultPage), After: given(after)}
}

func pageInfo[T any](page hub.Page[T]) *wire.PageInfo {
	return &wire.PageInfo{HasNextPage: page.HasNext, EndCursor: optional(page.EndCursor)}
}
