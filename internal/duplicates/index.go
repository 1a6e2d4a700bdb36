package duplicates

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/cespare/xxhash/v2"
)

// A posting says that a record has a term: half of the term's hash above the record's row, which is
// its place in the order of entry. Another 16 bits of the hash choose the bucket.
const (
	rowMask    = 1<<32 - 1
	bucketMask = 1<<16 - 1
)

// affixBytes is how much of a value's start and of its end is a term. One of the two survives a typo.
const affixBytes = 5

// term is the hash of something that records can have in common. It does not name its field,
// so that a value in the wrong field is still found.
type term uint64

func termOf(text string) term { return term(xxhash.Sum64String(text)) }

// with returns the term for having both.
func (t term) with(other term) term { return (t*0x9e3779b97f4a7c15 + other) * 0xbf58476d1ce4e5b9 }

func (t term) posting(row uint32) uint64 { return uint64(t)&^rowMask | uint64(row) }

// terms appends the record's values, words and affixes. Values of neighbouring fields also
// count together, as does the whole record, for records that have nothing rare by itself.
func (r *Record) terms(terms []term) []term {
	var previous term
	for field := range r.cells {
		value := r.phrase(field)
		if value.text == "" {
			continue
		}
		whole := termOf(value.text)
		terms = append(terms, whole)
		if previous != 0 {
			terms = append(terms, previous.with(whole))
		}
		previous = whole
		for at := range value.words {
			terms = append(terms, termOf(value.word(at)))
			// The letters that end a model number often name a colour or a market, and are often left out.
			if value.words[at].isCode {
				if stem := strings.TrimRightFunc(value.word(at), unicode.IsLetter); len(stem) >= leastBytes {
					terms = append(terms, termOf(stem))
				}
			}
		}
		if size := min(affixBytes, len(value.text)/2); size > 2 {
			terms = append(terms, termOf(value.text[:size]).with(1), termOf(value.text[len(value.text)-size:]).with(2))
		}
	}
	if r.text != "" {
		terms = append(terms, termOf(r.text))
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// Index knows which records have each term. It holds hashes and IDs, and no text.
type Index struct {
	buckets  [][]uint64 // of postings, sorted once it is sealed
	ids      []int64    // by row
	rows     map[int64]uint32
	isSealed bool
	rarest   float64 // the wordRarity of a word that two records have
}

// NewIndex returns an index of no records.
func NewIndex() *Index {
	return &Index{buckets: make([][]uint64, bucketMask+1), rows: map[int64]uint32{}, rarest: 1}
}

// Add enters a record. Before Seal, each record is entered once. After it, one may be entered
// again: its old terms then stay, and at worst cost a needless comparison.
func (x *Index) Add(record *Record) {
	row, isKnown := x.rows[record.ID]
	if !isKnown {
		row = uint32(len(x.ids))
		x.ids, x.rows[record.ID] = append(x.ids, record.ID), row
		x.rarest = float64(x.wordRarity(2))
	}
	var scratch [64]term
	for _, t := range record.terms(scratch[:0]) {
		bucket := &x.buckets[t&bucketMask]
		if !x.isSealed {
			*bucket = append(*bucket, t.posting(row))
		} else if at, found := slices.BinarySearch(*bucket, t.posting(row)); !found {
			*bucket = slices.Insert(*bucket, at, t.posting(row))
		}
	}
}

// Seal ends the bulk load, and makes the index fit for use.
func (x *Index) Seal() {
	for _, bucket := range x.buckets {
		slices.Sort(bucket)
	}
	x.isSealed = true
}

// Size is how many records were entered.
func (x *Index) Size() int { return len(x.ids) }

// postings returns the term's postings, by row.
func (x *Index) postings(t term) []uint64 {
	bucket := x.buckets[t&bucketMask]
	start, _ := slices.BinarySearch(bucket, t.posting(0))
	// Most terms are rare, so the end is looked for nearby first.
	reach := 4
	for start+reach < len(bucket) && bucket[start+reach] <= t.posting(rowMask) {
		reach *= 8
	}
	near := bucket[start:min(start+reach, len(bucket))]
	count, _ := slices.BinarySearch(near, t.posting(rowMask))
	return near[:count]
}

// rarity is the surprise, in bits, that a record has a term which this many have.
func (x *Index) rarity(holders int) float64 {
	return math.Log2(float64(x.Size()+1) / float64(max(holders, 1)))
}

// wordRarity is rarity in quarter bits, and never 0.
func (x *Index) wordRarity(holders int) uint8 { return uint8(4*x.rarity(holders)) + 1 }

// weigh notes in the record how common its values and words are.
func (x *Index) weigh(record *Record) {
	if record.isWeighed {
		return
	}
	record.isWeighed = true
	mostHoldersOfATypo := min(1+x.Size()/500, 3)
	for field := range record.cells {
		value := record.phrase(field)
		if value.text == "" {
			continue
		}
		holders := len(x.postings(termOf(value.text)))
		record.cells[field].holders = uint32(holders)
		for at := range value.words {
			if len(value.words) > 1 {
				holders = len(x.postings(termOf(value.word(at))))
			}
			value.words[at].rarity = x.wordRarity(holders)
			value.words[at].isKnown = holders > mostHoldersOfATypo || len(value.word(at)) <= 2
		}
	}
}
