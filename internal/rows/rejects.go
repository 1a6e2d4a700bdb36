package rows

import (
	"cmp"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"
)

// ProblemColumn holds the reason in a file of rejected rows. An import passes over it, so that the
// mended file goes in as it is.
const ProblemColumn = "skepProblem"

// RejectsHeader returns what begins a file of this file's rejected rows. That file is NDJSON if
// this one is JSON, and otherwise CSV.
func (f *File) RejectsHeader() string {
	if f.Format == JSON {
		return ""
	}
	cells := make([]Cell, len(f.Header))
	for i, name := range f.Header {
		cells[i].Text = name
	}
	return ByteOrderMark + f.Reject(Row{Cells: cells}, ProblemColumn)
}

// Reject returns a row as a line of that file. The reason comes first, where a row with too many
// cells cannot shift it.
func (f *File) Reject(row Row, reason string) string {
	if f.Format == JSON {
		return rejectJSON(row, reason) + "\n"
	}
	cells := []string{Escape(reason)}
	for i, cell := range row.Cells {
		if i >= len(f.Header) || f.Header[i] != ProblemColumn {
			cells = append(cells, EscapeAny(cell.lossless()))
		}
	}
	for f.Format == Workbook && len(cells) <= len(f.Header) {
		cells = append(cells, "")
	}
	return string(AppendLine(nil, cells, cmp.Or(f.Separator, ',')))
}

func rejectJSON(row Row, reason string) string {
	object := jsontext.Value(row.JSON)
	if object.Kind() != '{' || object.Compact() != nil {
		return row.JSON
	}
	out, _ := jsontext.AppendQuote([]byte(`{"`+ProblemColumn+`":`), reason) // Bad UTF-8 is replaced, and all else written.
	for name, member := range gjson.ParseBytes(object).ForEach {
		if name.Str != ProblemColumn {
			out = append(out, ","+name.Raw+":"+member.Raw...)
		}
	}
	return string(out) + "}"
}
