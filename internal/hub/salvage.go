package hub

import (
	"context"
	"slices"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

func internalRejection() decide.Result {
	return rejection(model.Internal, "Skep failed on this message, and has logged why. An admin can replay it once that is mended.")
}

// salvage takes new messages whose transaction has failed. It tries them again in halves,
// until they fit in memory, or the one that is to blame stands alone and is rejected. It returns the outage that ended it, if any.
func (h *Hub) salvage(ctx context.Context, cases []*messageCase, cause error) (outage error) {
	if isOutage(cause) {
		fail(cases, cause)
		return cause
	}
	if len(cases) == 1 && cases[0].isSpoiled {
		fail(cases, cause)
		return nil
	}
	if len(cases) == 1 {
		h.logger.Error("a message could not be stored, and is rejected", "error", cause)
		cases[0].spoil(h.published.Load())
	}
	for half := range slices.Chunk(cases, (len(cases)+1)/2) {
		if outage != nil {
			fail(half, outage) // Stored now, they would come before the earlier ones, which are sent again.
			continue
		}
		for _, c := range half {
			*c.message, c.original = model.Message{Payload: c.message.Payload, Sender: c.message.Sender}, nil
		}
		if err := h.write(ctx, func(w *work) error { return w.receive(half) }); err != nil {
			outage = h.salvage(ctx, half, err)
		}
	}
	return outage
}
