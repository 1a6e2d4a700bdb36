package filter

import (
	"sort"
	"strings"
	"time"

	"github.com/skephub/skep/internal/value"
)

// Day is what a date stands for where it is compared with a timestamp: its first and its last moment.
type Day struct{ First, Last value.Value }

// readDay reports false unless the text is a date with no time of day.
func readDay(text string, zone *time.Location) (Day, bool) {
	date, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
	if err != nil {
		return Day{}, false
	}
	next := dayStart(date.AddDate(0, 0, 1), zone)
	return Day{nearestTimestamp(dayStart(date, zone)), nearestTimestamp(next.Add(-time.Nanosecond))}, true
}

// dayStart searches, since time.Date may pick the wrong moment where the clocks skip or repeat midnight.
func dayStart(date time.Time, zone *time.Location) time.Time {
	const secondsPerDay = 24 * 60 * 60 // more than any zone's offset
	at := func(second int) time.Time { return date.Add(time.Duration(second-secondsPerDay) * time.Second) }
	return at(sort.Search(2*secondsPerDay, func(second int) bool {
		_, offset := at(second).In(zone).Zone()
		return second+offset >= secondsPerDay
	}))
}

// nearestTimestamp cuts off what lies outside a timestamp's years, as the end of 9999-12-31 does in America.
func nearestTimestamp(moment time.Time) value.Value {
	text := moment.Format(time.RFC3339Nano)
	if moment.Year() < 0 {
		text = "0000-01-01T00:00:00Z"
	} else if moment.Year() > 9999 {
		text = "9999-12-31T23:59:59.999999999Z"
	}
	timestamp, _ := value.ReadText(value.Timestamp, text, nil)
	return timestamp
}

func (d Day) has(timestamp value.Value) bool {
	return Rank(d.First, timestamp) <= 0 && Rank(timestamp, d.Last) <= 0
}

// addDay makes a whole day an operand. To come before or after it is to come before or after one of its ends.
func (t *Test) addDay(day Day) {
	switch t.Operator {
	case Gte, Lt:
		t.Operands = append(t.Operands, day.First)
	case Gt, Lte:
		t.Operands = append(t.Operands, day.Last)
	default:
		t.Days = append(t.Days, day)
	}
}
