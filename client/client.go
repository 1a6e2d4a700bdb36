// Package client talks to a Skep hub. Numbers stay exact in both directions, and a call that
// fails on the way is repeated whenever repeating it is safe.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// Client is a connection to one hub under one credential. It is safe for concurrent use.
type Client struct {
	url, token string
	http       *http.Client
	retryFor   time.Duration
}

// Option changes one of a Client's defaults.
type Option func(*Client)

// WithHTTPClient sends requests through httpClient, for a proxy or certificates of your own.
func WithHTTPClient(httpClient *http.Client) Option {
	return func(c *Client) { c.http = httpClient }
}

// WithRetryFor sets how long a call is tried again. The default is five minutes, which outlasts
// a restart of the hub. Zero tries once.
func WithRetryFor(limit time.Duration) Option {
	return func(c *Client) { c.retryFor = limit }
}

// New returns a client for the hub at url, such as "http://127.0.0.1:8080".
func New(url, token string, options ...Option) *Client {
	c := &Client{url: strings.TrimRight(url, "/"), token: token, http: http.DefaultClient, retryFor: 5 * time.Minute}
	for _, option := range options {
		option(c)
	}
	return c
}

// Variables are the variables of a GraphQL call.
type Variables map[string]any

// Query runs a GraphQL operation that does no harm if it runs twice, and decodes the answer's
// data into result, which may be nil. A number that lands in an interface is a json.Number.
func (c *Client) Query(ctx context.Context, query string, variables Variables, result any) error {
	return c.call(ctx, query, variables, result, mayPass)
}

// Mutate is Query for an operation that must not run twice. It is repeated only when the hub
// cannot have acted on it.
func (c *Client) Mutate(ctx context.Context, mutation string, variables Variables, result any) error {
	return c.call(ctx, mutation, variables, result, wasNotActedOn)
}

func (c *Client) call(ctx context.Context, query string, variables Variables, result any, isWorthRepeating func(error) bool) error {
	body, err := marshal(map[string]any{"query": query, "variables": variables})
	if err != nil {
		return err
	}
	var data json.RawMessage
	err = c.retry(ctx, isWorthRepeating, func() (err error) {
		data, err = c.post(ctx, body)
		return err
	})
	if err != nil || result == nil {
		return err
	}
	return unmarshal(data, result)
}

func (c *Client) post(ctx context.Context, body []byte) (json.RawMessage, error) {
	stream, err := c.Stream(ctx, http.MethodPost, "/graphql", "application/json", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	text, err := io.ReadAll(stream)
	if err != nil {
		return nil, &connectionError{err}
	}
	var answer graphQLAnswer
	if err := json.Unmarshal(text, &answer); err != nil {
		return nil, fmt.Errorf("%s does not answer like a Skep hub: %w", c.url, err)
	}
	if len(answer.Errors) > 0 {
		return nil, answer.refusal(http.StatusOK)
	}
	return answer.Data, nil
}

// Stream sends one request to a path outside GraphQL, such as "/export/Product", and returns the
// body of the answer, which the caller closes. It does not try again.
func (c *Client) Stream(ctx context.Context, method, path, contentType string, body io.Reader) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.url+path, body)
	if err != nil {
		return nil, err
	}
	if scheme := request.URL.Scheme; scheme != "http" && scheme != "https" || request.URL.Host == "" { // Waiting would not cure it.
		return nil, fmt.Errorf("the hub's URL is like http://127.0.0.1:8080, but it is %q", c.url)
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	if body != nil {
		request.Header.Set("Content-Type", contentType)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, &connectionError{err}
	}
	if response.StatusCode != http.StatusOK {
		defer response.Body.Close()
		return nil, refusalIn(response)
	}
	return response.Body, nil
}

// marshal leaves <, > and & as they are, so that the message log shows what was written.
func marshal(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return out.Bytes(), err
}
