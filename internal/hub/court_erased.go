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
