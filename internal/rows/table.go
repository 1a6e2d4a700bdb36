package rows

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/skephub/skep/internal/fault"
)

// readTable keeps the rows below the header that hold data.
func (f *File) readTable(all iter.Seq2[Row, error], header Row, knows func(string) bool, keep func(Row) error) error {
	switch {
	case len(header.Cells) == 0:
		return errEmpty
	case header.Fault != "":
		return fault.New(fault.Invalid, "in the header at line %d, %s", header.Line, header.Fault)
	}
	f.HeaderLine = header.Line
	f.nameColumns(header.Cells)
	widest := 0
	for row, err := range rowsUnder(header, all, knows) {
		if err != nil {
			return err
		}
		if f.Format == Workbook {
			f.nameColumns(make([]Cell, row.width()))
		} else {
			// Some programs end each row with a separator, but not the header.
			widest = cmp.Or(widest, max(len(row.Cells), len(header.Cells)))
			row.Fault = cmp.Or(row.Fault, row.misfit(header, widest))
		}
		if row.isTotal() {
			row.Fault = "it looks like a row of totals, not a record; remove it"
		}
		if err := keep(row); err != nil {
			return err
		}
	}
	return nil
}

// rowsUnder passes over titles, empty rows, underlines and repeats of the header. It fails where a second table
// begins, as in files that were joined: rows would be lost, or read under the wrong names.
func rowsUnder(header Row, all iter.Seq2[Row, error], knows func(string) bool) iter.Seq2[Row, error] {
	isInHeader := map[string]bool{}
	for _, cell := range header.Cells {
		isInHeader[cell.name()] = true
	}
	isNoName := func(cell Cell) bool {
		return !cell.isEmpty() && !isInHeader[cell.name()] && (knows == nil || !knows(cell.name()))
	}
	return func(yield func(Row, error) bool) {
		tableLine, hasData := 0, false
		for row, err := range all {
			switch {
			case err != nil:
				yield(row, err)
				return
			case row.Fault == "" && (row.filled() == 0 || row.isUnderline() || row.Line > header.Line && row.repeats(header)):
			case row.Line == header.Line || row.filled() > 1 && !slices.ContainsFunc(row.Cells, isNoName):
				if hasData || row.Line > header.Line {
					yield(row, fault.New(fault.Invalid, "lines %d and %d are two different headers; give each table a file of its own", tableLine, row.Line))
					return
				}
				tableLine = row.Line
			case row.Line < header.Line:
				hasData = hasData || tableLine > 0
			default:
				if !yield(row, nil) {
					return
				}
			}
		}
	}
}

var errEmpty = fault.New(fault.Invalid, "it is empty")

// nameColumns widens the header to these cells. A column without a name goes by its number.
func (f *File) nameColumns(cells []Cell) {
	for i := len(f.Header); i < len(cells); i++ {
		f.Header = append(f.Header, cmp.Or(cells[i].name(), NamelessColumn(i)))
	}
}

// NamelessColumn is what the column at an index is called if the header leaves it blank.
func NamelessColumn(index int) string { return fmt.Sprintf("column %d", index+1) }

func (r Row) filled() int {
	count := 0
	for _, cell := range r.Cells {
		if !cell.isEmpty() {
			count++
		}
	}
	return count
}

// width is the number of cells up to the last that is not empty.
func (r Row) width() int {
	width := len(r.Cells)
	for width > 0 && r.Cells[width-1].isEmpty() {
		width--
	}
	return width
}

// repeats wants the very letters in a table of one column, where no second cell tells a header from a value.
func (r Row) repeats(header Row) bool {
	return slices.EqualFunc(r.Cells, header.Cells, func(a, b Cell) bool {
		return a.name() == b.name() || len(r.Cells) > 1 && strings.EqualFold(a.name(), b.name())
	})
}

// isUnderline reports whether the row is the dashes that sqlcmd and its like put below a header.
func (r Row) isUnderline() bool {
	return len(r.Cells) > 1 && !slices.ContainsFunc(r.Cells, func(cell Cell) bool { return cell.isEmpty() || strings.Trim(cell.Text, "- ") != "" })
}

// misfit says why the row's cells may not stand under their columns, or returns "".
func (r Row) misfit(header Row, widest int) string {
	switch {
	case r.width() > len(header.Cells) || len(r.Cells) > widest:
		return fmt.Sprintf("it has %d cells, but the header has %d; put quotes around a cell that holds the separator", len(r.Cells), len(header.Cells))
	case len(r.Cells) < header.width():
		return fmt.Sprintf("it has %d of the header's %d cells; write a separator for each empty cell, and put quotes around a cell that holds a line break", len(r.Cells), header.width())
	default:
		return ""
	}
}

var totalLabel = regexp.MustCompile(`(?i)^((grand |sub ?|sous-)?totals?( g[eé]n[eé]ral)?|sum|(gesamt|zwischen)?summe|gesamt(ergebnis)?|(eind)?totaal|totale( complessivo)?):?$`)

// isTotal reports whether the row has the label of a total, and after it nothing but figures.
func (r Row) isTotal() bool {
	first := slices.IndexFunc(r.Cells, func(cell Cell) bool { return !cell.isEmpty() })
	hasWords := func(cell Cell) bool { return strings.ContainsFunc(cell.Text, unicode.IsLetter) }
	return first >= 0 && len(r.Cells) > 1 && !slices.ContainsFunc(r.Cells[first+1:], hasWords) && totalLabel.MatchString(r.Cells[first].name())
}
