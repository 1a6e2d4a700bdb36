package client

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Error is the hub's refusal of a call. A message that the hub rejects is no Error: see Result.
type Error struct {
	Status  int    // the HTTP status
	Code    string // such as FORBIDDEN or INVALID; empty if a proxy answered
	Message string

	retryAfter time.Duration
}

func (e *Error) Error() string { return e.Message }

// connectionError is a failure on the way, after which nobody knows what the hub did.
type connectionError struct{ cause error }

func (e *connectionError) Error() string { return e.cause.Error() }
func (e *connectionError) Unwrap() error { return e.cause }

type graphQLAnswer struct {
	Data   json.RawMessage
	Errors []struct {
		Message    string
		Extensions struct{ Code string }
	}
}

func (a graphQLAnswer) refusal(status int) *Error {
	if len(a.Errors) == 0 {
		return &Error{Status: status, Message: "the hub answered " + strconv.Itoa(status) + " " + http.StatusText(status)}
	}
	sentences := make([]string, len(a.Errors))
	for i, entry := range a.Errors {
		sentences[i] = entry.Message
	}
	return &Error{Status: status, Code: a.Errors[0].Extensions.Code, Message: strings.Join(sentences, "\n")}
}

func refusalIn(response *http.Response) *Error {
	const longestRefusal = 1 << 20
	var answer graphQLAnswer
	// A proxy's page is not JSON, and then the status says all that is known.
	_ = json.NewDecoder(io.LimitReader(response.Body, longestRefusal)).Decode(&answer)
	refusal := answer.refusal(response.StatusCode)
	if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
		refusal.retryAfter = time.Duration(seconds) * time.Second
	}
	return refusal
}
