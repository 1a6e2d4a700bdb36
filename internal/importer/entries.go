package importer

import (
	"cmp"
	"context"
	"iter"
	"time"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/model"
)

// entry is a message with the rows that it was made of. One with a Fault is not sent.
type entry struct {
	columns.Object
	source *source
	meta   model.Meta
	number int64 // its place among those of all files
}

func (e entry) payload() model.Payload { return model.Payload{Meta: e.meta, Data: e.Data} }

// entries returns those of all files, in order.
func (j *Job) entries(ctx context.Context) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		var number int64
		lists := listClaims{}
		for _, from := range j.sources {
			rivals := j.rivalsOf(from)
			for next, err := range j.entriesOf(ctx, from) {
				number++
				if len(rivals) > 0 {
					next.Fault = cmp.Or(next.Fault, lists.claim(next, rivals))
				}
				if next.number = number; (err != nil || j.isWanted == nil || j.isWanted(next)) && !yield(next, err) {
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
	meta := model.Meta{IntegrationKey: j.begun.Sender.Key, Shape: j.begun.Shape.Name, IsSnapshot: true, IsSupplement: from.isSupplement}
	if j.asOf < j.begun.Began {
		meta.UpdatedAt, meta.IsExportTime = j.asOf.Time().Format(time.RFC3339Nano), true
	}
	return func(yield func(entry, error) bool) {
		for object, err := range from.layout.Objects(ctx) {
			if !yield(entry{Object: object, source: from, meta: meta}, err) {
				return
			}
		}
	}
}

// heardAt dates a row as its copy would be dated.
func heardAt(row *model.Message) model.Instant {
	if exportedAt, err := time.Parse(time.RFC3339Nano, row.Meta.UpdatedAt); row.Meta.IsExportTime && err == nil {
		return model.InstantOf(exportedAt)
	}
	return row.ReceivedAt
}
