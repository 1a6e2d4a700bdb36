package hub

import (
	"context"

	"github.com/skephub/skep/internal/config"
)

// Applied is what Apply did, or would do.
type Applied struct {
	Changes       []config.Difference
	IsPublished   bool
	Published     *Edition // the published version afterwards
	ValueForecast          // only in a dry run
}

// Apply publishes YAML or JSON text, unless it changes nothing. It leaves the draft as it is.
func (h *Hub) Apply(ctx context.Context, caller Caller, text []byte, options PublishOptions, isDryRun bool) (applied Applied, err error) {
	if err := caller.require(changeConfig, Admin); err != nil {
		return applied, err
	}
	document, err := parseDocument(text)
	if err != nil {
		return applied, err
	}
	run, previewsValues := h.write, isDryRun && options.Redecide
	if isDryRun {
		run, options.Redecide = h.writeAndRollBack, false // Judging again may take long, so it is tried without the write lock.
	}
	var previous, next *config.Config
	err = run(ctx, func(w *work) error {
		previous = w.config
		d, err := openDraftState(w.Reader, w.config)
		if err != nil {
			return err
		}
		if applied.Changes = config.DiffOn(w.config.Catalog, w.config.Document, document); len(applied.Changes) > 0 {
			if next, err = w.publish(document, options, caller.Name); err != nil {
				return err
			}
			if applied.IsPublished = !isDryRun; applied.IsPublished {
				d.published = w.config
			}
		}
		applied.Published, err = d.publishedEdition()
		return err
	})
	if err == nil && previewsValues && next != nil {
		applied.ValueForecast, err = readResult(ctx, h, func(s *snapshot) (ValueForecast, error) { return s.previewValues(previous, next) })
	}
	return applied, err
}
