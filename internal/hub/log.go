package hub

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// bytesInLogPage ends a page of large messages early.
const bytesInLogPage = 32 << 20

// MessageFilter selects messages of the log. A zero field sets no condition.
type MessageFilter struct {
	IntegrationKey string
	Status         model.Status
	Shape          string
	MessageID      string
	Since, Until   time.Time
	Problem        model.ProblemCode
	Node           string
	WaitingGroup   string // a model.Lack, as text
}

func (s *snapshot) logQuery(caller Caller, filter MessageFilter) (query store.LogQuery, err error) {
	query = store.LogQuery{MessageID: filter.MessageID, Problem: filter.Problem, Node: filter.Node}
	if sender, err := caller.narrowsTo(s.config, filter.IntegrationKey); err != nil {
		return query, err
	} else if sender != nil {
		query.Sender = sender.ID
	}
	if strings.ContainsRune(filter.MessageID+filter.Node, 0) {
		return query, fault.New(fault.Invalid, "A filter cannot hold the character U+0000.")
	}
	if filter.Status != 0 {
		query.Statuses = []model.Status{filter.Status}
	}
	if filter.Shape != "" {
		shape, err := shapeNamed(s.config, filter.Shape)
		if err != nil {
			return query, err
		}
		query.Shape = shape.ID
	}
	var isGroup bool
	if query.Lack, isGroup = model.ParseLack(filter.WaitingGroup); filter.WaitingGroup != "" && !isGroup {
		return query, fault.New(fault.Invalid, "%s is not the ID of a waiting group.", fault.Quote(filter.WaitingGroup))
	}
	if query.From, err = s.firstMessageSince(filter.Since); err != nil {
		return query, err
	}
	query.Below, err = s.firstMessageSince(filter.Until)
	return query, err
}

// firstMessageSince gives 0 for no time.
func (s *snapshot) firstMessageSince(at time.Time) (model.MessageID, error) {
	if at.IsZero() {
		return 0, nil
	}
	return s.FirstMessageSince(model.InstantOf(at), s.state.LastMessageID)
}

// Message returns a message of the log, or nil if there is none that the caller may read.
func (h *Hub) Message(ctx context.Context, caller Caller, id model.MessageID) (*model.Message, error) {
	return readResult(ctx, h, func(s *snapshot) (*model.Message, error) {
		sender, err := caller.narrowsTo(s.config, "")
		if err != nil {
			return nil, err
		}
		messages, err := s.Messages([]model.MessageID{id})
		if len(messages) == 0 || sender != nil && messages[0].Sender != sender.ID {
			return nil, err
		}
		return caller.redact(s.config, messages)[0], nil
	})
}

// Messages returns a page of the log, newest first.
func (h *Hub) Messages(ctx context.Context, caller Caller, filter MessageFilter, request PageRequest, withPayloads bool) (Page[*model.Message], error) {
	return readResult(ctx, h, func(s *snapshot) (page Page[*model.Message], err error) {
		query, err := s.logQuery(caller, filter)
		after, cursorErr := numberCursor[model.MessageID](request.After)
		if err := cmp.Or(err, cursorErr, checkPageSize(request.First)); err != nil {
			return page, err
		}
		if after != 0 {
			query.Below = min(after, cmp.Or(query.Below, after))
		}
		extent := store.LogPage{Count: request.First, Bytes: bytesInLogPage, HasPayloads: withPayloads && caller.Role != Analyst}
		if page.Items, err = s.Log(query, extent); err != nil {
			return page, err
		}
		if len(page.Items) > 0 {
			query.Below = page.Items[len(page.Items)-1].ID
			page.EndCursor = strconv.FormatInt(int64(query.Below), 10)
		}
		next, err := s.Log(query, store.LogPage{Count: 1})
		page.Items, page.HasNext = caller.redact(s.config, page.Items), len(next) > 0
		return page, err
	})
}

// CountMessages returns how many messages fit a filter.
func (h *Hub) CountMessages(ctx context.Context, caller Caller, filter MessageFilter) (int, error) {
	return readResult(ctx, h, func(s *snapshot) (int, error) {
		query, err := s.logQuery(caller, filter)
		if err != nil {
			return 0, err
		}
		return s.CountLog(query)
	})
}

// WaitingGroups returns the largest groups of waiting messages that lack one thing.
func (h *Hub) WaitingGroups(ctx context.Context, caller Caller, integrationKey string, count int) ([]model.WaitingGroup, error) {
	if err := cmp.Or(caller.require("survey the message log", Admin, Analyst), checkPageSize(count)); err != nil {
		return nil, err
	}
	return readResult(ctx, h, func(s *snapshot) ([]model.WaitingGroup, error) {
		sender, err := integrationID(s.config, integrationKey)
		if err != nil {
			return nil, err
		}
		groups, err := s.WaitingGroups(sender, count)
		for i := 0; i < len(groups) && caller.Role == Analyst; i++ {
			groups[i].Identifier = ""
		}
		return groups, err
	})
}
