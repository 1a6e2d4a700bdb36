package hubtest

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/testkit"
)

// Client calls a test hub with one token. Its methods end the test on what they do not expect.
type Client struct {
	URL   string
	Token string // "" for none

	t      testing.TB
	http   *http.Client
	schema string // the path of GraphQL requests, if it is not /graphql
}

// Vars are a query's variables. Raw makes one of JSON text.
type Vars = map[string]any

// Raw is JSON text that is sent as it is.
func Raw(text string) json.RawMessage { return json.RawMessage(text) }

// As returns a client with another token.
func (c *Client) As(token string) *Client {
	other := *c
	other.Token = token
	return &other
}

// At returns a client whose GraphQL requests go to another path.
func (c *Client) At(path string) *Client {
	other := *c
	other.schema = path
	return &other
}

// Response is an answer on any route.
type Response struct {
	Status int
	Header http.Header
	Body   string
}

// Request sends anything to any route. Headers are names and values in turn.
func (c *Client) Request(method, path, body string, headers ...string) Response {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.URL+path, strings.NewReader(body))
	testkit.Must(c.t, err)
	request.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i+1 < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := c.http.Do(request)
	testkit.Must(c.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	testkit.Must(c.t, err)
	return Response{response.StatusCode, response.Header, string(text)}
}

// Code is the code of the answer's first error, or "".
func (r Response) Code() fault.Code {
	return fault.Code(gjson.Get(r.Body, "errors.0.extensions.code").Str)
}

// Try sends a query or mutation to /graphql, and returns whatever comes back.
func (c *Client) Try(query string, variables ...Vars) Response {
	c.t.Helper()
	request := Vars{"query": query}
	if len(variables) > 0 {
		request["variables"] = variables[0]
	}
	body, err := json.Marshal(request)
	testkit.Must(c.t, err)
	return c.Request(http.MethodPost, cmp.Or(c.schema, "/graphql"), string(body))
}

// Do runs a query or mutation that must succeed, and returns the value of its first field.
func (c *Client) Do(query string, variables ...Vars) Value {
	c.t.Helper()
	response := c.Try(query, variables...)
	if response.Status != http.StatusOK || response.Code() != "" {
		c.t.Fatalf("%s\nwas answered with %d: %s", query, response.Status, response.Body)
	}
	return Value{gjson.Get(response.Body, "data.@values.0"), c.t}
}

// Refused runs a query or mutation that must be refused with a code, and returns the sentence.
func (c *Client) Refused(code fault.Code, query string, variables ...Vars) string {
	c.t.Helper()
	response := c.Try(query, variables...)
	if response.Code() != code {
		c.t.Fatalf("%s\nwas not refused as %s: %s", query, code, response.Body)
	}
	return gjson.Get(response.Body, "errors.0.message").Str
}

// Value is a piece of an answer.
type Value struct {
	gjson.Result
	t testing.TB
}

// Value makes one of JSON text.
func (c *Client) Value(text string) Value { return Value{gjson.Parse(text), c.t} }

// At returns what stands at a gjson path, such as "problems.0.code" or "nodes.#.hiveId".
func (v Value) At(path string) Value { return Value{v.Get(path), v.t} }

// Is fails the test unless the value is this JSON. White space and the order of names do not count; every digit does.
func (v Value) Is(want string) {
	v.t.Helper()
	const sorted = `@pretty:{"sortKeys":true}|@ugly`
	if !gjson.Valid(want) || v.Get(sorted).Raw != gjson.Get(want, sorted).Raw {
		v.t.Errorf("\ngot  %s\nwant %s", v.Raw, want)
	}
}
