package server

import (
	"encoding/json"
	"net/http"

	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/skephub/skep/graph/engine"
)

func (s *server) serveGraphQL(w http.ResponseWriter, r *http.Request) { s.execute(w, r, s.api) }

func (s *server) execute(w http.ResponseWriter, r *http.Request, api *engine.Engine) {
	s.withBody(w, r, func(body []byte) { writeAnswer(w, api.Execute(r.Context(), body)) })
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
