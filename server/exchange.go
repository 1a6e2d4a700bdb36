package server

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/skephub/skep/graph/engine"
	"github.com/skephub/skep/internal/fault"
)

const (
	maxBodyBytes = 16 << 20
	// maxReservedBytes is how far a Content-Length is believed before the bytes are there.
	maxReservedBytes = 1 << 20
	// smallAnswerBytes fit in the socket's buffer, so no slow reader can hold up their writing.
	smallAnswerBytes = 2 << 10
)

var statuses = map[fault.Code]int{
	fault.Unauthenticated: http.StatusUnauthorized,
	fault.Forbidden:       http.StatusForbidden,
	fault.Invalid:         http.StatusBadRequest,
	fault.NotFound:        http.StatusNotFound,
	fault.Conflict:        http.StatusConflict,
	fault.TooLarge:        http.StatusRequestEntityTooLarge,
	fault.Overloaded:      http.StatusTooManyRequests,
	fault.Unavailable:     http.StatusServiceUnavailable,
	fault.Internal:        http.StatusInternalServerError,
}

// readBody returns a request's whole body, of at most limit bytes.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		// Most clients send all before they read. Hanging up would show them a broken connection in place of the reason.
		if r.ContentLength <= 4*limit && r.Header.Get("Expect") == "" {
			_, _ = io.Copy(io.Discard, r.Body)
		}
		return nil, bodyTooLarge(limit)
	}
	body := bytes.NewBuffer(make([]byte, 0, min(r.ContentLength, maxReservedBytes)+bytes.MinRead))
	if _, err := body.ReadFrom(http.MaxBytesReader(w, r.Body, limit)); err != nil {
		if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
			return nil, bodyTooLarge(limit)
		}
		return nil, fault.New(fault.Invalid, "The request's body broke off, or took longer than %s.", bodyTimeout)
	}
	return bytes.TrimPrefix(body.Bytes(), []byte("\ufeff")), nil
}

func bodyTooLarge(limit int64) error {
	return fault.New(fault.TooLarge, "The request's body is larger than the limit of %g MiB.", float64(limit)/(1<<20))
}

// writeError answers on any route as GraphQL does: {"errors": [{"message", "extensions": {"code"}}]}.
func (s *server) writeError(w http.ResponseWriter, r *http.Request, err error) {
	shown := engine.Present(r.Context(), s.logger, err)
	writeAnswer(w, engine.Answer{Errors: gqlerror.List{shown}, Refusal: engine.CodeOf(shown)})
}

// refusalStatus also sets the headers that go with the status.
func refusalStatus(w http.ResponseWriter, code fault.Code) int {
	switch code {
	case fault.Unauthenticated:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case fault.Overloaded, fault.Unavailable:
		w.Header().Set("Retry-After", "1")
	default:
	}
	return statuses[code]
}

// The values are shared, to spare each answer their allocation.
var jsonType, noStore, noSniff = []string{"application/json"}, []string{"no-store"}, []string{"nosniff"}

func writeJSON(w http.ResponseWriter, status int, pieces ...[]byte) {
	header := w.Header()
	header["Content-Type"], header["Cache-Control"], header["X-Content-Type-Options"] = jsonType, noStore, noSniff
	size := 0
	for _, piece := range pieces {
		size += len(piece)
	}
	if size > smallAnswerBytes {
		header.Set("Content-Length", strconv.Itoa(size))
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(bodyTimeout)) // Only a test's recorder cannot.
	}
	w.WriteHeader(status)
	for _, piece := range pieces {
		_, _ = w.Write(piece) // If the caller has gone, there is nobody to tell.
	}
}
