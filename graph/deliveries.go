package graph

import (
	"cmp"
	"context"
	"time"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// defaultLease is the schema's default for leaseSeconds, which an explicit null gets too.
const defaultLease = 60

func (r mutationResolver) ClaimDeliveries(ctx context.Context, integrationKey string, first, leaseSeconds, waitSeconds *int) ([]*wire.Delivery, error) {
	handed, err := r.hub.Claim(ctx, CallerOf(ctx), hub.DeliveryRequest{
		IntegrationKey: integrationKey, Count: givenOr(first, DefaultPage),
		Lease: time.Duration(givenOr(leaseSeconds, defaultLease)) * time.Second, Wait: time.Duration(given(waitSeconds)) * time.Second,
	})
	return xslices.Map(handed, r.delivery), err
}

func (r *resolver) delivery(handed deliver.Handed) *wire.Delivery {
	return &wire.Delivery{
		ID: handed.ID.Format(r.hub.HiveIDs()), Action: wire.Action(handed.Action.String()), HiveID: r.optionalHiveID(handed.Record),
		Version: optional(handed.Version), Payload: wire.JSON(cmp.Or(handed.Payload, "{}")),
	}
}

func (r mutationResolver) Acknowledge(ctx context.Context, id string, externalID []string, parts []*wire.PartIdentity) (*wire.Acknowledgement, error) {
	answers, err := r.AcknowledgeBatch(ctx, []*wire.AcknowledgementInput{{ID: id, ExternalID: externalID, Parts: parts}})
	if err != nil {
		return nil, err
	}
	return answers[0], nil
}

func (r mutationResolver) AcknowledgeBatch(ctx context.Context, inputs []*wire.AcknowledgementInput) ([]*wire.Acknowledgement, error) {
	problems, err := r.hub.Acknowledge(ctx, CallerOf(ctx), xslices.Map(inputs, acknowledgementOf))
	return xslices.Map(problems, func(problems []model.Problem) *wire.Acknowledgement {
		return &wire.Acknowledgement{Problems: xslices.Map(problems, r.problem)}
	}), err
}

func acknowledgementOf(input *wire.AcknowledgementInput) hub.Acknowledgement {
	parts := xslices.Map(input.Parts, func(part *wire.PartIdentity) decide.GivenPartIDs {
		return decide.GivenPartIDs{HiveID: part.HiveID, ExternalIDs: part.ExternalID}
	})
	return hub.Acknowledgement{ID: input.ID, GivenIDs: decide.GivenIDs{ExternalIDs: input.ExternalID, Parts: parts}}
}

func (r mutationResolver) Decline(ctx context.Context, id, reason string) (*wire.Delivery, error) {
	handed, err := r.hub.Decline(ctx, CallerOf(ctx), id, reason)
	if err != nil {
		return nil, err
	}
	return r.delivery(handed), nil
}
