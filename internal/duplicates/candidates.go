package duplicates

import (
	"cmp"
	"slices"
)

const (
	// postingsBudget is how many postings are read for one record, the rarest terms first.
	// It makes the cost of a record independent of how many there are.
	postingsBudget = 400
	mostCandidates = 40
)

type candidate struct {
	row    uint32
	shared float64 // the rarity of the terms that it has in common with the record
}

// candidates returns the IDs of the few records that have the most in common with this one, best first.
// It is in the index itself.
func (x *Index) candidates(record *Record) []int64 {
	var termScratch [64]term
	lists := make([][]uint64, 0, 64)
	for _, t := range record.terms(termScratch[:0]) {
		if postings := x.postings(t); len(postings) > 1 {
			lists = append(lists, postings)
		}
	}
	slices.SortStableFunc(lists, func(a, b []uint64) int { return len(a) - len(b) })

	var votes tally
	own, budget := x.rows[record.ID], postingsBudget
	for _, postings := range lists {
		rarity := x.rarity(len(postings))
		postings = around(postings, own, budget)
		for _, posting := range postings {
			if row := uint32(posting); row != own {
				votes.add(row, rarity)
			}
		}
		if budget -= len(postings); budget == 0 {
			break
		}
	}
	best := votes.best()
	ids := make([]int64, len(best))
	for at, chosen := range best {
		ids[at] = x.ids[chosen.row]
	}
	return ids
}

// around returns at most size postings, those nearest to the record's own. So a crowd of equal
// records does not all turn to its first members.
func around(postings []uint64, row uint32, size int) []uint64 {
	if len(postings) <= size {
		return postings
	}
	own, _ := slices.BinarySearch(postings, postings[0]&^rowMask|uint64(row))
	start := min(max(own-size/2, 0), len(postings)-size)
	return postings[start : start+size]
}

// tally adds up votes for at most postingsBudget records. Unlike a map it allocates nothing,
// and its order is the same in every run.
type tally struct {
	slots      [1024]uint16 // by hash of the row: the place in candidates, plus one
	candidates [postingsBudget]candidate
	count      uint16
}

func (t *tally) add(row uint32, rarity float64) {
	slot := uint64(row) * 0x9e3779b97f4a7c15 >> 54
	for t.slots[slot] != 0 && t.candidates[t.slots[slot]-1].row != row {
		slot = (slot + 1) % uint64(len(t.slots))
	}
	if t.slots[slot] == 0 {
		t.candidates[t.count].row = row
		t.count++
		t.slots[slot] = t.count
	}
	t.candidates[t.slots[slot]-1].shared += rarity
}

func (t *tally) best() []candidate {
	best := make([]candidate, 0, mostCandidates+1)
	for _, next := range t.candidates[:t.count] {
		if len(best) == mostCandidates && next.shared <= best[mostCandidates-1].shared {
			continue
		}
		at, _ := slices.BinarySearchFunc(best, next, func(held, next candidate) int {
			return cmp.Or(cmp.Compare(next.shared, held.shared), -1)
		})
		best = slices.Insert(best, at, next)
		best = best[:min(len(best), mostCandidates)]
	}
	return best
}
