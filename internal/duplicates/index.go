package duplicates

import (
	"math"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// A posting says that a record has a term, in 64 bits: 24 of the term's hash above 40 of the
// record's ID. Another 16 bits of the hash choose the bucket.
const (
	idBits     = 40
	idMask     = 1<<idBits - 1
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

func (t term) posting(id int64) uint64 { return uint64(t)&^idMask | uint64(id) }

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
	buckets  [][]uint64
	isSealed bool
	size     int
}

// NewIndex returns an index of no records.
func NewIndex() *Index { return &Index{buckets: make([][]uint64, bucketMask+1)} }

// Add enters a record, whose ID is below 2^40. Before Seal, each record is entered once. After it,
// one may be entered again: its old terms then stay, and at worst cost a needless comparison.
func (x *Index) Add(record *Record) {
	isKnown := false
	if x.isSealed {
		_, isKnown = slices.BinarySearch(x.postings(everyRecord), everyRecord.posting(record.ID))
	}
	if !isKnown {
		x.size++
	}
	var scratch [64]term
	for _, t := range append(record.terms(scratch[:0]), everyRecord) {
		bucket := &x.buckets[t&bucketMask]
		if !x.isSealed {
			*bucket = append(*bucket, t.posting(record.ID))
		} else if at, found := slices.BinarySearch(*bucket, t.posting(record.ID)); !found {
			*bucket = slices.Insert(*bucket, at, t.posting(record.ID))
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
func (x *Index) Size() int { return x.size }

// everyRecord is a term that all records have.
const everyRecord term = 0

// postings returns the term's postings, in the order of the records' IDs.
func (x *Index) postings(t term) []uint64 {
	bucket := x.buckets[t&bucketMask]
	start, _ := slices.BinarySearch(bucket, t.posting(0))
	// Most terms are rare, so the end is looked for nearby first.
	reach := 4
	for start+reach < len(bucket) && bucket[start+reach] <= t.posting(idMask) {
		reach *= 8
	}
	near := bucket[start:min(start+reach, len(bucket))]
	count, _ := slices.BinarySearch(near, t.posting(idMask))
	return near[:count]
}

// rarity is the surprise, in bits, that a record has a term which this many have.
func (x *Index) rarity(holders int) float64 {
	return math.Log2(float64(x.size+1) / float64(max(holders, 1)))
}

// weigh notes in the record how common its values and words are.
func (x *Index) weigh(record *Record) {
	if record.isWeighed {
		return
	}
	record.isWeighed = true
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
			value.words[at].rarity = uint8(4*x.rarity(holders)) + 1
			value.words[at].isKnown = holders > 3 || len(value.word(at)) <= 2
		}
	}
}
