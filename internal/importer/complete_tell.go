package importer

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// tell sends the word that copies are deleted or are there, and visits the answers. A refused deletion stops it.
func (j *Job) tell(ctx context.Context, copies []hub.HeldCopy, areDeleted bool, visit func(*model.Message)) error {
	for batch := range slices.Chunk(copies, model.MaxBatch) {
		messages, err := j.ingest(ctx, xslices.Map(batch, func(held hub.HeldCopy) model.Payload { return j.wordOn(held, areDeleted) }))
		if err != nil {
			return err
		}
		for _, message := range messages {
			if areDeleted && isRefused(message) {
				return fault.New(fault.Conflict, "The rows went in, but the import stopped after %d deletions: %s", j.summary.Missing, describeProblems(message.Problems))
			}
			visit(message)
		}
	}
	return nil
}

// wordOn loses to whatever the sender has said since. A deletion has the files' time, and a restoration just
// after the deletion. It restores by that date alone, since `isDeleted: false` would also undo another system's deletion.
func (j *Job) wordOn(held hub.HeldCopy, isDeleted bool) model.Payload {
	object := map[string]any{config.ExternalID: held.ExternalID}
	if held.ExternalID == "" {
		object = map[string]any{config.HiveID: j.hub.HiveIDs().Format(held.Record)}
	}
	at := min(max(held.DeletedAt, held.RecordDeletedAt)+1, j.begun.Began)
	if isDeleted {
		object[config.IsDeleted], at = true, j.asOf
	}
	data, _ := json.Marshal(object) // It holds only text and a boolean.
	meta := model.Meta{IntegrationKey: j.begun.Sender.Key, Shape: j.begun.Shape.Name, IsMissing: isDeleted, UpdatedAt: at.Time().Format(time.RFC3339Nano)}
	return model.Payload{Meta: meta, Data: string(data)}
}
