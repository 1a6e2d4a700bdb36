// Package webhook posts deliveries over HTTP, signed in the Standard Webhooks way.
package webhook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/skephub/skep/internal/deliver"
)

const (
	connectTimeout = 10 * time.Second
	// longestAnswer has room for the IDs of as many parts as a record can have.
	longestAnswer = 8 << 20
)

// Courier is the one HTTP client of all webhooks. It is safe for concurrent use.
type Courier struct{ client *http.Client }

// NewCourier returns a courier that calls public addresses, and those in the allowed ranges.
func NewCourier(allowed []netip.Prefix) *Courier {
	dialer := &net.Dialer{Timeout: connectTimeout, Control: newGuard(allowed).control}
	return &Courier{&http.Client{
		// It has no proxy, which would dial past the guard.
		Transport: &http.Transport{
			DialContext: dialer.DialContext, TLSHandshakeTimeout: connectTimeout, ForceAttemptHTTP2: true,
			MaxIdleConnsPerHost: 64, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 64 << 10,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// Post sends one delivery, and reads the answer.
func (c *Courier) Post(ctx context.Context, post deliver.Post) deliver.Reply {
	var isConnected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { isConnected.Store(true) }})
	request, err := signedRequest(ctx, post)
	if err != nil {
		return unanswered(err, false)
	}
	response, err := c.client.Do(request)
	if err != nil {
		return unanswered(err, isConnected.Load())
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, longestAnswer+1))
	if err == nil && len(body) > longestAnswer {
		err = fmt.Errorf("the answer is longer than the limit of %d MiB", longestAnswer>>20)
	}
	if err != nil {
		return unanswered(err, true)
	}
	return readAnswer(response, body)
}

func signedRequest(ctx context.Context, post deliver.Post) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, post.URL, bytes.NewReader(post.Body))
	if err != nil {
		return nil, err
	}
	now, signatures := time.Now(), make([]string, len(post.Secrets))
	for i, secret := range post.Secrets {
		signer, err := standardwebhooks.NewWebhook(secret)
		if err != nil {
			return nil, err
		}
		if signatures[i], err = signer.Sign(post.ID, now, post.Body); err != nil {
			return nil, err
		}
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Skep")
	request.Header.Set(standardwebhooks.HeaderWebhookID, post.ID)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	return request, nil
}

func unanswered(cause error, wasConnected bool) deliver.Reply {
	if withURL, ok := errors.AsType[*url.Error](cause); ok {
		cause = withURL.Err // Its query may hold a token.
	}
	failure := &deliver.Failure{Kind: deliver.Unanswered, Reason: fmt.Sprintf("No answer: %s.", cause)}
	switch {
	case !wasConnected:
		failure.Kind, failure.Reason = deliver.Unreached, fmt.Sprintf("No connection: %s.", cause)
	case errors.Is(cause, context.DeadlineExceeded):
		failure.Reason = "No answer in time."
	}
	return deliver.Reply{Failure: failure}
}
