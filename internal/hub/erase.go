package hub

import (
	"context"
	"fmt"
	"slices"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

const mostReferrersShown = 100

// Erasure is what erasing a record would reach.
type Erasure struct {
	Messages      int // that hold something of it
	ReferrerCount int
	Referrers     []*Record // the first of the records that refer to it. They keep their own values.
}

// PreviewErasure is the dry run of Erase.
func (h *Hub) PreviewErasure(ctx context.Context, caller Caller, id model.RecordID) (Erasure, error) {
	if err := caller.require("erase records", Admin); err != nil {
		return Erasure{}, err
	}
	return readResult(ctx, h, func(s *snapshot) (preview Erasure, err error) {
		world := s.trialWorld()
		plan, err := world.PlanErasure(id)
		if err == nil {
			err = eachCleared(s.Reader, plan, func(messages []*model.Message) error {
				preview.Messages += len(messages)
				return nil
			})
		}
		if err := firstError(world, err); err != nil {
			return preview, err
		}
		preview.ReferrerCount = len(plan.Referrers)
		_, err = halveToFit(min(len(plan.Referrers), mostReferrersShown), func(count int) (_ int, err error) {
			preview.Referrers, err = s.showInOrder(caller, plan.Referrers[:count])
			return count, err
		})
		return preview, err
	})
}

// Erase removes a record's values from every table. A job then clears the database's files of them.
func (h *Hub) Erase(ctx context.Context, caller Caller, id model.RecordID) error {
	if err := caller.require("erase records", Admin); err != nil {
		return err
	}
	return h.write(ctx, func(w *work) error {
		plan, err := w.world.PlanErasure(id)
		if err != nil {
			return err
		}
		entry := model.AuditEntry{Action: model.AuditErase, Record: plan.Record.ID}
		name := describe(w.world, plan.Record)
		cleared, err := w.erase(plan, caller.Name)
		if err != nil {
			return err
		}
		if entry.Job, err = w.thenScrub(caller.Name); err != nil {
			return err
		}
		entry.Summary = fmt.Sprintf("Erased %s. Messages cleared of it: %d. Records that refer to it: %d.", name, cleared, len(plan.Referrers))
		return w.audit(caller.Name, entry)
	})
}

// erase returns how many messages held something of the record.
func (w *work) erase(plan *decide.Erasure, actor string) (int, error) {
	var cleared []model.MessageID
	var waiting []*model.Message
	err := eachCleared(w.Reader, plan, func(messages []*model.Message) error {
		for _, message := range messages {
			if cleared = append(cleared, message.ID); message.Status == model.Waiting {
				waiting = append(waiting, message)
			}
		}
		return w.ReplaceMessages(messages)
	})
	if err != nil {
		return 0, err
	}
	plan.Erase(actor)
	for _, forget := range []func() error{
		func() error { return w.DeleteJournals(plan.Records) },
		func() error { return w.ReplaceRevisions(plan.Revisions) },
		func() error { return w.DeleteWords(plan.Records) },
		func() error { return w.index(plan.Relatives) }, // The index may not have followed the split yet.
	} {
		if err := forget(); err != nil {
			return 0, err
		}
	}
	// Those with no payload are rejected, and their senders told. What the others still wait for is found anew.
	if _, err := w.decideAgain(waiting); err != nil {
		return 0, err
	}
	return len(cleared), w.eraseFromFeeds(slices.Concat(plan.Records, plan.Relatives), cleared)
}

// eachCleared visits the messages that hold something of a record, a page at a time, as they are without it.
// The accepted ones are known from its journal. The others have left no trace there, so all of them are read.
func eachCleared(r *store.Reader, plan *decide.Erasure, visit func([]*model.Message) error) error {
	clearAll := func(messages []*model.Message) error {
		return visit(slices.DeleteFunc(messages, func(message *model.Message) bool { return !plan.Clear(message) }))
	}
	for ids := range slices.Chunk(plan.Messages(), messagesInErasurePage) {
		messages, err := r.Messages(ids)
		if err == nil {
			err = clearAll(messages)
		}
		if err != nil {
			return err
		}
	}
	query := store.LogQuery{Statuses: []model.Status{model.Waiting, model.Rejected, model.Failed, model.Discarded}}
	for {
		messages, err := r.NextInLog(&query, model.MaxPage, bytesInLogPage)
		if len(messages) == 0 {
			return err
		}
		if err := clearAll(messages); err != nil {
			return err
		}
	}
}

// messagesInErasurePage is small, because each may be as large as a request.
const messagesInErasurePage = 16
