package duplicatestest

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
)

// Plan says what to make.
type Plan struct {
	Seed       uint64
	Rows       int
	Copied     float64 // the share of things that have copies
	MostCopies int
}

// Rows yields the number of a thing and the values of one of its rows. A thing's copies follow it.
func (k Kind) Rows(plan Plan) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		r := source{rand.New(rand.NewPCG(plan.Seed, 0))} // A seed must replay a run.
		for thing, made := 0, 0; ; {
			for _, original := range k.family(r) {
				rows := [][]string{original}
				if r.Float64() < plan.Copied {
					rows = append(rows, several(1+r.IntN(plan.MostCopies), func() []string { return r.spoil(original) })...)
				}
				for _, row := range rows {
					if made++; made > plan.Rows || !yield(thing, row) {
						return
					}
				}
				thing++
			}
		}
	}
}

// spoil returns the row as someone else would have typed it.
func (r source) spoil(original []string) []string {
	row := slices.Clone(original)
	for field, value := range row {
		words := strings.Fields(value)
		switch fate := r.Float64(); {
		case fate < 0.15:
			row[field] = r.mistype(value)
		case fate < 0.25:
			row[field] = strings.ToUpper(value)
		case fate < 0.29 && len(row) > 4:
			row[field] = ""
		case fate < 0.34 && len(words) > 2:
			at := r.IntN(len(words))
			row[field] = strings.Join(slices.Delete(words, at, at+1), " ")
		case fate < 0.38 && len(words) > 1:
			row[field] = strings.Join(append(words[1:], words[0]), " ")
		}
	}
	return row
}

func (r source) mistype(value string) string {
	chars := []rune(value)
	at := r.IntN(len(chars) - 1)
	stray := 'a' + r.Int32N(26)
	if unicode.IsDigit(chars[at]) {
		stray = '0' + r.Int32N(10)
	}
	switch r.IntN(4) {
	case 0:
		chars = slices.Delete(chars, at, at+1)
	case 1:
		chars = slices.Insert(chars, at, stray)
	case 2:
		chars[at] = stray
	default:
		chars[at], chars[at+1] = chars[at+1], chars[at]
	}
	return string(chars)
}
