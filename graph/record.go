package graph

import (
	"context"
	"time"

	"github.com/skephub/skep/graph/generated"
	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/xslices"
)

type recordResolver struct{}

func (r *resolver) Record() generated.RecordResolver { return recordResolver{} }

func record(found *hub.Record) *wire.Record {
	if found == nil {
		return nil
	}
	return &wire.Record{Source: found, HiveID: found.HiveID, Shape: found.Shape.Name, Version: found.Version, IsDeleted: found.IsDeleted, IsErased: found.IsErased}
}

func recordOf(shown *wire.Record) *hub.Record { return sourceOf[*hub.Record](shown.Source) }

func (recordResolver) IsPlaceholder(_ context.Context, shown *wire.Record) (bool, error) {
	return recordOf(shown).IsPlaceholder()
}

func (recordResolver) Owner(ctx context.Context, shown *wire.Record) (*wire.Record, error) {
	owner, err := recordOf(shown).Owner(ctx)
	return record(owner), err
}

func (recordResolver) Data(_ context.Context, shown *wire.Record) (wire.JSON, error) {
	data, err := recordOf(shown).Data()
	return wire.JSON(data), err
}

func (recordResolver) View(ctx context.Context, shown *wire.Record, integrationKey string) (wire.JSON, error) {
	view, err := recordOf(shown).View(ctx, integrationKey)
	return wire.JSON(view), err
}

func (recordResolver) Views(ctx context.Context, shown *wire.Record) ([]*wire.IntegrationView, error) {
	views, err := recordOf(shown).Views(ctx)
	return xslices.Map(views, func(view hub.IntegrationView) *wire.IntegrationView {
		return &wire.IntegrationView{IntegrationKey: view.IntegrationKey, View: wire.JSON(view.JSON)}
	}), err
}

func (recordResolver) Identities(_ context.Context, shown *wire.Record) ([]*wire.ExternalIdentity, error) {
	return xslices.Map(recordOf(shown).Identities(), identity), nil
}

func identity(held hub.ExternalIdentity) *wire.ExternalIdentity {
	return new(wire.ExternalIdentity(held))
}

func (recordResolver) Links(ctx context.Context, shown *wire.Record) ([]*wire.Link, error) {
	links, err := recordOf(shown).Links(ctx)
	return xslices.Map(links, func(link hub.Link) *wire.Link {
		return &wire.Link{Field: link.Field.Name, IsOwned: link.Field.IsOwned, Records: xslices.Map(link.Records, record)}
	}), err
}

func (recordResolver) Lineage(_ context.Context, shown *wire.Record) ([]*wire.FieldLineage, error) {
	lineage, err := recordOf(shown).Lineage()
	return xslices.Map(lineage, fieldLineage), err
}

func fieldLineage(lineage hub.FieldLineage) *wire.FieldLineage {
	agreed := lineage.Agreed
	return &wire.FieldLineage{
		Field: lineage.Field.Name, Strategy: wire.Strategy(lineage.Field.Authority.Strategy),
		Value: optionalJSON(agreed.Value), Source: optional(agreed.IntegrationKey), PinnedBy: optional(lineage.PinnedBy),
		MessageID: optionalID(agreed.Message), UpdatedAt: optionalTime(agreed.Time),
		Claims: xslices.Map(lineage.Claims, shownClaim), OtherCopies: xslices.Map(lineage.OtherCopies, shownClaim),
	}
}

func shownClaim(claim hub.Claim) *wire.Claim {
	return &wire.Claim{
		IntegrationKey: claim.IntegrationKey, ExternalIds: claim.ExternalIDs, Value: optionalJSON(claim.Value), UpdatedAt: claim.Time.Time(),
		MessageID: optionalID(claim.Message), Verdict: wire.Verdict(claim.Verdict.String()), Reason: optional(claim.Reason),
	}
}

func (recordResolver) AsOf(ctx context.Context, shown *wire.Record, moment time.Time) (*wire.Record, error) {
	then, err := recordOf(shown).AsOf(ctx, moment)
	return record(then), err
}

func (recordResolver) History(ctx context.Context, shown *wire.Record, first, before *int) ([]*wire.Revision, error) {
	history, err := recordOf(shown).History(ctx, givenOr(first, DefaultPage), givenOr(before, hub.Latest))
	return xslices.Map(history, func(revision hub.Revision) *wire.Revision {
		return &wire.Revision{
			Version: revision.Version, At: revision.At.Time(), Source: optional(revision.IntegrationKey), MessageID: optionalID(revision.Cause.Message),
			Cause: string(revision.Cause.Kind), Actor: optional(revision.Cause.Actor),
			Changes: xslices.Map(revision.Changes, func(change hub.Change) *wire.Change {
				return &wire.Change{Field: change.Field, Before: optionalJSON(change.Before), After: optionalJSON(change.After)}
			}),
		}
	}), err
}
