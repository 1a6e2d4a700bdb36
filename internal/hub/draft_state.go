package hub

import (
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/store"
)

// draftState is what admins work on: the published version, and the draft.
type draftState struct {
	reader    *store.Reader
	published *config.Config
	draft     store.Draft
}

func openDraftState(reader *store.Reader, published *config.Config) (*draftState, error) {
	draft, err := reader.Draft()
	return &draftState{reader, published, draft}, err
}

// askDraftState answers a question about the configuration.
func askDraftState[T any](ctx context.Context, h *Hub, caller Caller, ask func(*draftState) (T, error)) (result T, err error) {
	if err := caller.require("read the configuration", Admin, Analyst); err != nil {
		return result, err
	}
	return readResult(ctx, h, func(s *snapshot) (T, error) {
		d, err := openDraftState(s.Reader, s.config)
		if err != nil {
			return result, err
		}
		return ask(d)
	})
}

// changeDraft runs change, unless the caller names another revision than the present one.
// It returns the draft as that leaves it or, if there is none, the published version.
func (h *Hub) changeDraft(ctx context.Context, caller Caller, revision *int, change func(*work, *draftState) error) (edition *Edition, err error) {
	if err := caller.require(changeConfig, Admin); err != nil {
		return nil, err
	}
	err = h.write(ctx, func(w *work) error {
		d, err := openDraftState(w.Reader, w.config)
		if err != nil {
			return err
		}
		if revision != nil && *revision != d.revision() {
			return fault.New(fault.Conflict, "The configuration has changed since you read it. Read it again, and then repeat your change.")
		}
		hadDraft := d.draft.Document != nil
		if err := change(w, d); err != nil {
			return err
		}
		if !hadDraft && d.draft.Document == nil { // A new revision would fail other admins' edits for nothing.
			edition, err = d.publishedEdition()
			return err
		}
		d.published = w.config
		d.draft.Saves++
		d.draft.Signature = store.Signature{At: w.world.Tick(), By: caller.Name}
		if edition, err = d.latestEdition(); err != nil {
			return err
		}
		return w.SaveDraft(d.draft)
	})
	return edition, err
}

func (d *draftState) revision() int { return d.published.Version + d.draft.Saves }

func (d *draftState) baseVersion() int {
	if d.draft.Document == nil {
		return d.published.Version
	}
	return d.draft.BaseVersion
}

func (d *draftState) isOutdated() bool { return d.baseVersion() < d.published.Version }

func (d *draftState) version(version int) (*config.Config, error) {
	cfg, err := d.reader.Config(version)
	if cfg == nil && err == nil {
		err = fault.New(fault.NotFound, "There is no version %d. The latest is %d.", version, d.published.Version)
	}
	return cfg, err
}

// put makes a document the draft. It is refused if its renames do not fit the published version.
func (d *draftState) put(document *config.Document, baseVersion int) error {
	d.draft.Document, d.draft.BaseVersion = document, baseVersion
	_, err := config.Compile(document, d.published.Catalog)
	return err
}
