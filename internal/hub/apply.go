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
		d, err := openDrafting(w.Reader, w.config)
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
		applied.ValueForecast, err = answer(ctx, h, func(s *snapshot) (ValueForecast, error) { return s.previewValues(previous, next) })
	}
	return applied, err
}

// PublishAhead publishes YAML or JSON text and replaces the draft, with no room for anybody's save between the two.
// The caller vouches that the new draft has what the text changes. With no draftText, the draft's document stays.
func (h *Hub) PublishAhead(ctx context.Context, caller Caller, revision int, text, draftText []byte) (*Edition, error) {
	if err := caller.require(changeConfig, Admin); err != nil {
		return nil, err
	}
	document, err := parseDocument(text)
	var draft *config.Document
	if err == nil && draftText != nil {
		draft, err = parseDocument(draftText)
	}
	if err != nil {
		return nil, err
	}
	return h.changeDraft(ctx, caller, &revision, func(w *work, d *drafting) error {
		if len(config.DiffOn(w.config.Catalog, w.config.Document, document)) > 0 {
			if _, err := w.publish(document, PublishOptions{}, caller.Name); err != nil {
				return err
			}
		}
		baseVersion := w.config.Version
		if d.isOutdated() { // It still lacks what an earlier version changed.
			baseVersion = d.baseVersion()
		}
		d.published = w.config
		if draft == nil {
			return nil
		}
		return d.put(draft, baseVersion)
	})
}
