package importer

import (
	"context"
	"encoding/json"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/go-openapi/inflect"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
)

// Inspection is what a person needs in order to say how a file is to be imported.
type Inspection struct {
	Rows  int    `json:"rows"`
	Sheet string `json:"sheet,omitempty"`
	// Shape is the one that was asked for, or else the one that the file is named after, or that fits best. It is "" if none fits.
	Shape string `json:"shape"`
	// IsNamedAfterShape says that Shape is safe to choose unasked. Columns alone are not enough: suppliers have those of
	// customers, and would overwrite the customers with their IDs.
	IsNamedAfterShape bool            `json:"isNamedAfterShape"`
	Paths             []string        `json:"paths"`
	Columns           []columns.Entry `json:"columns"`
	// Sample holds the first rows as objects, from which the API can propose a new shape.
	Sample json.RawMessage `json:"sample"`
}

// Inspect reads a file and proposes its mapping. It takes the request's integration, shape, map, encoding and sheet.
func Inspect(ctx context.Context, cfg *config.Config, request Request, upload Upload) (Inspection, error) {
	sender := cfg.Integration(request.Integration)
	if sender == nil {
		return Inspection{}, fault.New(fault.Invalid, "There is no integration %s.", fault.Quote(request.Integration))
	}
	var targets []columns.Target
	for _, shape := range cfg.Shapes {
		if !shape.IsPart && sender.Sends(shape) && (request.Shape == "" || request.Shape == shape.Name) {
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
	inspection := Inspection{Rows: file.Len(), Sheet: file.Sheet, Sample: sample.JSON(), Paths: []string{}, Columns: sample.Entries()}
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

// isNamedAfter takes orders.json and Order-2025-01-31.csv for Order, but not order_returns.csv.
func isNamedAfter(fileName string, shape *config.Shape) bool {
	stem := strings.TrimSuffix(fileName, path.Ext(fileName))
	undated := strings.TrimFunc(stem, func(char rune) bool { return !unicode.IsLetter(char) })
	return slices.ContainsFunc([]string{stem, undated, inflect.Singularize(strings.ToLower(undated))}, func(name string) bool {
		return columns.IsSameName(name, shape.Name)
	})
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
