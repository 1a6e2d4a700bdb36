package hub

import (
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/view"
	"github.com/skephub/skep/internal/xslices"
)

// Export is all the records that a question asks for, whole or as one integration sees them.
// It reads them a page at a time, each from a snapshot of its own, so that a slow reader holds nothing open.
type Export struct {
	hub      *Hub
	caller   Caller
	question RecordQuestion
	config   *config.Config
	viewer   *config.Integration // nil for whole records
}

// BeginExport refuses what Records would refuse. An INTEGRATION key always gets its own view.
func (h *Hub) BeginExport(ctx context.Context, caller Caller, question RecordQuestion, viewerKey string) (*Export, error) {
	if _, err := h.Records(ctx, caller, question, PageRequest{IsTrial: true}); err != nil {
		return nil, err
	}
	cfg := h.Config()
	if _, err := shapeNamed(cfg, question.Shape); err != nil {
		return nil, err
	}
	viewer, err := caller.narrowsTo(cfg, viewerKey)
	return &Export{hub: h, caller: caller, question: question, config: cfg, viewer: viewer}, err
}

// Outline returns the names that the objects can have. Where a view shows only what its integration
// has sent, that takes a pass over the records.
func (e *Export) Outline(ctx context.Context) ([]view.Member, error) {
	shape, sent := e.config.Shape(e.question.Shape), map[config.FieldID]bool{}
	if e.viewer != nil && e.viewer.Mapping(shape).Sees == nil {
		err := e.eachPage(ctx, func(page []*Record) error {
			for _, record := range page {
				for _, cell := range record.stored.Cells {
					sent[cell.Field] = sent[cell.Field] || cell.ClaimOf(e.viewer.ID) != nil
				}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return view.Outline(shape, e.viewer, sent), nil
}

// EachPage visits the records as JSON objects, each of which is valid as a message's data.
func (e *Export) EachPage(ctx context.Context, visit func(objects [][]byte) error) error {
	return e.eachPage(ctx, func(page []*Record) error {
		set := page[0].set // It needs no mutex, since an export's pages are its own.
		if err := set.loadView(ctx, e.viewer); err != nil {
			return err
		}
		return visit(xslices.Map(page, func(record *Record) []byte { return set.writer(set.find).AppendObject(nil, record.stored, e.viewer) }))
	})
}

// eachPage gives visit a shorter page if it has no room for what the records refer to.
func (e *Export) eachPage(ctx context.Context, visit func([]*Record) error) error {
	for after, hasNext := "", true; hasNext; {
		var page Page[*Record]
		_, err := halveToFit(pageSize, func(count int) (_ int, err error) {
			if page, err = e.hub.Records(ctx, e.caller, e.question, PageRequest{First: count, After: after}); err != nil || len(page.Items) == 0 {
				return 0, err
			}
			if page.Items[0].set.config.Version != e.config.Version {
				return 0, fault.New(fault.Conflict, "A new configuration was published during the export. Export again.")
			}
			return len(page.Items), visit(page.Items)
		})
		if err != nil {
			return err
		}
		after, hasNext = page.EndCursor, page.HasNext
	}
	return nil
}
