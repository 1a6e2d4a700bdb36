package hub

import (
	"errors"
	"log/slog"
	"runtime/debug"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// court decides messages one after another in one World. Sending, a dry run, a retry, a replay and a preview all go through it.
type court struct {
	reader *store.Reader
	world  *decide.World
	logger *slog.Logger
	pauses *model.Pauses
	areNew bool // its messages have only just been received
}

// decideNew gives messages their places in the order of receipt, and decides them.
func (c court) decideNew(cases []*messageCase, lastID *model.MessageID) error {
	for _, next := range cases {
		*lastID++
		next.message.ID, next.message.ReceivedAt = *lastID, c.world.Tick()
	}
	c.areNew = true
	return c.decideAll(cases)
}

func (c court) decideAll(cases []*messageCase) error {
	parsed := make([]*decide.Parsed, len(cases))
	for i, next := range cases {
		parsed[i] = c.parse(next)
	}
	holders, err := c.holdersOfIDs(cases)
	if err != nil {
		return err
	}
	hasBacklog, err := c.surveyHeld(cases)
	if err != nil {
		return err
	}
	if c.world.Preload(parsed...); c.world.Err() != nil {
		return c.world.Err()
	}
	for _, next := range cases {
		key := resendKey{next.message.Sender, next.message.Meta.MessageID}
		c.decideOne(next, c.holderAmong(holders, key), hasBacklog[key.sender])
		if next.original == nil && next.message.HoldsItsID() {
			holders[key] = next.message
		}
	}
	return c.world.Err()
}

// decideOne takes the message that has this one's messageId, or nil.
func (c court) decideOne(next *messageCase, holder *model.Message, hasBacklog bool) {
	switch message := next.message; {
	case c.refuseErased(next, holder):
	case holder == nil || holder.ID == message.ID:
		result := c.decide(next, hasBacklog)
		next.isQueued = result.IsQueued
		c.record(message, result)
	case isSameContent(holder, message):
		next.original = holder
	default:
		c.record(message, rejection(model.MessageIDReused,
			"The messageId "+fault.Quote(message.Meta.MessageID)+" was used for other content. Give each message an ID of its own."))
	}
}

// parse makes sure that a message is read under the configuration that judges it.
func (c court) parse(next *messageCase) *decide.Parsed {
	if next.parsed == nil || next.parsed.Config != c.world.Config {
		next.read(c.world.Config, c.logger, decide.ParseLogged)
	}
	if sender := next.parsed.Sender; sender != nil {
		next.message.Sender = sender.ID
	}
	if shape := next.parsed.Shape; shape != nil {
		next.message.Shape = shape.ID
	}
	return next.parsed
}

// decide turns a panic into the rejection of that one message. If that has voided the World, salvage does so.
func (c court) decide(next *messageCase, hasBacklog bool) (result decide.Result) {
	defer func() {
		if cause := recover(); cause != nil && (c.world.Err() == nil || errors.Is(c.world.Err(), decide.ErrCutShort)) {
			c.logger.Error("panic while deciding a message", "message", next.message.ID, "cause", cause, "stack", string(debug.Stack()))
			result = internalRejection()
		}
	}()
	if next.isSpoiled {
		return internalRejection()
	}
	if paused, isPaused := c.pausedResult(next, hasBacklog); isPaused {
		return paused
	}
	receipt := decide.Receipt{Message: next.message.ID, At: next.message.ReceivedAt, IsNew: c.areNew}
	if next.keepsApart {
		result, next.disputes = c.world.DecideApart(next.parsed, receipt)
		return result
	}
	return c.world.Decide(next.parsed, receipt)
}

func rejection(code model.ProblemCode, sentence string) decide.Result {
	return decide.Result{Status: model.Rejected, Problems: []model.Problem{{Code: code, Message: sentence}}}
}

// record puts a result into a message's entry, and sets the next retry of one that waits.
func (c court) record(message *model.Message, result decide.Result) {
	if message.IsHeld() {
		message.NextRetryAt = 0 // That was the end of the hold, and no retry.
	}
	message.Status, message.Record, message.ConfigVersion = result.Status, result.Record, c.world.Config.Version
	message.Objects, message.Problems, message.Gaps, message.Remarks = result.Objects, result.Problems, result.Gaps, result.Remarks
	if result.Status != model.Waiting {
		message.NextRetryAt = 0
		return
	}
	switch retry := c.world.Config.IntegrationByID(message.Sender).Retry; {
	case result.HeldUntil != 0:
		message.NextRetryAt, *c.pauses = result.HeldUntil, c.pauses.WithMayHold(message.Sender, true)
	case message.NextRetryAt > c.world.Clock: // It was woken early, which does not move its timer.
	case message.Retries >= retry.Limit:
		message.Status, message.NextRetryAt = model.Failed, 0
	default:
		message.NextRetryAt = c.world.Clock.Add(retry.Delay(message.Retries))
	}
}

func (w *work) court() court {
	return court{reader: w.Reader, world: w.world, logger: w.hub.logger, pauses: &w.State.Pauses}
}

func (s *snapshot) trialCourt() court {
	return court{reader: s.Reader, world: s.trialWorld(), logger: s.hub.logger, pauses: new(s.state.Pauses)}
}
