package duplicates

import (
	"cmp"
	"math"
	"slices"
)

// LeastProbability is the probability below which a pair is not reported.
const LeastProbability = 0.01

// Candidates are compared a few at a time, for as long as several of those are plausible.
const (
	candidatesAtOnce = 10
	enoughToGoOn     = 3
)

// Pair is two records that may be one thing.
type Pair struct {
	Low, High int64     // the records' IDs
	Odds      float64   // in bits: the set's prior plus all evidence
	Evidence  []float64 // in bits, for each field; above zero speaks for one thing
}

// Probability turns odds in bits into a probability.
func Probability(odds float64) float64 { return 1 / (1 + math.Exp2(-odds)) }

// Odds turns a probability into odds in bits.
func Odds(probability float64) float64 { return math.Log2(probability / (1 - probability)) }

// Loader returns the records with these IDs, less those that are gone.
type Loader func(ids []int64) ([]*Record, error)

// Pairs returns the plausible pairs that the subjects form with the records of the index, likeliest
// first. The subjects are in the index too: all of its records, or only those that changed.
func (m *Model) Pairs(index *Index, subjects []*Record, load Loader) ([]Pair, error) {
	s := pairing{model: m, index: index, load: load, best: make(map[int64]float64, len(subjects)),
		comparisons: make([]comparison, len(m.Fields)), evidence: make([]float64, len(m.Fields))}
	var pairs []Pair
	known := map[[2]int64]bool{}
	for _, subject := range subjects {
		matches, err := s.matches(subject)
		if err != nil {
			return nil, err
		}
		for _, pair := range matches {
			if ids := [2]int64{pair.Low, pair.High}; !known[ids] {
				pairs, known[ids] = append(pairs, pair), true
			}
		}
	}
	for at := range pairs {
		if err := s.weighRivals(&pairs[at]); err != nil {
			return nil, err
		}
	}
	pairs = slices.DeleteFunc(pairs, func(pair Pair) bool { return pair.Odds < Odds(LeastProbability) })
	slices.SortStableFunc(pairs, func(a, b Pair) int { return cmp.Compare(b.Odds, a.Odds) })
	return pairs, nil
}

type pairing struct {
	model *Model
	index *Index
	load  Loader
	best  map[int64]float64 // the odds of a record's best match, once its matches were looked for

	comparisons []comparison
	evidence    []float64
}

// matches returns the record's plausible pairs.
func (s *pairing) matches(record *Record) ([]Pair, error) {
	var pairs []Pair
	least := Odds(LeastProbability)
	best := least
	for ids := range slices.Chunk(s.index.candidates(record), candidatesAtOnce) {
		others, err := s.load(ids)
		if err != nil {
			return nil, err
		}
		before := len(pairs)
		for _, other := range others {
			s.index.compare(s.model.Fields, record, other, s.comparisons)
			if odds := s.model.weigh(s.comparisons, s.index.Size(), s.evidence); odds >= least {
				pairs = append(pairs, Pair{min(record.ID, other.ID), max(record.ID, other.ID), odds, slices.Clone(s.evidence)})
				best = max(best, odds)
			}
		}
		if len(pairs)-before < min(enoughToGoOn, len(others)) {
			break
		}
	}
	s.best[record.ID] = best
	return pairs, nil
}

// weighRivals lowers a pair's evidence for each of its records that has a better match.
func (s *pairing) weighRivals(pair *Pair) error {
	doubt := 0.0
	for _, id := range [...]int64{pair.Low, pair.High} {
		if _, isKnown := s.best[id]; !isKnown {
			if err := s.findBest(id); err != nil {
				return err
			}
		}
		doubt += min(max(s.best[id]-pair.Odds, 0), s.model.RivalBits)
	}
	takeOff(doubt, pair.Evidence, func(int) bool { return true })
	pair.Odds = s.model.priorBits(s.index.Size()) + sum(pair.Evidence)
	return nil
}

func (s *pairing) findBest(id int64) error {
	records, err := s.load([]int64{id})
	if err != nil || len(records) == 0 {
		return err
	}
	_, err = s.matches(records[0])
	return err
}
