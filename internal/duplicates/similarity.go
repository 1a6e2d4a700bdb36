package duplicates

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// edits counts the characters that must be inserted, dropped, replaced or swapped with their
// neighbour to turn a into b. It gives up at limit+1. Nearly all pairs are far apart, and giving up
// early makes this many times faster than filling in a table of distances.
func edits(a, b string, limit int) int {
	a, b = trimCommonStart(a, b)
	switch {
	case a == "" || b == "":
		return min(utf8.RuneCountInString(a)+utf8.RuneCountInString(b), limit+1)
	case limit == 0:
		return 1
	}
	firstOfA, restOfA := cutFirst(a)
	firstOfB, restOfB := cutFirst(b)
	least := edits(restOfA, restOfB, limit-1)
	least = min(least, edits(restOfA, b, limit-1), edits(a, restOfB, limit-1))
	if strings.HasPrefix(restOfA, firstOfB) && strings.HasPrefix(restOfB, firstOfA) {
		least = min(least, edits(restOfA[len(firstOfB):], restOfB[len(firstOfA):], limit-1))
	}
	return 1 + least
}

func cutFirst(text string) (first, rest string) {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size], text[size:]
}

func trimCommonStart(a, b string) (restOfA, restOfB string) {
	at := 0
	for at < len(a) && at < len(b) && a[at] == b[at] {
		at++
	}
	for at > 0 && at < len(a) && !utf8.RuneStart(a[at]) {
		at--
	}
	return a[at:], b[at:]
}

// differInDigits reports whether both texts have digits, and not the same ones.
func differInDigits(a, b string) bool {
	if !hasDigit(a) || !hasDigit(b) {
		return false
	}
	isOther := func(char rune) bool { return !unicode.IsDigit(char) }
	for a != "" || b != "" {
		var digitOfA, digitOfB string
		digitOfA, a = cutFirst(strings.TrimLeftFunc(a, isOther))
		digitOfB, b = cutFirst(strings.TrimLeftFunc(b, isOther))
		if digitOfA != digitOfB {
			return true
		}
	}
	return false
}

// hasPlainWord tells a name or an address from a mere number or code.
func (p phrase) hasPlainWord() bool {
	for at, w := range p.words {
		if !w.isCode && len(p.word(at)) > 3 {
			return true
		}
	}
	return false
}

// hasCodeOutside reports whether the phrase has a code that the other lacks.
func (p phrase) hasCodeOutside(other phrase) bool {
	for at, w := range p.words {
		if w.isCode && !strings.Contains(other.text, p.word(at)) {
			return true
		}
	}
	return false
}

// hasKnownWordOutside reports whether one of several words is spelt right, and the other phrase
// lacks it. "Shirt M" is no misspelling of "Shirt L".
func (p phrase) hasKnownWordOutside(other phrase) bool {
	for at, w := range p.words {
		if len(p.words) > 1 && w.isKnown && !w.isCode && !other.hasWord(p.word(at)) {
			return true
		}
	}
	return false
}

func (p phrase) hasWord(wanted string) bool {
	for at := range p.words {
		if p.word(at) == wanted {
			return true
		}
	}
	return false
}
