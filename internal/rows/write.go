package rows

import "strings"

// ByteOrderMark begins a CSV file, so that Excel reads it as UTF-8.
const ByteOrderMark = "\ufeff"

// AppendLine appends cells as one row of separated values.
func AppendLine(out []byte, cells []string, separator byte) []byte {
	for i, cell := range cells {
		if i > 0 {
			out = append(out, separator)
		}
		// Whichever separator the reader's spreadsheet expects, no part of a cell begins a new one.
		if strings.ContainsAny(cell, "\",;\t|\r\n") || strings.TrimSpace(cell) != cell {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		out = append(out, cell...)
	}
	return append(out, '\n')
}
