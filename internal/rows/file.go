// Package rows reads files of rows as people save them: CSV, TSV, xlsx, JSON and NDJSON.
// It finds the table in a file, and knows nothing of what the columns mean.
package rows

import (
	"context"
	"errors"
	"iter"
	"os"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
)

// Limits on one file.
const (
	MaxRows    = 5_000_000
	MaxColumns = 16_384
	MaxRowSize = 16 << 20
)

// Format is how a file holds its rows.
type Format int

// The formats.
const (
	Separated Format = iota // CSV, TSV and the like
	Workbook
	JSON
)

// Options are what a file cannot say about itself.
type Options struct {
	Encoding string // of text without a byte-order mark; UTF-8 if empty
	Sheet    string
	// Knows reports whether a column of this name is expected. It tells the header from a title.
	Knows func(name string) bool
	// Progress, if set, is told the number of rows read so far.
	Progress func(rows int)
}

// Row is one row of a table, or one object of a JSON file.
type Row struct {
	Index int    // among the file's rows
	Line  int    // where it begins; in a workbook, its number on the sheet
	Cells []Cell // of a table
	JSON  string // of a JSON file
	Fault string // why the row cannot be trusted, or ""
}

// File is a file whose rows have been read. They are kept on disk, and can be read in any order.
type File struct {
	Format     Format
	HeaderLine int
	Header     []string // nil in JSON, where each row names its own members
	Separator  byte     // of a Separated file
	Sheet      string   // of a Workbook
	// HasOtherSheets says that the workbook has more than that sheet.
	HasOtherSheets bool
	IsList         bool // the rows are the items of a JSON list, and may share a line

	is1904 bool
	spool  *spool
}

// Load reads the file at path, and keeps its rows in a file beside it until Close. A file that
// cannot be read at all is an Invalid or a TooLarge fault.
func Load(ctx context.Context, path, name string, options Options) (*File, error) {
	spool, err := newSpool(path + ".rows")
	if err != nil {
		return nil, err
	}
	file := &File{spool: spool}
	keep := func(row Row) error {
		if file.Len() == MaxRows {
			return fault.New(fault.TooLarge, "it has more than %d rows; split it", MaxRows)
		}
		if options.Progress != nil {
			options.Progress(file.Len())
		}
		return errors.Join(ctx.Err(), spool.add(row))
	}
	if err = file.read(path, name, options, keep); err == nil {
		err = spool.flush()
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func (f *File) read(path, name string, options Options, keep func(Row) error) error {
	content, err := os.Open(path)
	if err != nil {
		return err
	}
	defer content.Close()
	var magic [4]byte
	_, _ = content.ReadAt(magic[:], 0) // A shorter file is no workbook.
	switch string(magic[:]) {
	case "PK\x03\x04":
		return f.readWorkbook(path, options, keep)
	case "\xd0\xcf\x11\xe0":
		return fault.New(fault.Invalid, "it is an old .xls workbook, or has a password; save it as .xlsx or CSV, without one")
	}
	text, err := newText(content, options.Encoding)
	if err != nil {
		return err
	}
	if isJSON(name, text.head) {
		return f.readJSON(text, options, keep)
	}
	return f.readSeparated(text, options, keep)
}

// Len is the number of rows, without the header and empty rows.
func (f *File) Len() int { return f.spool.len() }

// Row returns the row at an index below Len.
func (f *File) Row(index int) (Row, error) { return f.spool.row(index) }

// All returns the rows in order. It ends after an error.
func (f *File) All(ctx context.Context) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for index := range f.Len() {
			row, err := f.Row(index)
			if err = errors.Join(err, ctx.Err()); !yield(row, err) || err != nil {
				return
			}
		}
	}
}

// Cells returns the cells that say something, each with the name of its column.
func (f *File) Cells(row Row) iter.Seq2[string, Cell] {
	return func(yield func(string, Cell) bool) {
		if f.Format == JSON {
			gjson.Parse(row.JSON).ForEach(func(name, member gjson.Result) bool {
				return yield(name.Str, Cell{Text: member.Str, Raw: member.Raw})
			})
			return
		}
		for i, cell := range row.Cells[:min(len(row.Cells), len(f.Header))] {
			if !cell.isEmpty() && !yield(f.Header[i], cell) {
				return
			}
		}
	}
}

// Close removes the rows from the disk.
func (f *File) Close() error { return f.spool.remove() }
