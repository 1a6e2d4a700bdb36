package model

import "github.com/skephub/skep/internal/config"

// Pair is two records, the one with the lower number first.
type Pair struct{ Low, High RecordID }

// PairOf returns the pair of two records, given in any order.
func PairOf(a, b RecordID) Pair { return Pair{min(a, b), max(a, b)} }

// Suggestion is two live records that may be one thing.
type Suggestion struct {
	ID int64 // orders those with equal odds; set by the store
	Pair
	Odds     float64 // in bits
	Evidence []Evidence
}

// ScoredField is a field by which records are compared: one of their own, or one of their parts'.
type ScoredField struct {
	Owner config.FieldID `json:"o,omitzero"` // the field that owns the parts, or 0
	Field config.FieldID `json:"f"`
}

// IsIn is false once the field is removed.
func (f ScoredField) IsIn(cfg *config.Config) bool {
	return cfg.FieldByID(f.Field) != nil && (f.Owner == 0 || cfg.FieldByID(f.Owner) != nil)
}

// Path is the field's name, after its owner's if it has one.
func (f ScoredField) Path(cfg *config.Config) string {
	if f.Owner == 0 {
		return cfg.FieldName(f.Field)
	}
	return cfg.FieldName(f.Owner) + "." + cfg.FieldName(f.Field)
}

// Evidence is what one field adds to the odds of a suggestion, or takes away.
type Evidence struct {
	ScoredField
	Bits float64 `json:"b"`
}

// Scoring is the search for one shape's duplicates.
type Scoring struct {
	Shape config.ShapeID
	// AskedAt is when an admin last asked for all records to be scored, and ScoredAt is the
	// AskedAt of the last request that was carried out.
	AskedAt, ScoredAt Instant
	Weights           []byte
	Revision          int64 // changes up to this one are scored
}

// IsPending reports whether all records are yet to be scored.
func (s Scoring) IsPending() bool { return s.AskedAt != s.ScoredAt }
