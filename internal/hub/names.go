package hub

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
)

func shapeNamed(cfg *config.Config, name string) (*config.Shape, error) {
	if shape := cfg.Shape(name); shape != nil {
		return shape, nil
	}
	return nil, notPublished("shape", name, cfg.ShapeNames())
}

// IntegrationNamed refuses a key that is not published, and suggests the nearest.
func IntegrationNamed(cfg *config.Config, key string) (*config.Integration, error) {
	if integration := cfg.Integration(key); integration != nil {
		return integration, nil
	}
	return nil, notPublished("integration", key, cfg.IntegrationKeys())
}

func notPublished(what, name string, published []string) error {
	advice := " An admin must add and publish it first, with `skep apply` or in the app."
	if nearest := fault.DidYouMean(name, published); nearest != "" {
		advice = nearest + " A new one must be published first."
	}
	return fault.New(fault.Invalid, "There is no %s %s.%s", what, fault.Quote(name), advice)
}

// integrationID is for an optional argument: no key gives 0.
func integrationID(cfg *config.Config, key string) (config.IntegrationID, error) {
	if key == "" {
		return 0, nil
	}
	integration, err := IntegrationNamed(cfg, key)
	if err != nil {
		return 0, err
	}
	return integration.ID, nil
}

// allIntegrations includes those that were dropped.
func allIntegrations(cfg *config.Config) (ids []config.IntegrationID) {
	for _, entry := range cfg.Catalog.Integrations {
		ids = append(ids, config.IntegrationID(entry.ID))
	}
	return ids
}

// allSenders adds 0, for messages that named no integration.
func allSenders(cfg *config.Config) []config.IntegrationID {
	return append([]config.IntegrationID{0}, allIntegrations(cfg)...)
}
