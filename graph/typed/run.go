package typed

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/skephub/skep/graph/engine"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/xslices"
)

// run answers one request. It takes each field for all the records at its place at once, so the
// number of statements depends on the query alone, and not on how many records it finds.
type run struct {
	ctx       context.Context
	operation *graphql.OperationContext
	layout    *layout
	browser   *hub.Browser
}

func (r *run) fields(selections ast.SelectionSet, typeName string) []graphql.CollectedField {
	return graphql.CollectFields(r.operation, selections, []string{typeName})
}

// objects returns the JSON of count objects of one type. column gives one field's JSON for each of them.
func (r *run) objects(count int, parent graphql.CollectedField, typeName string, column func(graphql.CollectedField) ([]string, error)) ([]string, error) {
	if count == 0 {
		return nil, nil
	}
	objects := make([]objectText, count)
	for _, field := range r.fields(parent.Selections, typeName) {
		texts := slices.Repeat([]string{quoted(typeName)}, count)
		if field.Name != "__typename" {
			var err error
			if texts, err = column(field); err != nil {
				return nil, err
			}
		}
		for i, text := range texts {
			if err := engine.Spend(r.ctx, text); err != nil {
				return nil, err
			}
			objects[i].add(field.Alias, text)
		}
	}
	return xslices.Map(objects, objectText.close), nil
}

// list returns the JSON of a list. One record can be in many lists, so each item counts again.
func (r *run) list(items []string) (string, error) {
	for _, item := range items {
		if err := engine.Spend(r.ctx, item); err != nil {
			return "", err
		}
	}
	return "[" + strings.Join(items, ",") + "]", nil
}

// objectText is a JSON object that is being written.
type objectText []byte

// add takes a GraphQL name, which needs no escapes.
func (o *objectText) add(name, text string) {
	*o = append(append(append(append(*o, `,"`...), name...), `":`...), text...)
}

func (o objectText) close() string {
	if len(o) == 0 {
		return "{}"
	}
	return "{" + string(o[1:]) + "}"
}

func quoted[T string | []string](text T) string {
	encoded, _ := json.Marshal(text) // Strings always marshal.
	return string(encoded)
}
