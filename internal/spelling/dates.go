package spelling

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/skephub/skep/internal/fault"
)

// Dates is a Column of dates, with or without a time: 31.01.2025, 1/31/2025 9:30 PM, 31 Jan 2025.
type Dates struct {
	poll
	firstYear int
	shortYear sample
}

// NewDates returns a column of dates or timestamps.
func NewDates(choices Choices) *Dates {
	d := &Dates{firstYear: choices.FirstYear}
	d.poll = poll{option: "dates", ways: [2]Way{DayFirst, MonthFirst}, read: d.readMoment, chosen: choices.Dates}
	return d
}

// Observe implements Column.
func (d *Dates) Observe(line int, text string) {
	if isISODate(text) {
		return
	}
	written, isDate := cutDate(tidy(text))
	if !isDate {
		return
	}
	if len(written.year) == 2 {
		d.shortYear = cmp.Or(d.shortYear, sample{line, text})
	}
	d.observe(sample{line, text}, func([2]string) Way {
		if written.hasDots { // Countries that write dates with dots put the day first.
			return DayFirst
		}
		return ""
	})
}

// Settle implements Column.
func (d *Dates) Settle() error {
	if d.shortYear.exists() && d.firstYear == 0 {
		return fault.Because(fault.Invalid, fault.Cause{
			Text: fmt.Sprintf("%s does not say its century", d.shortYear), Option: "firstYear",
			Hint: "; if the year comes last and lies between 1950 and 2049, pass --first-year 1950",
		})
	}
	return d.settle()
}

// Read implements Column.
func (d *Dates) Read(text string) (string, error) { return d.readChosen(text, tidy(text)) }

func isISODate(text string) bool {
	return len(text) == len(time.DateOnly) && text[4] == '-' && text[7] == '-'
}

// writtenDate is a date cut into its pieces.
type writtenDate struct {
	year, month, day string
	clock            string // all that follows the date
	maySwap, hasDots bool   // maySwap: day and month are two numbers, read here with the day first
}

const (
	weekday   = `^(?i)(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?`
	dayNumber = `(\d{1,2})(?:st|nd|rd|th|\.)?`
	monthName = `([a-z]{3,9})\.?`
	someYear  = `(\d{4}|\d\d)`
)

var (
	yearFirst      = regexp.MustCompile(`^(\d{4})[-/.年] ?(\d{1,2})[-/.月] ?(\d{1,2})[.日]?(.*)$`)
	compact        = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)(?:[T ]?(\d\d)(\d\d)(\d\d)?(Z?))?$`)
	yearLast       = regexp.MustCompile(`^(\d{1,2})([-/.]) ?(\d{1,2})[-/.] ?` + someYear + `(.*)$`)
	dayBeforeMonth = regexp.MustCompile(weekday + dayNumber + `[- /]?` + monthName + `[- ,/]*` + someYear + `(.*)$`)
	monthBeforeDay = regexp.MustCompile(weekday + monthName + `[- ]` + dayNumber + `[- ,]+` + someYear + `(.*)$`)
	timeOfDay      = regexp.MustCompile(`^(?i)[ ,T]+(\d{1,2}):(\d\d)(:\d\d(?:[.,]\d+)?)? ?([AP]M)? ?(Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?$`)
)

func cutDate(text string) (writtenDate, bool) {
	if m := yearFirst.FindStringSubmatch(text); m != nil {
		return writtenDate{year: m[1], month: m[2], day: m[3], clock: m[4]}, true
	}
	if m := yearLast.FindStringSubmatch(text); m != nil {
		return writtenDate{day: m[1], month: m[3], year: m[4], clock: m[5], maySwap: true, hasDots: m[2] == "."}, true
	}
	if m := compact.FindStringSubmatch(text); m != nil {
		written := writtenDate{year: m[1], month: m[2], day: m[3]}
		if m[4] != "" {
			written.clock = fmt.Sprintf("T%s:%s:%s%s", m[4], m[5], cmp.Or(m[6], "00"), m[7])
		}
		return written, true
	}
	if m := dayBeforeMonth.FindStringSubmatch(text); m != nil {
		return writtenDate{day: m[1], month: m[2], year: m[3], clock: m[4]}, true
	}
	if m := monthBeforeDay.FindStringSubmatch(text); m != nil {
		return writtenDate{month: m[1], day: m[2], year: m[3], clock: m[4]}, true
	}
	return writtenDate{}, false
}

func (d *Dates) readMoment(text string, way Way) (string, bool) {
	if isISODate(text) {
		return text, true
	}
	written, isDate := cutDate(text)
	if !isDate {
		return "", false
	}
	if written.maySwap && way == MonthFirst {
		written.day, written.month = written.month, written.day
	}
	year, month, day := number(written.year), monthNumbered(written.month), number(written.day)
	if len(written.year) == 2 {
		year = d.firstYear + (year+100-d.firstYear%100)%100
	}
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	clock, isClock := readClock(written.clock)
	if !isClock || date.Month() != month || date.Day() != day {
		return "", false
	}
	return date.Format(time.DateOnly) + clock, true
}

// number takes digits that a pattern has matched.
func number(digits string) int {
	value, _ := strconv.Atoi(digits)
	return value
}

// monthNumbered takes a number, or the start of an English name. It returns 0 for anything else.
func monthNumbered(text string) time.Month {
	if IsDigits(text) {
		return time.Month(number(text))
	}
	for month := time.January; month <= time.December; month++ {
		if strings.HasPrefix(strings.ToLower(month.String()), strings.ToLower(text)) {
			return month
		}
	}
	return 0
}

// readClock returns what follows the date in RFC 3339.
func readClock(text string) (string, bool) {
	if text == "" {
		return "", true
	}
	m := timeOfDay.FindStringSubmatch(text)
	if m == nil {
		return "", false
	}
	hour, half, offset := number(m[1]), strings.ToUpper(m[4]), strings.ToUpper(m[5])
	switch {
	case half != "" && hour > 12:
		return "", false
	case half == "AM":
		hour %= 12
	case half == "PM":
		hour = hour%12 + 12
	}
	if offset == "UTC" || offset == "GMT" {
		offset = "Z"
	}
	return fmt.Sprintf("T%02d:%s%s%s", hour, m[2], cmp.Or(strings.Replace(m[3], ",", ".", 1), ":00"), offset), true
}
