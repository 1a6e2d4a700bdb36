package hub

import (
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// refuseErased rejects a message that speaks of an erased record, or repeats one that did, and drops its payload.
// From another it takes the erased IDs. holder is the message that has its messageId, or nil.
func (c court) refuseErased(next *messageCase, holder *model.Message) bool {
	message := next.message
	if holder != nil {
		message.Meta.MessageID = holder.Meta.MessageID // It may be sealed.
	}
	var problems []model.Problem
	next.parsed, problems = c.world.Screen(message, next.parsed)
	if len(problems) == 0 && (message.IsErased || holder != nil && holder.IsErased) {
		problems = []model.Problem{decide.PayloadErased}
	}
	if len(problems) > 0 {
		message.Data, message.IsErased = "", true
		c.record(message, decide.Result{Status: model.Rejected, Problems: problems})
	}
	return len(problems) > 0
}

// logEntry discards at once an ERASED message that leaves nobody anything to do, so that it brings no notice and no alarm:
// a row, which its import reports and the next file has again, or a subscriber's echo of the erasure's DELETE.
func (c *messageCase) logEntry() *model.Message {
	if !c.message.IsErased || !c.isRow && !c.parsed.IsRefusedDeletion(c.message.Problems) {
		return c.message
	}
	entry := *c.message // The answer stays REJECTED.
	discard(&entry)
	return &entry
}
