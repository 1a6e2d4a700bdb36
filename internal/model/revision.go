package model

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/value"
)

// Revision is what one message or repair said about one record, and what that changed.
// A record's revisions are both its history and the journal from which it can be judged again.
type Revision struct {
	ID      int64 // rises in commit order; set by the store
	Record  RecordID
	Version int     // the record's version afterwards
	At      Instant // when it was stored
	Cause   Cause

	// IsNewVersion is set if the version rose. Only such revisions are history.
	IsNewVersion          bool
	Changes               []Change
	ChangedParts          []RecordID // each has a revision with the same At
	WasDeleted, IsDeleted bool

	Statements []Statement
	// Restates is set if Statements replace those of all earlier revisions.
	Restates bool
	// SplitFrom is the record from which a split brought the Statements, or 0.
	SplitFrom RecordID
	// IsRepeat is set if it changed nothing, and only said again what its sender had said.
	IsRepeat bool
}

// Cause is why a record was touched.
type Cause struct {
	Kind    CauseKind
	Sender  config.IntegrationID // 0 for an admin's work
	Message MessageID
	Actor   string // the admin, for a repair
}

// CauseKind is a message, or a kind of repair.
type CauseKind string

// The causes that need no repair of their own.
const (
	ByMessage         CauseKind = "MESSAGE"
	ByMerge           CauseKind = "MERGE"
	ByPublication     CauseKind = "PUBLICATION"
	ByAcknowledgement CauseKind = "ACKNOWLEDGEMENT"
)

// Change is one field's step from one agreed value to the next.
type Change struct {
	Field         config.FieldID
	Before, After value.Value
}

// Statement is what one object of a message said about its record.
type Statement struct {
	Sender     config.IntegrationID // 0 if a merge says whether the record is live
	Message    MessageID
	ReceivedAt Instant // no two messages share one
	AcceptedAt Instant // 0 unless its message had waited, or was replayed
	Time       Instant
	IsStamped  bool // Time is the sender's, not the moment of receipt
	IsRoot     bool
	Presence   Presence
	IsMissing  bool // its deletion only says that a complete file lacked the copy
	// ExternalIDs are the sender's identities that it was made under.
	ExternalIDs []string
	IsUnnamed   bool // the object gave none, and they are all that the sender had on the record
	// FollowsDeletion is set if its sender has deleted a copy, and has been handed nothing since. Its echoes may be those of the deleted one.
	FollowsDeletion bool
	Origin          RecordID // the record that it was made about, before any merge; 0 if this one
	// CopyHome tells apart the copies of one sender that merges have brought together. It is the record on which
	// the copy began that the object, or its outermost owner, came from; 0 if it speaks for all of them.
	CopyHome RecordID
	// UnsaidKeys are the key values by which a reference named the record, if Says may lack them: they were old, or were overruled.
	UnsaidKeys []KeyMark
	Says       []Saying
}

// Saying returns the statement's word on a field, or nil.
func (s *Statement) Saying(field config.FieldID) *Saying {
	for i := range s.Says {
		if s.Says[i].Field == field {
			return &s.Says[i]
		}
	}
	return nil
}

// JudgedAt is when its message was accepted.
func (s *Statement) JudgedAt() Instant { return max(s.ReceivedAt, s.AcceptedAt) }

// IsLeftByUndo reports whether it only keeps the IDs that undone messages had given.
// It was never received, so any message that is accepted later counts after it.
func (s *Statement) IsLeftByUndo() bool { return s.ReceivedAt == 0 }

// IsMergesWord reports whether a merge has said it, to keep the record or a copy as live or deleted as it was. It ends with that merge.
func (s *Statement) IsMergesWord() bool { return s.Sender == 0 || s.Presence == SaysHeld }

// Presence is what an object's isDeleted says.
type Presence uint8

// The three things that isDeleted can say, and three that repairs say in a sender's name.
const (
	PresenceUnsaid Presence = iota
	SaysDeleted
	SaysLive
	// SaysUndone is what an undo says of a record that nothing else made.
	SaysUndone
	// SaysDuplicate is a deletion that only removed one of its sender's copies of a merged record. It deletes neither side.
	SaysDuplicate
	// SaysHeld is what a merge says of a copy with no ID that was live on one side only.
	SaysHeld
)

// Saying is a statement's value for one field.
type Saying struct {
	Field config.FieldID
	Value value.Value
	Tone  Tone
	Via   []Via // for each target of a reference
}

// Via is how a reference named a target: by an external identity, or else by key values. It is zero for a hiveId.
type Via struct {
	Identity
	Keys []KeyMark
}

// Tone is what was known about a saying when it arrived, and cannot be worked out again later.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	// Snapshot is an echo if it equals the sender's own claim. A subscriber's repeat that overtook its edit becomes one.
	Snapshot
	// Edit is a change even if it equals the sender's own claim: a subscriber's real one, or a field of a single part that is new as a whole.
	Edit
	// Echoed is a subscriber's repeat of what it was handed, or an old value that is left over inside a referrer.
	Echoed
	// Unwritable is outside the sender's `writes`.
	Unwritable
	// Outdated is in a system's first row about a record, and is a value that the field has left behind. It dates from before the present one.
	Outdated
	// Carried is an Edit that would be an echo, but lies in a single part that is new as a whole.
	Carried
)

// IsEdit reports whether the value counts as a change even if it equals its sender's own claim.
func (t Tone) IsEdit() bool { return t == Edit || t == Carried }
