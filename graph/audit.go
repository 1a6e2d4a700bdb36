package graph

import (
	"context"
	"slices"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func (r queryResolver) AuditLog(ctx context.Context, action *wire.AuditAction, hiveID *string, first *int, after *string) (*wire.AuditConnection, error) {
	page, total, err := r.hub.AuditLog(ctx, CallerOf(ctx), model.AuditAction(given(action)), given(hiveID), pageRequest(first, after))
	return &wire.AuditConnection{TotalCount: total, Nodes: xslices.Map(page.Items, r.auditEntry), PageInfo: pageInfo(page)}, err
}

func (r *resolver) auditEntry(entry hub.AuditEntry) *wire.AuditEntry {
	records := slices.DeleteFunc([]model.RecordID{entry.Record, entry.Other}, func(id model.RecordID) bool { return id == 0 })
	return &wire.AuditEntry{
		ID: formatID(entry.ID), At: entry.At.Time(), Actor: entry.Actor, Action: wire.AuditAction(entry.Action),
		Summary: entry.Summary, HiveIds: xslices.Map(records, r.hub.HiveIDs().Format), Job: r.job(entry.Started),
	}
}
