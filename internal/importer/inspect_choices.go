package importer

import (
	"encoding/json"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/propose"
)

// Choices are what a person has made of an inspection: a new shape, or else a map onto Shape.
// They come without the file, since they are asked about at each change.
type Choices struct {
	Integration string           `json:"integration"`
	NewShape    *propose.Choices `json:"newShape"`

	Shape string            `json:"shape"`
	Map   map[string]string `json:"map"`
	// Remember lists the columns of Map that should go into the integration's `names`.
	Remember []string `json:"remember"`
}

// Consequences are what choices add to the configuration.
type Consequences struct {
	NewShape *propose.Plan `json:"newShape,omitempty"`
	// Named lists the columns of Remember that `names` can hold.
	Named []string `json:"named,omitzero"`
	// Document is the published one with the additions. It is missing if the new shape is refused.
	Document json.RawMessage `json:"document,omitempty"`
	// Draft is the draft with the same additions, so that it will not take them back.
	Draft json.RawMessage `json:"draft,omitempty"`
	// Revision is the one that both build on.
	Revision int `json:"revision"`
}

// InspectChoices works out what choices would publish. The draft may be nil.
func InspectChoices(edition, draft *hub.Edition, choices Choices) (found Consequences, err error) {
	published := edition.Config
	found.Revision = edition.Revision
	sender, err := hub.IntegrationNamed(published, choices.Integration)
	if err != nil {
		return found, err
	}
	current := published
	if draft != nil {
		current = draft.Config
	}
	var additions *propose.Additions
	switch shape := published.Shape(choices.Shape); {
	case choices.NewShape != nil:
		found.NewShape, additions, err = propose.NewShape(published, current, sender, *choices.NewShape)
	case shape == nil:
		err = fault.New(fault.Invalid, "There is no shape %s.", fault.Quote(choices.Shape))
	default:
		found.Named, additions = propose.Names(published, sender, shape, choices.Map, choices.Remember)
	}
	if additions == nil {
		return found, err
	}
	found.Document = additions.To(published)
	if draft != nil {
		found.Draft = additions.To(current)
	}
	return found, nil
}
