package filter

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// OfSubscription returns an integration's `where` for a shape. Its days are those of the integration's own time zone, whoever asks.
func OfSubscription(subscriber *config.Integration, shape *config.Shape, hiveIDs model.HiveIDs) (Filter, error) {
	return Scope{Shape: shape, HiveIDs: hiveIDs, Zone: subscriber.TimeZone}.Where(string(subscriber.Mapping(shape).Where))
}

// ParseConfig is config.Parse with the check of subscriptions.
func ParseConfig(source []byte) (*config.Document, error) {
	document, err := config.Parse(source)
	if err != nil {
		return nil, err
	}
	cfg, err := config.Compile(document, config.Catalog{})
	if err != nil {
		return nil, err
	}
	return document, CheckSubscriptions(cfg)
}

// CheckSubscriptions refuses a configuration in which a subscription's `where` is wrong.
// The error is a config.Problems.
func CheckSubscriptions(cfg *config.Config) error {
	var problems config.Problems
	anyHub := model.NewHiveIDs([16]byte{}) // Whether a hiveId is well formed does not depend on the secret.
	for _, integration := range cfg.Integrations {
		for _, shape := range cfg.Shapes {
			if _, err := OfSubscription(integration, shape, anyHub); err != nil {
				problems = append(problems, cfg.Document.ProblemAt(err.Error(), "integrations", integration.Key, "shapes", shape.Name, "where"))
			}
		}
	}
	if len(problems) > 0 {
		return problems
	}
	return nil
}
