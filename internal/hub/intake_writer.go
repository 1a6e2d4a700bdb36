package hub

import "context"

// writeIntake is the writer's loop.
func (h *Hub) writeIntake(ctx context.Context) {
	for h.intake.await() {
		var group []*request
		err := h.write(ctx, func(w *work) error {
			group = h.intake.take() // only now, so that all who came while the lock was taken are in it
			return w.receive(casesOf(group))
		})
		if group == nil {
			group = h.intake.take()
			fail(casesOf(group), err)
		} else if err != nil {
			_ = h.salvage(ctx, casesOf(group), err) // Each case has its failure.
		}
		for _, r := range group {
			close(r.done)
		}
	}
}

func casesOf(group []*request) (cases []*messageCase) {
	for _, r := range group {
		cases = append(cases, r.cases...)
	}
	return cases
}
