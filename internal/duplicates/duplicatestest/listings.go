package duplicatestest

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
)

// ListingFields are the fields of Listings.
var ListingFields = []string{"title", "description", "price"}

// Listings yields products that come in series, as a maker lists them, and some of them again as a
// shop does in its own words. Each side's texts for one series are more alike than their two for one product.
func Listings(seed uint64, products int, listedTwice float64) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		r := source{rand.New(rand.NewPCG(seed, 0))}
		for product := 0; product < products; {
			brand, kind, name := r.word(60), r.words(2, 80), r.word(3000)
			series, prose, blurb := strings.ToUpper(r.word(5000)[:3]), r.words(35, 2000), r.words(4, 500)
			for range 1 + r.IntN(4) {
				number := r.digits(3) + r.oneOf("", "B", "X")
				title := fmt.Sprintf("%s %s %s %s - %s%s", brand, name, r.word(200), kind, series, number)
				if !yield(product, []string{title, title + "/ " + prose, r.amount()}) {
					return
				}
				words := slices.Concat([]string{brand, series + "-" + number}, strings.Fields(kind)[r.IntN(2):], strings.Fields(r.words(1+r.IntN(3), 200)))
				if r.Float64() < listedTwice && !yield(product, []string{strings.Join(words, " "), r.oneOf("", blurb), r.oneOf("", r.amount())}) {
					return
				}
				product++
			}
		}
	}
}
