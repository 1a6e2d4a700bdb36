package rows

import (
	"cmp"
	"iter"
)

// headRows is how many rows that are not empty may hold the header.
const headRows = 100

// header is the row that names a table's columns, with the evidence for it.
type header struct {
	row    Row
	known  int // how many of its names are expected
	alike  int // how many rows from it on have as many cells, if that is more than one
	filled int
}

func (h header) isBetterThan(other header) bool {
	return cmp.Or(h.known-other.known, h.alike-other.alike, h.filled-other.filled) > 0
}

func firstRows(all iter.Seq2[Row, error]) ([]Row, error) {
	var head []Row
	for row, err := range all {
		if err != nil || len(head) == headRows {
			return head, err
		}
		if row.filled() > 0 {
			head = append(head, row)
		}
	}
	return head, nil
}

// findHeader takes the row with the most expected names. Among equals it takes the first that is
// not much narrower than the others, as a title is.
func findHeader(head []Row, knows func(string) bool) header {
	candidates := make([]header, len(head))
	var best header
	for i, row := range head {
		candidate := header{row: row, filled: row.filled()}
		for _, cell := range row.Cells {
			if knows != nil && !cell.isEmpty() && knows(cell.name()) {
				candidate.known++
			}
		}
		if candidates[i] = candidate; candidate.isBetterThan(best) {
			best = candidate
		}
	}
	for i, candidate := range candidates {
		if candidate.known == best.known && 2*candidate.filled > best.filled && (best.known > 0 || candidate.row.spans(head[i:])) {
			for _, row := range head[i:] {
				if candidate.filled > 1 && len(row.Cells) == len(candidate.row.Cells) {
					candidate.alike++
				}
			}
			return candidate
		}
	}
	return header{}
}

// spans tells a header from a title such as "Report,Sales", which is narrower than most rows from it on.
func (r Row) spans(rows []Row) bool {
	fitting := 0
	for _, row := range rows {
		if row.width() <= len(r.Cells) {
			fitting++
		}
	}
	return len(r.Cells) > 2 || 2*fitting > len(rows)
}
