package graph

import (
	"context"

	"github.com/skephub/skep/graph/generated"
	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/xslices"
)

type (
	configResolver struct{}
	shapeResolver  struct{ *resolver }
)

func (r *resolver) Config() generated.ConfigResolver { return configResolver{} }
func (r *resolver) Shape() generated.ShapeResolver   { return shapeResolver{r} }

func (configResolver) Yaml(_ context.Context, shown *wire.Config) (string, error) {
	return string(sourceOf[*config.Config](shown.Source).Document.YAML()), nil
}

func (configResolver) Shapes(_ context.Context, shown *wire.Config) ([]*wire.Shape, error) {
	cfg := sourceOf[*config.Config](shown.Source)
	return xslices.Map(cfg.Shapes, func(shape *config.Shape) *wire.Shape {
		return &wire.Shape{
			Source: shape.ID, Name: shape.Name, IsPart: shape.IsPart, DeletedBy: xslices.Map(shape.DeletedBy, cfg.IntegrationKey),
			Fields: xslices.Map(shape.Fields, func(field *config.Field) *wire.Field { return fieldOf(cfg, field) }),
			Keys: xslices.Map(shape.Keys, func(key *config.Key) *wire.Key {
				return &wire.Key{Fields: key.FieldNames(), IgnoreCase: key.IgnoreCase, Ignore: key.Ignore}
			}),
		}
	}), nil
}

func fieldOf(cfg *config.Config, field *config.Field) *wire.Field {
	authority := field.Authority
	shown := &wire.Field{
		Name: field.Name, Type: field.Type.String(),
		IsList: field.IsList, IsOwned: field.IsOwned, IsWhole: field.IsWhole, DropsTime: field.DropsTime,
		IsIndexed: field.IsIndexed, CanBeKey: field.CanBeKey(),
		Authority: &wire.Authority{
			Strategy: wire.Strategy(authority.Strategy), Source: xslices.Map(authority.Sources, cfg.IntegrationKey),
			RejectEmptyValues: authority.RejectEmptyValues, RejectEmptyStrings: authority.RejectEmptyStrings,
		},
	}
	if field.Target != nil {
		shown.Ref = &field.Target.Name
	}
	return shown
}

func (r shapeResolver) RecordCount(ctx context.Context, shape *wire.Shape) (int, error) {
	published := r.hub.Config().ShapeByID(sourceOf[config.ShapeID](shape.Source))
	if published == nil {
		return 0, nil
	}
	return r.hub.CountRecords(ctx, CallerOf(ctx), hub.RecordQuestion{Shape: published.Name})
}

func (r queryResolver) ProposeShapes(ctx context.Context, name string, sample wire.JSON) (*wire.Proposal, error) {
	proposal, err := r.hub.ProposeShapes(CallerOf(ctx), name, string(sample))
	return &wire.Proposal{Shapes: wire.JSON(proposal.Shapes), IntegrationShapes: wire.JSON(proposal.Mappings)}, err
}
