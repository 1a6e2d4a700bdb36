package columns

import (
	"cmp"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
)

// pathDepth is how far Paths reaches: lines.product.sku.
const pathDepth = 3

// Paths lists the places that a column can be mapped to, the shallowest first.
func (t Target) Paths() []string {
	paths := appendPaths(nil, "", t.Shape, pathDepth)
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Count(a, ".") - strings.Count(b, ".") })
	return append(paths, config.UpdatedAt, config.IsDeleted)
}

func appendPaths(paths []string, prefix string, shape *config.Shape, depth int) []string {
	paths = append(paths, prefix+config.ExternalID, prefix+config.HiveID)
	for _, field := range shape.Fields {
		paths = append(paths, prefix+field.Name)
		if field.Target != nil && depth > 1 {
			paths = appendPaths(paths, prefix+field.Name+".", field.Target, depth-1)
		}
	}
	return paths
}

// Suggestion is a place for a column.
type Suggestion struct {
	Path string `json:"path"` // "" if none is likely
	// IsGuess says that an import would not find the path by itself.
	IsGuess bool `json:"isGuess"`
}

// Suggest returns a place for each column. Guesses are for a person to review: an import makes none.
func (t Target) Suggest(names []string) []Suggestion {
	suggestions, isTaken := make([]Suggestion, len(names)), map[string]bool{}
	for i, name := range names {
		if found, err := t.pathOf(name); err == nil && !t.isShadowed(name, found, names) {
			suggestions[i].Path, isTaken[found.String()] = found.String(), true
		}
	}
	guesses := t.guesses()
	for i, name := range names {
		if guess := guesses[fold(name)]; guess != "" && suggestions[i].Path == "" && !isTaken[guess] {
			suggestions[i], isTaken[guess] = Suggestion{guess, true}, true
		}
	}
	return suggestions
}

// guesses holds what people call each path, folded: "Customer name", "Customer ID" or "Quantity".
func (t Target) guesses() map[string]string {
	guesses := map[string]string{"id": config.ExternalID, fold(t.Shape.Name + "id"): config.ExternalID}
	for _, path := range t.Paths() {
		found, _ := t.resolve(path, true)
		last := found[len(found)-1]
		names := []string{strings.ReplaceAll(path, ".", ""), t.Shape.Name + path}
		switch {
		case last.Field == nil || last.Field.IsOwned:
		case found.changesReferredRecord(): // An order's "name" is not its customer's, nor a line's "price" its product's.
		case last.Field.Target != nil:
			names = append(names, last.Name(), last.Name()+"id", last.Field.Target.Name+"id")
		default:
			names = append(names, last.Name())
		}
		for _, name := range names {
			guesses[fold(name)] = cmp.Or(guesses[fold(name)], path)
		}
	}
	return guesses
}

// changesReferredRecord reports whether the path leads into a record of its own, and to none of its keys.
func (p path) changesReferredRecord() bool {
	owners := p[:len(p)-1]
	return slices.ContainsFunc(owners, func(through step) bool { return !through.Field.IsOwned }) &&
		!owners[len(owners)-1].Field.Target.IsInKey(p[len(p)-1].Field)
}
