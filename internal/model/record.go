// Package model holds what Skep stores, as plain structs.
package model

import (
	"slices"
	"strconv"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/value"
)

// RecordID is a record's number. Outside, it is shown as a hiveId.
type RecordID int64

// Record is the one agreed copy of a thing, with what each integration holds and says about it.
type Record struct {
	ID      RecordID
	Shape   config.ShapeID
	Owner   RecordID // 0 unless it is a part
	Version int

	// IsDeleted is also set on an absorbed record, and on a part that is off its owner's list or whose owner is deleted.
	IsDeleted     bool
	MergedInto    RecordID
	IsPlaceholder bool // references created it, and it has never had a value
	IsErased      bool // it is deleted for good, and has only its Copies left, whose IDs are sealed
	IsLooping     bool // systems keep bringing back its earlier values, so it gets no UPDATEs

	DeletedBy  config.IntegrationID
	DeletedAt  Instant // the time of the deletion, by its sender's clock
	RestoredAt Instant // the time of the latest `isDeleted: false`
	CreatedAt  Instant
	ChangedAt  Instant // when Version last rose

	Copies []Copy
	Cells  []Cell
}

// Copy is an integration's own copy of a record: an external identity or, with no ExternalID,
// the bare fact that it holds the record. An integration has either kind, never both.
type Copy struct {
	Integration config.IntegrationID
	ExternalID  string
	IsDeleted   bool
	IsMissing   bool // if IsDeleted: only because a complete file lacked it
	DeletedAt   Instant
	AliveAt     Instant  // the latest time at which the integration vouched for it
	HeardAt     Instant  // when the latest message that said anything under it was received, or its file exported
	Origin      RecordID // the record that it was on before any merge; 0 if this one
}

// Cell is one field of one record.
type Cell struct {
	Field    config.FieldID
	Agreed   Claim  // the claim that counts; its Time is the value's time
	PinnedBy string // the admin who set Agreed by hand, or ""
	// Claims has each sender's own claim and, somewhere after it, what its other copies last said.
	Claims []Claim
	// PinOrigin is the record that the pin was set on, before any merge; 0 if this one.
	PinOrigin RecordID
	// Dormant lists the parts that are off the list, but that an identifier can still name.
	Dormant []RecordID
}

// Claim is a value that one integration gave for one field.
type Claim struct {
	Sender   config.IntegrationID
	Message  MessageID // also its place in the order of receipt
	Value    value.Value
	Time     Instant
	Since    Instant  // when the sender began to say this value
	Verdict  Verdict  // how it fared when it arrived
	CopyHome RecordID // as in its Statement
}

// Counts is false for no claim, and for a READ_ONLY one, which is only kept to be shown.
func (c *Claim) Counts() bool { return c != nil && c.Verdict != ReadOnly }

// Identity names an external identity.
type Identity struct {
	Integration config.IntegrationID
	Shape       config.ShapeID
	ExternalID  string
}

// Identity returns the identity of a copy of a record of this shape.
func (c Copy) Identity(shape config.ShapeID) Identity {
	return Identity{c.Integration, shape, c.ExternalID}
}

// Name is a text that no other identity has. It is stored.
func (i Identity) Name() string {
	return strconv.Itoa(int(i.Integration)) + " " + strconv.Itoa(int(i.Shape)) + " " + i.ExternalID
}

// Link says that one of Source's values or claims refers to Target. Parts have no links to them.
type Link struct {
	Source, Target RecordID
	Field          config.FieldID
	IsAgreed       bool
}

// Cell returns the field's cell, or nil if nobody has said anything about it.
func (r *Record) Cell(field config.FieldID) *Cell {
	for i := range r.Cells {
		if r.Cells[i].Field == field {
			return &r.Cells[i]
		}
	}
	return nil
}

// Value returns the field's agreed value.
func (r *Record) Value(field config.FieldID) value.Value {
	if cell := r.Cell(field); cell != nil {
		return cell.Agreed.Value
	}
	return value.Value{}
}

// Targets returns the records or parts that the field's agreed value names.
func (r *Record) Targets(field config.FieldID) []RecordID {
	return value.Targets[RecordID](r.Value(field))
}

