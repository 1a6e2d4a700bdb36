package model

import (
	"slices"
	"strconv"
	"strings"

	"github.com/skephub/skep/internal/config"
)

// Limits on one message and one call.
const (
	MaxObjects      = 10_000
	MaxIDBytes      = 512
	MaxIDsPerObject = 1000
	MaxProblems     = 100
	MaxBatch        = 1000
	MaxPage         = 1000
)

// MessageID is a message's number. Numbers rise in the order of receipt.
type MessageID int64

// Token is announced when the message stops awaiting an acknowledgement.
func (id MessageID) Token() Token { return TokenOf("message " + strconv.FormatInt(int64(id), 10)) }

// Meta is a message's envelope, as it was sent.
type Meta struct {
	IntegrationKey string
	Shape          string
	MessageID      string
	UpdatedAt      string
	IsSnapshot     bool
	IsMissing      bool // only --complete sets it, on a deletion that its files imply
	// IsExportTime says that UpdatedAt is when a file was written. It dates the rows without stamping them,
	// so that their repeats stay echoes and they bring back no deleted record. Only an import sets it.
	IsExportTime bool
	// IsSupplement has its root wait for the record that it would otherwise create. Only an import sets it.
	IsSupplement bool
}

// WithoutExportTime returns the envelope that the same row has in any export.
func (m Meta) WithoutExportTime() Meta {
	if m.IsExportTime {
		m.UpdatedAt, m.IsExportTime = "", false
	}
	return m
}

// IsIDStorable is false if the messageId is one that no index could hold. Such a message is always rejected.
func (m Meta) IsIDStorable() bool {
	return len(m.MessageID) <= MaxIDBytes && !strings.ContainsRune(m.MessageID, 0)
}

// Payload is a message as it was sent. Data is JSON.
type Payload struct {
	Meta Meta
	Data string
}

// Message is an entry of the message log.
type Message struct {
	ID MessageID // 0 in a dry run
	Payload
	Sender     config.IntegrationID // 0 if Meta names no integration
	Shape      config.ShapeID       // 0 if Meta names no shape
	ReceivedAt Instant

	Status        Status
	ConfigVersion int      // the version that last judged it
	Record        RecordID // the root record, once accepted
	Objects       []ObjectResult
	Problems      []Problem
	Retries       int
	NextRetryAt   Instant // 0 unless it is waiting

	// IsErased is set if Data was dropped, because it was about an erased record.
	IsErased bool

	// Gaps are stored with the result, but not loaded with it.
	Gaps []Gap
	// Remarks come only with the answer to the sender.
	Remarks Remarks
	// IsDuplicate marks an answer that gives an earlier message back. It is not stored.
	IsDuplicate bool
}

// Remarks tell what an accepted message's outcomes and verdicts leave open. They are not stored.
type Remarks struct {
	WasDeleted bool // the root record, before the message
	Spared     []SparedValue
	// LostButEqual has the field of each value that did not count, but is the record's anyway.
	LostButEqual []config.FieldID
	// PartsRemoved has the list of each part that the message left out, and so deleted.
	PartsRemoved []config.FieldID
}

// Without returns the remarks that are about other fields than these.
func (r Remarks) Without(fields map[config.FieldID]bool) Remarks {
	isAmong := func(field config.FieldID) bool { return fields[field] }
	r.Spared = slices.DeleteFunc(slices.Clone(r.Spared), func(spared SparedValue) bool { return isAmong(spared.Field) })
	r.LostButEqual = slices.DeleteFunc(slices.Clone(r.LostButEqual), isAmong)
	r.PartsRemoved = slices.DeleteFunc(slices.Clone(r.PartsRemoved), isAmong)
	return r
}

// SparedValue is a field's value that a guard has kept from being cleared.
type SparedValue struct {
	Field config.FieldID
	// IsFromString is set if an empty string would have cleared it, and not an empty value.
	IsFromString bool
}

// HoldsItsID reports whether the message keeps its sender from using its messageId for another.
func (m *Message) HoldsItsID() bool {
	return m.Meta.MessageID != "" && (m.Status == Accepted || m.Status == Waiting)
}

// IsHeld reports whether the message waits for an acknowledgement or an admin, which uses up no retry.
func (m *Message) IsHeld() bool { return m.WaitsAs(AwaitingAcknowledgement) || m.WaitsAs(Paused) }

