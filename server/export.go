package server

import (
	"cmp"
	"context"
	"io"
	"mime"
	"net/http"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/skephub/skep/graph"
	"github.com/skephub/skep/internal/export"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
)

// serveExport streams a shape's records as a file.
func (s *server) serveExport(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	formatName := cmp.Or(query.Get("format"), "csv")
	format, err := export.FormatNamed(formatName)
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	question := hub.RecordQuestion{
		Shape: r.PathValue("shape"), Where: query.Get("where"), Search: query.Get("search"),
		IntegrationKey: query.Get("heldBy"), TimeZone: query.Get("timeZone"),
	}
	if question.Where != "" && !jsontext.Value(question.Where).IsValid() {
		s.writeError(w, r, fault.New(fault.Invalid, `where: %s is not JSON. Write it like {"price": {"gt": "10"}}.`, fault.Quote(question.Where)))
		return
	}
	records, err := s.hub.BeginExport(r.Context(), graph.CallerOf(r.Context()), question, query.Get("integration"))
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	ctx, release := s.hub.UntilDraining(r.Context())
	defer release()
	header, err := format.Header(func() (export.Outline, error) { return records.Outline(ctx) })
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": question.Shape + "." + formatName}))
	if err := writeExport(ctx, newStream(w, format.ContentType()), header, format, records); err != nil {
		if ctx.Err() == nil {
			s.logger.Warn("an export broke off", "shape", question.Shape, "error", err)
		}
		// Only a broken connection can still tell the reader that the file is not whole.
		panic(http.ErrAbortHandler)
	}
}

func writeExport(ctx context.Context, file io.Writer, header []byte, format export.Format, records *hub.Export) error {
	if _, err := file.Write(header); err != nil {
		return err
	}
	var piece []byte
	return records.EachPage(ctx, func(objects [][]byte) error {
		piece = piece[:0]
		for _, object := range objects {
			piece = format.AppendRecord(piece, object)
		}
		_, err := file.Write(piece)
		return err
	})
}
