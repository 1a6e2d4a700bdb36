package server

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/skephub/skep/graph"
	"github.com/skephub/skep/graph/engine"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/importer"
)

// importsAtOnce bounds the memory that imports take. Further ones wait their turn.
const importsAtOnce = 2

// serveImport answers with one importer.Event a line, as the import goes on.
func (s *server) serveImport(w http.ResponseWriter, r *http.Request) {
	form, err := openImportForm(w, r)
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	defer form.close()
	job, err := importer.Begin(r.Context(), s.hub, graph.CallerOf(r.Context()), form.request)
	if err == nil {
		err = form.saveFiles()
	}
	if err != nil {
		s.writeError(w, r, err)
		return
	}

	events := json.NewEncoder(newStream(w, "application/x-ndjson"))
	report := func(event importer.Event) { _ = events.Encode(event) } // If the caller has gone, the request's context ends.
	var summary importer.Summary
	err = s.inTurn(r, func(ctx context.Context) (err error) {
		summary, err = job.Run(ctx, form.uploads, report)
		return err
	})
	if err != nil {
		shown := engine.Present(r.Context(), s.logger, err)
		causes, _ := shown.Extensions["causes"].([]fault.Cause)
		report(importer.Event{Error: shown.Message, Causes: causes})
		return
	}
	report(importer.Event{Summary: &summary})
}

// inTurn runs work on uploaded files once there is room for it, and ends it when the server stops.
func (s *server) inTurn(r *http.Request, work func(context.Context) error) error {
	ctx, release := s.hub.UntilDraining(r.Context())
	defer release()
	select {
	case s.importTurns <- struct{}{}:
		defer func() { <-s.importTurns }()
		if err := work(ctx); err == nil || ctx.Err() == nil {
			return err
		}
	case <-ctx.Done():
	}
	return fault.New(fault.Unavailable, "The hub is shutting down. It is safe to send the files again, even if some rows have gone in.")
}
