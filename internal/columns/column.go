package columns

import (
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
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
	asID  *column // reads the same cells as the row's ID, if this is the target's AlsoID

	inner *Layout // of the objects under a reference's name, once a cell has one
	// members are the columns that an object is taken apart into, if --map takes some of it elsewhere. Otherwise it is nil.
	members map[string]*column
	around  *column // for such a member, its object
	list    *column // and a column around it that holds a list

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

// title is the column's name from the row down, such as details[].productID.
func (c *column) title() string { return c.layout.prefix + c.name }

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
		c.identifies = c.typ == value.Ref || owner.IsInKey(field)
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
	if cell.Text == "NULL" && !c.isSendersWord(cell.Text) {
		c.layout.NullsAsText++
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
	return field != nil && field.IsSinglePart()
}

func (c *column) textOf(cell rows.Cell) string {
	if c.layout.file.Format == rows.JSON {
		return cell.Text
	}
	return rows.Unescape(cell.AsText())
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

var startOfStructure = regexp.MustCompile(`^\s*(\[\s*[{"']|\{\s*["'])`)

// looksLikeStructure takes JSON that was cut off, and Python's ['a'], but no GUID in braces.
func looksLikeStructure(text string) bool {
	return strings.ContainsAny(text, "[{") && startOfStructure.MatchString(text)
}

// holdsStructure reports whether a cell would lose its items or its fields if it were read as an ID.
// An object with an integrationKey would not: that is how another system's ID is written.
func (c *column) holdsStructure(cell rows.Cell, text string) bool {
	return c.isWrittenAsJSON(text) || len(c.items(text)) > 1 || c.isList && strings.HasPrefix(cell.Raw, "[") ||
		strings.HasPrefix(cell.Raw, "{") && !gjson.Get(cell.Raw, "integrationKey").Exists()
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
