package duplicates

import "math"

// Model is what was learnt about a set of records. It holds numbers and no value, and
// survives a trip through JSON.
type Model struct {
	Fields  []Field   `json:"fields"`
	Weights []Weights `json:"weights"` // one for each field
	Kin     []Kin     `json:"kin"`
	// TwinsPerRecord is how many twins a record has on average. Unlike the chance that a pair are twins,
	// it stays true as the set grows.
	TwinsPerRecord float64 `json:"twinsPerRecord"`
	// WordingTrust is how far the odds rest on wording, from 0 to 1. The rest is on Weights.Bits.
	WordingTrust float64 `json:"wordingTrust"`
	// RivalBits is how surprising it is for a record to have a second twin. Where twins come in
	// twos, a record's best match speaks against its others.
	RivalBits float64 `json:"rivalBits"`
}

// Weights is what the levels of one field are worth.
type Weights struct {
	// Bits is log2(m/u) for each level: m is its chance among twins, and u among other pairs.
	// For the same value it is log2(m) alone, since u then depends on the value.
	Bits [levels]float64 `json:"bits"`
	// Filled is the share of records that have a value.
	Filled float64 `json:"filled"`
	// Namesakes is how many other things have a record's value on average, up to one.
	Namesakes float64 `json:"namesakes"`
	// Brevity and Steadiness scale the field's part in the wording, from 0 to 1. The one is low for
	// descriptions, and the other where twins seldom agree, as in a price.
	Brevity    float64 `json:"brevity"`
	Steadiness float64 `json:"steadiness"`
}

// bits is the evidence of one comparison in a set of this many records.
func (w *Weights) bits(seen comparison, size int) float64 {
	switch seen.level {
	case missing:
		return 0
	case same:
		return w.Bits[same] - math.Log2(w.chanceOfSharing(seen, size))
	default:
		return w.Bits[seen.level]
	}
}

// chanceOfSharing is the chance that another thing has the value which a pair shares.
func (w *Weights) chanceOfSharing(seen comparison, size int) float64 {
	filled := w.filledOf(size)
	// A few records say little about coincidences, and then a short value is the likelier one.
	unseen := math.Exp2(-float64(min(seen.length, 18))/3) * min(1, max(8/filled, 0.1))
	others := max(float64(seen.holders)-2, 0) + max(w.Namesakes, unseen)
	return min(others/(filled-1), 1)
}

// filledOf is how many of this many records have a value. A pair that is compared has two.
func (w *Weights) filledOf(size int) float64 { return max(w.Filled*float64(size), 2) }

// priorBits is the odds, in bits, that two of this many records are twins before they are compared.
func (m *Model) priorBits(size int) float64 {
	return (1-m.WordingTrust)*m.learntPriorBits(size) + m.WordingTrust*wordingPrior
}

func (m *Model) learntPriorBits(size int) float64 {
	return math.Log2(m.TwinsPerRecord / float64(max(size-1, 4)))
}

// weigh fills in each field's evidence, and returns the odds in bits that the pair are twins.
func (m *Model) weigh(comparisons []comparison, size int, evidence []float64) float64 {
	for field, seen := range comparisons {
		evidence[field] = m.Weights[field].bits(seen, size)
	}
	if (1-m.WordingTrust)*(m.learntPriorBits(size)+sum(evidence)) > hopelessBits {
		discountKin(m.Kin, comparisons, evidence)
	}
	for field := range evidence {
		evidence[field] *= 1 - m.WordingTrust
	}
	m.addWording(comparisons, size, evidence)
	return m.priorBits(size) + sum(evidence)
}

// hopelessBits is the odds below which a pair is not worth a closer look.
const hopelessBits = -12

func sum(numbers []float64) float64 {
	total := 0.0
	for _, number := range numbers {
		total += number
	}
	return total
}
