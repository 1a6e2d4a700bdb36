package columns

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/value"
)

// read returns a cell as JSON.
func (c *column) read(cell rows.Cell) (string, error) {
	text, format := c.textOf(cell), c.layout.file.Format
	var structure gjson.Result
	if c.inner != nil {
		structure = c.structure(cell)
	}
	switch {
	case slices.Contains(c.layout.target.Sender.Nulls, text) && (format != rows.JSON || text != ""):
		return c.nullWord(text), nil
	case c.whole != nil && c.whole.holdsStructure(cell, text):
		return "", fmt.Errorf("beside columns under it, this one holds a single ID, which %s is not; spread it over those columns, or import it without them",
			fault.Cut(cmp.Or(text, cell.Raw)))
	case (c.identifies || c.typ == value.Phone) && c.isRounded(cell):
		return "", fmt.Errorf("%s is what is left after a spreadsheet rounded it; get the file again, and open that column as text", cmp.Or(cell.Text, cell.Raw))
	case structure.Exists():
		return c.inner.rewrite(structure)
	case format == rows.JSON && (strings.TrimSpace(text) == "" || c.typ == value.JSON):
		return cell.Raw, nil
	case format != rows.JSON && rows.IsFormulaError(cell.Text):
		return "", fmt.Errorf("%s is the error of a formula, not a value; mend it, list it under the integration's nulls or, if it is text, put ' before it", text)
	case format != rows.JSON && c.isWrittenAsJSON(text):
		return text, nil
	case (c.typ == value.Ref || c.isList || c.whole != nil) && looksLikeStructure(text):
		return "", fmt.Errorf("%s looks like a list or an object, but is no JSON that this field takes; "+
			"write a list in [ ], a single object in { } and text in double quotes, and none of it inside a JSON string", fault.Cut(text))
	case c.isList && c.last().Field.IsOwned && c.layout.target.ListSeparator == "":
		return "", fmt.Errorf("%s would replace all parts with one that has no values; map the column to one of their fields, or leave it out", fault.Quote(text))
	}
	items, err := c.readItems(cell, text)
	if c.isList {
		items = "[" + items + "]"
	}
	return items, err
}

// nullWord keeps the word for a value, so that the hub can tell it from a stored value that an export repeats.
func (c *column) nullWord(text string) string {
	if c.last().Field == nil || c.typ == value.Ref || text == "" {
		return "null"
	}
	return value.Quote(text)
}

// isNull reports whether a cell that was read stands for null.
func isNull(sender *config.Integration, given string) bool {
	if len(sender.Nulls) == 0 || !strings.HasPrefix(given, `"`) || given == `""` {
		return given == "null"
	}
	return slices.Contains(sender.Nulls, gjson.Parse(given).Str)
}

func (c *column) readItems(cell rows.Cell, text string) (string, error) {
	if c.layout.file.Format == rows.Workbook && cell.Raw != "" && c.spelling != nil {
		return c.readStoredNumber(cell)
	}
	items := c.items(text)
	for i, item := range items {
		var err error
		if items[i], err = c.readItem(item); err != nil {
			return "", err
		}
	}
	return strings.Join(items, ","), nil
}

// booleanWords are what spreadsheets in other languages, databases and people write.
var booleanWords = map[string]string{
	"y": "true", "t": "true", "wahr": "true", "vrai": "true", "verdadero": "true", "verdadeiro": "true", "vero": "true", "waar": "true",
	"n": "false", "f": "false", "falsch": "false", "faux": "false", "falso": "false", "onwaar": "false",
}

func (c *column) readItem(text string) (string, error) {
	switch {
	case c.isSendersWord(text):
		return value.Quote(text), nil
	case c.typ == value.Boolean:
		return value.Quote(cmp.Or(booleanWords[strings.ToLower(strings.TrimSpace(text))], text)), nil
	case (c.typ == value.Timestamp || c.typ == value.Date && c.last().Field.DropsTime) && value.IsUnixTime(text):
		return text, nil
	case c.spelling != nil:
		spelt, err := c.spelling.Read(text)
		return value.Quote(spelt), err
	default:
		return value.Quote(text), nil
	}
}

// readStoredNumber reads a workbook's number for a field of numbers or of dates.
func (c *column) readStoredNumber(cell rows.Cell) (string, error) {
	moment, isMoment := c.layout.file.Moment(cell)
	switch wantsNumber := c.typ == value.Integer || c.typ == value.Decimal; {
	case wantsNumber && cell.ShowsMoment():
		return "", fmt.Errorf("the spreadsheet holds %s as a date or a time, not as a number", fault.Quote(cell.Text))
	case wantsNumber:
		return value.Quote(cell.Raw), nil
	case isMoment:
		return value.Quote(moment.Format("2006-01-02T15:04:05")), nil
	default:
		return c.readItem(cell.Raw)
	}
}

// values returns a row's cells as JSON, one for each of l.columns, and "" where the row says
// nothing. With a fault come the values that could be read.
func (l *Layout) values(row rows.Row) (values []string, cause string) {
	values, cause = make([]string, len(l.columns)), row.Fault
	for name, cell := range l.file.Cells(row) {
		l.byName[name].spread(cell, (*column).knownMember, func(c *column, cell rows.Cell) {
			err := c.unknown
			if len(c.path) > 0 {
				values[c.index], err = c.read(cell)
			}
			if err != nil && cause == "" {
				cause = c.blame(err)
			}
		})
	}
	return values, cause
}
