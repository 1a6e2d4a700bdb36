// Package generated runs the GraphQL schema. gqlgen writes all of it but this file.
package generated

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
)

// marshalInOrder takes the place of graphql.MarshalSliceConcurrently, through a rewrite in `go generate`.
// That starts a goroutine for each item, which costs more than the item itself:
// resolvers load for a whole page at once, so there is nothing to wait for side by side.
func marshalInOrder(
	ctx context.Context, length int, _ int64, _ bool, marshal func(context.Context, int) graphql.Marshaler,
) graphql.Array {
	items := make(graphql.Array, length)
	for i := range items {
		if ctx.Err() != nil {
			return nil // The engine throws the answer away.
		}
		items[i] = marshal(graphql.WithFieldContext(ctx, &graphql.FieldContext{Index: &i}), i)
	}
	return items
}
