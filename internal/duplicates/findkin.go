package duplicates

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

const (
	mostPatterns = 48
	// fewRecords is the size below which a set is too small to show its patterns.
	fewRecords = 50
)

// findKin tries the groups of fields that tend to agree together.
func findKin(s *sample) []Kin {
	together := s.agreeTogether()
	information := s.information(together)
	groups := append(s.commonAgreements(), followers(together)...)
	slices.SortFunc(groups, slices.Compare)
	var kin []Kin
	for _, fields := range slices.CompactFunc(groups, slices.Equal) {
		if found, ok := s.kinAmong(fields, information); ok && len(fields)+len(found.Alike) > 1 {
			kin = append(kin, found)
		}
	}
	return kin
}

// agreeing appends the fields in which the pair agrees.
func (p sampledPair) agreeing(fields []int) []int {
	for field, seen := range p.comparisons {
		if seen.level.agrees() {
			fields = append(fields, field)
		}
	}
	return fields
}

// agreeTogether counts, for any two fields, the pairs that agree in both.
func (s *sample) agreeTogether() [][]float64 {
	together := make([][]float64, s.fields)
	for field := range together {
		together[field] = make([]float64, s.fields)
	}
	var agreeing []int
	for _, pair := range s.pairs {
		agreeing = pair.agreeing(agreeing[:0])
		for _, one := range agreeing {
			for _, other := range agreeing {
				together[one][other] += pair.weight
			}
		}
	}
	return together
}

// information is, for each field, the surprise in bits that two records agree in it.
func (s *sample) information(together [][]float64) []float64 {
	information := make([]float64, s.fields)
	for field := range information {
		compared := 0.0
		for _, pair := range s.pairs {
			if pair.comparisons[field].level != missing {
				compared += pair.weight
			}
		}
		information[field] = min(math.Log2((compared+1)/(together[field][field]+1)), math.Log2(float64(s.size+1)))
	}
	return information
}

// followers returns, for each field, the fields that nearly always agree when it does.
func followers(together [][]float64) [][]int {
	var groups [][]int
	for leader, counts := range together {
		var group []int
		for field, count := range counts {
			if count > 0.7*counts[leader] {
				group = append(group, field)
			}
		}
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

// commonAgreements returns the groups of fields that are most often all that a pair agrees in.
func (s *sample) commonAgreements() [][]int {
	counts, groups := map[string]int{}, map[string][]int{}
	var agreeing []int
	var pattern []rune
	for _, pair := range s.pairs {
		agreeing, pattern = pair.agreeing(agreeing[:0]), pattern[:0]
		for _, field := range agreeing {
			pattern = append(pattern, rune(field))
		}
		if counts[string(pattern)]++; len(agreeing) > 1 && counts[string(pattern)] == s.leastSupport() {
			groups[string(pattern)] = slices.Clone(agreeing)
		}
	}
	patterns := slices.SortedFunc(maps.Keys(groups), func(a, b string) int {
		return cmp.Or(counts[b]*len(b)-counts[a]*len(a), cmp.Compare(a, b))
	})
	common := make([][]int, min(len(patterns), mostPatterns))
	for at := range common {
		common[at] = groups[patterns[at]]
	}
	return common
}

// leastSupport is how often a pattern must be seen, so that a few poor twins do not pass for one.
// A pair is seen from both of its sides.
func (s *sample) leastSupport() int { return 2 * min(1+s.size/fewRecords, 3) }
