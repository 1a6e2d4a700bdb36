package model

// AuditID is an audit entry's number. Numbers rise with time.
type AuditID int64

// AuditEntry is one thing that an admin did. It never holds a record's values, so an erasure can leave it be.
type AuditEntry struct {
	ID      AuditID
	At      Instant
	Actor   string
	Action  AuditAction
	Summary string
	// Record and Other are the records concerned, or 0.
	Record, Other RecordID
	Job           JobID // the job that it started, or 0
}

// AuditAction is the kind of an audit entry.
type AuditAction string

// The actions that are logged.
const (
	AuditMerge     AuditAction = "MERGE"
	AuditSplit     AuditAction = "SPLIT"
	AuditKeepApart AuditAction = "KEEP_APART"
	AuditPin       AuditAction = "PIN"
	AuditUnpin     AuditAction = "UNPIN"
	AuditUndo      AuditAction = "UNDO"
	AuditErase     AuditAction = "ERASE"
	AuditPublish   AuditAction = "PUBLISH"
	AuditKey       AuditAction = "KEY"
	// AuditIntegration is a change to an integration outside the configuration, such as a pause.
	AuditIntegration AuditAction = "INTEGRATION"
)
