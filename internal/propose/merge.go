package propose

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/xslices"
)

// AddTo returns a configuration's document with the sender, and the shapes, fields and names that it lacks. All that it has stays as it is.
func (p Proposal) AddTo(cfg *config.Config, sender string) (*config.Document, error) {
	text, integration := string(cfg.Document.JSON()), cmp.Or(cfg.Integration(sender), &config.Integration{})
	for _, proposed := range p.proposed {
		known := cfg.Shape(proposed.name)
		if known == nil {
			text = edited(text, adding(member{proposed.name, proposed.definition()}), "shapes")
			continue
		}
		lacking := slices.DeleteFunc(slices.Clone(proposed.fields), func(f *field) bool {
			_, isUnderstood := integration.Mapping(known).Property(f.source.name)
			return isUnderstood || known.Field(f.name) != nil
		})
		if len(lacking) > 0 {
			text = edited(text, adding(xslices.Map(lacking, (*field).member)...), "shapes", proposed.name, "fields")
		}
	}
	// The names come second, since they may stand for the new fields.
	document, err := config.Parse([]byte(edited(text, adding(), "integrations", sender)))
	if err != nil {
		return nil, err
	}
	extended, err := config.Compile(document, cfg.Catalog)
	if err != nil {
		return nil, err
	}
	return config.Parse((&Additions{base: extended, sender: sender, known: p.proposed}).To(extended))
}
