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
	Shape   string            `json:"shape"`
	Paths   []string          `json:"paths"`
	Columns []InspectedColumn `json:"columns"`
	// Sample holds the first rows as objects, from which the API can propose a new shape.
	Sample json.RawMessage `json:"sample"`
}

// InspectedColumn is one column with a proposal for it.
type InspectedColumn struct {
	Name     string   `json:"name"`
	Examples []string `json:"examples"`
	Path     string   `json:"path"`
	IsGuess  bool     `json:"isGuess"`
}

// Inspect reads a file and proposes its mapping. It takes the request's integration, shape, encoding and sheet.
func Inspect(ctx context.Context, cfg *config.Config, request Request, upload Upload) (Inspection, error) {
	sender := cfg.Integration(request.Integration)
	if sender == nil {
		return Inspection{}, fault.New(fault.Invalid, "There is no integration %s.", fault.Quote(request.Integration))
	}
	var targets []columns.Target
	for _, shape := range cfg.Shapes {
		if !shape.IsPart && sender.Sends(shape) && (request.Shape == "" || request.Shape == shape.Name) {
			targets = append(targets, columns.Target{Sender: sender, Shape: shape})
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
	inspection := Inspection{Rows: file.Len(), Sheet: file.Sheet, Sample: sample.JSON(), Paths: []string{}, Columns: []InspectedColumn{}}
	for _, name := range sample.Names {
		inspection.Columns = append(inspection.Columns, InspectedColumn{Name: name, Examples: sample.Examples(name)})
	}
	if at := slices.IndexFunc(targets, func(target columns.Target) bool { return isNamedAfter(upload.Name, target.Shape) }); at >= 0 {
		inspection.propose(targets[at:at+1], sample.Names, true)
	} else {
		inspection.propose(targets, sample.Names, request.Shape != "")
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

// propose takes the shape with the most places. Unless it is chosen, a shape must have a
// place for half of the columns, and for more than their ID.
func (i *Inspection) propose(targets []columns.Target, names []string, isChosen bool) {
	most := max(1, (len(names)-1)/2)
	for _, target := range targets {
		suggestions, placed := target.Suggest(names), 0
		for _, suggestion := range suggestions {
			if suggestion.Path != "" {
				placed++
			}
		}
		if placed <= most && !isChosen {
			continue
		}
		most, i.Shape, i.Paths = placed, target.Shape.Name, target.Paths()
		for at, suggestion := range suggestions {
			i.Columns[at].Path, i.Columns[at].IsGuess = suggestion.Path, suggestion.IsGuess
		}
	}
}
