package rows

import (
	"bytes"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/fault"
)

// mostBrokenQuotes bounds the time spent on a file in which every row runs on into the next.
const mostBrokenQuotes = 1000

// dialect is how one file writes separated values.
//
// encoding/csv does not serve: it knows no lines that end in CR, rewrites line breaks inside
// cells, and either refuses `5" pipe` or lets one stray quote swallow the rows after it.
type dialect struct {
	separator byte
	isPadded  bool // the header has spaces around its names, so those around cells mean nothing
}

func (f *File) readSeparated(text *text, options Options, keep func(Row) error) error {
	var best header
	for _, separator := range []byte(",;\t|") {
		head, _ := firstRows(dialect{separator: separator}.rows(bytes.NewReader(text.head))) // The full read reports errors.
		if found := findHeader(head, options.Knows); found.isBetterThan(best) {
			best, f.Separator = found, separator
		}
	}
	isPadded := slices.ContainsFunc(best.row.Cells, func(cell Cell) bool { return strings.Trim(cell.Text, " ") != cell.Text })
	return f.readTable(dialect{f.Separator, isPadded}.rows(text.open()), best.row, options.Knows, keep)
}

func (d dialect) rows(source io.Reader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		var row Row
		scanner := newScanner(source, func(data []byte, atEOF bool) (size int, token []byte, _ error) {
			if row, size = d.cutRow(data, atEOF); size > 0 {
				token = data[:size]
			}
			return size, token, nil
		})
		line, broken := 1, 0
		for scanner.Scan() {
			if row.Fault != "" {
				if broken++; broken > mostBrokenQuotes {
					yield(Row{}, fault.New(fault.Invalid, "more than %d rows are broken; at line %d, %s", mostBrokenQuotes, line, row.Fault))
					return
				}
			}
			row.Line = line
			line += max(1, countNewlines(scanner.Bytes()))
			if !yield(row, nil) {
				return
			}
		}
		if err := scanError(scanner, line); err != nil {
			yield(Row{}, err)
		}
	}
}

// cutRow returns the first row of data and its size, which is 0 if data holds only a part of it.
func (d dialect) cutRow(data []byte, atEOF bool) (row Row, size int) {
	start := 0
	if bytes.HasPrefix(data, []byte(ByteOrderMark)) { // Files that were joined have one where each begins.
		start = len(ByteOrderMark)
	}
	for at := start; ; at++ {
		text, length, isSound := d.cutCell(data[at:])
		at += length
		switch {
		case at == len(data) && !atEOF:
			return Row{}, 0
		case !isSound:
			return d.cutBrokenRow(data, "a quote is opened and not closed before the next separator; close it, and double each quote inside the cell")
		case len(row.Cells) == MaxColumns:
			return d.cutBrokenRow(data, "it has more cells than a sheet has columns")
		}
		row.Cells = append(row.Cells, Cell{Text: text})
		if at < len(data) && data[at] == d.separator {
			continue
		}
		_, ending, isWhole := lineEnd(data[at:])
		if !isWhole && !atEOF {
			return Row{}, 0
		}
		if ending == len("\r\n") { // Where every line ends so, the CR is no part of a cell's text.
			for i := range row.Cells {
				row.Cells[i].Text = strings.ReplaceAll(row.Cells[i].Text, "\r\n", "\n")
			}
		}
		return row, at + ending
	}
}

// cutBrokenRow gives up on one line only, so that the rows after it are still read.
func (d dialect) cutBrokenRow(data []byte, cause string) (Row, int) {
	end, next, _ := lineEnd(data)
	row := Row{Fault: cause}
	for _, text := range strings.SplitN(string(data[:end]), string(d.separator), MaxColumns) {
		if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
			text = text[1 : len(text)-1]
		}
		row.Cells = append(row.Cells, Cell{Text: text})
	}
	return row, next
}

// cutCell returns the first cell of data, and how far it reaches.
func (d dialect) cutCell(data []byte) (text string, length int, isSound bool) {
	plain := 0
	for plain < len(data) && !d.endsCell(data[plain]) {
		plain++
	}
	if opening := skipSpaces(data, 0); opening < plain && data[opening] == '"' {
		closing := closingQuote(data, opening+1)
		if closing < 0 {
			return "", len(data), false
		}
		end := skipSpaces(data, closing+1)
		if end == len(data) || d.endsCell(data[end]) {
			return strings.ReplaceAll(string(data[opening+1:closing]), `""`, `"`), end, true
		}
		if closing >= plain {
			return "", end, false
		}
		// Otherwise the quotes belong to the text, as in `"Best" jug`.
	}
	if d.isPadded {
		return strings.Trim(string(data[:plain]), " "), plain, true
	}
	return string(data[:plain]), plain, true
}

func (d dialect) endsCell(char byte) bool { return char == d.separator || char == '\n' || char == '\r' }

func skipSpaces(data []byte, at int) int {
	for at < len(data) && data[at] == ' ' {
		at++
	}
	return at
}

// closingQuote returns the place of the next quote that is not doubled, or -1.
func closingQuote(data []byte, at int) int {
	for {
		distance := bytes.IndexByte(data[at:], '"')
		if distance < 0 {
			return -1
		}
		at += distance
		if at+1 == len(data) || data[at+1] != '"' {
			return at
		}
		at += 2
	}
}
