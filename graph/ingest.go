package graph

import (
	"context"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func (r mutationResolver) Ingest(ctx context.Context, meta wire.Meta, data wire.JSON, dryRun *bool) (*wire.Message, error) {
	messages, err := r.IngestBatch(ctx, []*wire.MessageInput{{Meta: &meta, Data: data}}, dryRun)
	if err != nil {
		return nil, err
	}
	return messages[0], nil
}

func (r mutationResolver) IngestBatch(ctx context.Context, inputs []*wire.MessageInput, dryRun *bool) ([]*wire.Message, error) {
	send := r.hub.Ingest
	if given(dryRun) {
		send = r.hub.DryRun
	}
	messages, err := send(ctx, CallerOf(ctx), xslices.Map(inputs, payloadOf))
	return xslices.Map(messages, r.message), err
}

func payloadOf(input *wire.MessageInput) model.Payload {
	meta := input.Meta
	return model.Payload{Data: string(input.Data), Meta: model.Meta{
		IntegrationKey: meta.IntegrationKey, Shape: meta.Shape,
		MessageID: given(meta.MessageID), UpdatedAt: given(meta.UpdatedAt), IsSnapshot: given(meta.IsSnapshot),
	}}
}
