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

func integrationNamed(cfg *config.Config, key string) (*config.Integration, error) {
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
	integration, err := integrationNamed(cfg, key)
	if err != nil {
		return 0, err
	}
	return integration.ID, nil
}
