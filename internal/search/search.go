// Package search turns values into the words that a search finds them by, and what a person
// typed into the terms to look for. A term finds each word that begins with it.
//
// A word runs to the next white space, without case, accents or punctuation, and one begins after
// each punctuation mark too. So "SKU-12/b" has the words sku12b, 12b and b, and a typed code is
// one rare term where its pieces would be several common ones.
package search

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

// Limits on one search and one record.
const (
	MaxQueryBytes = 1000
	MaxTerms      = 16
	// MaxRecordBytes bounds the words of one record, well under what PostgreSQL can index.
	MaxRecordBytes = 300_000
	maxWordBytes   = 64
)

// decimalPoint keeps 19.90 apart from 1990. Unlike a full stop, no database ends a word at it.
const decimalPoint = '·'

// Terms returns what to look for. There are none if the query has no letter or digit.
func Terms(query string) ([]string, error) {
	if len(query) > MaxQueryBytes {
		return nil, fault.New(fault.TooLarge, "search: it has at most %d bytes.", MaxQueryBytes)
	}
	var terms []string
	for run := range strings.FieldsSeq(Fold(query)) {
		if letters, _ := split(run); letters != "" && !slices.Contains(terms, cut(letters)) {
			terms = append(terms, cut(letters))
		}
	}
	if len(terms) > MaxTerms {
		return nil, fault.New(fault.TooLarge, "search: it has at most %d words.", MaxTerms)
	}
	return terms, nil
}

// Words collects the distinct words of one record. The zero value is empty.
type Words struct {
	list  []string
	known map[string]bool
	bytes int
}

// List returns the words in the order in which they were added.
func (w *Words) List() []string { return w.list }

// AddText adds the words of a text.
func (w *Words) AddText(text string) {
	for run := range strings.FieldsSeq(Fold(text)) {
		letters, starts := split(run)
		for _, start := range starts {
			w.add(letters[start:])
		}
	}
}

// AddValue adds the words of a value. Booleans and references have none.
func (w *Words) AddValue(v value.Value) {
	if v.Type() == value.Ref || v.Type() == value.Boolean {
		return
	}
	for _, item := range v.Items() {
		switch item.Type() {
		case value.JSON:
			w.addLeaves(gjson.Parse(item.Text()))
		case value.Text, value.Email:
			w.AddText(item.Text())
		case value.Phone:
			w.AddText(item.Text() + " " + item.Canonical())
		default:
			letters, _ := split(Fold(item.Text()))
			w.add(letters)
		}
	}
}

func (w *Words) addLeaves(node gjson.Result) {
	switch node.Type {
	case gjson.String:
		w.AddText(node.Str)
	case gjson.Number:
		w.AddText(node.Raw)
	case gjson.JSON:
		for member := range node.Values() {
			w.addLeaves(member)
		}
	}
}

func (w *Words) add(word string) {
	word = cut(word)
	if w.known[word] || w.bytes > MaxRecordBytes {
		return
	}
	if w.known == nil {
		w.known = map[string]bool{}
	}
	w.known[word], w.list = true, append(w.list, word)
	w.bytes += len(word) + len(" ")
}

// plainLetters spells the letters whose stroke or ligature Unicode does not count as an accent.
var plainLetters = strings.NewReplacer("ø", "o", "đ", "d", "ð", "d", "ł", "l", "ħ", "h", "ı", "i", "æ", "ae", "œ", "oe", "þ", "th")

// Fold returns text in lower case and without accents.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(char rune) bool { return char >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return plainLetters.Replace(strings.Map(func(char rune) rune {
		if unicode.Is(unicode.Mn, char) {
			return -1
		}
		return char
	}, cases.Fold().String(norm.NFKD.String(text))))
}

// split returns the letters and digits of a run without white space, and where words begin in them.
func split(run string) (letters string, starts []int) {
	kept, isStart := make([]byte, 0, len(run)), true
	for i, char := range run {
		switch {
		case char == '.' && isDigitAt(run, i-1) && isDigitAt(run, i+1):
			kept = utf8.AppendRune(kept, decimalPoint)
		case unicode.IsLetter(char) || unicode.IsNumber(char) || unicode.IsMark(char):
			standsAlone := char >= utf8.RuneSelf && IsUnspaced(char)
			if isStart || standsAlone {
				starts = append(starts, len(kept))
			}
			kept, isStart = utf8.AppendRune(kept, char), standsAlone
		default:
			isStart = true
		}
	}
	return string(kept), starts
}

func isDigitAt(text string, i int) bool {
	return 0 <= i && i < len(text) && '0' <= text[i] && text[i] <= '9'
}

func cut(word string) string {
	if len(word) <= maxWordBytes {
		return word
	}
	return strings.ToValidUTF8(word[:maxWordBytes], "")
}

// IsUnspaced reports whether a character is of a script that puts no space between words, so that a word may begin anywhere.
func IsUnspaced(char rune) bool {
	return char > unicode.MaxLatin1 && unicode.In(char, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}
