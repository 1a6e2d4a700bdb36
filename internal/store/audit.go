package store

import (
	"github.com/skephub/skep/ent"
	"github.com/skephub/skep/ent/auditentry"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// AddAuditEntry stores an entry under a new ID.
func (tx *Tx) AddAuditEntry(entry model.AuditEntry) error {
	return tx.ent.AuditEntry.Create().SetID(tx.nextRowID()).SetAt(int64(entry.At)).SetActor(entry.Actor).SetAction(string(entry.Action)).
		SetSummary(entry.Summary).SetRecordID(int64(entry.Record)).SetOtherRecordID(int64(entry.Other)).SetJobID(int64(entry.Job)).Exec(tx.ctx)
}

// AuditQuery selects entries of the audit log. A zero field sets no condition.
type AuditQuery struct {
	Action model.AuditAction
	Record model.RecordID
}

func (r *Reader) selectAuditEntries(q AuditQuery) *ent.AuditEntryQuery {
	query := r.ent.AuditEntry.Query()
	if q.Action != "" {
		query.Where(auditentry.Action(string(q.Action)))
	}
	if q.Record != 0 {
		query.Where(auditentry.Or(auditentry.RecordID(int64(q.Record)), auditentry.OtherRecordID(int64(q.Record))))
	}
	return query
}

// CountAuditEntries returns how many entries fit a query.
func (r *Reader) CountAuditEntries(q AuditQuery) (int, error) {
	return r.selectAuditEntries(q).Count(r.ctx)
}

// AuditEntries returns the newest entries that fit a query, below one unless that is 0.
func (r *Reader) AuditEntries(q AuditQuery, below model.AuditID, limit int) ([]model.AuditEntry, error) {
	query := r.selectAuditEntries(q).Order(ent.Desc(auditentry.FieldID)).Limit(limit)
	if below != 0 {
		query.Where(auditentry.IDLT(int64(below)))
	}
	rows, err := query.All(r.ctx)
	return xslices.Map(rows, func(row *ent.AuditEntry) model.AuditEntry {
		return model.AuditEntry{
			ID: model.AuditID(row.ID), At: model.Instant(row.At), Actor: row.Actor, Action: model.AuditAction(row.Action), Summary: row.Summary,
			Record: model.RecordID(row.RecordID), Other: model.RecordID(row.OtherRecordID), Job: model.JobID(row.JobID),
		}
	}), err
}
