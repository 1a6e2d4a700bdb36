package value

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // A hub in a bare container must know the same zones as any other.

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
)

const storedTimestamp = `"2006-01-02T15:04:05.000000000Z"`

// ErrTimeOfDay is in the chain of an error about a date that is not at midnight.
var ErrTimeOfDay = errors.New("has a time of day, which a date would lose")

var (
	// Nine or ten digits are 1973 to 2286. Fewer may be 20250131, and more 202501310930.
	unixTime         = regexp.MustCompile(`^[1-9]\d{8,9}(\.\d+)?$`)
	unixMilliseconds = regexp.MustCompile(`^1\d{12}$`)
)

// IsUnixTime reports whether a number can be taken for Unix seconds where it might also spell a date.
func IsUnixTime(text string) bool { return unixTime.MatchString(text) }

// Time returns a timestamp's moment, and the zero time for any other value.
func (v Value) Time() time.Time {
	moment, _ := time.Parse(storedTimestamp, v.stored)
	return moment
}

// ReadZone returns the time zone with an IANA name.
func ReadZone(name string) (*time.Location, error) {
	// Go takes "" for UTC, and "Local" for whatever the machine is set to.
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" {
		return nil, fmt.Errorf("%s is not a time zone. Write its IANA name, like Pacific/Auckland or UTC", fault.Quote(name))
	}
	return zone, nil
}

func readDate(text string) (Value, error) {
	moment, _, ok := parseMoment(text, time.UTC)
	if !ok {
		return Value{}, fmt.Errorf("%s is not a date; write it like 2025-01-31", fault.Quote(text))
	}
	if hour, minute, second := moment.Clock(); hour+minute+second+moment.Nanosecond() != 0 {
		return Value{}, fmt.Errorf("%s %w", fault.Quote(text), ErrTimeOfDay)
	}
	return Value{Date, moment.Format(`"2006-01-02"`)}, nil
}

// ReadDay reads a date, or else a timestamp's day: in the zone or, if that is nil, as it is written.
// Midnight keeps its day in any zone, since many systems write a plain day as midnight UTC.
func ReadDay(node gjson.Result, zone *time.Location) (Value, error) {
	date, dateErr := Read(Date, node, zone)
	if dateErr == nil || node.Type == gjson.Number && !IsUnixTime(node.Raw) {
		return date, dateErr
	}
	stamp, err := Read(Timestamp, node, cmp.Or(zone, time.UTC))
	if err != nil {
		return Value{}, dateErr
	}
	moment := stamp.Time().In(cmp.Or(zone, time.UTC))
	if written, _, ok := parseMoment(strings.TrimSpace(node.Str), time.UTC); ok && zone == nil {
		moment = written
	}
	return readDate(moment.Format(time.DateOnly))
}

func readTimestamp(text string, zone *time.Location) (Value, error) {
	readIn := zone
	if zone == nil {
		readIn = time.UTC
	}
	moment, hasOffset, ok := parseMoment(text, readIn)
	switch {
	case !ok && unixMilliseconds.MatchString(text):
		return Value{}, fmt.Errorf("%s looks like Unix milliseconds; give seconds as a number, or write it like 2025-01-31T09:30:00Z", fault.Quote(text))
	case !ok:
		return Value{}, fmt.Errorf("%s is not a timestamp; write it like 2025-01-31T09:30:00Z", fault.Quote(text))
	case !hasOffset && zone == nil:
		return Value{}, fmt.Errorf("%s has no offset; add one, such as Z or +13:00, or give the integration a timeZone", fault.Quote(text))
	}
	return timestamp(moment, text)
}

func readUnixSeconds(text string) (Value, error) {
	number, err := parseNumber(text)
	if err != nil {
		return Value{}, err
	}
	whole, fraction, _ := strings.Cut(number.Text('f'), ".")
	// A number past 64 bits is read as the largest, which is out of range too.
	seconds, _ := strconv.ParseInt(whole, 10, 64)
	nanos, _ := strconv.ParseInt((fraction + "000000000")[:9], 10, 64)
	if number.Negative {
		nanos = -nanos
	}
	const farOutOfRange = 1 << 40
	return timestamp(time.Unix(max(-farOutOfRange, min(seconds, farOutOfRange)), nanos), text)
}

func timestamp(moment time.Time, written string) (Value, error) {
	moment = moment.UTC()
	if year := moment.Year(); year < 0 || year > 9999 {
		return Value{}, fmt.Errorf("%s is outside the years 0 to 9999; a number counts Unix seconds, not milliseconds", fault.Quote(written))
	}
	return Value{Timestamp, moment.Format(storedTimestamp)}, nil
}

// parseMoment reads RFC 3339, and the same without an offset, seconds or a time.
func parseMoment(text string, zone *time.Location) (moment time.Time, hasOffset, ok bool) {
	text = strings.Replace(strings.ToUpper(text), " ", "T", 1)
	for _, layout := range [...]string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07", "2006-01-02T15:04Z07:00"} {
		if moment, err := time.Parse(layout, text); err == nil {
			return moment, true, true
		}
	}
	for _, layout := range [...]string{time.DateOnly, "2006-01-02T15:04:05", "2006-01-02T15:04"} {
		if moment, err := time.ParseInLocation(layout, text, zone); err == nil {
			return moment, false, true
		}
	}
	return time.Time{}, false, false
}
