package importer

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/value"
)

var zeroPadded = regexp.MustCompile(`^\s*0\d+\s*$`)

// showZeros gives the sample's first object a cell with leading zeros, for each column that has one in any row, so that
// the column is proposed as text. Any other late misfit is rejected in the dry run, but 01234 would silently become 1234.
func showZeros(ctx context.Context, file *rows.File, sample []byte, nulls []string) ([]byte, error) {
	padded := map[string]string{}
	for row, err := range file.All(ctx) {
		if err != nil {
			return nil, err
		}
		if row.Fault != "" {
			continue
		}
		for name, cell := range file.Cells(row) {
			if len(padded) < rows.MaxColumns && padded[name] == "" && zeroPadded.MatchString(cell.Text) && !slices.Contains(nulls, cell.Text) {
				padded[name] = cell.Text
			}
		}
	}
	first := gjson.GetBytes(sample, "0")
	if len(padded) == 0 || !first.Exists() {
		return sample, nil
	}
	var members []string
	for name, given := range first.ForEach {
		if text := padded[name.Str]; text != "" && given.Type == gjson.Number {
			given.Raw = value.Quote(text)
		}
		members = append(members, name.Raw+":"+given.Raw)
	}
	return append([]byte("[{"+strings.Join(members, ",")+"}"), sample[len("[")+len(first.Raw):]...), nil
}
