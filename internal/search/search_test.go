package search_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/search"
	"github.com/skephub/skep/internal/value"
)

func finds(words *search.Words, terms []string) bool {
	return len(terms) > 0 && !slices.ContainsFunc(terms, func(term string) bool {
		return !slices.ContainsFunc(words.List(), func(word string) bool { return strings.HasPrefix(word, term) })
	})
}

func TestWhatFindsAValue(t *testing.T) {
	for _, test := range []struct {
		typ           value.Type
		stored        string
		finds, misses []string
	}{
		{value.Text, `"Alfreds Futterkiste"`, []string{"futterkiste", "FUTT", "futter alfred"}, []string{"kiste", "alfreds x", "%"}},
		{value.Text, `"Große Bäckerei Søren Łódź"`, []string{"grosse", "BACKEREI", "ba\u0308ck", "soren", "lodz"}, nil},
		{value.Text, `"Istanbul cafe"`, []string{"İSTANBUL", "ıstanbul", "Café"}, nil},
		{value.Text, `"SKU-12/b"`, []string{"sku-12/B", "sku12", "12/b", "sku 12"}, []string{"sku-13", "2"}},
		{value.Text, `"東京都渋谷区"`, []string{"渋谷", "東京"}, []string{"京東"}},
		{value.Email, `"Ana.Lopez@example.com"`, []string{"ana.lopez@example.com", "lopez", "@example.com"}, []string{"ana@example.com"}},
		{value.Phone, `"+49 (30) 123-456"`, []string{"+4930123456", "123456", "30 123"}, nil},
		{value.Decimal, `"102.48"`, []string{"102.48", "102"}, []string{"10248", "48"}},
		{value.Date, `"2025-01-31"`, []string{"2025-01-31", "2025-01"}, []string{"31"}},
		{value.Text, `["red","On sale"]`, []string{"sale red"}, nil},
		{value.JSON, `"{\"colour\":[\"teal\",42]}"`, []string{"teal", "42"}, []string{"colour"}},
		{value.Boolean, `true`, nil, []string{"true"}},
		{value.Ref, `17`, nil, []string{"17"}},
	} {
		var words search.Words
		words.AddValue(value.FromStored(test.typ, test.stored))
		for _, query := range slices.Concat(test.finds, test.misses) {
			terms, err := search.Terms(query)
			if want := slices.Contains(test.finds, query); err != nil || finds(&words, terms) != want {
				t.Errorf("%q finds %s: want %v; terms %q, words %q, error %v", query, test.stored, want, terms, words.List(), err)
			}
		}
	}
}

func TestALongSearchIsRefused(t *testing.T) {
	for _, query := range []string{strings.Repeat("a", search.MaxQueryBytes+1), "a b c d e f g h i j k l m n o p q"} {
		if _, err := search.Terms(query); fault.CodeOf(err) != fault.TooLarge {
			t.Errorf("%s: got %v, want TOO_LARGE", fault.Cut(query), err)
		}
	}
}

func FuzzATextFindsItself(f *testing.F) {
	for _, text := range []string{"SKU-12/b", "Große 1.5", "東京 ǅ ½", `a"b' OR c* -d`, strings.Repeat("é-", 80)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		terms, err := search.Terms(text)
		if err != nil || len(terms) == 0 {
			return
		}
		var words search.Words
		if words.AddText(text); !finds(&words, terms) {
			t.Errorf("%q has the terms %q, but the words %q", text, terms, words.List())
		}
		for _, term := range terms {
			if !utf8.ValidString(term) || strings.ContainsAny(term, "\x00 \"'\\*:&|!()-^ORANDT") {
				t.Errorf("the term %q could be read as query syntax", term)
			}
		}
	})
}
