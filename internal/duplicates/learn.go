package duplicates

import (
	"math"
	"slices"
)

// usualTwins is how twins compare before anything is known of the set. It is where learning starts,
// and what is left when there are too few twins to learn from.
var usualTwins = [levels]float64{
	same: 0.66, oneTypo: 0.08, fewTypos: 0.03, misplaced: 0.005,
	allWordsShared: 0.03, nearlyAllWordsShared: 0.03, rarestCodeShared: 0.01, mostWordsShared: 0.02,
	codeOffByOne: 0.015, codeOffByFew: 0.005, renumbered: 0.005, reworded: 0.02,
	halfTheWordsShared: 0.015, someWordsShared: 0.015, fewWordsShared: 0.01, different: 0.05,
}

const (
	// usualTwinsWeight is how many observed pairs usualTwins is worth.
	usualTwinsWeight    = 12
	usualTwinsPerRecord = 0.1
	usualTwinsShare     = 0.8
	// unseenPairs keeps the few pairs of a tiny set from proving that its values are common.
	unseenPairs = 20
	rounds      = 10
	// firmness multiplies the odds while learning. Otherwise the slight chances of many lookalikes add up
	// to twins, whose ways are then learnt.
	firmness = 3
	// tellingBits is how rare a field's values must be for it to count as a whole field. A flag or a currency does not.
	tellingBits = 3
)

// Learn finds the weights by expectation maximisation: it guesses which pairs are twins, counts how
// those and the others compare, and guesses again. The same records give the same model.
func (s *Set) Learn() *Model {
	s.index.Seal()
	drawn := s.sample()
	model := &Model{Fields: s.fields, Weights: make([]Weights, len(s.fields)), Kin: findKin(drawn)}
	tellingFields := 0.0
	for field := range model.Weights {
		w, seen := &model.Weights[field], s.profile(field)
		w.Filled, w.Brevity, w.Steadiness = seen.filled, brevityOf(seen.words), 1
		tellingFields += w.Filled * w.Brevity * min(seen.bits/tellingBits, 1)
	}
	model.WordingTrust = wordingTrust(tellingFields, drawn.size)
	// The first guess takes all pairs for different things, except that a value which only two
	// records have is no coincidence.
	model.maximise(drawn)
	model.TwinsPerRecord = usualTwinsPerRecord
	for field := range model.Weights {
		model.Weights[field].Namesakes = 0
	}
	for range rounds {
		model.expect(drawn)
		model.maximise(drawn)
	}
	model.fitSteadiness(drawn)
	model.TwinsPerRecord = max(model.TwinsPerRecord, model.countTwins(drawn))
	model.RivalBits = model.rivalBits(drawn)
	return model
}

// expect guesses how far each pair counts as twins. An anchor's candidates share one vote, so that
// weights are learnt from each record's best match and a crowd of lookalikes cannot drag them along.
func (m *Model) expect(drawn *sample) {
	const beyondDoubt = 500 // bits; more would overflow
	evidence := make([]float64, drawn.fields)
	for pairs := range drawn.byAnchor {
		total := 1.0
		for at, pair := range pairs {
			if pair.isCandidate {
				pairs[at].twinship = math.Exp2(min(firmness*m.weigh(pair.comparisons, drawn.size, evidence), beyondDoubt))
				total += pairs[at].twinship
			}
		}
		for at := range pairs {
			pairs[at].twinship /= total
		}
	}
}

// fitSteadiness comes after the rounds. Within them, it would learn to overlook whatever tells lookalikes apart.
func (m *Model) fitSteadiness(drawn *sample) {
	for field := range m.Weights {
		shared, twins := usualTwinsWeight*usualTwinsShare, float64(usualTwinsWeight)
		for _, pair := range drawn.pairs {
			if seen := pair.comparisons[field]; seen.level != missing {
				shared, twins = shared+pair.twinship*seen.share(), twins+pair.twinship
			}
		}
		m.Weights[field].Steadiness = shared * shared / (twins * twins)
	}
}

// countTwins is how many twins a record has, of which expect counts at most one.
func (m *Model) countTwins(drawn *sample) float64 {
	twins, evidence := 0.0, make([]float64, drawn.fields)
	for _, pair := range drawn.pairs {
		if pair.isCandidate {
			twins += Probability(firmness * m.weigh(pair.comparisons, drawn.size, evidence))
		}
	}
	return twins / (float64(drawn.anchors) + 1/usualTwinsPerRecord)
}

// counts is how often each level of one field is seen.
type counts struct{ twins, others [levels]float64 }

// maximise sets the weights that fit the guess best.
func (m *Model) maximise(drawn *sample) {
	seen := make([]counts, drawn.fields)
	twins := 0.0
	for _, pair := range drawn.pairs {
		twins += pair.twinship
		for field, compared := range pair.comparisons {
			if compared.level != missing {
				seen[field].twins[compared.level] += pair.twinship
				seen[field].others[compared.level] += pair.weight - pair.twinship
			}
		}
	}
	for field := range m.Weights {
		m.Weights[field].fit(&seen[field], drawn.size)
	}
	m.TwinsPerRecord = (twins + 1) / (float64(drawn.anchors) + 1/usualTwinsPerRecord)
}

func (w *Weights) fit(seen *counts, size int) {
	twins, others := sum(seen.twins[:])+usualTwinsWeight, sum(seen.others[:])+1
	filled := w.filledOf(size)
	var m, u [levels]float64
	for l := range levels {
		m[l] = (seen.twins[l] + usualTwinsWeight*usualTwins[l]) / twins
		// A pair, seen from both sides, is no witness against itself. What was never seen is rare, not impossible.
		u[l] = max((seen.others[l]-2)/others, 0.02/filled)
	}
	w.Namesakes = min(seen.others[same]/(others+unseenPairs)*filled, 1)
	u[same], u[different] = 1, (seen.others[different]+1)/others
	// Left free, these two levels would learn that a product's other sizes and colours are its twins.
	m[reworded], m[renumbered] = min(m[reworded], usualTwins[reworded]), min(m[renumbered], u[renumbered])
	for l := range levels {
		w.Bits[l] = math.Log2(m[l] / u[l])
	}
}

// rivalBits counts how often a record's second best match is as good as a modest best one.
func (m *Model) rivalBits(drawn *sample) float64 {
	evidence := make([]float64, drawn.fields)
	var bests, seconds []float64
	for pairs := range drawn.byAnchor {
		best, second := 0.0, 0.0
		for _, pair := range pairs {
			bits := m.weigh(pair.comparisons, drawn.size, evidence)
			best, second = max(best, bits), max(second, min(best, bits))
		}
		if best > 0 {
			bests, seconds = append(bests, best), append(seconds, second)
		}
	}
	if len(bests) == 0 {
		return 0
	}
	slices.Sort(bests)
	seconds = slices.DeleteFunc(seconds, func(bits float64) bool { return bits < bests[len(bests)/4] })
	return max(math.Log2(float64(len(bests)+1)/float64(2*len(seconds)+1)), 0)
}
