package duplicates

import "math"

// Weights that are learnt without labels need several fields that vouch for each other. With only a
// name, or a title and a description, learning finds no twins or takes a product's other colours for
// them. So a pair is also judged by its wording, with the fixed weights here. All are in bits.
const (
	wordingPrior = -6.5
	// sharingBits lies between records with no word in common and records with all.
	sharingBits = 16
	// These are earned in full by a model number, or a word, that no third record has.
	modelBits, wordBits = 7, 4
	renumberedBits      = -3
	// variantBits is for names that differ in just one word, such as a size, a colour or a branch.
	variantBits = -10
)

const (
	// A value counts for at most mostHeft rare words, and a record with much less than leastHeft for little.
	mostHeft, leastHeft = 3, 0.15
	// enoughShared is how much rarity two records must share, in words that only they have, to be no coincidence.
	enoughShared = 1.3
	// proseWords is the length above which a value is a description rather than a name.
	proseWords = 20
)

// wording is what two values share, whatever the order of their words.
type wording struct {
	share          fraction
	heft           fraction // of the lighter value, out of mostHeft
	rarity         fraction // likewise
	model, word    fraction // how rare the rarest is that both have
	isOneWordApart bool
}

// fraction is a number from 0 to 1 in a byte, since a sample holds millions.
type fraction uint8

func fractionOf(number float64) fraction { return fraction(min(number, 1)*math.MaxUint8 + 0.5) }

func (f fraction) number() float64 { return float64(f) / math.MaxUint8 }

// leastShares holds what values share that have no whole word in common.
var leastShares = [levels]float64{oneTypo: nearCredit, fewTypos: nearCredit, misplaced: nearCredit, codeOffByOne: shortCredit}

func wordingOf(ofA, ofB overlap) wording {
	// A terse name that is all within a wordy one is halfway to the same.
	share := (mutualShare(ofA.rareShare, ofB.rareShare) + max(ofA.rareShare, ofB.rareShare)) / 2
	found := wording{share: fractionOf(share), heft: fractionOf(min(ofA.heft, ofB.heft) / mostHeft)}
	found.rarity = fractionOf(min(ofA.rarity, ofB.rarity) / mostHeft)
	found.isOneWordApart = ofA.words == ofB.words && ofA.words > 2 && max(ofA.ownWords, ofB.ownWords) <= 1
	for _, of := range [...]*overlap{&ofA, &ofB} {
		if of.words <= proseWords {
			found.model = max(found.model, fractionOf(of.sharedModel*of.sharedModel*of.sharedModel))
			found.word = max(found.word, fractionOf(of.sharedWord*of.sharedWord*of.sharedWord))
		}
	}
	return found
}

func (c comparison) share() float64 { return max(c.wording.share.number(), leastShares[c.level]) }

// addWording adds each field's part in the judgement by wording, as far as the model trusts that.
func (m *Model) addWording(comparisons []comparison, size int, evidence []float64) {
	heftOf := func(field int) float64 {
		return mostHeft * comparisons[field].wording.heft.number() * m.Weights[field].Brevity * m.Weights[field].Steadiness
	}
	total, shared := leastHeft, 0.0
	for field, seen := range comparisons {
		if seen.level != missing {
			total, shared = total+heftOf(field), shared+seen.share()*mostHeft*seen.wording.rarity.number()
		}
	}
	// Among many records, common words meet by chance, however fully two of them share those.
	coincidence := max(enoughShared-shared, 0) * math.Log2(float64(size))
	// Each of these counts once, since fields repeat each other.
	var model, word, clash strongest
	for field, seen := range comparisons {
		if seen.level == missing {
			continue
		}
		brevity, part := m.Weights[field].Brevity, heftOf(field)/total
		evidence[field] += m.WordingTrust * part * (sharingBits*(seen.share()-0.5) - coincidence)
		model.offer(field, modelBits*brevity*seen.wording.model.number())
		word.offer(field, wordBits*brevity*seen.wording.word.number())
		switch {
		case seen.wording.isOneWordApart && (seen.level == renumbered || seen.level == reworded):
			clash.offer(field, variantBits*part)
		case seen.level == renumbered:
			clash.offer(field, renumberedBits*brevity)
		}
	}
	for _, sign := range [...]strongest{model, word, clash} {
		if sign.bits != 0 {
			evidence[sign.field] += m.WordingTrust * sign.bits
		}
	}
}

type strongest struct {
	field int
	bits  float64
}

func (s *strongest) offer(field int, bits float64) {
	if math.Abs(bits) > math.Abs(s.bits) {
		*s = strongest{field, bits}
	}
}

// brevityOf is 1 for values of up to 14 words, and a quarter at 22. One supplier's descriptions of
// different things are more alike than two suppliers' descriptions of one.
func brevityOf(meanWords float64) float64 {
	ratio := min(14/meanWords, 1)
	return ratio * ratio * ratio
}

// wordingTrust falls from 0.85 with two telling fields to 0.2 with six. Among a handful of records, every word is rare.
func wordingTrust(tellingFields float64, size int) float64 {
	return (0.85 - 0.65*min(max((tellingFields-2)/4, 0), 1)) * min(float64(size)/8, 1)
}
