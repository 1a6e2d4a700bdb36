package hub

import (
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/view"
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
	return e.eachPage(ctx, func(page []*Record) (err error) {
		objects := make([][]byte, len(page))
		for i, record := range page {
			if objects[i], err = record.object(ctx, e.viewer); err != nil {
				return err
			}
		}
		return visit(objects)
	})
}

func (e *Export) eachPage(ctx context.Context, visit func([]*Record) error) error {
	for request := (PageRequest{First: pageSize}); ; {
		page, err := e.hub.Records(ctx, e.caller, e.question, request)
		if err != nil || len(page.Items) == 0 {
			return err
		}
		if page.Items[0].set.config.Version != e.config.Version {
			return fault.New(fault.Conflict, "A new configuration was published during the export. Export again.")
		}
		if err := visit(page.Items); err != nil || !page.HasNext {
			return err
		}
		request.After = page.EndCursor
	}
}

// object needs no mutex, since an export's pages are its own.
func (r *Record) object(ctx context.Context, viewer *config.Integration) ([]byte, error) {
	err := r.set.loadView(ctx, viewer)
	return r.set.writer(r.set.find).AppendObject(nil, r.stored, viewer), err
}
