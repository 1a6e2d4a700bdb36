package graph

import (
	"context"
	"encoding/json"

	"github.com/skephub/skep/graph/engine"
	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/xslices"
)

func (r queryResolver) Config(ctx context.Context) (*wire.Config, error) {
	return configAnswer(r.hub.PublishedEdition(ctx, CallerOf(ctx)))
}

func (r queryResolver) Draft(ctx context.Context) (*wire.Config, error) {
	return configAnswer(r.hub.Draft(ctx, CallerOf(ctx)))
}

func (r queryResolver) ConfigVersions(ctx context.Context, first, before *int) ([]*wire.Config, error) {
	versions, err := r.hub.Versions(ctx, CallerOf(ctx), givenOr(first, DefaultPage), givenOr(before, hub.Latest))
	return xslices.Map(versions, configOf), err
}

func (r queryResolver) ConfigDiff(ctx context.Context, from, to *wire.ConfigChoice) (*wire.ConfigDiff, error) {
	compared, err := r.hub.Compare(ctx, CallerOf(ctx), choiceOf(given(from)), choiceOf(givenOr(to, wire.ConfigChoice{Draft: new(true)})))
	if err != nil {
		return nil, withMistakes(err)
	}
	return &wire.ConfigDiff{
		Changes: xslices.Map(compared.Changes, configChange), Before: string(compared.Before.YAML()), After: string(compared.After.YAML()),
	}, nil
}

func (r mutationResolver) SaveDraft(ctx context.Context, document wire.JSON, revision *int) (*wire.Config, error) {
	return configAnswer(r.hub.SaveDraft(ctx, CallerOf(ctx), revision, documentText(document)))
}

func (r mutationResolver) SetRule(ctx context.Context, integrationKey, path string, rule wire.Rule, revision *int) (*wire.Config, error) {
	return configAnswer(r.hub.EditDraft(ctx, CallerOf(ctx), revision, func(draft *config.Document) (*config.Document, error) {
		return draft.SetRule(integrationKey, path, config.Rule(rule))
	}))
}

func (r mutationResolver) SetAuthority(
	ctx context.Context, shape, field string, authority wire.AuthorityInput, revision *int,
) (*wire.Config, error) {
	return configAnswer(r.hub.EditDraft(ctx, CallerOf(ctx), revision, func(draft *config.Document) (*config.Document, error) {
		return draft.SetAuthority(shape, field, config.AuthorityEdit{
			Strategy: config.Strategy(authority.Strategy), Sources: authority.Source,
			RejectEmptyValues: authority.RejectEmptyValues, RejectEmptyStrings: authority.RejectEmptyStrings,
		})
	}))
}

func (r mutationResolver) AddProposedShapes(
	ctx context.Context, name string, sample wire.JSON, integrationKey string, leaveOut []string, revision *int,
) (*wire.Config, error) {
	proposal, err := r.hub.ProposeShapes(CallerOf(ctx), name, string(sample))
	if err != nil {
		return nil, err
	}
	if err := proposal.LeaveOut(leaveOut); err != nil {
		return nil, err
	}
	return configAnswer(r.hub.AddProposal(ctx, CallerOf(ctx), revision, proposal, integrationKey))
}

func (r mutationResolver) DiscardDraft(ctx context.Context, revision *int) (*wire.Config, error) {
	return configAnswer(r.hub.DiscardDraft(ctx, CallerOf(ctx), revision))
}

func (r mutationResolver) RestoreVersion(ctx context.Context, version int, revision *int) (*wire.Config, error) {
	return configAnswer(r.hub.RestoreVersion(ctx, CallerOf(ctx), revision, version))
}

func (r mutationResolver) PublishDraft(ctx context.Context, redecide, allowDrop *bool, revision *int) (*wire.Config, error) {
	options := hub.PublishOptions{Redecide: given(redecide), AllowDrop: given(allowDrop)}
	return configAnswer(r.hub.PublishDraft(ctx, CallerOf(ctx), revision, options))
}

func (r mutationResolver) PublishAhead(ctx context.Context, document wire.JSON, draft *wire.JSON, revision int) (*wire.Config, error) {
	var draftText []byte
	if draft != nil {
		draftText = documentText(*draft)
	}
	return configAnswer(r.hub.PublishAhead(ctx, CallerOf(ctx), revision, documentText(document), draftText))
}

func (r mutationResolver) ApplyConfig(ctx context.Context, document wire.JSON, dryRun, redecide, allowDrop *bool) (*wire.Applied, error) {
	options := hub.PublishOptions{Redecide: given(redecide), AllowDrop: given(allowDrop)}
	applied, err := r.hub.Apply(ctx, CallerOf(ctx), documentText(document), options, given(dryRun))
	return &wire.Applied{
		Changes: xslices.Map(applied.Changes, configChange), IsPublished: applied.IsPublished, Config: configOf(applied.Published),
		ValueCount: applied.ValueCount, Values: xslices.Map(applied.Values, r.valuePreview),
	}, withMistakes(err)
}

// documentText takes a string for the text of a file, and anything else for the document itself.
func documentText(document wire.JSON) []byte {
	var text string
	if json.Unmarshal([]byte(document), &text) != nil || document == "null" {
		return []byte(document)
	}
	return []byte(text)
}

func choiceOf(choice wire.ConfigChoice) hub.DocumentChoice {
	chosen := hub.DocumentChoice{Version: choice.Version, IsDraft: given(choice.Draft)}
	if choice.Document != nil {
		chosen.Text = documentText(*choice.Document)
	}
	return chosen
}

func configAnswer(edition *hub.Edition, err error) (*wire.Config, error) {
	return configOf(edition), withMistakes(err)
}

func withMistakes(err error) error {
	if mistakes := config.ProblemsOf(err); mistakes != nil {
		return &engine.DetailedError{Refusal: err, Extensions: map[string]any{"mistakes": mistakes}}
	}
	return err
}

func configOf(edition *hub.Edition) *wire.Config {
	if edition == nil {
		return nil
	}
	return &wire.Config{
		Source: edition.Config, Version: edition.Version, Document: wire.JSON(edition.Document.JSON()),
		IsDraft: edition.IsDraft, IsOutdated: edition.IsOutdated, Revision: edition.Revision,
		SavedAt: optionalTime(edition.At), SavedBy: optional(edition.By),
	}
}

func configChange(difference config.Difference) *wire.ConfigChange {
	return &wire.ConfigChange{
		Kind: wire.ChangeKind(difference.Kind), Path: difference.Path, Summary: difference.Sentence,
		Before: optionalJSON(difference.Before), After: optionalJSON(difference.After),
	}
}
