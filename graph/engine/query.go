package engine

import (
	"errors"
	"strings"
	"sync"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/parser"
	"github.com/vektah/gqlparser/v2/validator"
	"github.com/vektah/gqlparser/v2/validator/core"
	"github.com/vektah/gqlparser/v2/validator/rules"

	"github.com/skephub/skep/internal/fault"
)

// A parsed query takes some fifty times the memory of its text.
const (
	maxCachedQueryBytes = 16 << 10
	maxCacheBytes       = 256 << 10
)

// query is a document that is valid and within the limits. It never changes, so requests share it.
type query struct {
	document *ast.QueryDocument
	literals []literal
	uses     variableUses
}

func parseQuery(schema *ast.Schema, text string) (*query, error) {
	document, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: text}, maxTokens)
	if syntax, ok := errors.AsType[*gqlerror.Error](err); ok {
		if len(syntax.Locations) == 0 { // The token limit is the parser's only error without a place.
			return nil, errTooManyTokens
		}
		return nil, invalidQuery(syntax)
	}
	if err := checkSize(document); err != nil {
		return nil, err
	}
	finder, uses := literalFinder{text: text}, variableUses{}
	checks := rules.NewDefaultRules()
	checks.AddRule("ExactLiterals", finder.observe)
	checks.AddRule("CountUses", uses.observe)
	checks.AddRule("NoDefer", refuseDefer)
	if errs := validator.ValidateWithRules(schema, document, checks); len(errs) > 0 {
		return nil, invalidQuery(errs...)
	}
	return &query{document: document, literals: finder.hoist(), uses: uses}, nil
}

func refuseDefer(events *core.Events, addError core.AddErrFunc) {
	events.OnDirective(func(_ *core.Walker, directive *ast.Directive) {
		if directive.Name == "defer" {
			addError(core.Message("The hub answers in one piece. Leave @defer out."), core.At(directive.Position))
		}
	})
}

func (q *query) operation(name string) (*ast.OperationDefinition, error) {
	if operation := q.document.Operations.ForName(name); operation != nil {
		return operation, nil
	}
	if name == "" {
		return nil, fault.New(fault.Invalid, `The query must have one operation, or "operationName" must choose one.`)
	}
	return nil, fault.New(fault.Invalid, "The query has no operation named %s.", fault.Quote(name))
}

// queryCache keeps parsed queries by their text. Callers use a handful, so when it is full it simply starts again.
type queryCache struct {
	mutex   sync.RWMutex
	queries map[string]*query
	bytes   int
}

func (c *queryCache) get(schema *ast.Schema, text string) (*query, error) {
	c.mutex.RLock()
	cached := c.queries[text]
	c.mutex.RUnlock()
	if cached != nil {
		return cached, nil
	}
	if len(text) > maxCachedQueryBytes {
		return parseQuery(schema, text)
	}
	text = strings.Clone(text) // It is a part of a request's whole body.
	parsed, err := parseQuery(schema, text)
	if err == nil {
		c.add(text, parsed)
	}
	return parsed, err
}

func (c *queryCache) add(text string, parsed *query) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.queries == nil || c.bytes+len(text) > maxCacheBytes {
		c.queries, c.bytes = map[string]*query{}, 0
	}
	c.queries[text] = parsed
	c.bytes += len(text)
}
