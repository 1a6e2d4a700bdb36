package hub

import (
	"context"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// Import is the permission to send one integration's rows of one shape.
type Import struct {
	Config *config.Config
	Sender *config.Integration
	Shape  *config.Shape
	Began  model.Instant
}

// ConfigForMapping returns the published configuration, to an admin who maps a file's columns onto it.
func (h *Hub) ConfigForMapping(ctx context.Context, caller Caller) (*config.Config, error) {
	if err := caller.require("inspect files", Admin); err != nil {
		return nil, err
	}
	return h.currentConfig(ctx)
}

// BeginImport refuses at once what would reject every row. An INTEGRATION key may leave integrationKey empty.
func (h *Hub) BeginImport(ctx context.Context, caller Caller, integrationKey, shapeName string) (begun Import, err error) {
	if err := h.MaySend(caller); err != nil {
		return begun, err
	}
	err = h.read(ctx, func(s *snapshot) error {
		if integrationKey == "" {
			integrationKey = s.config.IntegrationKey(caller.Integration)
		}
		if err := checkSender(s.config, caller, []model.Payload{{Meta: model.Meta{IntegrationKey: integrationKey}}}); err != nil {
			return err
		}
		begun.Config, begun.Began = s.config, s.now()
		return begun.resolve(integrationKey, shapeName)
	})
	return begun, err
}

// resolve finds the sender and the shape, and checks that the one may send the other.
func (i *Import) resolve(integrationKey, shapeName string) (err error) {
	if integrationKey == "" {
		return fault.New(fault.Invalid, "Say which system the rows come from, with --integration.")
	}
	if i.Sender, err = IntegrationNamed(i.Config, integrationKey); err != nil {
		return err
	}
	switch i.Shape, err = shapeNamed(i.Config, shapeName); {
	case err != nil:
		return err
	case i.Shape.IsPart:
		return fault.New(fault.Invalid, "%s is a part. Import its rows as the shape that owns it, with columns such as lines.quantity.", i.Shape.Name)
	case !i.Sender.Sends(i.Shape):
		return fault.New(fault.Forbidden, "%s may not send %s. An admin can add the shape to its `sends`.", i.Sender.Key, i.Shape.Name)
	default:
		return nil
	}
}

// HeldCopy is an integration's copy of a record.
type HeldCopy struct {
	model.Copy
	Record          model.RecordID
	RecordDeletedAt model.Instant
	cells           []model.Cell
}

// HasGiven reports whether the last that the holder has said of a field is a value.
func (c HeldCopy) HasGiven(field config.FieldID) bool {
	return slices.ContainsFunc(c.cells, func(cell model.Cell) bool {
		own := cell.ClaimOf(c.Integration)
		return cell.Field == field && own != nil && !own.Value.IsBlank()
	})
}

// EachCopy visits the copies that an import's sender has or had of its shape's live records, a page at a time. No
// transaction is open during a visit, which may therefore send messages.
func (h *Hub) EachCopy(ctx context.Context, begun Import, visit func([]HeldCopy) error) error {
	return eachLoadedPage(ctx, h, begun.Shape.ID, false, (*snapshot).Records, func(records []*model.Record) error {
		return visit(copiesOf(records, begun.Sender.ID))
	})
}

// EachCopyOfDeleted is EachCopy for the deleted records, save those that are erased.
func (h *Hub) EachCopyOfDeleted(ctx context.Context, begun Import, visit func([]HeldCopy) error) error {
	return eachLoadedPage(ctx, h, begun.Shape.ID, true, (*snapshot).Records, func(records []*model.Record) error {
		return visit(copiesOf(slices.DeleteFunc(records, func(record *model.Record) bool { return record.IsErased }), begun.Sender.ID))
	})
}

func copiesOf(records []*model.Record, holder config.IntegrationID) (copies []HeldCopy) {
	for _, record := range records {
		for _, held := range record.Copies {
			if held.Integration == holder {
				copies = append(copies, HeldCopy{held, record.ID, record.DeletedAt, record.Cells})
			}
		}
	}
	return copies
}
