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
	// MisledReferrers is Referrers for targets that a repair took one of several IDs from. Each that went out with that ID goes again.
	MisledReferrers
)
