package duplicates

// level is how alike two values are.
type level uint8

// The levels. Those up to mostWordsShared count as agreement. A code is a word with a digit in it.
// A stored Model lists its weights in this order.
const (
	same level = iota
	oneTypo
	fewTypos
	misplaced // it stands in another field of the other record
	allWordsShared
	nearlyAllWordsShared
	rarestCodeShared // other words, but one model number
	mostWordsShared
	codeOffByOne // a slip of the finger, or the next in a series
	codeOffByFew
	renumbered // alike, but each has a number of its own: another model, size or house
	reworded   // alike, but each has a word of its own: another colour or branch
	halfTheWordsShared
	someWordsShared
	fewWordsShared
	different
	missing
	levels = int(missing)
)

func (l level) agrees() bool { return l <= mostWordsShared }

// resembles reports whether the values have something in common, short of agreeing.
func (l level) resembles() bool { return mostWordsShared < l && l < different }

// comparison is what is seen in one field of a pair.
type comparison struct {
	level   level
	wording wording
	length  uint16 // of the value, if it is the same
	holders uint32 // of the value, if it is the same
}

// compare fills in one comparison for each field.
func (x *Index) compare(fields []Field, a, b *Record, comparisons []comparison) {
	x.weigh(a)
	x.weigh(b)
	for field := range fields {
		left, right := a.phrase(field), b.phrase(field)
		switch {
		case left.text == "" || right.text == "":
			comparisons[field] = comparison{level: missing}
		case left.text == right.text:
			comparisons[field] = comparison{
				level: same, length: uint16(len(left.text)), holders: a.cells[field].holders,
				wording: wordingOf(x.overlapOf(left, right, ""), x.overlapOf(right, left, "")),
			}
		case fields[field].IsExact:
			comparisons[field] = comparison{level: different, wording: wordingOf(x.overlapOf(left, phrase{}, ""), x.overlapOf(right, phrase{}, ""))}
		default:
			ofLeft, ofRight := x.overlapOf(left, right, b.text), x.overlapOf(right, left, a.text)
			comparisons[field] = comparison{level: likeness(left, right, ofLeft, ofRight), wording: wordingOf(ofLeft, ofRight)}
		}
	}
	findMisplaced(fields, a, b, comparisons)
}

// findMisplaced looks for values that changed places, such as a first and a last name.
func findMisplaced(fields []Field, a, b *Record, comparisons []comparison) {
	const reach = 4 // Values slip into fields nearby, and a search of all would cost the square of their number.
	isOpen := func(field int) bool { return !fields[field].IsExact && comparisons[field].level >= someWordsShared }
	for one := range fields {
		text := a.phrase(one).text
		if len(text) < 4 || !isOpen(one) {
			continue
		}
		for other := max(one-reach, 0); other <= min(one+reach, len(fields)-1); other++ {
			if other == one || b.phrase(other).text != text || !isOpen(other) {
				continue
			}
			for _, field := range [...]int{one, other} {
				if comparisons[field].level != missing {
					comparisons[field].level = misplaced
				}
			}
		}
	}
}

// likeness grades two values that are not the same.
func likeness(a, b phrase, ofA, ofB overlap) level {
	allowed := min((min(len(a.text), len(b.text))+1)/3, 3)
	typos := edits(a.text, b.text, allowed)
	switch {
	case typos > allowed:
		return wordLikeness(ofA, ofB)
	case differInDigits(a.text, b.text) && a.hasPlainWord() && b.hasPlainWord():
		return renumbered
	case a.hasKnownWordOutside(b) && b.hasKnownWordOutside(a):
		return reworded
	case typos > 1 && len(a.words) > 2 && len(b.words) > 2: // They may all be in one word: "grey" and "red".
		return wordLikeness(ofA, ofB)
	}
	isInCode := a.hasCodeOutside(b) && b.hasCodeOutside(a)
	switch {
	case isInCode && typos == 1:
		return codeOffByOne
	case isInCode:
		return codeOffByFew
	case typos == 1:
		return oneTypo
	default:
		return fewTypos
	}
}

// wordLikeness grades two values by the words that they have in common.
func wordLikeness(ofA, ofB overlap) level {
	share := mutualShare(ofA.share, ofB.share)
	isName := min(ofA.words, ofB.words) <= proseWords // Any two descriptions have words of their own.
	ownCode, sharedCode := min(ofA.ownCode, ofB.ownCode), max(ofA.sharedCode, ofB.sharedCode)
	switch {
	case isName && share >= 0.3 && ownCode > 0 && ownCode >= sharedCode:
		return renumbered
	case isName && share >= 0.45 && min(ofA.ownWords, ofB.ownWords) > 0 && sharedCode < max(ofA.rarest, ofB.rarest):
		return reworded
	case share >= 0.9:
		return allWordsShared
	case share >= 0.75:
		return nearlyAllWordsShared
	case share >= 0.15 && sharedCode >= min(ofA.rarest, ofB.rarest):
		return rarestCodeShared
	case share >= 0.6:
		return mostWordsShared
	case share >= 0.45:
		return halfTheWordsShared
	case share >= 0.3:
		return someWordsShared
	case share >= 0.15:
		return fewWordsShared
	default:
		return different
	}
}
