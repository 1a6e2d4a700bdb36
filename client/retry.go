package client

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// retry runs attempt until it succeeds, fails for good, or the client's time for retries is up.
func (c *Client) retry(ctx context.Context, isWorthRepeating func(error) bool, attempt func() error) error {
	delays := backoff.NewExponentialBackOff()
	delays.InitialInterval, delays.MaxInterval = 100*time.Millisecond, 10*time.Second
	giveUp := time.Now().Add(c.retryFor)
	for {
		err := attempt()
		if err == nil || !isWorthRepeating(err) {
			return err
		}
		// The delay is added to Retry-After, so that callers who were turned away together come back apart.
		delay := delays.NextBackOff()
		if refusal, ok := errors.AsType[*Error](err); ok {
			delay += refusal.retryAfter
		}
		if time.Until(giveUp) < delay {
			return err
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// mayPass reports whether waiting might cure err.
func mayPass(err error) bool {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return wasNotActedOn(err) || refusal.Status >= http.StatusInternalServerError || refusal.Code == "UNAVAILABLE" || refusal.Code == "OVERLOADED"
	}
	_, isOnTheWay := errors.AsType[*connectionError](err)
	_, isUntrusted := errors.AsType[*tls.CertificateVerificationError](err)
	return isOnTheWay && !isUntrusted
}

// wasNotActedOn reports whether the hub was too busy for the call, or was never reached.
func wasNotActedOn(err error) bool {
	if refusal, ok := errors.AsType[*Error](err); ok {
		// Only the status tells: the code OVERLOADED also comes with a 200, where other mutations of the call were stored.
		return refusal.Status == http.StatusTooManyRequests
	}
	failure, ok := errors.AsType[*net.OpError](err)
	return ok && failure.Op == "dial"
}