// ExternalIDs returns the integration's live IDs for the record. An erased one has none to show.
func (r *Record) ExternalIDs(integration config.IntegrationID) []string {
	var ids []string
	for _, held := range r.Copies {
		if held.Integration == integration && held.ExternalID != "" && !held.IsDeleted && !r.IsErased {
			ids = append(ids, held.ExternalID)
		}
	}
	return ids
}

// CopyOf returns the integration's copy with this ID, live or deleted, or nil. For "" it is the one that has no ID.
func (r *Record) CopyOf(integration config.IntegrationID, externalID string) *Copy {
	for i := range r.Copies {
		if held := &r.Copies[i]; held.Integration == integration && held.ExternalID == externalID {
			return held
		}
	}
	return nil
}

// LacksAnyOf reports whether any of an integration's IDs is on no copy, live or deleted.
func (r *Record) LacksAnyOf(integration config.IntegrationID, externalIDs []string) bool {
	return slices.ContainsFunc(externalIDs, func(id string) bool { return r.CopyOf(integration, id) == nil })
}

// HasCopyIn reports whether the integration has a copy, live or deleted.
func (r *Record) HasCopyIn(integration config.IntegrationID) bool {
	return slices.ContainsFunc(r.Copies, func(held Copy) bool { return held.Integration == integration })
}

// HasCopyOutside reports whether any other integration has a copy, live or deleted.
func (r *Record) HasCopyOutside(integration config.IntegrationID) bool {
	return slices.ContainsFunc(r.Copies, func(held Copy) bool { return held.Integration != integration })
}

// IsHeldBy reports whether the integration has a live copy.
func (r *Record) IsHeldBy(integration config.IntegrationID) bool {
	return slices.ContainsFunc(r.Copies, func(held Copy) bool { return held.Integration == integration && !held.IsDeleted })
}

// RegainsCopy reports whether a copy that the integration had deleted is back since before, or has a successor.
func (r *Record) RegainsCopy(before *Record, integration config.IntegrationID) bool {
	if !before.IsHeldBy(integration) {
		return before.HasCopyIn(integration) && r.IsHeldBy(integration)
	}
	for i, had := range before.Copies {
		// Copies mostly keep their places, which spares a record with many the search.
		if had.Integration != integration || !had.IsDeleted || i < len(r.Copies) && r.Copies[i] == had {
			continue
		}
		if has := r.CopyOf(integration, had.ExternalID); has != nil && !has.IsDeleted {
			return true
		}
	}
	return false
}

// Clone returns a record that shares nothing changeable with r.
func (r *Record) Clone() *Record {
	clone := *r
	clone.Copies = slices.Clone(r.Copies)
	clone.Cells = slices.Clone(r.Cells)
	for i := range clone.Cells {
		cell := &clone.Cells[i]
		cell.Claims, cell.Dormant = slices.Clone(cell.Claims), slices.Clone(cell.Dormant)
	}
	return &clone
}

// IsSet reports whether the field has a value or was cleared.
func (c *Cell) IsSet() bool {
	return c.Agreed.Sender != 0 || c.PinnedBy != "" || !c.Agreed.Value.IsNull()
}

// ClaimOf returns the sender's own claim, or nil.
func (c *Cell) ClaimOf(sender config.IntegrationID) *Claim {
	for i := range c.Claims {
		if c.Claims[i].Sender == sender {
			return &c.Claims[i]
		}
	}
	return nil
}

// ClaimOfCopy returns what one of the sender's copies last said, which may be its own claim, or nil.
func (c *Cell) ClaimOfCopy(sender config.IntegrationID, home RecordID) *Claim {
	for i := range c.Claims {
		if claim := &c.Claims[i]; claim.Sender == sender && claim.CopyHome == home {
			return claim
		}
	}
	return nil
}

// ClaimWith returns a claim in which any of the sender's copies gives this value, its own claim first, or nil.
func (c *Cell) ClaimWith(sender config.IntegrationID, v value.Value) *Claim {
	for i := range c.Claims {
		if claim := &c.Claims[i]; claim.Sender == sender && claim.Value.Equal(v) {
			return claim
		}
	}
	return nil
}
