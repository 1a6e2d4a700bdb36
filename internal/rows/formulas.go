package rows

import (
	"regexp"
	"strings"
)

// Excel translates its errors. Most are a word in capitals with a mark at the end, such as #WERT! and #¿NOMBRE?,
// but "not available" often has no mark.
var formulaError = regexp.MustCompile(`^#([¡¿]?\p{Lu}[\p{Lu}/0_]+[!?]|N/[ABD]|NV|I/T|Н/Д|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI)$`)

// IsFormulaError reports whether text is what a spreadsheet shows where a formula failed.
func IsFormulaError(text string) bool {
	return strings.HasPrefix(text, "#") && formulaError.MatchString(text)
}

// wouldRun looks past apostrophes, so that text which begins with one survives Escape and Unescape.
func wouldRun(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0])) || IsFormulaError(text)
}

// Escape puts an apostrophe before text that a spreadsheet would not take as text.
func Escape(text string) string {
	if wouldRun(text) {
		return "'" + text
	}
	return text
}

// Unescape takes off what protects text from a spreadsheet: Escape's apostrophe, or ="007".
func Unescape(text string) string {
	if strings.HasPrefix(text, "'") && wouldRun(text) {
		return text[1:]
	}
	if len(text) > len(`=""`) && strings.HasPrefix(text, `="`) && strings.IndexByte(text[2:], '"') == len(text)-3 {
		return text[2 : len(text)-1]
	}
	return text
}

var signedFigure = regexp.MustCompile(`^[-+][\d.,]+([eE][-+]?\d+)?$`)

// EscapeAny is Escape for a cell whose type is not known. It leaves numbers alone.
func EscapeAny(text string) string {
	if signedFigure.MatchString(text) {
		return text
	}
	return Escape(Unescape(text))
}
