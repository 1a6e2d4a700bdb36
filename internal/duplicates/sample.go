package duplicates

import (
	"math/rand/v2"
	"slices"
)

const (
	mostAnchors = 12_000
	// mostAnchorValues keeps the sample of very wide records within memory.
	mostAnchorValues = 400_000
	// sampledCandidates and randomPairs are enough to see how twins and how strangers compare.
	sampledCandidates = 12
	randomPairs       = 60_000
	mostStrangers     = 20 // for one anchor
)

// sample stands for all pairs that a few records, the anchors, form with all others. An anchor's best
// candidates are each in it, and a few random records stand for the rest.
type sample struct {
	pairs   []sampledPair // those of one anchor are together
	anchors int
	size    int // of the whole set
	fields  int
}

type sampledPair struct {
	anchor      int
	weight      float64 // how many pairs it stands for
	isCandidate bool
	comparisons []comparison
	twinship    float64 // how far it counts as twins, from 0 to 1
}

// byAnchor yields the pairs of one anchor at a time.
func (s *sample) byAnchor(yield func([]sampledPair) bool) {
	for start, end := 0, 0; start < len(s.pairs); start = end {
		for end < len(s.pairs) && s.pairs[end].anchor == s.pairs[start].anchor {
			end++
		}
		if !yield(s.pairs[start:end]) {
			return
		}
	}
}

func (s *sample) population() float64 { return float64(s.anchors) * float64(s.size-1) }

func (s *Set) sample() *sample {
	random := rand.New(rand.NewPCG(1, 1)) // The same records must give the same model.
	drawn := &sample{size: len(s.records), fields: len(s.fields)}
	drawn.anchors = min(drawn.size, mostAnchors, mostAnchorValues/max(drawn.fields, 1))
	add := func(anchor, other int, weight float64, isCandidate bool) {
		comparisons := make([]comparison, len(s.fields))
		s.index.compare(s.fields, s.records[anchor], s.records[other], comparisons)
		drawn.pairs = append(drawn.pairs, sampledPair{anchor: anchor, weight: weight, isCandidate: isCandidate, comparisons: comparisons})
	}
	for _, anchor := range random.Perm(drawn.size)[:drawn.anchors] {
		taken := []int{anchor}
		ids := s.index.candidates(s.records[anchor])
		for _, id := range ids[:min(len(ids), sampledCandidates)] {
			taken = append(taken, s.place(id))
			add(anchor, s.place(id), 1, true)
		}
		rest := drawn.size - len(taken)
		strangers := min(rest, randomPairs/drawn.anchors, mostStrangers)
		for wanted := len(taken) + strangers; len(taken) < wanted; {
			if other := random.IntN(drawn.size); !slices.Contains(taken, other) {
				taken = append(taken, other)
				add(anchor, other, float64(rest)/float64(strangers), false)
			}
		}
	}
	return drawn
}
