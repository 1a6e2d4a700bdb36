package rows

import (
	"archive/zip"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/skephub/skep/internal/fault"
)

// WorkbookDigits is how many digits of a number a spreadsheet keeps.
const WorkbookDigits = 15

const (
	maxUnzipped  = 2 << 30 // room for a full sheet of about forty columns
	maxInMemory  = 128 << 20
	streamedFrom = 4 << 20   // excelize unpacks larger sheets and lists of strings to the disk, and all else into memory
	lastDay      = 2_958_465 // 31 December 9999
)

func (f *File) readWorkbook(path string, options Options, keep func(Row) error) error {
	if err := checkUnpackedSize(path); err != nil {
		return err
	}
	book, err := excelize.OpenFile(path, excelize.Options{
		UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: streamedFrom, TmpDir: filepath.Dir(path), ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil {
		return notAWorkbook(err)
	}
	defer book.Close()
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return notAWorkbook(err)
	}
	f.Format, f.is1904 = Workbook, properties.Date1904 != nil && *properties.Date1904
	f.HasOtherSheets = book.SheetCount > 1
	var found header
	if f.Sheet, found, err = findSheet(book, options); err != nil {
		return err
	}
	return f.readTable(sheetRows(book, f.Sheet), found.row, options.Knows, keep)
}

func checkUnpackedSize(path string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return notAWorkbook(err)
	}
	defer archive.Close()
	var inMemory uint64
	for _, part := range archive.File {
		name := strings.ToLower(part.Name)
		holdsCells := strings.HasPrefix(name, "xl/worksheets/sheet") || name == "xl/sharedstrings.xml"
		if !holdsCells || part.UncompressedSize64 <= streamedFrom {
			inMemory += min(part.UncompressedSize64, maxUnzipped)
		}
	}
	if inMemory > maxInMemory {
		return fault.New(fault.TooLarge, "its pictures, styles and small sheets take more than %d MiB; save the sheet alone, or as CSV", maxInMemory>>20)
	}
	return nil
}

func notAWorkbook(cause error) error {
	return fault.New(fault.Invalid, "it cannot be read as an .xlsx workbook: %v", cause)
}

// findSheet returns the sheet that the options name, or else the visible one whose header fits best.
func findSheet(book *excelize.File, options Options) (sheet string, best header, err error) {
	sheets, err := candidateSheets(book, options.Sheet)
	if err != nil {
		return "", best, err
	}
	rival := ""
	for _, name := range sheets {
		head, err := firstRows(sheetRows(book, name))
		if err != nil {
			return "", best, err
		}
		found := findHeader(head, options.Knows)
		switch {
		case found.known > 0 && found.known == best.known:
			rival = name
		case found.known > best.known, best.known == 0 && found.filled > best.filled:
			sheet, best, rival = name, found, ""
		}
	}
	if rival != "" {
		return "", best, fault.Because(fault.Invalid, fault.Cause{
			Text: fmt.Sprintf("the sheets %s and %s both fit", fault.Quote(sheet), fault.Quote(rival)), Option: "sheet", Hint: "; choose one with --sheet",
		})
	}
	return sheet, best, nil
}

func candidateSheets(book *excelize.File, wanted string) ([]string, error) {
	sheets := book.GetSheetList()
	if len(sheets) == 0 {
		return nil, notAWorkbook(errors.New("it has no sheets"))
	}
	if wanted == "" {
		return slices.DeleteFunc(sheets, func(name string) bool {
			isVisible, _ := book.GetSheetVisible(name) // It fails only for a name that no sheet can have.
			return !isVisible
		}), nil
	}
	at := slices.IndexFunc(sheets, func(name string) bool { return strings.EqualFold(name, wanted) })
	if at < 0 {
		return nil, fault.New(fault.Invalid, "it has no sheet %s, only %s", fault.Quote(wanted), fault.Cut(strings.Join(sheets, ", ")))
	}
	return sheets[at : at+1], nil
}

// sheetRows reads a sheet twice side by side, because excelize streams either what a cell shows
// or what it holds. An ID needs the first (007), and a price the second (1.005, shown as 1.01).
func sheetRows(book *excelize.File, sheet string) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		var streams [2]*excelize.Rows
		for i := range streams {
			var err error
			if streams[i], err = book.Rows(sheet); err != nil {
				yield(Row{}, notAWorkbook(err))
				return
			}
			defer streams[i].Close()
		}
		shown, held := streams[0], streams[1]
		for line := 1; shown.Next() && held.Next(); line++ {
			cells, err := pairCells(shown, held)
			if !yield(Row{Line: line, Cells: cells}, err) {
				return
			}
		}
		if err := shown.Error(); err != nil {
			yield(Row{}, notAWorkbook(err))
		}
	}
}

func pairCells(shown, held *excelize.Rows) ([]Cell, error) {
	texts, shownErr := shown.Columns()
	values, heldErr := held.Columns(excelize.Options{RawCellValue: true})
	if err := errors.Join(shownErr, heldErr); err != nil {
		return nil, notAWorkbook(err)
	}
	// A format may hide the last values, and then the row of texts ends early.
	texts = append(texts, make([]string, max(0, len(values)-len(texts)))...)
	cells := make([]Cell, len(values))
	for i, value := range values {
		cells[i] = pairCell(texts[i], value)
	}
	return cells, nil
}

func pairCell(shown, held string) Cell {
	if shown == held {
		return Cell{Text: held}
	}
	number, err := strconv.ParseFloat(held, 64)
	switch {
	case err != nil:
		return Cell{Text: held}
	case !strings.ContainsAny(held, ".eE"):
		return Cell{Text: shown, Raw: held}
	default: // A spreadsheet means only so many digits: 0.1+0.2 is 0.3.
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'e', WorkbookDigits-1, 64), 64)
		return Cell{Text: shown, Raw: strconv.FormatFloat(rounded, 'f', -1, 64)}
	}
}

// Moment returns the date and time of day that a workbook keeps as a count of days. ok is false
// for any other cell.
func (f *File) Moment(cell Cell) (moment time.Time, ok bool) {
	days, err := strconv.ParseFloat(cell.Raw, 64)
	if f.Format != Workbook || err != nil || days < 1 || days >= lastDay+1 {
		return time.Time{}, false
	}
	moment, err = excelize.ExcelDateToTime(days, f.is1904)
	return moment, err == nil
}
