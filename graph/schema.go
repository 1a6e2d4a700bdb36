// Package graph resolves the GraphQL schema. It only translates: the rules, and who may do what, are the hub's.
package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/skephub/skep/graph/generated"
	"github.com/skephub/skep/internal/hub"
)

// NewSchema returns the schema of a hub that runs this release of Skep.
func NewSchema(h *hub.Hub, version string) graphql.ExecutableSchema {
	return generated.NewExecutableSchema(generated.Config{Resolvers: &resolver{hub: h, version: version}})
}

type resolver struct {
	hub     *hub.Hub
	version string
}

type (
	queryResolver    struct{ *resolver }
	mutationResolver struct{ *resolver }
)

func (r *resolver) Query() generated.QueryResolver       { return queryResolver{r} }
func (r *resolver) Mutation() generated.MutationResolver { return mutationResolver{r} }

type callerKey struct{}

// WithCaller returns the context in which a caller's request is resolved.
func WithCaller(ctx context.Context, caller hub.Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf returns the caller of a request. Without one it is the zero Caller, who may do nothing.
func CallerOf(ctx context.Context) hub.Caller {
	caller, _ := ctx.Value(callerKey{}).(hub.Caller)
	return caller
}
