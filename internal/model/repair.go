package model

import "github.com/skephub/skep/internal/config"

// The causes of the repairs other than a merge.
const (
	BySplit   CauseKind = "SPLIT"
	ByPin     CauseKind = "PIN"
	ByUnpin   CauseKind = "UNPIN"
	ByUndo    CauseKind = "UNDO"
	ByErasure CauseKind = "ERASE"
)

// UndoneAt is the DeletedAt of a record that an undo deleted. Nobody meant it to stay deleted, so it lies before all times.
const UndoneAt Instant = -1 << 60

// IsUndone reports whether the record is deleted only because the messages that made it were taken back.
func (r *Record) IsUndone() bool { return r.DeletedAt == UndoneAt }

// Withdrawal is the messages that an undo takes back. Acknowledgements are none of them:
// without its ID, a subscriber would be sent a record that it has already.
type Withdrawal struct {
	Sender       config.IntegrationID
	Since, Until Instant
}

// Covers reports whether a statement is taken back.
func (w Withdrawal) Covers(statement Statement) bool {
	return w.has(statement.Sender, statement.Message, statement.ReceivedAt)
}

// CoversMerge reports whether a revision is that of a record which one of the messages merged into another.
func (w Withdrawal) CoversMerge(revision *Revision) bool {
	return revision.Restates && w.has(revision.Cause.Sender, revision.Cause.Message, revision.At)
}

func (w Withdrawal) has(sender config.IntegrationID, message MessageID, at Instant) bool {
	return sender == w.Sender && message != 0 && w.Since <= at && at <= w.Until
}

// Effect is what an undo or a redecide does. Parts count as their owners.
type Effect struct {
	RecordsChanged      int
	RecordsDeleted      int
	RecordsRestored     int // deleted or absorbed ones that are back
	IdentitiesWithdrawn int
	MessagesDiscarded   int
	RecordsToReview     int
}

// Add adds other's numbers to these.
func (e *Effect) Add(other Effect) {
	e.RecordsChanged += other.RecordsChanged
	e.RecordsDeleted += other.RecordsDeleted
	e.RecordsRestored += other.RecordsRestored
	e.IdentitiesWithdrawn += other.IdentitiesWithdrawn
	e.MessagesDiscarded += other.MessagesDiscarded
	e.RecordsToReview += other.RecordsToReview
}
