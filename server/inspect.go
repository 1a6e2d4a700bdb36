package server

import (
	"bytes"
	"context"
	"encoding/json"
	"mime"
	"net/http"

	"github.com/skephub/skep/graph"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/importer"
)

// serveInspection proposes how to import a file or, to a body of JSON, says what the choices made of that would publish.
// It stores nothing.
func (s *server) serveInspection(w http.ResponseWriter, r *http.Request) {
	reply := func(found any, err error) {
		if err != nil {
			s.writeError(w, r, err)
			return
		}
		answer, _ := json.Marshal(found) // It holds only text, numbers and valid JSON.
		writeJSON(w, http.StatusOK, answer)
	}
	cfg, err := s.hub.ConfigForMapping(r.Context(), graph.CallerOf(r.Context()))
	switch mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case err != nil:
		s.writeError(w, r, err)
	case mediaType == "application/json":
		s.withBody(w, r, func(body []byte) { reply(s.inspectChoices(r.Context(), body)) })
	default:
		reply(s.inspectFile(w, r, cfg))
	}
}

func (s *server) inspectFile(w http.ResponseWriter, r *http.Request, cfg *config.Config) (inspection importer.Inspection, err error) {
	form, err := openImportForm(w, r)
	if err != nil {
		return inspection, err
	}
	defer form.close()
	if err := form.saveFiles(); err != nil {
		return inspection, err
	}
	err = s.inTurn(r, func(ctx context.Context) (err error) {
		inspection, err = importer.Inspect(ctx, cfg, form.request, form.uploads[0])
		return err
	})
	return inspection, err
}

func (s *server) inspectChoices(ctx context.Context, body []byte) (found importer.Consequences, err error) {
	var choices importer.Choices
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&choices); err != nil {
		return found, fault.New(fault.Invalid, "The choices cannot be read: %v.", err)
	}
	// The revision is read first, so that it is refused if anything changes in between.
	published, err := s.hub.PublishedEdition(ctx, graph.CallerOf(ctx))
	if err != nil {
		return found, err
	}
	draft, err := s.hub.Draft(ctx, graph.CallerOf(ctx))
	if err != nil {
		return found, err
	}
	return importer.InspectChoices(published, draft, choices)
}
