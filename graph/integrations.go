package graph

import (
	"context"
	"strings"
	"time"

	"github.com/skephub/skep/graph/generated"
	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/xslices"
)

func (configResolver) Integrations(_ context.Context, shown *wire.Config) ([]*wire.Integration, error) {
	cfg := sourceOf[*config.Config](shown.Source)
	return xslices.Map(cfg.Integrations, func(integration *config.Integration) *wire.Integration {
		return integrationOf(cfg, integration)
	}), nil
}

func integrationOf(cfg *config.Config, integration *config.Integration) *wire.Integration {
	retry := integration.Retry
	shown := &wire.Integration{
		Key: integration.Key, Nulls: integration.Nulls, IgnoreIds: integration.IgnoreIDs, Merges: integration.Merges,
		IgnoresUnknownFields: integration.IgnoresUnknownFields, Webhook: optional(integration.Webhook),
		EchoWindow: shortDuration(integration.EchoWindow),
		Retry:      &wire.Retry{Limit: retry.Limit, First: shortDuration(retry.First), Longest: shortDuration(retry.Longest)},
	}
	if integration.TimeZone != nil {
		shown.TimeZone = new(integration.TimeZone.String())
	}
	for _, shape := range cfg.Shapes {
		shown.Shapes = append(shown.Shapes, mappingOf(shape, integration.Mapping(shape)))
		if integration.Sends(shape) {
			shown.Sends = append(shown.Sends, shape.Name)
		}
	}
	return shown
}

var shortDurations = strings.NewReplacer("h0m0s", "h", "m0s", "m")

// shortDuration writes 1h where Go writes 1h0m0s.
func shortDuration(duration time.Duration) string { return shortDurations.Replace(duration.String()) }

func mappingOf(shape *config.Shape, mapping *config.Mapping) *wire.IntegrationShape {
	shown := &wire.IntegrationShape{
		Shape: shape.Name, Subscribe: optional(wire.Subscribe(mapping.Subscribe)), Where: optionalJSON(mapping.Where),
	}
	if mapping.Sees != nil {
		shown.Sees, shown.SeesAll = append([]string{}, mapping.Sees.Entries...), mapping.Sees.IsAll
	}
	if shown.SeesAll {
		shown.Sees = shape.FieldNames()
	}
	for _, name := range mapping.PropertyNames() {
		if property, _ := mapping.Property(name); property.IsMapped {
			shown.Names = append(shown.Names, &wire.NameMapping{Theirs: name, Ours: property.Name()})
		}
	}
	for _, field := range shape.Fields {
		if mapping.Writes(field) {
			shown.Writes = append(shown.Writes, field.Name)
		}
		for _, theirs := range mapping.TheirValues(field) {
			ours, _ := mapping.Inbound(field, theirs)
			shown.Values = append(shown.Values, &wire.ValueMapping{Field: field.Name, Theirs: theirs, Ours: ours})
		}
	}
	return shown
}

type ruleNodeResolver struct{}

func (r *resolver) RuleNode() generated.RuleNodeResolver { return ruleNodeResolver{} }

func (r queryResolver) ShapeTree(ctx context.Context, integrationKey string, under *string, draft *bool) ([]*wire.RuleNode, error) {
	nodes, err := r.hub.ShapeTree(ctx, CallerOf(ctx), integrationKey, given(under), given(draft))
	return xslices.Map(nodes, ruleNode), err
}

func (ruleNodeResolver) Children(_ context.Context, node *wire.RuleNode) ([]*wire.RuleNode, error) {
	return xslices.Map(sourceOf[hub.RuleNode](node.Source).Below(), ruleNode), nil
}

func ruleNode(node hub.RuleNode) *wire.RuleNode {
	shown := &wire.RuleNode{
		Source: node, Path: node.Path(), Name: node.Shape.Name, Shape: node.Shape.Name, Rule: wire.Rule(node.Rule),
		IsDefault: node.IsDefault, IsChanged: node.IsChanged, IsRecursive: node.IsRecursive, HasChildren: len(node.Children()) > 0,
		WaitingCount: node.Waiting, FailedCount: node.Failed,
	}
	if field := node.Field; field != nil {
		shown.Name, shown.IsList, shown.IsOwned = field.Name, field.IsList, field.IsOwned
	}
	return shown
}
