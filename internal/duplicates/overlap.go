package duplicates

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// What a word is worth that the other value has only in some form.
const (
	nearCredit  = 0.8 // misspelt, with letters added, or in another field
	shortCredit = 0.5 // abbreviated
)

// leastBytes is how long a word must be for its letters to be no coincidence within other text.
const leastBytes = 4

// overlap is how much of one value another has too. Rarities go from 0 to 1, for a word that at most two records have.
type overlap struct {
	words     int
	rarity    float64 // the sum of its words' rarities
	heft      float64 // the sum of their squares
	share     float64 // of its heft
	rareShare float64 // the same by fourth powers, where little but the rarest words counts
	ownWords  int

	// The rarity of its rarest word, and of its rarest code that the other lacks.
	rarest, ownCode float64
	// The rarity of the rarest code, model number and other word that both have.
	sharedCode, sharedModel, sharedWord float64
}

// overlapOf looks for a's words in b, and then in elsewhere, which is all the text of b's record.
func (x *Index) overlapOf(a, b phrase, elsewhere string) overlap {
	found := overlap{words: len(a.words)}
	rareHeft, isSame, isName := 0.0, a.text == b.text, 1 < len(a.words) && len(a.words) <= proseWords
	for at, w := range a.words {
		text, rarity, credit := a.word(at), min(float64(w.rarity)/x.rarest, 1), 1.0
		if !isSame {
			credit = b.credit(text, w.isCode, a)
		}
		// One system has the brand or the model number in the title, and the other in a field of its own.
		if credit < nearCredit && isName && len(text) >= leastBytes && strings.Contains(elsewhere, text) && !strings.Contains(b.text, text) {
			if credit = nearCredit; w.isCode {
				credit = 1
			}
		}
		weight := rarity * rarity
		found.rarity, found.heft, rareHeft = found.rarity+rarity, found.heft+weight, rareHeft+weight*weight
		found.share += credit * weight
		found.rareShare += credit * weight * weight
		found.note(text, w.isCode, rarity, credit)
	}
	found.share /= found.heft
	found.rareShare /= rareHeft
	return found
}

func (o *overlap) note(text string, isCode bool, rarity, credit float64) {
	if o.rarest = max(o.rarest, rarity); credit == 0 {
		o.ownWords++
	}
	switch {
	case isCode && credit == 0:
		o.ownCode = max(o.ownCode, rarity)
	case credit < nearCredit:
	case !isCode:
		o.sharedWord = max(o.sharedWord, rarity)
	default:
		o.sharedCode = max(o.sharedCode, rarity)
		switch {
		case len(text) >= leastBytes && (o.words > 1 || strings.ContainsFunc(text, unicode.IsLetter)):
			o.sharedModel = max(o.sharedModel, rarity*credit)
		case len(text) > 6: // A shorter number is rather a price or a year.
			o.sharedWord = max(o.sharedWord, rarity)
		}
	}
}

// mutualShare is low if either value has much that the other lacks.
func mutualShare(ofA, ofB float64) float64 { return math.Sqrt(ofA * ofB) }

// credit is how well the phrase has a word from another: 1 as it is, less if misspelt or shortened, 0 if not at all.
func (p phrase) credit(wanted string, isCode bool, from phrase) float64 {
	// Spaces come and go: "Blu ray" is "Bluray".
	if len(wanted) >= leastBytes && !isCode && strings.Contains(p.text, wanted) {
		return 1
	}
	// Descriptions have words enough without the misspelt ones, which take most of the time to find.
	if min(len(p.words), len(from.words)) > proseWords && !isCode {
		if len(wanted) < leastBytes && p.hasWord(wanted) {
			return 1
		}
		return 0
	}
	best, start := 0.0, 0
	for at, w := range p.words {
		held := p.text[start:w.end]
		switch {
		case held == wanted, isCode && p.spells(at, start, wanted):
			return 1
		case isCode && w.isCode: // Nearly the same code is another code.
			if extends(held, wanted) || extends(wanted, held) {
				best = nearCredit
			}
		case held[0] == wanted[0] || held[len(held)-1] == wanted[len(wanted)-1]: // Most words fail here.
			// "Red" is not short for a "reading" that both have.
			if credit := spellingCredit(held, wanted, w.isCode, isCode); credit > best && !from.hasWord(held) {
				best = credit
			}
		}
		start = int(w.end)
	}
	return best
}

// spells reports whether some words, from the one that begins at start, make up the code, as "RX 863" does "RX863".
func (p phrase) spells(from, start int, code string) bool {
	return strings.HasPrefix(p.text[start:], code) && slices.ContainsFunc(p.words[from:], func(w word) bool { return int(w.end) == start+len(code) })
}

// spellingCredit takes two words of which at most one is a code.
func spellingCredit(held, wanted string, isHeldCode, isWantedCode bool) float64 {
	shorter := min(len(held), len(wanted))
	switch {
	case shorter >= leastBytes && len(held)+len(wanted) <= 2*shorter+1 && edits(held, wanted, 1) == 1:
		return nearCredit
	case isWantedCode:
	case isHeldCode:
		if shorter > 1 && (strings.HasPrefix(held, wanted) || strings.HasSuffix(held, wanted)) {
			return shortCredit
		}
	case len(held) >= leastBytes && strings.Contains(wanted, held):
		return nearCredit
	case abbreviates(held, wanted) || abbreviates(wanted, held):
		return shortCredit
	}
	return 0
}

// extends reports whether a code is most of a longer one: "RX863" is of "RX863BK", but not of "RX8630".
func extends(long, short string) bool {
	if len(long) <= len(short) || len(long) >= 2*len(short) {
		return false
	}
	before, after, found := strings.Cut(long, short)
	return found && !continuesNumber(before, short) && !continuesNumber(short, after)
}

func continuesNumber(left, right string) bool {
	return left != "" && right != "" && hasDigit(left[len(left)-1:]) && hasDigit(right[:1])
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
