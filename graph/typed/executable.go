package typed

import (
	"cmp"
	"context"
	"strconv"

	"github.com/99designs/gqlgen/graphql"
	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/skephub/skep/graph"
	"github.com/skephub/skep/graph/generated"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/hub"
)

type executable struct {
	// The hub's generated schema does the introspection, of this schema in place of its own.
	graphql.ExecutableSchema
	hub    *hub.Hub
	layout *layout
}

// NewSchema returns the schema of one version of a hub's configuration.
func NewSchema(h *hub.Hub, cfg *config.Config) (graphql.ExecutableSchema, error) {
	layout, err := newLayout(cfg)
	if err != nil {
		return nil, err
	}
	return &executable{generated.NewExecutableSchema(generated.Config{Schema: layout.schema}), h, layout}, nil
}

// Exec implements graphql.ExecutableSchema. Every root field is non-null, so one that fails leaves no data.
func (e *executable) Exec(context.Context) graphql.ResponseHandler {
	return func(ctx context.Context) *graphql.Response {
		operation := graphql.GetOperationContext(ctx)
		r := &run{ctx: ctx, operation: operation, layout: e.layout}
		var answer objectText
		for _, field := range r.fields(operation.Operation.SelectionSet, queryType) {
			text, err := e.root(r, field)
			if err != nil {
				graphql.AddError(graphql.WithFieldContext(ctx, &graphql.FieldContext{Field: field}), err)
				return &graphql.Response{Data: []byte("null")}
			}
			answer.add(field.Alias, text)
		}
		return &graphql.Response{Data: []byte(answer.close())}
	}
}

func (e *executable) root(r *run, field graphql.CollectedField) (string, error) {
	switch field.Name {
	case "__typename":
		return quoted(queryType), nil
	case versionField:
		return strconv.Itoa(e.layout.config.Version), nil
	case "__schema", "__type":
		return e.introspect(r, field), nil
	}
	o := e.layout.roots[field.Name]
	question, page := r.question(o, field)
	return e.hub.Browse(r.ctx, graph.CallerOf(r.ctx), e.layout.config, question, func(browser *hub.Browser) (string, error) {
		r.browser = browser
		texts, err := r.connections(o, field, rootListing(browser, question, page))
		if err != nil {
			return "", err
		}
		return texts[0], nil
	})
}

func (e *executable) introspect(r *run, field graphql.CollectedField) string {
	alone := *field.Field
	alone.SelectionSet = field.Selections
	whole := r.operation
	ctx := graphql.WithOperationContext(r.ctx, &graphql.OperationContext{
		Operation: &ast.OperationDefinition{Operation: ast.Query, SelectionSet: ast.SelectionSet{&alone}},
		Doc:       whole.Doc, Variables: whole.Variables, RecoverFunc: whole.RecoverFunc,
		ResolverMiddleware: whole.ResolverMiddleware, RootResolverMiddleware: whole.RootResolverMiddleware,
	})
	return cmp.Or(gjson.GetBytes(e.ExecutableSchema.Exec(ctx)(ctx).Data, field.Alias).Raw, "null")
}
