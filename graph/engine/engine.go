// Package engine runs GraphQL requests on a gqlgen schema. It takes the place of gqlgen's own handler,
// which rounds inline numbers, decodes every JSON value into maps and sets no limits.
package engine

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/skephub/skep/internal/fault"
)

// Engine runs requests on one schema. It is safe for concurrent use.
type Engine struct {
	schema  graphql.ExecutableSchema
	logger  *slog.Logger
	queries queryCache
}

// New returns an engine that logs internal errors to logger.
func New(schema graphql.ExecutableSchema, logger *slog.Logger) *Engine {
	return &Engine{schema: schema, logger: logger}
}

// Answer is the result of a request.
type Answer struct {
	Data   []byte // JSON; nil if the request was not run
	Errors gqlerror.List
	// Refusal is why the request as a whole has no answer, or "". After Overloaded, none of it was stored.
	Refusal fault.Code
}

// Execute runs the request in body, which is JSON with `query`, `variables` and `operationName`.
func (e *Engine) Execute(ctx context.Context, body []byte) Answer {
	operation, err := e.prepare(body)
	if err != nil {
		return e.refuse(ctx, err)
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	allowed := &budget{stop: stop}
	ctx, operation.ResolverMiddleware = context.WithValue(ctx, budgetKey{}, allowed), allowed.spendOnResult

	ctx = graphql.WithOperationContext(ctx, operation)
	ctx = graphql.WithResponseContext(ctx, e.present, recoverPanic)
	response := e.schema.Exec(ctx)(ctx)
	if err := context.Cause(ctx); err != nil {
		return e.refuse(ctx, err)
	}
	answer := Answer{Data: response.Data, Errors: append(response.Errors, graphql.GetErrors(ctx)...)}
	answer.Refusal = passingRefusal(operation, answer.Errors)
	return answer
}

// prepare reads a request and checks it against the schema and the limits.
func (e *Engine) prepare(body []byte) (*graphql.OperationContext, error) {
	request, err := readRequest(body)
	if err != nil {
		return nil, err
	}
	query, err := e.queries.get(e.schema.Schema(), request.query)
	if err != nil {
		return nil, err
	}
	operation, err := query.operation(request.operationName)
	if err != nil {
		return nil, err
	}
	variables, err := query.bind(e.schema.Schema(), operation, request.variables)
	if err != nil {
		return nil, err
	}
	if cost(operation.SelectionSet, variables) > maxCost {
		return nil, errTooCostly
	}
	return &graphql.OperationContext{
		RawQuery:               request.query,
		OperationName:          request.operationName,
		Doc:                    query.document,
		Operation:              operation,
		Variables:              variables,
		RecoverFunc:            recoverPanic,
		RootResolverMiddleware: resolveRoot,
	}, nil
}

func resolveRoot(ctx context.Context, next graphql.RootResolver) graphql.Marshaler { return next(ctx) }

func recoverPanic(_ context.Context, cause any) error {
	return fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
}

func (e *Engine) refuse(ctx context.Context, err error) Answer {
	shown, ok := errors.AsType[gqlerror.List](err)
	if !ok {
		shown = gqlerror.List{e.present(ctx, err)}
	}
	return Answer{Errors: shown, Refusal: CodeOf(shown[0])}
}

// passingRefusal returns the code of an error that will pass by itself.
// Of several mutations, some may be stored already, so the caller must not be told to send them all again.
func passingRefusal(operation *graphql.OperationContext, shown gqlerror.List) fault.Code {
	for _, err := range shown {
		if code := CodeOf(err); code == fault.Overloaded || code == fault.Unavailable {
			roots := graphql.CollectFields(operation, operation.Operation.SelectionSet, nil)
			if operation.Operation.Operation == ast.Query || len(roots) == 1 {
				return code
			}
		}
	}
	return ""
}
