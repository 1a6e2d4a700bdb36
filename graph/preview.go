package graph

import (
	"context"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/view"
	"github.com/skephub/skep/internal/xslices"
)

const defaultPreviewMessages = 200

func (r queryResolver) PreviewDraft(ctx context.Context, messages *int) (*wire.Preview, error) {
	preview, err := r.hub.PreviewDraft(ctx, CallerOf(ctx), givenOr(messages, defaultPreviewMessages))
	if err != nil {
		return nil, err
	}
	return &wire.Preview{
		Refusal: optional(preview.Refusal), NeedsAllowDrop: preview.NeedsAllowDrop, MessagesTried: preview.MessagesTried,
		Messages: xslices.Map(preview.Messages, func(message hub.MessagePreview) *wire.MessagePreview {
			return &wire.MessagePreview{
				Message: r.message(message.Logged), Published: r.message(message.Published), Draft: r.messageUnder(preview.Draft, message.Draft),
			}
		}),
		ValueCount: preview.ValueCount, Values: xslices.Map(preview.Values, r.valuePreview),
	}, nil
}

func (r *resolver) valuePreview(value hub.ValuePreview) *wire.ValuePreview {
	cfg, writer := value.Config, view.Writer{HiveIDs: r.hub.HiveIDs()}
	var owner *string
	if value.Owner != 0 {
		owner = new(writer.HiveIDs.Format(value.Owner))
	}
	return &wire.ValuePreview{
		OwnerHiveID: owner,
		HiveID:      writer.HiveIDs.Format(value.Record), Shape: cfg.ShapeName(value.Shape), Field: cfg.FieldName(value.Field),
		Before: optionalJSON(writer.Value(value.Before.Value)), SourceBefore: optional(cfg.IntegrationKey(value.Before.Sender)),
		After: optionalJSON(writer.Value(value.After.Value)), SourceAfter: optional(cfg.IntegrationKey(value.After.Sender)),
	}
}
