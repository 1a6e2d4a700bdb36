package hub

import (
	"context"
	"slices"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// EachWaitingRow visits the snapshots of an import's sender and shape that wait.
func (h *Hub) EachWaitingRow(ctx context.Context, begun Import, visit func(*model.Message)) error {
	query := store.LogQuery{Sender: begun.Sender.ID, Shape: begun.Shape.ID, Statuses: []model.Status{model.Waiting}}
	return h.eachPageInLog(ctx, query, func(_ *snapshot, messages []*model.Message) error {
		for _, message := range messages {
			if message.Meta.IsSnapshot {
				visit(message)
			}
		}
		return nil
	})
}

// DiscardDroppedRows discards those of some rows from EachWaitingRow that still wait, and counts them.
func (h *Hub) DiscardDroppedRows(ctx context.Context, ids []model.MessageID) (count int, err error) {
	for some := range slices.Chunk(ids, pageSize) {
		var rows []*model.Message
		err := h.write(ctx, func(w *work) (err error) {
			if rows, err = w.MessagesWithoutPayloads(some); err != nil {
				return err
			}
			rows = slices.DeleteFunc(rows, func(row *model.Message) bool { return row.Status != model.Waiting })
			for _, row := range rows {
				discard(row)
				for i := range row.Problems { // Their own sentences promise that it goes in.
					row.Problems[i].Message = "The row waited for this, and was discarded since a later complete import lacked it."
				}
			}
			return w.UpdateMessages(rows)
		})
		if err != nil {
			return count, err
		}
		count += len(rows)
	}
	return count, nil
}
