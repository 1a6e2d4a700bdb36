package model

import "github.com/skephub/skep/internal/config"

// Pauses says which integrations an admin has paused, and which may have held messages. It has one digit for each, at its number.
type Pauses string

// Direction is one of the two ways in which an integration can be paused.
type Direction byte

// The directions.
const (
	Inbound  Direction = 1 // its messages wait
	Outbound Direction = 2 // its deliveries queue
)

// mayHold is a digit's third bit.
const mayHold Direction = 4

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

// MayHold is false if none of the integration's messages is held, so that its next ones need not look for any.
func (p Pauses) MayHold(id config.IntegrationID) bool { return p.Has(id, mayHold) }

// WithMayHold returns the pauses with that note set or lifted.
func (p Pauses) WithMayHold(id config.IntegrationID, isSet bool) Pauses {
	return p.With(id, mayHold, isSet)
}
