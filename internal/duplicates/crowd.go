package duplicates

import (
	"math"
	"slices"
)

// crowd sums up the pairs that agree in a group of fields.
type crowd struct {
	pairs, anchors        float64
	agreeing, disagreeing float64   // information
	plainlyApart          float64   // pairs in which more disagrees than agrees
	fairlyApart           float64   // pairs in which a third or more disagrees
	resembling            []float64 // pairs, for each field
}

func (s *sample) crowdOf(fields []int, information []float64) crowd {
	c, lastAnchor := crowd{resembling: make([]float64, s.fields)}, -1
	for _, pair := range s.pairs {
		if slices.ContainsFunc(fields, func(field int) bool { return !pair.comparisons[field].level.agrees() }) {
			continue
		}
		if pair.anchor != lastAnchor {
			c.anchors, lastAnchor = c.anchors+1, pair.anchor
		}
		c.add(pair, information)
	}
	return c
}

func (c *crowd) add(pair sampledPair, information []float64) {
	var pro, con float64
	for field, seen := range pair.comparisons {
		switch {
		case seen.level.agrees():
			pro += information[field]
		case seen.level == codeOffByOne:
			pro, con = pro+information[field]/2, con+information[field]/2
		case seen.level != missing:
			con += information[field]
		}
		if seen.level.resembles() {
			c.resembling[field] += pair.weight
		}
	}
	c.pairs += pair.weight
	c.agreeing += pair.weight * pro
	c.disagreeing += pair.weight * con
	if con > pro {
		c.plainlyApart += pair.weight
	}
	if con > pro/2 {
		c.fairlyApart += pair.weight
	}
}

// kinAmong estimates how many of the pairs that agree in these fields are different things.
func (s *sample) kinAmong(fields []int, information []float64) (kin Kin, ok bool) {
	c := s.crowdOf(fields, information)
	inside := 0.0
	for _, field := range fields {
		inside += information[field]
	}
	apart := s.apartIn(c, c.agreeing-c.pairs*inside)
	kin = Kin{Fields: fields, Bits: math.Log2(apart / s.population())}
	for field, resembling := range c.resembling {
		if resembling > 0.1*c.pairs {
			kin.Alike = append(kin.Alike, field)
		}
	}
	return kin, apart > 0
}

// apartIn is how many of a crowd's pairs are different things.
func (s *sample) apartIn(c crowd, agreeingElsewhere float64) float64 {
	// Twins that agree in some fields tend to agree in the rest, and kin do not.
	isMostlyTwins := agreeingElsewhere >= c.disagreeing
	// Twins may still never agree in a field or two, such as the day they were entered. But they come in
	// twos and threes, so the larger the crowd, the less it takes to tell its members apart.
	enough := max(0.9/(1+c.pairs/c.anchors), 0.15)
	if s.size < fewRecords {
		enough = min(enough, 1.0/3)
	}
	switch {
	case !isMostlyTwins && c.disagreeing > enough*(c.disagreeing+c.agreeing):
		return c.pairs * c.disagreeing / (c.disagreeing + agreeingElsewhere)
	case isMostlyTwins && c.fairlyApart > c.pairs/10: // too many to be the poorest of the twins
		return c.fairlyApart
	default:
		return c.plainlyApart
	}
}
