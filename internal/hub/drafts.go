package hub

import (
	"bytes"
	"cmp"
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
)

const changeConfig = "change the configuration"

// parseDocument reads YAML or JSON, and checks all that does not depend on what is stored.
func parseDocument(text []byte) (*config.Document, error) {
	if written := string(bytes.TrimSpace(text)); written == "" || written == "null" {
		return nil, fault.New(fault.Invalid, "The document is empty. For a configuration with nothing in it, write {}.")
	}
	return filter.ParseConfig(text)
}

// SaveDraft replaces the draft by YAML or JSON text.
func (h *Hub) SaveDraft(ctx context.Context, caller Caller, revision *int, text []byte) (*Edition, error) {
	if err := caller.require(changeConfig, Admin); err != nil {
		return nil, err
	}
	document, err := parseDocument(text)
	if err != nil {
		return nil, err
	}
	return h.changeDraft(ctx, caller, revision, func(_ *work, d *draftState) error {
		if revision == nil {
			return d.put(document, d.published.Version) // It builds on nothing that the hub has shown.
		}
		return d.put(document, d.baseVersion())
	})
}

// EditDraft changes the draft, which begins as the published version.
func (h *Hub) EditDraft(ctx context.Context, caller Caller, revision *int, edit func(*config.Document) (*config.Document, error)) (*Edition, error) {
	return h.changeDraft(ctx, caller, revision, func(_ *work, d *draftState) error {
		document, err := edit(cmp.Or(d.draft.Document, d.published.Document))
		if err != nil {
			return err
		}
		return d.put(document, d.baseVersion())
	})
}

// DiscardDraft throws the draft away.
func (h *Hub) DiscardDraft(ctx context.Context, caller Caller, revision *int) (*Edition, error) {
	return h.changeDraft(ctx, caller, revision, func(_ *work, d *draftState) error {
		d.draft.Document = nil
		return nil
	})
}

// RestoreVersion makes an earlier version the draft.
func (h *Hub) RestoreVersion(ctx context.Context, caller Caller, revision *int, version int) (*Edition, error) {
	return h.changeDraft(ctx, caller, revision, func(_ *work, d *draftState) error {
		earlier, err := d.version(version)
		if err != nil {
			return err
		}
		document, err := earlier.Restore(d.published.Catalog)
		if err != nil {
			return err
		}
		return d.put(document, d.published.Version)
	})
}

// PublishDraft makes the draft the next version. Without a draft it does nothing.
func (h *Hub) PublishDraft(ctx context.Context, caller Caller, revision *int, options PublishOptions) (*Edition, error) {
	return h.changeDraft(ctx, caller, revision, func(w *work, d *draftState) error {
		if d.draft.Document == nil {
			return nil
		}
		if d.isOutdated() && revision == nil {
			return fault.New(fault.Conflict, "The draft was begun on version %d, and would take back what version %d changed. "+
				"Compare the two, and then publish with the draft's revision.", d.draft.BaseVersion, d.published.Version)
		}
		_, err := w.publish(d.draft.Document, options, caller.Name)
		d.draft.Document = nil
		return err
	})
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
	return h.changeDraft(ctx, caller, &revision, func(w *work, d *draftState) error {
		if len(config.Diff(w.config.Document, document)) > 0 {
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

// PreviewDraft tells what publishing the draft would do to the latest messages and the stored values.
func (h *Hub) PreviewDraft(ctx context.Context, caller Caller, messageCount int) (*Preview, error) {
	if err := cmp.Or(caller.require(changeConfig, Admin), checkPageSize(messageCount)); err != nil {
		return nil, err
	}
	document, err := h.Document(ctx, caller, DocumentChoice{IsDraft: true})
	if err != nil {
		return nil, err
	}
	return h.preview(ctx, document, messageCount)
}
