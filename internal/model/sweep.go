package model

import "github.com/skephub/skep/internal/config"

// Sweep is a number of one subscriber's feeds that must be looked at again, and how far that has come.
type Sweep struct {
	Kind       SweepKind
	Subscriber config.IntegrationID
	Shape      config.ShapeID
	// Way is the fields that lead from a record of Shape to one of Targets.
	Way     []config.FieldID
	Targets []RecordID // rising
	// After is the last record that was looked at: of the shape, or among the first target's referrers.
	After    RecordID
	QueuedAt Instant
}

// SweepKind says which feeds a sweep is about. The numbers are stored, so they never change.
type SweepKind uint8

// The kinds of sweep.
const (
	LiveRecords SweepKind = iota + 1
	DeletedRecords
	// Referrers is for the records from which Way leads to a target.
	Referrers
	// Twins is for other subscribers' feeds that the subscriber's CREATE of a target withheld.
	Twins
)

// Pauses says which integrations an admin has paused. It has one digit for each, at its number.
type Pauses string

// Direction is one of the two ways in which an integration can be paused.
type Direction byte

// The directions.
const (
	Inbound  Direction = 1 // its messages wait
	Outbound Direction = 2 // its deliveries queue
)

// String is what travels in the direction, to stand before an integration's key.
func (d Direction) String() string {
	return [...]string{Inbound: "messages from", Outbound: "deliveries to"}[d]
}

// Has reports whether the integration is paused in that direction.
func (p Pauses) Has(id config.IntegrationID, direction Direction) bool {
	return int(id) < len(p) && Direction(p[id])&direction != 0
}

// With returns the pauses with one direction of one integration set or lifted.
func (p Pauses) With(id config.IntegrationID, direction Direction, isPaused bool) Pauses {
	digits := []byte(p)
	for len(digits) <= int(id) {
		digits = append(digits, '0')
	}
	if digits[id] &^= byte(direction); isPaused {
		digits[id] |= byte(direction)
	}
	return Pauses(digits)
}
