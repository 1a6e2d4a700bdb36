package hub

import (
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// surveyHeld readies the World for the senders whose messages await acknowledgements, and returns those that have paused ones.
// It notes the senders that have neither, whose next messages need no survey.
func (c court) surveyHeld(cases []*messageCase) (hasBacklog map[config.IntegrationID]bool, err error) {
	hasBacklog = map[config.IntegrationID]bool{}
	for _, next := range cases {
		sender := next.message.Sender
		if _, isKnown := hasBacklog[sender]; isKnown || !c.pauses.MayHold(sender) {
			continue
		}
		if hasBacklog[sender], err = c.reader.IsWaitedFor(resumption(sender)); err != nil {
			return nil, err
		}
		isAwaiting, err := c.reader.IsWaitedFor(decide.AwaitingMark(sender))
		if err != nil {
			return nil, err
		}
		if isAwaiting {
			c.world.ExpectMarks(sender)
		}
		*c.pauses = c.pauses.WithMayHold(sender, isAwaiting || hasBacklog[sender])
	}
	return hasBacklog, nil
}

// pausedRest is the timer of a paused sender's message. It only makes sure: resuming wakes the message.
const pausedRest = 24 * time.Hour

// pausedResult holds the messages of a paused sender. After that it holds its new ones, until the backlog is in.
// It also holds a message that cannot be read, since a new configuration may make it readable.
// It holds none that nothing could mend, and none of a sender that was dropped and so cannot be resumed.
func (c court) pausedResult(next *messageCase, hasBacklog bool) (result decide.Result, isPaused bool) {
	message := next.message
	var sentence string
	switch {
	case next.parsed.Sender == nil || !message.Meta.IsIDStorable():
		return result, false
	case c.pauses.Has(message.Sender, model.Inbound):
		result.HeldUntil = c.world.Clock.Add(pausedRest)
		sentence = "An admin has paused this integration's messages. It goes in when they are resumed."
	case c.areNew && hasBacklog:
		result.HeldUntil, result.IsQueued = message.ReceivedAt, true // Due messages go in that order, after the woken ones.
		sentence = "This integration's messages were paused, and those that waited are still going in. It goes in after them."
	default:
		return result, false
	}
	result.Status, result.Problems = model.Waiting, []model.Problem{{Code: model.Paused, Message: sentence}}
	result.Gaps = []model.Gap{{Token: resumption(message.Sender), Shape: message.Shape, Identifier: "the end of the pause"}}
	return result, true
}
