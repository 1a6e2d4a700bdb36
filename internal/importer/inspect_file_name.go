package importer

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/go-openapi/inflect"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/xslices"
)

// isNamedAfter takes orders.json and Order-2025-01-31.csv for Order, but not order_returns.csv.
func isNamedAfter(fileName string, shape *config.Shape) bool {
	return slices.ContainsFunc([]string{stemOf(fileName), undated(fileName), inflect.Singularize(strings.ToLower(undated(fileName))), shapeNameFor(fileName)}, func(name string) bool {
		return columns.IsSameName(name, shape.Name)
	})
}

func stemOf(fileName string) string { return strings.TrimSuffix(fileName, path.Ext(fileName)) }

func undated(fileName string) string { return strings.TrimFunc(stemOf(fileName), isNoLetter) }

func isNoLetter(char rune) bool { return !unicode.IsLetter(char) }

// plainPlural spares address, status and data, which inflect would take for plurals.
var plainPlural = regexp.MustCompile(`[^su]s$`)

// shapeNameFor makes SparePart of "spare parts 2025.csv".
func shapeNameFor(fileName string) string {
	name := undated(fileName)
	if name == strings.ToUpper(name) {
		name = strings.ToLower(name)
	}
	if plainPlural.MatchString(name) {
		name = inflect.Singularize(name)
	}
	words := strings.FieldsFunc(name, func(char rune) bool { return isNoLetter(char) && !unicode.IsDigit(char) })
	return cmp.Or(strings.Join(xslices.Map(words, cases.Title(language.Und, cases.NoLower).String), ""), "Row")
}
