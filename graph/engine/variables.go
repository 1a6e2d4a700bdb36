package engine

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/fault"
)

// misfit is a variable that does not fit its type. Its path grows as it is handed up.
type misfit struct {
	code        fault.Code
	path, cause string
}

func misfitf(format string, args ...any) *misfit {
	return &misfit{code: fault.Invalid, cause: fmt.Sprintf(format, args...)}
}

func (m *misfit) under(step string) *misfit {
	m.path = step + m.path
	return m
}

// bind reads the variables as their types say. Values of the JSON scalar stay parts of the request's text.
func (q *query) bind(schema *ast.Schema, operation *ast.OperationDefinition, given gjson.Result) (map[string]any, error) {
	variables := make(map[string]any, len(operation.VariableDefinitions)+len(q.literals))
	refuse := func(name string, m *misfit) error {
		return fault.New(m.code, "The variable $%s%s %s", name, m.path, m.cause)
	}
	uses := q.uses[operation] // It has every variable: the validator refuses one that is not used.
	for name, text := range given.ForEach {
		if uses[name.Str] > 0 {
			definition := operation.VariableDefinitions.ForName(name.Str)
			value, m := readValue(schema, definition.Type, text)
			if m != nil {
				return nil, refuse(name.Str, m)
			}
			variables[definition.Variable] = value
		}
	}
	var constants map[string]any // the literals without any variable, which is all that a default can hold
	for _, definition := range operation.VariableDefinitions {
		switch _, isGiven := variables[definition.Variable]; {
		case isGiven:
		case definition.DefaultValue != nil:
			if constants == nil {
				constants = map[string]any{}
				q.fillLiterals(constants)
			}
			variables[definition.Variable], _ = definition.DefaultValue.Value(constants) // The validator has read it.
		case definition.Type.NonNull:
			return nil, refuse(definition.Variable, misfitf("is missing."))
		}
	}
	if err := checkRepeats(uses, variables); err != nil {
		return nil, err
	}
	q.fillLiterals(variables)
	return variables, nil
}

func readValue(schema *ast.Schema, typ *ast.Type, text gjson.Result) (any, *misfit) {
	switch {
	case typ.NamedType == jsonScalar && (typ.NonNull || text.Type != gjson.Null):
		// Even a null is passed on, so that it rejects one message and not its batch.
		return wire.JSON(text.Raw), nil
	case text.Type == gjson.Null && typ.NonNull:
		return nil, misfitf("must not be null.")
	case text.Type == gjson.Null:
		return nil, nil
	case typ.Elem != nil:
		return readList(schema, typ.Elem, text)
	}
	switch definition := schema.Types[typ.NamedType]; definition.Kind {
	case ast.InputObject:
		return readObject(schema, definition, text)
	case ast.Enum:
		return readEnum(definition, text)
	default:
		return readScalar(definition.Name, text)
	}
}

func readList(schema *ast.Schema, itemType *ast.Type, text gjson.Result) (any, *misfit) {
	if !text.IsArray() {
		item, m := readValue(schema, itemType, text)
		return []any{item}, m
	}
	items := []any{}
	for _, itemText := range text.ForEach {
		if len(items) == maxListItems {
			return nil, &misfit{code: fault.TooLarge, cause: fmt.Sprintf("has more than %d items. Send fewer at a time.", maxListItems)}
		}
		item, m := readValue(schema, itemType, itemText)
		if m != nil {
			return nil, m.under("[" + strconv.Itoa(len(items)) + "]")
		}
		items = append(items, item)
	}
	return items, nil
}

func readObject(schema *ast.Schema, definition *ast.Definition, text gjson.Result) (any, *misfit) {
	if !text.IsObject() {
		return nil, misfitf("must be an object of the type %s.", definition.Name)
	}
	object := map[string]any{}
	for name, fieldText := range text.ForEach {
		field := definition.Fields.ForName(name.Str)
		if field == nil {
			return nil, unknownField(definition, name.Str)
		}
		value, m := readValue(schema, field.Type, fieldText)
		if m != nil {
			return nil, m.under("." + field.Name)
		}
		object[field.Name] = value
	}
	for _, field := range definition.Fields {
		if field.Type.NonNull && field.DefaultValue == nil && object[field.Name] == nil {
			return nil, misfitf("is missing.").under("." + field.Name)
		}
	}
	return object, nil
}

func unknownField(definition *ast.Definition, written string) *misfit {
	names := make([]string, len(definition.Fields))
	for i, field := range definition.Fields {
		names[i] = field.Name
	}
	return misfitf("has a field %s, which %s lacks.%s", fault.Quote(written), definition.Name, fault.DidYouMean(written, names))
}

func readEnum(definition *ast.Definition, text gjson.Result) (any, *misfit) {
	if definition.EnumValues.ForName(text.Str) != nil {
		return text.Str, nil
	}
	names := make([]string, len(definition.EnumValues))
	for i, value := range definition.EnumValues {
		names[i] = value.Name
	}
	return nil, misfitf("must be one of %s, not %s.", strings.Join(names, ", "), fault.Cut(text.Raw))
}

// readScalar takes a number for a string, digit for digit, as the hub does in messages:
// many systems' IDs and timestamps are numbers.
func readScalar(name string, text gjson.Result) (any, *misfit) {
	switch {
	case name == "Boolean":
		if text.IsBool() {
			return text.Bool(), nil
		}
	case name == "Int":
		if number, err := strconv.ParseInt(text.Raw, 10, 32); err == nil {
			return number, nil
		}
	case name == "Float":
		if text.Type == gjson.Number {
			return json.Number(text.Raw), nil
		}
	case text.Type == gjson.Number:
		return text.Raw, nil
	case hasHalfCharacter(text):
		return nil, misfitf("has an escape for half of a character.")
	case text.Type == gjson.String:
		return text.Str, nil
	}
	return nil, misfitf("must be of the type %s, not %s.", name, fault.Cut(text.Raw))
}
