package hub

import (
	"context"
	"slices"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// Obsolete is a way in which an import makes the unaccepted rows of earlier ones needless.
type Obsolete struct {
	statuses []model.Status
	reword   func(problem string) string
}

var (
	// Dropped rows wait, and complete files lack them. Their problems' own sentences promise that they go in.
	Dropped = Obsolete{[]model.Status{model.Waiting}, func(string) string {
		return "The row waited for this, and was discarded since a later complete import lacked it."
	}}
	// Replaced rows were refused, and a later file has them again, mended or not.
	Replaced = Obsolete{[]model.Status{model.Rejected, model.Failed}, func(problem string) string {
		return problem + " The row was discarded, since a later import had it again."
	}}
)

// EachRowThatMayBe visits the snapshots of an import's sender and shape that have the status to become obsolete in that way.
func (h *Hub) EachRowThatMayBe(ctx context.Context, way Obsolete, begun Import, visit func(*model.Message)) error {
	query := store.LogQuery{Sender: begun.Sender.ID, Shape: begun.Shape.ID, Statuses: way.statuses}
	return h.eachPageInLog(ctx, query, func(_ *snapshot, messages []*model.Message) error {
		for _, message := range messages {
			if message.Meta.IsSnapshot {
				visit(message)
			}
		}
		return nil
	})
}

// DiscardRows discards those of some rows from EachRowThatMayBe that still have such a status, and counts them.
func (h *Hub) DiscardRows(ctx context.Context, way Obsolete, begun Import, ids []model.MessageID) (count int, err error) {
	for some := range slices.Chunk(ids, pageSize) {
		var rows []*model.Message
		err := h.write(ctx, func(w *work) (err error) {
			if rows, err = w.MessagesWithoutPayloads(some); err != nil {
				return err
			}
			rows = slices.DeleteFunc(rows, func(row *model.Message) bool {
				return row.Sender != begun.Sender.ID || !slices.Contains(way.statuses, row.Status)
			})
			for _, row := range rows {
				discard(row)
				for i := range row.Problems {
					row.Problems[i].Message = way.reword(row.Problems[i].Message)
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
