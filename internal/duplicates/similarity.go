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
	if !strings.ContainsFunc(a, unicode.IsDigit) || !strings.ContainsFunc(b, unicode.IsDigit) {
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

// overlap is how much of one value another has too.
type overlap struct {
	share      float64 // of its words, from 0 to 1; rare words count for much more
	hasOwnWord bool
	// The rarity of its rarest word, of its rarest code that the other lacks, and of its rarest that both have.
	rarest, ownCode, sharedCode uint8
}

func overlapOf(a, b phrase) overlap {
	var found overlap
	total := 0.0
	for at, w := range a.words {
		credit, weight := b.credit(a.word(at), w.isCode), float64(w.rarity)*float64(w.rarity)
		found.share += credit * weight
		total += weight
		found.rarest = max(found.rarest, w.rarity)
		found.hasOwnWord = found.hasOwnWord || credit == 0
		if w.isCode && credit == 0 {
			found.ownCode = max(found.ownCode, w.rarity)
		} else if w.isCode && credit == 1 {
			found.sharedCode = max(found.sharedCode, w.rarity)
		}
	}
	found.share /= total
	return found
}

// credit is how well the phrase has a word: 1 as it is, less if misspelt or shortened, 0 if not at all.
func (p phrase) credit(wanted string, isCode bool) float64 {
	// Spaces come and go: "PS-LX350" is "PSLX350".
	if len(wanted) >= 4 && strings.Contains(p.text, wanted) {
		return 1
	}
	best, start := 0.0, uint16(0)
	for _, w := range p.words {
		held := p.text[start:w.end]
		start = w.end
		shorter := min(len(held), len(wanted))
		switch {
		case held[0] != wanted[0] && held[len(held)-1] != wanted[len(wanted)-1]: // Most words end here.
		case held == wanted:
			return 1
		case len(held) >= 4 && strings.Contains(wanted, held):
			best = max(best, 0.8)
		case isCode && w.isCode: // Nearly the same code is another code.
		case shorter >= 4 && len(held)+len(wanted) <= 2*shorter+1 && edits(held, wanted, 1) == 1:
			best = max(best, 0.8)
		case abbreviates(held, wanted) || abbreviates(wanted, held):
			best = max(best, 0.5)
		}
	}
	return best
}

// abbreviates reports whether short is long with letters left out, as "ltd" is "limited".
func abbreviates(short, long string) bool {
	if short[0] != long[0] || len(short) >= len(long) {
		return false
	}
	for _, char := range short {
		_, rest, found := strings.Cut(long, string(char))
		if !found {
			return false
		}
		long = rest
	}
	return true
}
