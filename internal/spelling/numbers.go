package spelling

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/skephub/skep/internal/fault"
)

// Numbers is a Column of numbers such as 1234.50, 1.234,50, 1 234,50 €, (12.50) and 12.50-.
type Numbers struct {
	poll
	areWhole   bool
	origin     Origin
	currencies [2]sample // the first cell with a currency sign, and the first with another
}

// Origin is who spelt a file's numbers.
type Origin int

// The origins.
const (
	Person   Origin = iota
	Program         // 1.234 has a decimal point, whatever a person typed beside it.
	Workbook        // So it has here. But a spreadsheet keeps no zero at the end, so 1.230 was typed as text.
)

func (o Origin) vouchesFor(text string) bool {
	return o != Person && IsPlainNumber(text) && (o == Program || !strings.HasSuffix(text, "0"))
}

// NewNumbers returns a column of integers or decimals.
func NewNumbers(choices Choices, areWhole bool, origin Origin) *Numbers {
	return &Numbers{
		poll:     poll{option: "decimal", ways: [2]Way{Point, Comma}, read: readNumber, chosen: choices.Decimal},
		areWhole: areWhole, origin: origin,
	}
}

// Observe implements Column.
func (n *Numbers) Observe(line int, text string) {
	if IsDigits(text) || n.origin.vouchesFor(text) {
		return
	}
	cell := sample{line, text}
	if sign := currencyIn(text); sign != 0 {
		if n.currencies[0] = cmp.Or(n.currencies[0], cell); sign != currencyIn(n.currencies[0].text) {
			n.currencies[1] = cmp.Or(n.currencies[1], cell)
		}
	}
	n.observe(cell, func(readings [2]string) Way {
		for i, reading := range readings {
			// In a column of integers, 1,234 is no fraction. 1,000 may be one: SAP writes 1 so.
			if _, fraction, _ := strings.Cut(reading, "."); n.areWhole && strings.Trim(fraction, "0") != "" {
				return n.ways[1-i]
			}
		}
		return ""
	})
}

// Settle implements Column.
func (n *Numbers) Settle() error {
	if n.currencies[1].exists() {
		return fmt.Errorf("%s and %s are in different currencies; give the currency a column of its own", n.currencies[0], n.currencies[1])
	}
	return n.settle()
}

// Read implements Column.
func (n *Numbers) Read(text string) (string, error) {
	if IsDigits(text) {
		return text, nil
	}
	tidied := tidy(text)
	if figure, isPercent := strings.CutSuffix(tidied, "%"); isPercent {
		if _, fits := readNumber(figure, n.chosen); fits {
			return "", fmt.Errorf("%s is a percentage, and a field may count 100%% as 1 or as 100; save the column as plain numbers", fault.Quote(text))
		}
	}
	if !n.origin.vouchesFor(text) {
		return n.readChosen(text, tidied)
	}
	if typed, fits := readNumber(text, n.chosen); fits && typed != text {
		return "", fmt.Errorf("%s may be %s or %s, since other rows have a decimal comma", fault.Quote(text), text, typed)
	}
	return text, nil
}

// IsDigits reports whether text is nothing but digits.
func IsDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(char rune) bool { return char < '0' || char > '9' })
}

// IsPlainNumber reports whether text is a number as a program writes it: -1234.50.
func IsPlainNumber(text string) bool {
	whole, fraction, hasPoint := strings.Cut(strings.TrimPrefix(text, "-"), ".")
	return IsDigits(whole) && (!hasPoint || IsDigits(fraction))
}

func isCurrency(char rune) bool { return unicode.Is(unicode.Sc, char) }

func currencyIn(text string) rune {
	for _, char := range text {
		if isCurrency(char) {
			return char
		}
	}
	return 0
}

// Digits are grouped in threes or, as in India, in twos before the last three.
var (
	groupedDigits = regexp.MustCompile(`^[1-9](\d{0,2}(_\d{3})+|\d?(_\d{2})+_\d{3})$`)
	decimals      = regexp.MustCompile(`^\d+([eE][-+]?\d+)?$`)
	groupMarks    = map[Way]*strings.Replacer{
		Point: strings.NewReplacer(",", "_", " ", "_", "'", "_"),
		Comma: strings.NewReplacer(".", "_", " ", "_", "'", "_"),
	}
	decimalMarks = map[Way]string{Point: ".", Comma: ","}
)

func readNumber(text string, way Way) (string, bool) {
	if currencyIn(text) != 0 && trimCurrency(text) == "-" {
		return "0", true // as a spreadsheet's accounting format shows it
	}
	if whole, hasNoCents := strings.CutSuffix(trimCurrency(text), decimalMarks[way]+"-"); hasNoCents && whole != "" {
		text = whole + decimalMarks[way] + "00"
	}
	sign, figure := cutSign(text)
	whole, fraction, hasFraction := strings.Cut(figure, decimalMarks[way])
	if hasFraction && whole == "" {
		whole = "0"
	}
	if !IsDigits(whole) {
		grouped := groupMarks[way].Replace(whole)
		if !groupedDigits.MatchString(grouped) {
			return "", false
		}
		whole = strings.ReplaceAll(grouped, "_", "")
	}
	switch {
	case !hasFraction:
		return sign + whole, true
	case IsDigits(fraction) || decimals.MatchString(fraction):
		return sign + whole + "." + fraction, true
	default:
		return "", false
	}
}

// cutSign takes off a currency sign, and a minus before, after or around the figure.
func cutSign(text string) (sign, figure string) {
	text = trimCurrency(text)
	for _, minus := range [...][2]string{{"-", ""}, {"", "-"}, {"(", ")"}} {
		if strings.HasPrefix(text, minus[0]) && strings.HasSuffix(text, minus[1]) {
			return "-", trimCurrency(text[len(minus[0]) : len(text)-len(minus[1])])
		}
	}
	return "", trimCurrency(strings.TrimPrefix(text, "+"))
}

func trimCurrency(text string) string {
	return strings.TrimFunc(text, func(char rune) bool { return char == ' ' || isCurrency(char) })
}
