package importer

import (
	"cmp"
	"context"
	"iter"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// entry is a message with the rows that it was made of. One with a Fault is not sent.
type entry struct {
	columns.Object
	source  *source
	meta    model.Meta
	trimmed int // how many of its values were left out, since a later row changes them
}

func (e entry) payload() model.Payload { return model.Payload{Meta: e.meta, Data: e.Data} }

// trimmedEntries leaves out of each row what a later row changes. Whole messages stay as they are.
func (j *Job) trimmedEntries(ctx context.Context) iter.Seq2[entry, error] {
	if j.begun.Shape == nil {
		return j.entries(ctx)
	}
	return func(yield func(entry, error) bool) {
		lastWords, err := decide.FindLastWords(j.series(ctx))
		if err != nil {
			yield(entry{}, err)
			return
		}
		var number int64
		for next, err := range j.entries(ctx) {
			if number++; err == nil && next.Fault == "" && !lastWords.AreUndisputed() {
				if data, trimmed := lastWords.Trim(number, decide.Parse(j.begun.Config, next.payload())); trimmed > 0 {
					next.Data, next.trimmed = data, trimmed
				}
			}
			if !yield(next, err) {
				return
			}
		}
	}
}

func (j *Job) series(ctx context.Context) decide.Series {
	return func(visit func(int64, *decide.Parsed)) error {
		var number int64
		for next, err := range j.entries(ctx) {
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			if number++; next.Fault == "" {
				visit(number, decide.Parse(j.begun.Config, next.payload()))
			}
		}
		return nil
	}
}

// entries returns those of all files, in order.
func (j *Job) entries(ctx context.Context) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		for _, from := range j.sources {
			for next, err := range j.entriesOf(ctx, from) {
				if !yield(next, err) {
					return
				}
			}
		}
	}
}

func (j *Job) entriesOf(ctx context.Context, from *source) iter.Seq2[entry, error] {
	if from.layout == nil {
		return func(yield func(entry, error) bool) {
			for row, err := range from.All(ctx) {
				payload, cause := readMessage(row)
				object := columns.Object{Rows: []int{row.Index}, Data: payload.Data, Fault: cause}
				if !yield(entry{Object: object, source: from, meta: payload.Meta}, err) {
					return
				}
			}
		}
	}
	meta := model.Meta{IntegrationKey: j.begun.Sender.Key, Shape: j.begun.Shape.Name, IsSnapshot: true}
	return func(yield func(entry, error) bool) {
		for object, err := range from.layout.Objects(ctx) {
			if !yield(entry{Object: object, source: from, meta: meta}, err) {
				return
			}
		}
	}
}
