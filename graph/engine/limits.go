package engine

import (
	"context"
	"encoding/json"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/validator/core"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/fault"
)

const (
	maxTokens = 50_000
	// maxSelections bounds the validator, which compares fields pair by pair.
	maxSelections = 2_000
	// maxDepth leaves room for the usual introspection query, which is 15 deep.
	maxDepth = 24
	// maxListItems is as many as any argument takes: the parts of the largest message.
	maxListItems = 10_000
	maxCost      = 500_000
	// maxRepeatedBytes is as much as a request could hold with its variables written out.
	maxRepeatedBytes = 16 << 20
	// maxPage keeps cost from overflowing. The hub refuses larger pages in its own words.
	maxPage = 1_000
	// An answer may have maxFields fields, where each bytesInField of a JSON value counts as one more.
	maxFields    = 2_000_000
	bytesInField = 128
)

var (
	errTooManyTokens = fault.New(fault.TooLarge, "The query has more than %d tokens. Send large data in variables.", maxTokens)
	errTooWide       = fault.New(fault.TooLarge, "The query selects more than %d fields and fragments. Split it.", maxSelections)
	errTooDeep       = fault.New(fault.TooLarge, "The query is nested deeper than %d levels.", maxDepth)
	errTooCostly     = fault.New(fault.TooLarge,
		"The query could return more than %d fields, the limit on its cost. Ask for smaller pages or fewer fields.", maxCost)
	errTooRepeated = fault.New(fault.TooLarge,
		"The variables come to more than %d MiB, since each counts wherever it is used. Split the request.", maxRepeatedBytes>>20)
	errAnswerTooLarge = fault.New(fault.TooLarge,
		"The answer has more than %d fields or %d MB. Ask for less. Any mutation in it was carried out.",
		maxFields, maxFields*bytesInField/1_000_000)
)

// sizeCheck counts selections with fragments spread out. It runs before validation, and ends on a cycle too.
type sizeCheck struct {
	fragments ast.FragmentDefinitionList
	left      int
}

func checkSize(document *ast.QueryDocument) error {
	operations := sizeCheck{document.Fragments, maxSelections}
	for _, operation := range document.Operations {
		if err := operations.count(operation.SelectionSet, 1); err != nil {
			return err
		}
	}
	fragments := sizeCheck{document.Fragments, maxSelections}
	for _, fragment := range document.Fragments {
		if err := fragments.count(fragment.SelectionSet, 1); err != nil {
			return err
		}
	}
	return nil
}

func (c *sizeCheck) count(selections ast.SelectionSet, depth int) error {
	for _, selection := range selections {
		if c.left--; c.left < 0 {
			return errTooWide
		}
		if depth > maxDepth {
			return errTooDeep
		}
		var err error
		switch selection := selection.(type) {
		case *ast.Field:
			err = c.count(selection.SelectionSet, depth+1)
		case *ast.InlineFragment:
			err = c.count(selection.SelectionSet, depth)
		case *ast.FragmentSpread:
			if fragment := c.fragments.ForName(selection.Name); fragment != nil {
				err = c.count(fragment.SelectionSet, depth)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// cost is how many fields the selections could return, if every page were full. It stops counting past maxCost.
func cost(selections ast.SelectionSet, variables map[string]any) int {
	total := 0
	for _, selection := range selections {
		switch selection := selection.(type) {
		case *ast.Field:
			total += 1 + pageSize(selection, variables)*cost(selection.SelectionSet, variables)
		case *ast.InlineFragment:
			total += cost(selection.SelectionSet, variables)
		case *ast.FragmentSpread:
			total += cost(selection.Definition.SelectionSet, variables)
		}
		total = min(total, maxCost+1)
	}
	return total
}

func pageSize(field *ast.Field, variables map[string]any) int {
	definition := field.Definition.Arguments.ForName("first")
	if definition == nil {
		return 1
	}
	var first any
	if argument := field.Arguments.ForName("first"); argument != nil {
		first, _ = argument.Value.Value(variables) // The validator has read both values.
	}
	if first == nil {
		first, _ = definition.DefaultValue.Value(nil)
	}
	size, _ := first.(int64)
	return int(min(max(size, 1), maxPage))
}

// variableUses counts the places where each operation uses each of its variables.
type variableUses map[*ast.OperationDefinition]map[string]int

func (u variableUses) observe(events *core.Events, _ core.AddErrFunc) {
	events.OnValue(func(walker *core.Walker, value *ast.Value) {
		if operation := walker.CurrentOperation; operation != nil && value.Kind == ast.Variable {
			if u[operation] == nil {
				u[operation] = map[string]int{}
			}
			u[operation][value.Raw]++
		}
	})
}

// checkRepeats keeps a small request from becoming a huge message, or batch, by naming one variable many times.
func checkRepeats(uses map[string]int, variables map[string]any) error {
	left := maxRepeatedBytes
	for name, count := range uses {
		if count > 1 {
			if left -= count * sizeOf(variables[name]); left < 0 {
				return errTooRepeated
			}
		}
	}
	return nil
}

// sizeOf is about the length of a variable's JSON.
func sizeOf(variable any) int {
	size := len(`"",`)
	switch variable := variable.(type) {
	case string:
		size += len(variable)
	case json.Number:
		size += len(variable)
	case wire.JSON:
		size += len(variable)
	case []any:
		for _, item := range variable {
			size += sizeOf(item)
		}
	case map[string]any:
		for name, member := range variable {
			size += len(name) + sizeOf(member)
		}
	}
	return size
}

// budget stops a request whose answer grows too large in ways that cost cannot foresee, such as through references.
type budget struct {
	fields atomic.Int64
	stop   context.CancelCauseFunc
}

type budgetKey struct{}

// Spend counts a piece of an answer that no resolver has given. Past the limit, it ends the context and says why.
func Spend(ctx context.Context, text string) error {
	if b, ok := ctx.Value(budgetKey{}).(*budget); ok {
		b.spend(len(text))
	}
	return context.Cause(ctx)
}

func (b *budget) spendOnResult(ctx context.Context, resolve graphql.Resolver) (any, error) {
	result, err := resolve(ctx)
	size := 0
	switch text := result.(type) {
	case wire.JSON:
		size = len(text)
	case *wire.JSON:
		if text != nil {
			size = len(*text)
		}
	}
	b.spend(size)
	return result, err
}

func (b *budget) spend(bytes int) {
	if b.fields.Add(int64(1+bytes/bytesInField)) > maxFields {
		b.stop(errAnswerTooLarge)
	}
}
