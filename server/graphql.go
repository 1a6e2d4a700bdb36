package server

import (
	"net/http"

	"github.com/skephub/skep/graph/engine"
)

func (s *server) serveGraphQL(w http.ResponseWriter, r *http.Request) { s.execute(w, r, s.api) }

func (s *server) execute(w http.ResponseWriter, r *http.Request, api *engine.Engine) {
	s.withBody(w, r, func(body []byte) { writeAnswer(w, api.Execute(r.Context(), body)) })
}
