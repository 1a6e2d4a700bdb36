package graph

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/skephub/skep/graph/generated"
	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func (r mutationResolver) MergeRecords(ctx context.Context, keep, absorb string, dryRun *bool) (*wire.Record, error) {
	kept, err := r.hub.Merge(ctx, CallerOf(ctx), r.hub.RecordID(keep), r.hub.RecordID(absorb), given(dryRun))
	return record(kept), err
}

func (r mutationResolver) SplitRecord(ctx context.Context, hiveID, integrationKey, externalID string, dryRun *bool) (*wire.Record, error) {
	split, err := r.hub.Split(ctx, CallerOf(ctx), r.hub.RecordID(hiveID), integrationKey, externalID, given(dryRun))
	return record(split.To), err
}

func (r queryResolver) SplitPreview(ctx context.Context, hiveID, integrationKey, externalID string) (*wire.SplitPreview, error) {
	split, err := r.hub.Split(ctx, CallerOf(ctx), r.hub.RecordID(hiveID), integrationKey, externalID, true)
	return splitPreview(split), err
}

func splitPreview(split hub.Split) *wire.SplitPreview {
	return &wire.SplitPreview{From: record(split.From), To: record(split.To), IsReturn: split.IsReturn, ReferrersMoved: split.Followers}
}

func (r mutationResolver) UnmergeRecord(ctx context.Context, hiveID string, dryRun *bool) (*wire.Record, error) {
	split, err := r.hub.Unmerge(ctx, CallerOf(ctx), r.hub.RecordID(hiveID), given(dryRun))
	return record(split.To), err
}

func (r queryResolver) UnmergePreview(ctx context.Context, hiveID string) (*wire.SplitPreview, error) {
	split, err := r.hub.Unmerge(ctx, CallerOf(ctx), r.hub.RecordID(hiveID), true)
	return splitPreview(split), err
}

func (r queryResolver) Merges(ctx context.Context, hiveID string) ([]*wire.Merge, error) {
	merges, err := r.hub.Merges(ctx, CallerOf(ctx), r.hub.RecordID(hiveID))
	return xslices.Map(merges, func(merge hub.Merge) *wire.Merge {
		return &wire.Merge{
			HiveID: merge.HiveID, Into: merge.Into, At: merge.At.Time(), Actor: optional(merge.Cause.Actor), Source: optional(merge.IntegrationKey),
			MessageID: optionalID(merge.Cause.Message), Data: wire.JSON(merge.Data), Identities: xslices.Map(merge.Identities, identity),
		}
	}), err
}

func (r mutationResolver) KeepApart(ctx context.Context, messageID string, dryRun *bool) (*wire.Message, error) {
	message, err := r.hub.KeepApart(ctx, CallerOf(ctx), parseID[model.MessageID](messageID), given(dryRun))
	return r.message(message), err
}

func (r mutationResolver) PinValue(ctx context.Context, hiveID, field string, value *wire.JSON, dryRun *bool) (*wire.Record, error) {
	if _, isGiven := graphql.GetFieldContext(ctx).Field.ArgumentMap(graphql.GetOperationContext(ctx).Variables)["value"]; !isGiven {
		return nil, fault.New(fault.Invalid, "Give the `value` to pin. To keep the field empty, give null.")
	}
	pinned, err := r.hub.Pin(ctx, CallerOf(ctx), r.hub.RecordID(hiveID), field, string(givenOr(value, "null")), given(dryRun))
	return record(pinned), err
}

func (r mutationResolver) UnpinValue(ctx context.Context, hiveID, field string, dryRun *bool) (*wire.Record, error) {
	unpinned, err := r.hub.Unpin(ctx, CallerOf(ctx), r.hub.RecordID(hiveID), field, given(dryRun))
	return record(unpinned), err
}

func (r mutationResolver) EraseRecord(ctx context.Context, hiveID string, dryRun *bool) (bool, error) {
	if given(dryRun) {
		_, err := r.hub.PreviewErasure(ctx, CallerOf(ctx), r.hub.RecordID(hiveID))
		return err == nil, err
	}
	err := r.hub.Erase(ctx, CallerOf(ctx), r.hub.RecordID(hiveID))
	return err == nil, err
}

func (r queryResolver) ErasePreview(ctx context.Context, hiveID string) (*wire.ErasePreview, error) {
	preview, err := r.hub.PreviewErasure(ctx, CallerOf(ctx), r.hub.RecordID(hiveID))
	return &wire.ErasePreview{MessageCount: preview.Messages, ReferrerCount: preview.ReferrerCount, Referrers: xslices.Map(preview.Referrers, record)}, err
}

func (r mutationResolver) Undo(ctx context.Context, integrationKey string, since time.Time, dryRun *bool) (*wire.Effect, error) {
	undone, err := r.hub.Undo(ctx, CallerOf(ctx), integrationKey, since, given(dryRun))
	return effect(undone), err
}

func effect(effect hub.Effect) *wire.Effect {
	return &wire.Effect{
		Source: effect, JobID: optionalID(effect.Job),
		RecordsChanged: effect.RecordsChanged, RecordsDeleted: effect.RecordsDeleted, RecordsRestored: effect.RecordsRestored,
		IdentitiesWithdrawn: effect.IdentitiesWithdrawn, MessagesDiscarded: effect.MessagesDiscarded, ReviewCount: effect.RecordsToReview,
	}
}

type effectResolver struct{ *resolver }

func (r *resolver) Effect() generated.EffectResolver { return effectResolver{r} }

func (r effectResolver) Review(ctx context.Context, shown *wire.Effect, first *int, after *string) ([]*wire.Record, error) {
	records, err := r.hub.Review(ctx, CallerOf(ctx), sourceOf[hub.Effect](shown.Source), pageRequest(first, after))
	return xslices.Map(records, record), err
}

func (r effectResolver) ToDelete(ctx context.Context, shown *wire.Effect) ([]*wire.Record, error) {
	records, err := r.hub.ToDelete(ctx, CallerOf(ctx), sourceOf[hub.Effect](shown.Source))
	return xslices.Map(records, record), err
}
