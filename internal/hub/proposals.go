package hub

import (
	"context"

	"github.com/skephub/skep/internal/propose"
)

// ProposeShapes suggests shapes that fit a sample payload, which is valid JSON.
func (h *Hub) ProposeShapes(caller Caller, rootName, sample string) (propose.Proposal, error) {
	if err := caller.require(changeConfig, Admin); err != nil {
		return propose.Proposal{}, err
	}
	return propose.Shapes(rootName, sample)
}

// AddProposal gives the draft what it lacks of a proposal for one sender's sample.
func (h *Hub) AddProposal(ctx context.Context, caller Caller, revision *int, proposal propose.Proposal, sender string) (*Edition, error) {
	return h.changeDraft(ctx, caller, revision, func(_ *work, d *draftState) error {
		latest, err := d.latestEdition()
		if err != nil {
			return err
		}
		document, err := proposal.AddTo(latest.Config, sender)
		if err != nil {
			return err
		}
		return d.put(document, d.baseVersion())
	})
}
