package importer

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
)

// rowsBetweenNews is how often the reading of a file is reported.
const rowsBetweenNews = 10_000

// source is one file of a job.
type source struct {
	*rows.File
	name          string
	index         int
	layout        *columns.Layout // nil for whole messages
	isSupplement  bool
	hasRejections bool
	repeats       repeats
}

func inFile(name string, err error) error {
	code := fault.CodeOf(err)
	if code == fault.Internal {
		return err
	}
	return fault.Because(code, append([]fault.Cause{{Text: "Nothing was imported, because of " + fault.Cut(name) + ":"}}, fault.CausesOf(err)...)...)
}

func (j *Job) target() columns.Target {
	return columns.Target{
		Sender: j.begun.Sender, Shape: j.begun.Shape,
		Map: j.request.Map, AlsoID: j.request.AlsoID, Spelling: j.request.spelling(), ListSeparator: j.request.ListSeparator,
	}
}

func (j *Job) open(ctx context.Context, upload Upload) error {
	options := rows.Options{Encoding: j.request.Encoding, Sheet: j.request.Sheet, Knows: isEnvelopeName}
	if j.begun.Shape != nil {
		options.Knows = columns.Knows(j.target())
	}
	options.Progress = func(read int) {
		if read%rowsBetweenNews == 0 {
			j.report(Event{Progress: &Progress{Done: j.summary.Rows + read}})
		}
	}
	file, err := rows.Load(ctx, upload.Path, upload.Name, options)
	if err != nil {
		return err
	}
	opened := &source{File: file, name: upload.Name, index: len(j.sources), repeats: repeats{seen: recordSet{}}}
	j.sources = append(j.sources, opened)
	if j.summary.Rows += file.Len(); j.summary.Rows > rows.MaxRows {
		return fault.New(fault.TooLarge, "with it, the files have more than %d rows; import them one by one", rows.MaxRows)
	}
	if j.begun.Shape == nil {
		return checkHoldsMessages(ctx, file)
	}
	if opened.layout, err = columns.Lay(ctx, file, j.target()); err == nil {
		j.describe(opened)
	}
	return err
}

// describe tells what of a file is not read.
func (j *Job) describe(opened *source) {
	name := opened.name
	if opened.HasOtherSheets {
		j.note(fmt.Sprintf("%s: reading only the sheet %s.", name, fault.Quote(opened.Sheet)))
	}
	if opened.HeaderLine > 1 {
		j.note(fmt.Sprintf("%s: passing over what stands above the header at line %d.", name, opened.HeaderLine))
	}
	if ignored := opened.layout.Ignored; len(ignored) > 0 {
		j.note(fmt.Sprintf("%s: passing over what has no field: %s.", name, strings.Join(ignored, ", ")))
	}
	if refused := opened.layout.Refused; len(refused) > 0 {
		j.note(fmt.Sprintf("%s: rows are rejected for these names, which have no field: %s. Map each to a field or to none, or let the integration ignore unknown fields.",
			name, strings.Join(refused, ", ")))
	}
	if count := opened.layout.NullsAsText; count > 0 {
		j.advise(fault.Cause{
			Text:   fmt.Sprintf("%s: cells in which NULL is read as text: %d.", name, count),
			Option: "nulls", Hint: " If it means no value, add it to the integration's words for null (`nulls`).",
		})
	}
}

// checkMap refuses a mistyped column, whose values might otherwise be passed over unseen.
func (j *Job) checkMap() error {
	var names []string
	for _, source := range j.sources {
		if source.layout != nil {
			names = append(names, source.layout.Names...)
		}
	}
	for _, mapped := range slices.Sorted(maps.Keys(j.request.Map)) {
		isThere := slices.ContainsFunc(names, func(name string) bool { return columns.IsSameName(name, mapped) })
		if !isThere && j.request.Map[mapped] != "" && j.summary.Rows > 0 {
			return fault.New(fault.Invalid, "Nothing was imported: --map names the column %s, which is not there.%s", fault.Quote(mapped), fault.DidYouMean(mapped, names))
		}
		for other, path := range j.request.Map {
			if columns.IsSameName(other, mapped) && path != j.request.Map[mapped] && !slices.Contains(names, other) && isThere {
				return fault.New(fault.Invalid, "Nothing was imported: in --map, %s and %s are one column, which can go to only one field.", fault.Quote(mapped), fault.Quote(other))
			}
		}
	}
	if j.request.AlsoID != "" && j.summary.Rows > 0 && !slices.ContainsFunc(j.sources, func(from *source) bool { return from.layout.HasAlsoID() }) {
		return fault.New(fault.Invalid, "Nothing was imported: %s is to be the row's externalId too, but is no column of the row itself.", fault.Quote(j.request.AlsoID))
	}
	return nil
}
