package hub

import (
	"context"
	"fmt"
	"slices"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// KeepApart answers a message's conflicts with "these are two things": the key values that
// would join them are marked as shared, and the message is replayed.
func (h *Hub) KeepApart(ctx context.Context, caller Caller, id model.MessageID, isDryRun bool) (*model.Message, error) {
	if err := caller.require("keep records apart", Admin); err != nil {
		return nil, err
	}
	if isDryRun {
		return readResult(ctx, h, func(s *snapshot) (*model.Message, error) {
			c, err := caseToKeepApart(s.Reader, id)
			if err != nil {
				return nil, err
			}
			if err := s.trialCourt().decideAll([]*messageCase{c}); err != nil {
				return nil, err
			}
			return repliesTo([]*messageCase{c})[0], checkKeptApart(c)
		})
	}
	var replayed []*model.Message
	err := h.write(ctx, func(w *work) error {
		c, err := caseToKeepApart(w.Reader, id)
		if err != nil {
			return err
		}
		if replayed, err = w.decideCasesAgain([]*messageCase{c}); err != nil {
			return err
		}
		if err := checkKeptApart(c); err != nil {
			return err
		}
		return w.noteKeptApart(caller, c)
	})
	if err != nil {
		return nil, err
	}
	return replayed[0], nil
}

func caseToKeepApart(r *store.Reader, id model.MessageID) (*messageCase, error) {
	message, err := loggedMessage(r, id)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(message.Problems, isConflict) {
		return nil, fault.New(fault.Conflict, "Message %d is %s, and has no IDENTITY_CONFLICT or AMBIGUOUS_MATCH to answer.", id, message.Status)
	}
	message.Retries = 0
	return &messageCase{message: message, keepsApart: true}, nil
}

func isConflict(problem model.Problem) bool {
	return problem.Code == model.IdentityConflict || problem.Code == model.AmbiguousMatch
}

// checkKeptApart refuses if a conflict remains. The key values then stay as they were.
func checkKeptApart(c *messageCase) error {
	if slices.ContainsFunc(c.message.Problems, func(problem model.Problem) bool { return problem.Code == model.Paused }) {
		return fault.New(fault.Conflict, "The sender is paused, so its message cannot be replayed. Resume it first.")
	}
	at := slices.IndexFunc(c.message.Problems, isConflict)
	if at < 0 || c.original != nil {
		return nil
	}
	return fault.New(fault.Conflict, "Keeping apart helps only where a key value joins what IDs hold apart. This would remain: %s", c.message.Problems[at].Message)
}

// noteKeptApart logs each pair of records that the message's conflicts had joined.
func (w *work) noteKeptApart(caller Caller, c *messageCase) error {
	recordAt := map[string]model.RecordID{}
	for _, object := range c.message.Objects {
		recordAt[object.Path] = object.Record
	}
	isNoted := map[[2]model.RecordID]bool{}
	for _, dispute := range c.disputes {
		pair := [2]model.RecordID{dispute.Holder, recordAt[dispute.Path]}
		if isNoted[pair] {
			continue
		}
		isNoted[pair] = true
		if pair[0] != 0 && pair[1] != 0 {
			if err := w.NeverSuggest(pair[0], pair[1]); err != nil {
				return err
			}
		}
		err := w.audit(caller.Name, model.AuditEntry{
			Action: model.AuditKeepApart, Record: pair[0], Other: pair[1],
			Summary: fmt.Sprintf("Kept two records apart in message %d, and marked the key value that they have as shared.", c.message.ID),
		})
		if err != nil {
			return err
		}
	}
	return nil
}
