package columns

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/spelling"
	"github.com/skephub/skep/internal/value"
)

// column reads the cells under one name. It mends their spelling and leaves the judging to the
// hub, which refuses a value in the same words wherever it came from.
type column struct {
	name    string
	layout  *Layout
	path    path
	unknown error // why it has no path
	index   int   // in a row's values
	// whole is what the column would be by itself, if others lead further and leave it only the ID.
	whole *column

	typ        value.Type
	isList     bool
	identifies bool // it holds IDs, or a key's values
	spelling   spelling.Column

	hasValues     bool
	strayText     string // a cell that is plain text, though the column leads to a single part
	hasLongDigits bool   // some cell has more digits than a workbook's number can, so its cells are text
}

var systemTypes = map[string]value.Type{
	config.HiveID: value.Text, config.ExternalID: value.Text, config.UpdatedAt: value.Timestamp, config.IsDeleted: value.Boolean,
}

func (c *column) last() step { return c.path[len(c.path)-1] }

func (c *column) prepare() {
	target, owner := c.layout.target, c.layout.target.Shape
	if len(c.path) > 1 {
		owner = c.path[len(c.path)-2].Field.Target
	}
	if field := c.last().Field; field == nil {
		c.typ, c.isList = systemTypes[c.last().System], false
		c.identifies = c.typ == value.Text
	} else {
		c.typ, c.isList = field.Type, field.IsList
		c.identifies = c.typ == value.Ref || slices.ContainsFunc(owner.Keys, func(key *config.Key) bool { return slices.Contains(key.Fields, field) })
	}
	switch c.typ {
	case value.Integer, value.Decimal:
		c.spelling = spelling.NewNumbers(target.Spelling, c.typ == value.Integer, originOf(c.layout.file))
	case value.Date, value.Timestamp:
		c.spelling = spelling.NewDates(target.Spelling)
	}
}

func originOf(file *rows.File) spelling.Origin {
	isExport := file.Separator == ',' && file.Header[0] == config.HiveID
	switch {
	case file.Format == rows.Workbook:
		return spelling.Workbook
	case file.Format == rows.JSON, isExport:
		return spelling.Program
	default:
		return spelling.Person
	}
}

func (c *column) observe(line int, cell rows.Cell) {
	c.hasValues = true
	if len(c.path) == 0 {
		return
	}
	if isLongNumber(cell.Text) && !endsInZeros(cell.Text) {
		c.hasLongDigits = true
	}
	if c.strayText == "" && c.isForSinglePart() {
		if text := c.textOf(cell); !c.isWrittenAsJSON(text) && !c.isSendersWord(text) {
			c.strayText = strings.TrimSpace(text)
		}
	}
	isTyped := c.layout.file.Format == rows.Workbook && cell.Raw != ""
	if text := c.textOf(cell); c.spelling != nil && text != "" && !isTyped && !c.isWrittenAsJSON(text) {
		for _, item := range c.items(text) {
			if !c.isSendersWord(item) {
				c.spelling.Observe(line, item)
			}
		}
	}
}

func (c *column) isForSinglePart() bool {
	field := c.last().Field
	return field != nil && field.IsOwned && !field.IsList
}

func (c *column) textOf(cell rows.Cell) string {
	if c.layout.file.Format == rows.JSON {
		return cell.Text
	}
	return rows.Unescape(cell.AsText())
}

// read returns a cell as JSON.
func (c *column) read(cell rows.Cell) (string, error) {
	text, format := c.textOf(cell), c.layout.file.Format
	switch {
	case slices.Contains(c.layout.target.Sender.Nulls, text) && (format != rows.JSON || text != ""):
		return c.nullWord(text), nil
	case c.whole != nil && c.whole.holdsStructure(cell, text):
		return "", fmt.Errorf("beside columns under it, this one holds a single ID, which %s is not; spread it over those columns, or import it without them",
			fault.Cut(cmp.Or(text, cell.Raw)))
	case (c.identifies || c.typ == value.Phone) && c.isRounded(cell):
		return "", fmt.Errorf("%s is what is left after a spreadsheet rounded it; get the file again, and open that column as text", cmp.Or(cell.Text, cell.Raw))
	case format == rows.JSON && (strings.TrimSpace(text) == "" || c.typ == value.JSON):
		return cell.Raw, nil
	case format != rows.JSON && rows.IsFormulaError(cell.Text):
		return "", fmt.Errorf("%s is the error of a formula, not a value; mend it, list it under the integration's nulls or, if it is text, put ' before it", text)
	case format != rows.JSON && c.isWrittenAsJSON(text):
		return text, nil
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

// isWrittenAsJSON reports whether a table's cell holds a structure that its field can take.
func (c *column) isWrittenAsJSON(text string) bool {
	var fits bool
	switch {
	case c.typ == value.JSON && !c.isList:
		fits = true
	case c.isList:
		fits = strings.HasPrefix(text, "[")
	case c.typ == value.Ref:
		fits = strings.HasPrefix(text, "{")
	case c.last().System == config.ExternalID:
		fits = strings.HasPrefix(text, `["`)
	}
	return fits && jsontext.Value(text).IsValid()
}

// holdsStructure reports whether a cell would lose its items or its fields if it were read as an ID.
// A JSON file's object would not, since it stays an object.
func (c *column) holdsStructure(cell rows.Cell, text string) bool {
	return c.isWrittenAsJSON(text) || len(c.items(text)) > 1 || c.isList && strings.HasPrefix(cell.Raw, "[")
}

func (c *column) items(text string) []string {
	separator := c.layout.target.ListSeparator
	if !c.isList || separator == "" {
		return []string{text}
	}
	var items []string
	for item := range strings.SplitSeq(text, separator) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// isSendersWord reports whether the integration's `values` or `nulls` give the text a meaning.
func (c *column) isSendersWord(text string) bool {
	if last := c.last(); last.Field != nil {
		if _, isTranslated := last.mapping.Inbound(last.Field, text); isTranslated {
			return true
		}
	}
	return slices.Contains(c.layout.target.Sender.Nulls, text)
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
	case c.typ == value.Timestamp && isUnixTime(text):
		return text, nil
	case c.spelling != nil:
		spelt, err := c.spelling.Read(text)
		return value.Quote(spelt), err
	default:
		return value.Quote(text), nil
	}
}

// isUnixTime takes nine or ten digits: 1973 to 2286. Fewer may be 20250131, and more 202501310930.
func isUnixTime(text string) bool {
	whole, _, _ := strings.Cut(text, ".")
	return (len(whole) == 9 || len(whole) == 10) && whole[0] > '0' && spelling.IsPlainNumber(text)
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

var scientific = regexp.MustCompile(`^\s*\d([.,]\d+[eE]\+?|[eE]\+)\d{1,3}\s*$`)

func (c *column) isRounded(cell rows.Cell) bool {
	if c.layout.file.Format != rows.Workbook {
		text := cmp.Or(cell.Text, cell.Raw)
		return strings.ContainsAny(text, "eE") && scientific.MatchString(text)
	}
	text := cell.AsText()
	return scientific.MatchString(text) || isLongNumber(text) && endsInZeros(text) && (cell.Raw != "" || !c.hasLongDigits)
}

func isLongNumber(text string) bool {
	return len(text) > rows.WorkbookDigits && text[0] != '0' && spelling.IsDigits(text)
}

func endsInZeros(number string) bool { return strings.Trim(number[rows.WorkbookDigits:], "0") == "" }
