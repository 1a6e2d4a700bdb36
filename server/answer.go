package server

import (
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/skephub/skep/graph/engine"
	"github.com/skephub/skep/internal/fault"
)

// smallAnswerBytes fit in the socket's buffer, so no slow reader can hold up their writing.
const smallAnswerBytes = 2 << 10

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

func writeAnswer(w http.ResponseWriter, answer engine.Answer) {
	status := http.StatusOK
	if answer.Refusal != "" {
		status = refusalStatus(w, answer.Refusal)
	}
	if len(answer.Errors) == 0 {
		writeJSON(w, status, []byte(`{"data":`), answer.Data, []byte(`}`))
		return
	}
	writeErrors(w, status, answer.Errors, answer.Data)
}

func writeErrors(w http.ResponseWriter, status int, problems gqlerror.List, data []byte) {
	shown, _ := json.Marshal(problems) // They hold only text and numbers.
	if data == nil {
		writeJSON(w, status, []byte(`{"errors":`), shown, []byte(`}`))
		return
	}
	writeJSON(w, status, []byte(`{"errors":`), shown, []byte(`,"data":`), data, []byte(`}`))
}
