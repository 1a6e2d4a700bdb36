package importer

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/rows"
)

// Inspection is what a person needs in order to say how a file is to be imported.
type Inspection struct {
	Rows  int    `json:"rows"`
	Sheet string `json:"sheet,omitempty"`
	// IsJSON says that the sender's messages may have the same names.
	IsJSON bool `json:"isJson"`
	// Shape is the one that was asked for, or else the one that the file is named after, or that fits best. It is "" if none fits.
	Shape string `json:"shape"`
	// IsNamedAfterShape says that Shape is safe to choose unasked. Columns alone are not enough: suppliers have those of
	// customers, and would overwrite the customers with their IDs.
	IsNamedAfterShape bool            `json:"isNamedAfterShape"`
	Paths             []string        `json:"paths"`
	Columns           []columns.Entry `json:"columns"`
	// NewShape is a name for a shape of the file's own.
	NewShape string `json:"newShape"`
	// Sample holds the first rows as objects, for the Choices of a new shape.
	Sample json.RawMessage `json:"sample"`
}

// Inspect reads a file and proposes its mapping. It takes the request's integration, shape, map, encoding and sheet.
func Inspect(ctx context.Context, cfg *config.Config, request Request, upload Upload) (Inspection, error) {
	sender, err := hub.IntegrationNamed(cfg, request.Integration)
	if err != nil {
		return Inspection{}, err
	}
	var targets []columns.Target
	for _, shape := range cfg.Shapes {
		if sender.Sends(shape) && (request.Shape == "" || request.Shape == shape.Name) {
			targets = append(targets, columns.Target{Sender: sender, Shape: shape, Map: request.Map})
		}
	}
	file, err := rows.Load(ctx, upload.Path, upload.Name, rows.Options{Encoding: request.Encoding, Sheet: request.Sheet, Knows: columns.Knows(targets...)})
	if err != nil {
		return Inspection{}, inFile(upload.Name, err)
	}
	defer file.Close()
	sample, err := columns.SampleOf(ctx, file)
	if err != nil {
		return Inspection{}, err
	}
	inspection := Inspection{
		Rows: file.Len(), Sheet: file.Sheet, IsJSON: file.Format == rows.JSON, Paths: []string{}, Columns: sample.Entries(),
		NewShape: shapeNameFor(upload.Name), Sample: sample.JSON(sender.Nulls),
	}
	at := slices.IndexFunc(targets, func(target columns.Target) bool {
		return request.Shape != "" || isNamedAfter(upload.Name, target.Shape)
	})
	if at < 0 {
		at = fittest(targets, sample.Names)
	}
	if at >= 0 {
		target := targets[at]
		inspection.Shape, inspection.IsNamedAfterShape = target.Shape.Name, isNamedAfter(upload.Name, target.Shape)
		inspection.Paths, inspection.Columns = target.Paths(), target.Outline(sample)
	}
	return inspection, nil
}

// fittest returns the index of the target with the most places, or -1. A shape must have a
// place for half of the columns, and for more than their ID.
func fittest(targets []columns.Target, names []string) int {
	best, most := -1, max(1, (len(names)-1)/2)
	for at, target := range targets {
		placed := slices.DeleteFunc(target.Suggest(names), func(suggestion columns.Suggestion) bool { return suggestion.Path == "" })
		if len(placed) > most {
			best, most = at, len(placed)
		}
	}
	return best
}
