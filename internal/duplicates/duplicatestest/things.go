// Package duplicatestest makes up records of several kinds, with spoilt copies whose truth is known.
package duplicatestest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"time"
)

// Kind is a kind of thing.
type Kind struct {
	Name   string
	Fields []string
	// family makes one or more different things, which may have much in common.
	family func(r source) [][]string
}

// The kinds.
var (
	// People live in households.
	People = Kind{"people", []string{"first", "last", "born", "street", "city", "postcode", "country", "phone"}, people}
	// Companies have a legal form, and a web site named after them.
	Companies = Kind{"companies", []string{"name", "street", "city", "postcode", "country", "site", "sector"}, companies}
	// Products come in several sizes or colours, each with its own article number and barcode.
	Products = Kind{"products", []string{"title", "brand", "category", "price", "article", "barcode"}, products}
	// Papers have long titles, and authors who write several.
	Papers = Kind{"papers", []string{"title", "authors", "journal", "year"}, papers}
	// Places have two fields.
	Places = Kind{"places", []string{"name", "address"}, places}
	// Orders repeat their customer's address.
	Orders = Kind{"orders", []string{"customer", "street", "city", "postcode", "country", "phone", "day", "total", "clerk"}, orders}
	// Parts have forty fields, most of them with few values.
	Parts = Kind{"parts", partFields(), parts}

	Kinds = []Kind{People, Companies, Products, Papers, Places, Orders, Parts}
)

type source struct{ *rand.Rand }

// skewed picks a number below n, low ones far more often, as with names and words.
func (r source) skewed(n int) int { return int(float64(n) * math.Pow(r.Float64(), 3)) }

// term is always the same made-up word for one vocabulary and number.
func term(vocabulary, number int) string {
	var letters strings.Builder
	state := rand.NewPCG(uint64(vocabulary), uint64(number))
	for range 2 + state.Uint64()%3 {
		letters.WriteByte("bcdfghjklmnprstvwz"[state.Uint64()%18])
		letters.WriteString([]string{"a", "e", "i", "o", "u", "ar", "en", "il", "os", "au"}[state.Uint64()%10])
	}
	return letters.String()
}

// word picks from a vocabulary of this size.
func (r source) word(size int) string { return term(size, r.skewed(size)) }

func (r source) words(count, size int) string {
	words := make([]string, count)
	for at := range words {
		words[at] = r.word(size)
	}
	return strings.Join(words, " ")
}

func (r source) oneOf(choices ...string) string { return choices[r.IntN(len(choices))] }

func (r source) digits(count int) string {
	return fmt.Sprintf("%0*d", count, r.Int64N(int64(math.Pow10(count))))
}

func (r source) day(years int) string {
	return time.Date(2025, 1, -r.IntN(365*years), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func (r source) amount() string { return fmt.Sprintf("%d.%s", 1+r.skewed(2000), r.digits(2)) }

func (r source) street() string {
	return fmt.Sprintf("%d %s %s", 1+r.skewed(200), r.word(20_000), r.oneOf("Street", "Road", "Avenue"))
}

// address is a street, and a city that settles the postcode and the country.
func (r source) address() (street, city, postcode, country string) {
	number := r.skewed(3000)
	return r.street(), term(1, number), fmt.Sprint(10_000 + number*7919%89_000), term(2, number%4)
}

func several(count int, one func() []string) [][]string {
	things := make([][]string, count)
	for at := range things {
		things[at] = one()
	}
	return things
}

func people(r source) [][]string {
	last := r.word(50_000)
	street, city, postcode, country := r.address()
	return several(1+r.skewed(4), func() []string {
		return []string{r.word(2000), last, r.day(80), street, city, postcode, country, r.digits(10)}
	})
}

func companies(r source) [][]string {
	name := r.words(2, 30_000)
	street, city, postcode, country := r.address()
	site := "www." + strings.ReplaceAll(name, " ", "-") + ".example"
	return [][]string{{name + " " + r.oneOf("Limited", "GmbH", "Holdings"), street, city, postcode, country, site, r.word(20)}}
}

func products(r source) [][]string {
	brand, category, price, name := r.word(300), r.word(40), r.amount(), r.words(3, 8000)
	variants := []string{"S", "M", "L", "XL", "XXL", "XS"}
	if r.IntN(2) == 0 {
		variants = []string{"black", "blue", "grey", "green", "red", "white"}
	}
	article := r.IntN(900_000)
	return several(1+r.skewed(len(variants)), func() []string {
		title := brand + " " + name + " " + variants[0]
		variants, article = variants[1:], article+1
		return []string{title, brand, category, price, fmt.Sprintf("A-%06d", article), r.digits(13)}
	})
}

func papers(r source) [][]string {
	authors := make([]string, 1+r.IntN(4))
	for at := range authors {
		authors[at] = r.word(2000) + " " + r.word(50_000)
	}
	topic := r.words(2, 15_000)
	return several(1+r.skewed(5), func() []string {
		title := r.words(2+r.IntN(5), 15_000) + " of " + topic + " in " + r.words(2+r.IntN(6), 15_000)
		return []string{title, strings.Join(authors, ", "), "Journal of " + r.word(30), r.day(25)[:4]}
	})
}

func places(r source) [][]string {
	return [][]string{{r.oneOf("Café", "Hotel", "Museum") + " " + r.words(2, 30_000), r.street() + ", " + r.word(3000)}}
}

func orders(r source) [][]string {
	customer, phone := r.words(2, 30_000), r.digits(10)
	street, city, postcode, country := r.address()
	return several(1+r.IntN(20), func() []string {
		return []string{customer, street, city, postcode, country, phone, r.day(3), r.amount(), r.word(12)}
	})
}

func partFields() []string {
	fields := []string{"name", "drawing"}
	for len(fields) < 40 {
		fields = append(fields, fmt.Sprint("property", len(fields)))
	}
	return fields
}

func parts(r source) [][]string {
	part := []string{r.words(3, 4000), r.digits(8)}
	series := r.IntN(30)
	for field := len(part); field < 40; field++ {
		if field%2 == 0 {
			part = append(part, r.word(field))
		} else {
			part = append(part, term(field, series%field))
		}
	}
	return [][]string{part}
}
