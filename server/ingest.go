package server

import (
	"fmt"
	"net/http"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"github.com/skephub/skep/graph"
	"github.com/skephub/skep/graph/engine"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// ingestPayloads lets the API write the answer, so that a message looks the same at both doors.
const ingestPayloads = `mutation($messages: [MessageInput!]!) { ingestBatch(messages: $messages) {
  id status isDuplicate hiveId retries receivedAt nextRetryAt
  objects { path shape hiveId outcome fields { field verdict } }
  problems { code path message identifiers candidates }
} }`

// serveIngest takes a vendor's own JSON as a message's data, or a list as that of several.
func (s *server) serveIngest(w http.ResponseWriter, r *http.Request) {
	s.withBody(w, r, func(body []byte) { s.ingest(w, r, body) })
}

func (s *server) ingest(w http.ResponseWriter, r *http.Request, body []byte) {
	call, isList, err := s.ingestCall(r, body)
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	answer := s.api.Execute(r.Context(), call)
	if len(answer.Errors) > 0 {
		writeAnswer(w, engine.Answer{Errors: answer.Errors, Refusal: engine.CodeOf(answer.Errors[0])})
		return
	}
	messages := gjson.GetBytes(answer.Data, "ingestBatch")
	status := http.StatusOK
	for _, message := range messages.Array() {
		switch message.Get("status").Str {
		case model.Accepted.String():
		case model.Waiting.String():
			status = max(status, http.StatusAccepted)
		default:
			status = http.StatusUnprocessableEntity
		}
	}
	if !isList {
		messages = messages.Get("0")
	}
	writeJSON(w, status, []byte(messages.Raw))
}

func (s *server) ingestCall(r *http.Request, body []byte) (call []byte, isList bool, err error) {
	sender, cfg, err := s.hub.SenderOf(r.Context(), graph.CallerOf(r.Context()))
	if err != nil {
		return nil, false, err
	}
	if err := engine.CheckJSON(body); err != nil {
		return nil, false, err
	}
	key := r.Header.Get("Idempotency-Key")
	if !utf8.ValidString(key) {
		return nil, false, fault.New(fault.Invalid, "The header Idempotency-Key is not UTF-8.")
	}
	payload := unwrap(gjson.ParseBytes(body), cfg.Integration(sender), cfg.Shape(r.PathValue("shape")))
	objects := []gjson.Result{payload}
	if isList = payload.IsArray(); isList {
		if payload.Get("#").Int() > model.MaxBatch {
			return nil, true, fault.New(fault.TooLarge, "The list has more than the limit of %d objects. Split it.", model.MaxBatch)
		}
		objects = payload.Array()
	}
	messages := make([]any, len(objects))
	for i, object := range objects {
		meta := map[string]string{"integrationKey": sender, "shape": r.PathValue("shape")}
		if key != "" && isList {
			meta["messageId"] = fmt.Sprintf("%s[%d]", key, i)
		} else if key != "" {
			meta["messageId"] = key
		}
		messages[i] = map[string]any{"meta": meta, "data": jsontext.Value(object.Raw)}
	}
	// The API judges the text, as it was written.
	call, err = json.Marshal(map[string]any{"query": ingestPayloads, "variables": map[string]any{"messages": messages}},
		jsontext.PreserveRawStrings(true), jsontext.AllowInvalidUTF8(true))
	return call, isList, err
}

func unwrap(payload gjson.Result, sender *config.Integration, shape *config.Shape) gjson.Result {
	if sender == nil || shape == nil { // The message's rejection says so.
		return payload
	}
	return value.Unwrap(payload, func(name string) bool {
		_, isField := sender.Mapping(shape).Property(name)
		return isField || sender.Mapping(shape).IsWrapper(name)
	})
}
