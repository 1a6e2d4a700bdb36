package graph

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/skephub/skep/graph/generated"
	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

type messageResolver struct{ *resolver }

func (r *resolver) Message() generated.MessageResolver { return messageResolver{r} }

func (r *resolver) message(message *model.Message) *wire.Message {
	return r.messageUnder(r.hub.Config(), message)
}

func (r *resolver) messageUnder(cfg *config.Config, message *model.Message) *wire.Message {
	if message == nil {
		return nil
	}
	return &wire.Message{
		Source: message, Config: cfg,
		ID: formatID(message.ID), Status: wire.MessageStatus(message.Status.String()), IsDuplicate: message.IsDuplicate,
		IntegrationKey: cmp.Or(cfg.IntegrationKey(message.Sender), message.Meta.IntegrationKey),
		Shape:          cmp.Or(cfg.ShapeName(message.Shape), message.Meta.Shape),
		MessageID:      optional(message.Meta.MessageID), HiveID: r.optionalHiveID(message.Record),
		Problems: xslices.Map(message.Problems, r.problem), Retries: message.Retries,
		ReceivedAt: message.ReceivedAt.Time(), NextRetryAt: optionalTime(message.NextRetryAt),
	}
}

func (r *resolver) optionalHiveID(id model.RecordID) *string {
	if id == 0 {
		return nil
	}
	return new(r.hub.HiveIDs().Format(id))
}

func (r *resolver) problem(problem model.Problem) *wire.Problem {
	return &wire.Problem{
		Code: wire.ProblemCode(problem.Code), Path: problem.Path, Message: problem.Message,
		Identifiers: optionalJSON(problem.Identifiers), Candidates: xslices.Map(problem.Candidates, r.hub.HiveIDs().Format),
	}
}

func (r messageResolver) Objects(_ context.Context, message *wire.Message) ([]*wire.ObjectResult, error) {
	cfg := sourceOf[*config.Config](message.Config)
	return xslices.Map(sourceOf[*model.Message](message.Source).Objects, func(object model.ObjectResult) *wire.ObjectResult {
		return &wire.ObjectResult{
			Path: object.Path, Shape: cfg.ShapeName(object.Shape), HiveID: r.hub.HiveIDs().Format(object.Record),
			Outcome: wire.Outcome(object.Outcome.String()),
			Fields: xslices.Map(object.Fields, func(result model.FieldResult) *wire.FieldResult {
				return &wire.FieldResult{Field: cfg.FieldName(result.Field), Verdict: wire.Verdict(result.Verdict.String())}
			}),
		}
	}), nil
}

func (r messageResolver) Payload(_ context.Context, message *wire.Message) (*wire.JSON, error) {
	payload := sourceOf[*model.Message](message.Source).Payload
	if payload.Data == "" {
		return nil, nil
	}
	payload.Meta = payload.Meta.WithoutExportTime() // Sent again, it would be a stamp.
	meta, err := json.Marshal(wire.Meta{
		IntegrationKey: payload.Meta.IntegrationKey, Shape: payload.Meta.Shape, MessageID: optional(payload.Meta.MessageID),
		UpdatedAt: optional(payload.Meta.UpdatedAt), IsSnapshot: optional(payload.Meta.IsSnapshot),
	})
	return optionalJSON(`{"meta":` + string(meta) + `,"data":` + payload.Data + `}`), err
}
