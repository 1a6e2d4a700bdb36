package model

import (
	"time"
)

// Instant is a moment, in microseconds since 1970.
type Instant int64

// InstantOf returns the instant of a time.
func InstantOf(t time.Time) Instant { return Instant(t.UnixMicro()) }

// Time returns the instant as a time in UTC.
func (i Instant) Time() time.Time { return time.UnixMicro(int64(i)).UTC() }

// Add returns the instant that comes a duration later.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d.Microseconds()) }
