package duplicates

import (
	"slices"
)

// Kin is a group of fields that different things have in common all at once: the address on a
// customer's orders, or the name and brand of a product's sizes. Added up as if they were
// independent, such fields would outweigh whatever tells the things apart.
type Kin struct {
	Fields []int `json:"fields"`
	// Alike are the other fields in which such kin often resemble each other without agreeing:
	// consecutive numbers, one mail domain, titles on one topic.
	Alike []int   `json:"alike"`
	Bits  float64 `json:"bits"` // log2 of their share of all pairs
}

// discountKin lowers the evidence of fields that go together to what they are worth together.
func discountKin(kin []Kin, comparisons []comparison, evidence []float64) {
	var scratch [64]int
	// A pair can be kin in several ways: the same customer, and the same day.
	for range 3 {
		// The excess is by how many bits such kin explain the pair better than chance does.
		likeliest, most := -1, 0.01
		for at, group := range kin {
			excess := group.Bits
			for _, field := range group.explained(comparisons, evidence, scratch[:0]) {
				excess += evidence[field]
			}
			if excess > most {
				likeliest, most = at, excess
			}
		}
		if likeliest < 0 {
			return
		}
		explained := kin[likeliest].explained(comparisons, evidence, scratch[:0])
		takeOff(most, evidence, func(field int) bool { return slices.Contains(explained, field) })
	}
}

// explained appends the fields whose evidence this kinship accounts for.
func (k *Kin) explained(comparisons []comparison, evidence []float64, fields []int) []int {
	fields = append(fields, k.Fields...)
	for _, field := range k.Alike {
		if comparisons[field].level.resembles() && evidence[field] > 0 {
			fields = append(fields, field)
		}
	}
	return fields
}

// takeOff takes bits from the chosen fields that speak for the pair, from each in proportion.
func takeOff(bits float64, evidence []float64, isChosen func(field int) bool) {
	total := 0.0
	for field, weight := range evidence {
		if weight > 0 && isChosen(field) {
			total += weight
		}
	}
	for field, weight := range evidence {
		if weight > 0 && isChosen(field) {
			evidence[field] *= max(1-bits/total, 0)
		}
	}
}
