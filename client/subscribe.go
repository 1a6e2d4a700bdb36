package client

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"time"
)

// Handler acts on a delivery. It may get one again after a crash, and must then give the same Receipt
// and make no second record. An error declines the delivery, which is handed out again after a back-off.
// A timeout leaves open whether the handler has acted, so it only lets the lease run out.
type Handler func(context.Context, Delivery) (Receipt, error)

const (
	claimDeliveries = `mutation($key: String!, $first: Int, $lease: Int) {
  claimDeliveries(integrationKey: $key, first: $first, leaseSeconds: $lease, waitSeconds: 25) { id action hiveId version payload }
}`
	acknowledgeBatch = `mutation($all: [AcknowledgementInput!]!) { acknowledgeBatch(acknowledgements: $all) { problems { message } } }`
	decline          = `mutation($id: ID!, $reason: String!) { decline(id: $id, reason: $reason) { id } }`
)

const (
	lease = time.Minute
	// A claim takes as many deliveries as the handler has shown that it gets through in claimSpan.
	claimSpan   = lease / 6
	mostInClaim = 1000
	// settleGrace is how long the last acknowledgements may take once the caller has stopped.
	settleGrace = 10 * time.Second
)

// Subscribe hands an integration's deliveries to handle, one after another, until ctx ends or the hub refuses the caller
// or stays away past the client's time for retries. Several may run at once, also in other processes.
func (c *Client) Subscribe(ctx context.Context, integrationKey string, handle Handler) error {
	// What was handled must be acknowledged even as the caller stops.
	settling, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(settleGrace, abandon) })()

	for count := 1; ; {
		var answer struct{ ClaimDeliveries []Delivery }
		if err := c.Query(ctx, claimDeliveries, Variables{"key": integrationKey, "first": count, "lease": lease.Seconds()}, &answer); err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		start := time.Now()
		handled, err := c.handleAll(ctx, settling, answer.ClaimDeliveries, handle)
		if err != nil {
			return err
		}
		if handled > 0 {
			pace := time.Since(start)/time.Duration(handled) + 1
			count = max(1, min(int(claimSpan/pace), 4*count, mostInClaim))
		}
	}
}

type acknowledgement struct {
	ID string `json:"id"`
	Receipt
}

// handleAll acknowledges each delivery as soon as it is handled, without holding up the next.
// It leaves those whose lease has ended, since another process may have them by then.
func (c *Client) handleAll(ctx, settling context.Context, deliveries []Delivery, handle Handler) (handled int, err error) {
	leaseEnd := time.Now().Add(lease)
	done, acknowledged := make(chan acknowledgement, len(deliveries)), make(chan error, 1)
	go func() { acknowledged <- c.acknowledgeAll(settling, done) }()
	defer func() {
		close(done)
		err = errors.Join(err, <-acknowledged)
	}()
	for _, delivery := range deliveries {
		if ctx.Err() != nil || time.Now().After(leaseEnd) {
			break
		}
		receipt, failure := handle(ctx, delivery)
		if handled++; failure == nil {
			done <- acknowledgement{delivery.ID, receipt}
		} else if ctx.Err() != nil || isTimeout(failure) { // It cannot say that it did nothing.
			slog.WarnContext(ctx, "a delivery was not settled, and comes again when its lease ends", "delivery", delivery.ID, "error", failure)
		} else {
			err := c.Query(settling, decline, Variables{"id": delivery.ID, "reason": failure.Error()}, nil)
			if refusal, ok := errors.AsType[*Error](err); err != nil && (!ok || refusal.Code != "CONFLICT") {
				return handled, err
			}
		}
	}
	return handled, nil
}

func isTimeout(err error) bool {
	failure, ok := errors.AsType[net.Error](err)
	return ok && failure.Timeout()
}

// acknowledgeAll sends in one call all that were done while the last call ran.
func (c *Client) acknowledgeAll(ctx context.Context, done <-chan acknowledgement) error {
	for first := range done {
		batch := []acknowledgement{first}
		for len(done) > 0 {
			batch = append(batch, <-done)
		}
		var answer struct {
			AcknowledgeBatch []struct{ Problems []Problem }
		}
		if err := c.Query(ctx, acknowledgeBatch, Variables{"all": batch}, &answer); err != nil {
			return err
		}
		for i, result := range answer.AcknowledgeBatch {
			for _, problem := range result.Problems {
				slog.WarnContext(ctx, "Skep did not take an acknowledgement, and shows that to its admins", "delivery", batch[i].ID, "problem", problem.Message)
			}
		}
	}
	return nil
}
