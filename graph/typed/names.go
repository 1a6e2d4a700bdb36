package typed

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/skephub/skep/internal/search"
)

var (
	validName = regexp.MustCompile(`^[_A-Za-z][_0-9A-Za-z]*$`)
	unspelled = regexp.MustCompile(`[^0-9A-Za-z]+`)
)

// namespace hands out GraphQL names, each once.
type namespace map[string]bool

func newNamespace(reserved ...string) namespace {
	names := namespace{}
	for _, name := range reserved {
		names[name] = true
	}
	return names
}

// spellAll returns a name for each original. One that GraphQL can spell keeps its name, wherever it stands.
func (n namespace) spellAll(originals []string) []string {
	names := make([]string, len(originals))
	for i, original := range originals {
		if isValid(original) && !n[original] {
			names[i] = n.spell(original)
		}
	}
	for i, original := range originals {
		if names[i] == "" {
			names[i] = n.spell(original)
		}
	}
	return names
}

// spell returns the nearest name that is valid and free: `sales order` becomes sales_order, and a second one sales_order_2.
func (n namespace) spell(original string) string {
	stem := original
	if !isValid(stem) {
		stem = strings.Trim(unspelled.ReplaceAllString(withoutAccents(original), "_"), "_")
	}
	switch {
	case stem == "":
		stem = "unnamed"
	case !isValid(stem):
		stem = "_" + stem // It begins with a digit.
	}
	name := stem
	for count := 2; n[name]; count++ {
		name = stem + "_" + strconv.Itoa(count)
	}
	n[name] = true
	return name
}

func isValid(name string) bool { return validName.MatchString(name) && !strings.HasPrefix(name, "__") }

// withoutAccents keeps the case of the letters.
func withoutAccents(text string) string {
	var plain strings.Builder
	for _, char := range text {
		letter := string(char)
		if folded := search.Fold(letter); letter == strings.ToLower(letter) {
			plain.WriteString(folded)
		} else {
			plain.WriteString(strings.ToUpper(folded))
		}
	}
	return plain.String()
}
