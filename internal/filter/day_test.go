package filter

import (
	"testing"
	"time"

	"github.com/skephub/skep/internal/value"
)

func TestADayRunsFromItsFirstMomentToItsLast(t *testing.T) {
	for _, c := range []struct {
		zone, date, first string
		hours             int
	}{
		{"UTC", "2024-12-31", "2024-12-31T00:00:00Z", 24},
		{"Europe/Berlin", "2025-03-30", "2025-03-29T23:00:00Z", 23},
		{"Europe/Berlin", "2025-10-26", "2025-10-25T22:00:00Z", 25},
		{"America/Santiago", "2025-09-06", "2025-09-06T04:00:00Z", 24},
		{"America/Santiago", "2025-09-07", "2025-09-07T04:00:00Z", 23}, // It had no midnight.
		{"America/Havana", "2025-11-02", "2025-11-02T04:00:00Z", 25},   // It had two.
		{"Pacific/Apia", "2011-12-30", "2011-12-30T10:00:00Z", 0},      // It was left out.
		{"America/Lima", "9999-12-31", "9999-12-31T05:00:00Z", 19},
		{"Etc/GMT-9", "0000-01-01", "0000-01-01T00:00:00Z", 15},
	} {
		zone, err := value.ReadZone(c.zone)
		if err != nil {
			t.Fatal(err)
		}
		day, _ := readDay(c.date, zone)
		first, length := day.First.Time(), day.Last.Time().Sub(day.First.Time())+time.Nanosecond
		if first.Format(time.RFC3339Nano) != c.first || length != time.Duration(c.hours)*time.Hour {
			t.Errorf("%s in %s: got %s from %s, want %d hours from %s", c.date, c.zone, length, first, c.hours, c.first)
		}
	}
}
