// Package spelling reads numbers and dates as people in different countries write them. One cell
// often leaves the spelling open (1.234, 03/04/2025), so it is settled for a whole column.
package spelling

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"github.com/skephub/skep/internal/fault"
)

// Way is one of the two spellings that a column of numbers, or of dates, can have.
type Way string

// The ways, named as the user chooses them.
const (
	Point      Way = "point"
	Comma      Way = "comma"
	DayFirst   Way = "day-first"
	MonthFirst Way = "month-first"
)

// Choices are the user's answers to what a column leaves open. Each may be zero.
type Choices struct {
	Decimal   Way
	Dates     Way
	FirstYear int // of the hundred years in which a year of two digits falls
}

// Check refuses a choice that does not exist.
func (c Choices) Check() error {
	switch {
	case c.Decimal != "" && c.Decimal != Point && c.Decimal != Comma:
		return fault.New(fault.Invalid, "--decimal is %s or %s, not %s", Point, Comma, fault.Quote(string(c.Decimal)))
	case c.Dates != "" && c.Dates != DayFirst && c.Dates != MonthFirst:
		return fault.New(fault.Invalid, "--dates is %s or %s, not %s", DayFirst, MonthFirst, fault.Quote(string(c.Dates)))
	case c.FirstYear != 0 && (c.FirstYear < 1000 || c.FirstYear > 9899):
		return fault.Because(fault.Invalid, fault.Cause{
			Text: fmt.Sprintf("%d is no year of four digits, such as 1950", c.FirstYear), Option: "firstYear", Hint: ", which --first-year needs",
		})
	}
	return nil
}

// Column is the spelling of one column. Observe all of its cells, Settle it, and then Read them.
type Column interface {
	Observe(line int, text string)
	// Settle fails with a fault.Cause that names a cell, and the option that decides how to read it.
	Settle() error
	// Read returns a cell as the hub spells it. What is no number or date in any spelling comes
	// back as it is, for the hub to judge.
	Read(text string) (string, error)
}

// sample is a cell that is evidence for something. Its zero value is no cell.
type sample struct {
	line int
	text string
}

func (s sample) String() string { return fmt.Sprintf("%s at line %d", fault.Quote(s.text), s.line) }

func (s sample) exists() bool { return s.text != "" }

// poll chooses between two ways of reading a column.
type poll struct {
	option string
	ways   [2]Way
	read   func(text string, way Way) (string, bool)
	chosen Way

	proofs [2]sample // for each way, a cell that only it can read
	hints  [2]sample // a cell that both can read, but that is far likelier in this one
	open   sample    // a cell that they read differently
}

// observe takes a cell's evidence. likelier returns the way that an open cell hints at, or "".
func (p *poll) observe(cell sample, likelier func(readings [2]string) Way) {
	text := tidy(cell.text)
	first, fitsFirst := p.read(text, p.ways[0])
	second, fitsSecond := p.read(text, p.ways[1])
	switch {
	case fitsFirst && !fitsSecond:
		p.proofs[0] = cmp.Or(p.proofs[0], cell)
	case fitsSecond && !fitsFirst:
		p.proofs[1] = cmp.Or(p.proofs[1], cell)
	case first != second:
		p.open = cmp.Or(p.open, cell)
		hint := likelier([2]string{first, second})
		for i, way := range p.ways {
			if way == hint {
				p.hints[i] = cmp.Or(p.hints[i], cell)
			}
		}
	}
}

func (p *poll) settle() error {
	if p.chosen != "" {
		return nil
	}
	undecided := func(text, joint string) error {
		return fault.Because(fault.Invalid, fault.Cause{
			Text: text, Option: p.option, Hint: fmt.Sprintf("%s pass --%s %s or --%[2]s %[4]s", joint, p.option, p.ways[0], p.ways[1]),
		})
	}
	evidence := p.proofs
	if evidence == [2]sample{} {
		evidence = p.hints
	}
	switch {
	case evidence[0].exists() && evidence[1].exists():
		return undecided(fmt.Sprintf("%s and %s are spelt in different ways", evidence[0], evidence[1]), "; mend one, or")
	case evidence[1].exists():
		p.chosen = p.ways[1]
	case evidence[0].exists() || !p.open.exists():
		p.chosen = p.ways[0]
	default:
		first, _ := p.read(tidy(p.open.text), p.ways[0])
		second, _ := p.read(tidy(p.open.text), p.ways[1])
		return undecided(fmt.Sprintf("%s may be %s or %s, and no other row tells which", p.open, first, second), ";")
	}
	return nil
}

// readChosen refuses a cell that only the other way can read.
func (p *poll) readChosen(text, tidied string) (string, error) {
	if reading, fits := p.read(tidied, p.chosen); fits {
		return reading, nil
	}
	for _, way := range p.ways {
		if _, fits := p.read(tidied, way); fits {
			return "", fmt.Errorf("%s does not fit the chosen spelling, %s", fault.Quote(text), p.chosen)
		}
	}
	return text, nil
}

var typography = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u2212", "-", "\u2013", "-", "\u2019", "'")

// tidy turns typographic signs and full-width digits into plain ones.
func tidy(text string) string {
	if strings.ContainsFunc(text, func(char rune) bool { return char > '~' }) {
		text = typography.Replace(width.Fold.String(text))
	}
	return strings.TrimSpace(text)
}
