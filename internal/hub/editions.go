package hub

import (
	"cmp"
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/store"
)

// Edition is a published version of the configuration, or the draft.
type Edition struct {
	*config.Config
	store.Signature
	IsDraft    bool
	IsOutdated bool // a draft that was begun before the published version
	// Revision rises with each change to the draft and each publication.
	Revision int
}

func (d *draftState) publishedEdition() (*Edition, error) {
	signature, err := d.reader.Signature(d.published.Version)
	return &Edition{Config: d.published, Signature: signature, Revision: d.revision()}, err
}

// latestEdition is the draft or, if there is none, the published version.
func (d *draftState) latestEdition() (*Edition, error) {
	if d.draft.Document == nil {
		return d.publishedEdition()
	}
	cfg, err := config.Compile(d.draft.Document, d.published.Catalog)
	if err != nil && d.isOutdated() {
		// A later version has crossed one of its renames. It must stay readable, so that it can be mended.
		var base *config.Config
		if base, err = d.version(d.draft.BaseVersion); err == nil {
			cfg, err = config.Compile(d.draft.Document, base.Catalog)
		}
	}
	if err != nil {
		return nil, err
	}
	cfg.Version = d.published.Version + 1
	return &Edition{Config: cfg, Signature: d.draft.Signature, IsDraft: true, IsOutdated: d.isOutdated(), Revision: d.revision()}, nil
}

// PublishedEdition returns the version that judges messages.
func (h *Hub) PublishedEdition(ctx context.Context, caller Caller) (*Edition, error) {
	return askDraftState(ctx, h, caller, (*draftState).publishedEdition)
}

// Draft returns the draft, or nil.
func (h *Hub) Draft(ctx context.Context, caller Caller) (*Edition, error) {
	return askDraftState(ctx, h, caller, func(d *draftState) (*Edition, error) {
		if d.draft.Document == nil {
			return nil, nil
		}
		return d.latestEdition()
	})
}

// Versions returns the published versions below one, newest first.
func (h *Hub) Versions(ctx context.Context, caller Caller, count, before int) ([]*Edition, error) {
	return askDraftState(ctx, h, caller, func(d *draftState) (editions []*Edition, err error) {
		if err := checkPageSize(count); err != nil || count == 0 { // ent takes a limit of 0 for none.
			return nil, err
		}
		publications, err := d.reader.Publications(count, before)
		for _, publication := range publications {
			editions = append(editions, &Edition{Config: publication.Config, Signature: publication.Signature, Revision: d.revision()})
		}
		return editions, err
	})
}

// DocumentChoice names a configuration by at most one of its fields. With none, it is the published version.
type DocumentChoice struct {
	Version *int
	IsDraft bool
	Text    []byte
}

// chosen returns the document that a choice names, and the catalog of its time.
func (d *draftState) chosen(choice DocumentChoice) (*config.Document, config.Catalog, error) {
	catalog := d.published.Catalog
	switch hasVersion, hasText := choice.Version != nil, choice.Text != nil; {
	case hasVersion && hasText, choice.IsDraft && (hasVersion || hasText):
		return nil, catalog, fault.New(fault.Invalid, "Give only one of version, draft and document.")
	case hasText:
		document, err := parseDocument(choice.Text)
		return document, catalog, err
	case hasVersion:
		cfg, err := d.version(*choice.Version)
		if err != nil {
			return nil, catalog, err
		}
		return cfg.Document, cfg.Catalog, nil
	case choice.IsDraft:
		return cmp.Or(d.draft.Document, d.published.Document), catalog, nil
	default:
		return d.published.Document, catalog, nil
	}
}

// Document returns the document that a choice names.
func (h *Hub) Document(ctx context.Context, caller Caller, choice DocumentChoice) (*config.Document, error) {
	return askDraftState(ctx, h, caller, func(d *draftState) (*config.Document, error) {
		document, _, err := d.chosen(choice)
		return document, err
	})
}

// Comparison is two configurations, and what changes from one to the other.
type Comparison struct {
	Before, After *config.Document
	Changes       []config.Difference
}

// Compare tells what publishing one configuration after another changes.
func (h *Hub) Compare(ctx context.Context, caller Caller, from, to DocumentChoice) (*Comparison, error) {
	return askDraftState(ctx, h, caller, func(d *draftState) (*Comparison, error) {
		before, catalog, err := d.chosen(from)
		if err != nil {
			return nil, err
		}
		after, _, err := d.chosen(to)
		if err != nil {
			return nil, err
		}
		return &Comparison{before, after, config.DiffOn(catalog, before, after)}, nil
	})
}
