package hub

import (
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// pageSize is how many records long work loads at once, unless they are large.
const pageSize = 500

// eachPage visits all of a shape's records, live and deleted, a page at a time.
func eachPage(r *store.Reader, shape config.ShapeID, visit func([]model.RecordID) error) error {
	for after := model.RecordID(0); ; {
		ids, err := r.AllRecordIDs(shape, after, pageSize)
		if err != nil || len(ids) == 0 {
			return err
		}
		after = ids[len(ids)-1]
		if err := visit(ids); err != nil {
			return err
		}
	}
}

// changeEachPage is eachPage with each page loaded before change, and saved after it.
func (w *work) changeEachPage(shape config.ShapeID, change func([]model.RecordID)) error {
	return eachPage(w.Reader, shape, func(ids []model.RecordID) error {
		if w.world.LoadRecords(ids); w.world.Err() == nil {
			change(ids)
		}
		return w.flush()
	})
}

// eachLoadedPage visits what load makes of a shape's live or deleted records, a page at a time. Each page has a snapshot of its own,
// which has ended before the visit: a long one would keep the database from tidying up.
func eachLoadedPage[T any](ctx context.Context, h *Hub, shape config.ShapeID, areDeleted bool, load func(*snapshot, []model.RecordID) (T, error), visit func(T) error) error {
	for after := model.RecordID(0); ; {
		var ids []model.RecordID
		page, err := readResult(ctx, h, func(s *snapshot) (page T, err error) {
			if ids, err = s.RecordIDs(shape, areDeleted, after, pageSize); err != nil {
				return page, err
			}
			return load(s, ids)
		})
		if err != nil || len(ids) == 0 {
			return err
		}
		after = ids[len(ids)-1]
		if err := visit(page); err != nil {
			return err
		}
	}
}

// bytesInScanPage keeps each snapshot short.
const bytesInScanPage = 1 << 20

// eachPageInLog gives each page a snapshot of its own, so that none lasts long.
func (h *Hub) eachPageInLog(ctx context.Context, query store.LogQuery, visit func(*snapshot, []*model.Message) error) (err error) {
	for hasMore := true; hasMore && err == nil; {
		err = h.read(ctx, func(s *snapshot) error {
			messages, err := s.NextInLog(&query, model.MaxPage, bytesInScanPage)
			if hasMore = len(messages) > 0; err != nil {
				return err
			}
			return visit(s, messages)
		})
	}
	return err
}
