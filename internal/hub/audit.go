package hub

import (
	"cmp"
	"context"
	"strconv"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/xslices"
)

// audit logs what an admin did, in the transaction that does it.
func (w *work) audit(actor string, entry model.AuditEntry) error {
	entry.Actor, entry.At = actor, w.world.Clock
	return w.AddAuditEntry(entry)
}

// AuditEntry is an entry of the audit log, with the job that it started, if any.
type AuditEntry struct {
	model.AuditEntry
	Started *model.Job
}

// AuditLog returns a page of what admins did, newest first, and the number of entries on all pages.
// An action or a hiveId, if given, narrows it.
func (h *Hub) AuditLog(
	ctx context.Context, caller Caller, action model.AuditAction, hiveID string, request PageRequest,
) (page Page[AuditEntry], total int, err error) {
	query := store.AuditQuery{Action: action, Record: h.RecordID(hiveID)}
	below, err := numberCursor[model.AuditID](request.After)
	if err := cmp.Or(caller.require("read the audit log", Admin), err, checkPageSize(request.First)); err != nil {
		return page, 0, err
	}
	if hiveID != "" && query.Record == 0 {
		return page, 0, fault.New(fault.Invalid, "%s is not a hiveId.", fault.Quote(hiveID))
	}
	err = h.read(ctx, func(s *snapshot) error {
		entries, err := s.AuditEntries(query, below, request.First+1)
		if err != nil {
			return err
		}
		page.HasNext = len(entries) > request.First
		if page.Items, err = s.withJobs(entries[:min(len(entries), request.First)]); err != nil {
			return err
		}
		total, err = s.CountAuditEntries(query)
		return err
	})
	if len(page.Items) > 0 {
		page.EndCursor = strconv.FormatInt(int64(page.Items[len(page.Items)-1].ID), 10)
	}
	return page, total, err
}

func (s *snapshot) withJobs(entries []model.AuditEntry) ([]AuditEntry, error) {
	ids := xslices.Map(entries, func(entry model.AuditEntry) model.JobID { return entry.Job })
	jobs, err := s.Jobs(store.JobQuery{IDs: ids}, len(ids))
	byID := map[model.JobID]*model.Job{}
	for _, job := range jobs {
		byID[job.ID] = job
	}
	return xslices.Map(entries, func(entry model.AuditEntry) AuditEntry { return AuditEntry{entry, byID[entry.Job]} }), err
}
