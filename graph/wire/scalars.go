// Package wire holds the Go types of the GraphQL schema. All but the scalars are generated.
package wire

import (
	"io"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/skephub/skep/internal/fault"
)

// JSON is the text of a JSON value. It is never decoded on its way, so its numbers stay exact.
type JSON string

// MarshalGQL writes the text as it is.
func (j JSON) MarshalGQL(w io.Writer) { _, _ = io.WriteString(w, string(j)) }

// MarshalJSON returns the text as it is.
func (j JSON) MarshalJSON() ([]byte, error) { return []byte(j), nil }

// UnmarshalGQL takes what package engine made of a variable or a literal.
func (j *JSON) UnmarshalGQL(given any) error {
	text, ok := given.(JSON)
	if !ok {
		return fault.New(fault.Invalid, "A JSON value is needed here.")
	}
	*j = text
	return nil
}

// MarshalTime writes a moment as RFC 3339 in UTC.
func MarshalTime(moment time.Time) graphql.Marshaler {
	return graphql.MarshalString(moment.UTC().Format(time.RFC3339Nano))
}

// UnmarshalTime reads a moment that is written as RFC 3339.
func UnmarshalTime(given any) (time.Time, error) {
	text, _ := given.(string)
	moment, err := time.Parse(time.RFC3339Nano, text)
	if err != nil {
		return moment, fault.New(fault.Invalid, `%s is not a time. Write it like "2025-01-31T09:30:00Z".`, fault.Quote(text))
	}
	return moment, nil
}
