package rows

import (
	"regexp"
	"strings"
)

// Cell is one value of a row.
type Cell struct {
	Text string // as a person sees it; in JSON, a string without its quotes
	Raw  string // in JSON, the value as written; in a workbook, the number behind a formatted Text
}

func (c Cell) isEmpty() bool { return c.Raw == "" && strings.TrimSpace(c.Text) == "" }

// name is the cell as a column's name. A sheet made of joined files may have a byte-order mark before each header.
func (c Cell) name() string {
	return Unescape(strings.TrimSpace(strings.TrimPrefix(c.Text, ByteOrderMark)))
}

var (
	shownFigure = regexp.MustCompile(`^-?[\d,]*\.?\d*(E[-+]\d+)?$`)
	shownMoment = regexp.MustCompile(`\d[-/.]\d+[-/.]\d|\d:\d\d|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)`)
)

// AsText returns a workbook's cell for a text field. A format that pads a number (007) or makes it a
// date belongs to the text. One that rounds or groups it does not.
func (c Cell) AsText() string {
	if c.Raw != "" && shownFigure.MatchString(c.Text) && strings.TrimLeft(c.Text, "0") != c.Raw {
		return c.Raw
	}
	return c.Text
}

// ShowsMoment reports whether a workbook shows the cell's number as a date or a time.
func (c Cell) ShowsMoment() bool { return c.Raw != "" && shownMoment.MatchString(c.Text) }

// lossless is a table's cell as text that keeps all of its digits, whatever field it is for.
func (c Cell) lossless() string {
	if strings.Contains(c.Raw, ".") && !c.ShowsMoment() {
		return c.Raw
	}
	return c.AsText()
}
