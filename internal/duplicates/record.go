// Package duplicates finds records that are probably one thing, with no labels and no tuning.
//
// An Index proposes a few candidates for each record. Each field of such a pair is compared and
// given a level, and a Model turns levels into bits of evidence, as Fellegi and Sunter do. The
// model is learnt from the records themselves by expectation maximisation.
// Where fields are too few for that, it leans on the wording: the rare words that a pair shares.
//
// Two records of one thing are called twins here. Kin are different things that have some
// fields in common, such as one customer's orders.
package duplicates

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/skephub/skep/internal/search"
)

// Only the start of a long value is compared, which bounds the cost of a pair.
const (
	mostWords = 48
	mostBytes = 400
)

// longestCode tells a model number from an address on the web.
const longestCode = 24

// Field says how one field of the records is compared.
type Field struct {
	IsExact bool `json:"isExact,omitzero"` // values are equal or not, character for character
}

// Record is a record in the form in which it is compared.
type Record struct {
	ID int64

	text  string // every value, folded, with nothing between words or values
	cells []cell // one for each field
	words []word

	isWeighed bool
}

// cell locates one value. It starts where the cell before it ends.
type cell struct {
	textEnd, wordsEnd uint32
	holders           uint32 // how many records have the value; see Index.weigh
}

type word struct {
	end     uint16 // in its value's text
	rarity  uint8  // in quarter bits; see Index.weigh
	isCode  bool   // it has a digit
	isKnown bool   // it is too common or too short to be a typo; see Index.weigh
}

// phrase is one value.
type phrase struct {
	text  string
	words []word
}

// NewRecord takes one value for each field, and "" where there is none.
func NewRecord(id int64, fields []Field, values []string) *Record {
	var folded folder
	record := &Record{ID: id, cells: make([]cell, len(values))}
	for field, value := range values {
		if fields[field].IsExact {
			folded.addExact(value)
		} else {
			folded.add(value)
		}
		record.cells[field] = cell{textEnd: uint32(len(folded.text)), wordsEnd: uint32(len(folded.words))}
	}
	record.text, record.words = string(folded.text), append([]word(nil), folded.words...)
	return record
}

func (r *Record) phrase(field int) phrase {
	var before cell
	if field > 0 {
		before = r.cells[field-1]
	}
	at := r.cells[field]
	return phrase{r.text[before.textEnd:at.textEnd], r.words[before.wordsEnd:at.wordsEnd]}
}

func (p phrase) word(at int) string {
	if at == 0 {
		return p.text[:p.words[0].end]
	}
	return p.text[p.words[at-1].end:p.words[at].end]
}

// folder cuts values into words, and drops their case, accents and punctuation.
type folder struct {
	text  []byte
	words []word
}

func (f *folder) addExact(value string) {
	if value = value[:min(len(value), mostBytes)]; value != "" {
		f.text, f.words = append(f.text, value...), append(f.words, word{end: uint16(len(value))})
	}
}

func (f *folder) add(value string) {
	valueStart, firstWord, wordStart := len(f.text), len(f.words), len(f.text)
	endWord := func() {
		if len(f.text) > wordStart {
			f.words = append(f.words, word{end: uint16(len(f.text) - valueStart), isCode: hasDigit(string(f.text[wordStart:]))})
		}
		wordStart = len(f.text)
	}
	for chunk := range strings.FieldsSeq(norm.NFKD.String(value[:min(len(value), 4*mostBytes)])) {
		isCode := hasDigit(chunk) && len(chunk) <= longestCode && !strings.Contains(chunk, "@")
		for _, char := range chunk {
			if len(f.text)-valueStart >= mostBytes || len(f.words)-firstWord >= mostWords {
				break
			}
			switch {
			case isAccent(char), isCode && strings.ContainsRune("-/.", char): // "PS-LX350/B" is one word.
			case search.IsUnspaced(char):
				endWord()
				f.text = utf8.AppendRune(f.text, char)
				endWord()
			case unicode.IsLetter(char) || unicode.IsDigit(char) || unicode.IsMark(char):
				f.text = utf8.AppendRune(f.text, unicode.ToLower(char))
			default:
				endWord()
			}
		}
		endWord()
	}
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// isAccent leaves out the marks of other scripts, where they are vowels.
func isAccent(char rune) bool { return '\u0300' <= char && char <= '\u036f' }
