package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
)

type applyCommand struct {
	File      string `arg:"" help:"The configuration, as YAML or JSON. - is standard input."`
	DryRun    bool   `help:"Show the differences, but publish nothing."`
	Redecide  bool   `help:"Judge the stored claims again wherever a field's authority or type changes."`
	AllowDrop bool   `help:"Allow dropping a shape that has records, or an integration that has identities or waiting messages."`
	Hub       remote `embed:""`
}

const applyConfig = `mutation($document: JSON!, $dryRun: Boolean, $redecide: Boolean, $allowDrop: Boolean) {
  applyConfig(document: $document, dryRun: $dryRun, redecide: $redecide, allowDrop: $allowDrop) {
    changes { kind summary }
    isPublished
    config { version }
    valueCount
    values { shape hiveId ownerHiveId field before sourceBefore after sourceAfter }
  }
}`

var changeSigns = map[string]string{"ADDED": "+", "REMOVED": "-", "CHANGED": "~", "RENAMED": ">"}

func (c *applyCommand) Run(ctx context.Context, terminal Terminal) error {
	document, err := readConfig(terminal, c.File)
	if err != nil {
		return err
	}
	var answer struct {
		ApplyConfig struct {
			Changes     []struct{ Kind, Summary string }
			IsPublished bool
			Config      struct{ Version int }
			valueForecast
		}
	}
	variables := client.Variables{"document": string(document), "dryRun": c.DryRun, "redecide": c.Redecide, "allowDrop": c.AllowDrop}
	if err := c.Hub.client().Mutate(ctx, applyConfig, variables, &answer); err != nil {
		return c.Hub.explain(err)
	}
	applied := answer.ApplyConfig
	for _, change := range applied.Changes {
		fmt.Fprintln(terminal.Out, changeSigns[change.Kind], change.Summary)
	}
	switch {
	case applied.IsPublished:
		fmt.Fprintf(terminal.Out, "Published version %d.\n", applied.Config.Version)
	case len(applied.Changes) == 0:
		fmt.Fprintf(terminal.Out, "Nothing differs from version %d.\n", applied.Config.Version)
		if c.Redecide {
			fmt.Fprintln(terminal.Out, "So nothing was judged again. For an authority or a type that is published already, apply the earlier one, and then this with --redecide.")
		}
	default:
		if c.Redecide {
			applied.print(terminal.Out)
		}
		fmt.Fprintln(terminal.Out, "This was a dry run. Nothing was published.")
	}
	return nil
}

// valueForecast is what --redecide would change.
type valueForecast struct {
	ValueCount int
	Values     []struct {
		Shape, HiveID, Field      string
		OwnerHiveID               string
		Before, After             json.RawMessage
		SourceBefore, SourceAfter string
	}
}

func (r valueForecast) print(out io.Writer) {
	const mostShown = 20
	said := func(value json.RawMessage, source string) string {
		if source == "" {
			return fault.Cut(string(value))
		}
		return fault.Cut(string(value)) + " from " + source
	}
	fmt.Fprintf(out, "Stored values that --redecide would change: %d\n", r.ValueCount)
	for _, v := range r.Values[:min(len(r.Values), mostShown)] {
		if v.OwnerHiveID != "" {
			v.HiveID += " in " + v.OwnerHiveID
		}
		fmt.Fprintf(out, "  %s %s, %s: %s becomes %s\n", v.Shape, v.HiveID, v.Field, said(v.Before, v.SourceBefore), said(v.After, v.SourceAfter))
	}
}

// readConfig names each mistake as FILE:LINE:COLUMN, which editors can jump to. It returns the text
// as it is written where JSON can carry that, so that what only the hub finds has its true line too.
func readConfig(terminal Terminal, path string) ([]byte, error) {
	file, err := terminal.open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	source, err := io.ReadAll(io.LimitReader(file, config.MaxDocumentBytes+1))
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(source)) == 0 { // as when the program that should have written it failed
		return nil, fmt.Errorf("%s is empty, and was not published", nameOf(path))
	}
	document, err := filter.ParseConfig(source)
	if problems := config.ProblemsOf(err); problems != nil {
		for _, problem := range problems {
			fmt.Fprintf(terminal.Err, "%s:%s\n", nameOf(path), problem)
		}
		return nil, errors.New("the configuration has mistakes, and was not published")
	}
	if err != nil || utf8.Valid(source) {
		return source, err
	}
	return document.JSON(), nil
}
