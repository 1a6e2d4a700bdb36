package engine

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/validator/core"

	"github.com/skephub/skep/graph/wire"
)

const jsonScalar = "JSON"

// literal is a JSON value that was written inline. gqlgen would read its numbers as floats and [] as null,
// so the query gets a variable in its place, which each request fills with the literal's exact text.
type literal struct {
	variable string
	value    ast.Value
}

// literalFinder collects a query's JSON literals while the validator walks it, inner values first.
type literalFinder struct {
	text  string
	found []*ast.Value
}

var writtenReplacement = regexp.MustCompile(`(?i)\x{FFFD}|\\u\{?0*fffd`)

func (f *literalFinder) observe(events *core.Events, addError core.AddErrFunc) {
	mayHaveReplacement := writtenReplacement.MatchString(f.text)
	events.OnValue(func(_ *core.Walker, value *ast.Value) {
		// The lexer turns half of a surrogate pair into the replacement character.
		if !mayHaveReplacement && strings.ContainsRune(value.Raw, utf8.RuneError) {
			addError(core.Message("This string has an escape for half of a character."), core.At(value.Position))
		}
		if value.Kind == ast.IntValue && value.Definition != nil && value.Definition.Name == "Int" {
			if _, err := strconv.ParseInt(value.Raw, 10, 32); err != nil { // The validator allows 64 bits.
				addError(core.Message("This number is too large for the type Int, which has 32 bits."), core.At(value.Position))
			}
		}
		isJSON := value.Definition != nil && value.Definition.Name == jsonScalar
		if (isJSON || value.Definition == nil) && (value.Kind == ast.IntValue || value.Kind == ast.FloatValue) {
			value.Kind = ast.EnumValue // The validator leaves this kind's text alone, and refuses long numbers.
		}
		isListOfJSON := isJSON && value.Kind == ast.ListValue && value.ExpectedType.Elem != nil
		if isJSON && !isListOfJSON && value.Kind != ast.NullValue {
			f.found = append(f.found, value)
		}
	})
}

// hoist puts a variable in the place of each literal. No query can spell these variables' names.
func (f *literalFinder) hoist() []literal {
	var literals []literal
	for _, value := range f.found {
		if value.Kind != ast.Variable {
			variable := "#" + strconv.Itoa(len(literals))
			literals = append(literals, literal{variable, *value})
			*value = ast.Value{Kind: ast.Variable, Raw: variable, Position: value.Position}
		}
	}
	return literals
}

func (q *query) fillLiterals(variables map[string]any) {
	for i := range q.literals {
		variables[q.literals[i].variable] = wire.JSON(appendLiteral(nil, &q.literals[i].value, variables))
	}
}

func appendLiteral(out []byte, value *ast.Value, variables map[string]any) []byte {
	switch {
	case value.Kind == ast.Variable:
		text, _ := json.Marshal(variables[value.Raw]) // Variables are made of JSON's own types.
		return append(out, text...)
	case value.Kind == ast.ListValue:
		return append(appendChildren(append(out, '['), value, variables), ']')
	case value.Kind == ast.ObjectValue:
		return append(appendChildren(append(out, '{'), value, variables), '}')
	case value.Kind == ast.BooleanValue, value.Kind == ast.NullValue, isNumber(value):
		return append(out, value.Raw...)
	default:
		out, _ = jsontext.AppendQuote(out, value.Raw) // The request is valid UTF-8.
		return out
	}
}

func appendChildren(out []byte, value *ast.Value, variables map[string]any) []byte {
	start := len(out)
	for _, child := range value.Children {
		if _, isSet := variables[child.Value.Raw]; child.Name != "" && child.Value.Kind == ast.Variable && !isSet {
			continue // An absent field says nothing, while null would clear it.
		}
		if len(out) > start {
			out = append(out, ',')
		}
		if child.Name != "" {
			out = append(out, `"`+child.Name+`":`...)
		}
		out = appendLiteral(out, child.Value, variables)
	}
	return out
}

func isNumber(value *ast.Value) bool {
	return value.Kind == ast.EnumValue && strings.ContainsAny(value.Raw[:1], "-0123456789")
}