// WaitsAs reports whether the message waits with a problem of this kind.
func (m *Message) WaitsAs(code ProblemCode) bool {
	return m.Status == Waiting && slices.ContainsFunc(m.Problems, func(p Problem) bool { return p.Code == code })
}

// Status is a message's fate. The numbers of this and the next two types are stored, so they never change.
type Status uint8

// The statuses.
const (
	Accepted Status = iota + 1
	Waiting
	Rejected
	Failed
	Discarded
)

var statusNames = []string{"", "ACCEPTED", "WAITING", "REJECTED", "FAILED", "DISCARDED"}

func (s Status) String() string { return statusNames[s] }

// StatusNamed returns the status that String gives this name, or 0.
func StatusNamed(name string) Status { return Status(max(slices.Index(statusNames, name), 0)) } //nolint:gosec // There are six.

// StatusCounts holds a number of messages for each status.
type StatusCounts [Discarded + 1]int

// Add adds other's numbers to these.
func (c *StatusCounts) Add(other StatusCounts) {
	for status, count := range other {
		c[status] += count
	}
}

// Total is the number of all messages.
func (c *StatusCounts) Total() (total int) {
	for _, count := range c {
		total += count
	}
	return total
}

// Outcome is what an accepted object did to its record.
type Outcome uint8

// The outcomes.
const (
	Created Outcome = iota + 1
	Updated
	Unchanged
	Deleted
)

func (o Outcome) String() string {
	return [...]string{"", "CREATED", "UPDATED", "UNCHANGED", "DELETED"}[o]
}

// Verdict is how one field of one object fared.
type Verdict uint8

// The verdicts.
const (
	Written Verdict = iota + 1
	Same
	Stale
	Outranked
	Empty
	ReadOnly
	Echo
)

func (v Verdict) String() string {
	return [...]string{"", "WRITTEN", "SAME", "STALE", "OUTRANKED", "EMPTY", "READ_ONLY", "ECHO"}[v]
}

// IsOverruled reports whether a value lost, as opposed to being empty or an echo.
func (v Verdict) IsOverruled() bool { return v == Stale || v == Outranked || v == ReadOnly }

// ObjectResult is the fate of one object of an accepted message.
type ObjectResult struct {
	Path    string
	Shape   config.ShapeID
	Record  RecordID
	Outcome Outcome
	Fields  []FieldResult
}

// FieldResult is one field's verdict.
type FieldResult struct {
	Field   config.FieldID
	Verdict Verdict
}

// Problem is one reason why a message was not accepted.
type Problem struct {
	Code        ProblemCode
	Path        string
	Message     string // may quote the payload
	Identifiers string // JSON, or ""
	Candidates  []RecordID
}

// ProblemCode is the kind of a problem.
type ProblemCode string

// The problem codes.
const (
	UnknownShape            ProblemCode = "UNKNOWN_SHAPE"
	UnknownField            ProblemCode = "UNKNOWN_FIELD"
	InvalidValue            ProblemCode = "INVALID_VALUE"
	NotAllowed              ProblemCode = "NOT_ALLOWED"
	TooLarge                ProblemCode = "TOO_LARGE"
	MessageIDReused         ProblemCode = "MESSAGE_ID_REUSED"
	MissingIdentifier       ProblemCode = "MISSING_IDENTIFIER"
	UnknownHiveID           ProblemCode = "UNKNOWN_HIVE_ID"
	NotFound                ProblemCode = "NOT_FOUND"
	AmbiguousMatch          ProblemCode = "AMBIGUOUS_MATCH"
	IdentityConflict        ProblemCode = "IDENTITY_CONFLICT"
	AwaitingAcknowledgement ProblemCode = "AWAITING_ACKNOWLEDGEMENT"
	Paused                  ProblemCode = "PAUSED"
	Erased                  ProblemCode = "ERASED"
	Internal                ProblemCode = "INTERNAL"
)

// Gap is one identifier that a message looked for in vain. One with nothing but a Token is a mark, which later messages queue behind.
type Gap struct {
	Token      Token
	Node       string // the path of the rule that applied
	Shape      config.ShapeID
	Identifier string // for people, such as `externalId "p1"`
}
