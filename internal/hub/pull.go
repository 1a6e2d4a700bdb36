package hub

import (
	"context"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

const (
	longestLease = 24 * time.Hour
	longestWait  = time.Minute
)

// DeliveryRequest asks for an integration's deliveries.
type DeliveryRequest struct {
	IntegrationKey string
	Count          int
	Lease          time.Duration
	Wait           time.Duration // how long to wait if none is ready
}

func (c DeliveryRequest) check() error {
	switch {
	case c.Lease < time.Second || c.Lease > longestLease:
		return fault.New(fault.Invalid, "leaseSeconds must be from 1 to %.0f.", longestLease.Seconds())
	case c.Wait < 0 || c.Wait > longestWait:
		return fault.New(fault.Invalid, "waitSeconds must be from 0 to %.0f.", longestWait.Seconds())
	default:
		return checkPageSize(c.Count)
	}
}

// Claim leases the deliveries that are ready. Unless they are settled, they are handed out again when the lease ends.
func (h *Hub) Claim(ctx context.Context, caller Caller, claim DeliveryRequest) ([]deliver.Handed, error) {
	subscriber, err := h.subscriberFor(ctx, caller, claim.IntegrationKey)
	if err == nil {
		err = claim.check()
	}
	if err != nil || claim.Count == 0 {
		return nil, err
	}
	giveUp := time.After(claim.Wait)
	for {
		e := &errand{subscriber: subscriber.ID, count: claim.Count, lease: claim.Lease, then: caller.refuseIfRevoked}
		if err := h.runErrand(ctx, e); err != nil {
			return nil, err
		}
		if len(e.handed) > 0 || claim.Wait == 0 {
			return e.handed, nil
		}
		if isReady, err := h.awaitReady(ctx, subscriber.ID, giveUp); !isReady {
			return nil, err
		}
	}
}

func (h *Hub) subscriberFor(ctx context.Context, caller Caller, key string) (*config.Integration, error) {
	if err := caller.require("take deliveries", Admin, Integration); err != nil {
		return nil, err
	}
	cfg, err := h.currentConfig(ctx)
	if err != nil {
		return nil, err
	}
	return caller.readsAs(cfg, key)
}

// awaitReady reports false if the wait ends before the subscriber has anything to claim.
func (h *Hub) awaitReady(ctx context.Context, subscriber config.IntegrationID, giveUp <-chan time.Time) (bool, error) {
	for {
		signal := h.deliveries.due.next(subscriber)
		rest, err := h.untilReady(ctx, subscriber)
		if err != nil || rest <= 0 {
			return err == nil, err
		}
		select {
		case <-signal:
		case <-time.After(rest):
		case <-giveUp:
			return false, nil
		case <-h.draining.Done():
			return false, nil
		case <-ctx.Done():
			return false, ctx.Err()
		}
	}
}

// Acknowledgement says that a subscriber has acted on a delivery, and which IDs its system gave.
type Acknowledgement struct {
	ID string
	decide.GivenIDs
}

// Acknowledge settles deliveries, and returns the problems of each. One that has any is not settled.
// An ID that names no delivery makes it an error, though the others may have counted: acknowledging twice is fine.
func (h *Hub) Acknowledge(ctx context.Context, caller Caller, acknowledgements []Acknowledgement) ([][]model.Problem, error) {
	if len(acknowledgements) > model.MaxBatch {
		return nil, fault.New(fault.TooLarge, "The batch has %d acknowledgements, and the limit is %d. Split it.", len(acknowledgements), model.MaxBatch)
	}
	if err := caller.require("settle deliveries", Admin, Integration); err != nil {
		return nil, err
	}
	e := &errand{answers: make([]deliver.Answer, len(acknowledgements))}
	for i, acknowledgement := range acknowledgements {
		id, err := h.deliveryID(caller, acknowledgement.ID)
		if err != nil {
			return nil, err
		}
		e.answers[i] = deliver.Answer{ID: id, GivenIDs: acknowledgement.GivenIDs}
	}
	if err := h.runErrand(ctx, e); err != nil {
		return nil, err
	}
	problems := make([][]model.Problem, len(e.results))
	for i, result := range e.results {
		if problems[i] = result.Problems; result.Err != nil {
			return nil, result.Err
		}
	}
	return problems, nil
}

// Decline says that a subscriber has not acted on a delivery, which then backs off.
func (h *Hub) Decline(ctx context.Context, caller Caller, deliveryID, reason string) (deliver.Handed, error) {
	if err := caller.require("settle deliveries", Admin, Integration); err != nil {
		return deliver.Handed{}, err
	}
	id, err := h.deliveryID(caller, deliveryID)
	if err != nil {
		return deliver.Handed{}, err
	}
	e := &errand{answers: []deliver.Answer{{ID: id, Failure: &deliver.Failure{Kind: deliver.Declined, Reason: reason}}}}
	if err := h.runErrand(ctx, e); err != nil {
		return deliver.Handed{}, err
	}
	return e.results[0].Handed, e.results[0].Err
}

func (h *Hub) deliveryID(caller Caller, text string) (deliver.ID, error) {
	id, ok := deliver.ParseID(text, h.hiveIDs)
	switch {
	case !ok:
		return id, deliver.UnknownDelivery(text)
	case caller.Role == Integration && caller.Integration != id.Subscriber:
		return id, fault.New(fault.Forbidden, "This key settles only its own integration's deliveries.")
	default:
		return id, nil
	}
}
