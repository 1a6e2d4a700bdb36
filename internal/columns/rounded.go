package columns

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/spelling"
)

var scientific = regexp.MustCompile(`^\s*\d([.,]\d+[eE]\+?|[eE]\+)\d{1,3}\s*$`)

// isRounded reports whether a spreadsheet has taken digits from a long number.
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
