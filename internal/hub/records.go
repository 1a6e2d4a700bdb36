package hub

import (
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
)

// Record returns the record with a hiveId, or nil if there is none that the caller may read.
func (h *Hub) Record(ctx context.Context, caller Caller, hiveID string) (*Record, error) {
	return readResult(ctx, h, func(s *snapshot) (*Record, error) {
		world := s.trialWorld()
		return s.showOne(caller, world, world.Survivor(h.RecordID(hiveID)))
	})
}

// RecordID returns the number behind a hiveId, or 0, which no record has.
func (h *Hub) RecordID(hiveID string) model.RecordID {
	id, _ := h.hiveIDs.Parse(hiveID)
	return id
}

// RecordByExternalID returns the record that has an identity, or nil if there is none that the caller may read.
func (h *Hub) RecordByExternalID(ctx context.Context, caller Caller, integrationKey, shapeName, externalID string) (*Record, error) {
	return readResult(ctx, h, func(s *snapshot) (*Record, error) {
		integration, err := caller.readsAs(s.config, integrationKey)
		if err != nil {
			return nil, err
		}
		shape, err := shapeNamed(s.config, shapeName)
		if err != nil {
			return nil, err
		}
		if shape.IsPart {
			return nil, fault.New(fault.Invalid, "%s is a part, and its IDs count only within its owner. Look the owner up.", shape.Name)
		}
		id, _ := decide.CleanID(integration, externalID) // What is no ID finds nothing.
		world := s.trialWorld()
		return s.showOne(caller, world, world.Identified(model.Identity{Integration: integration.ID, Shape: shape.ID, ExternalID: id}))
	})
}

func (s *snapshot) showOne(caller Caller, world *decide.World, record *model.Record) (*Record, error) {
	reader, err := caller.narrowsTo(s.config, "")
	if err != nil {
		return nil, err
	}
	isShown := record != nil && s.config.ShapeByID(record.Shape) != nil &&
		(reader == nil || s.hub.holdsOrFollows(s.config, reader, record, world.Record))
	if !isShown || world.Err() != nil {
		return nil, world.Err()
	}
	shown, err := s.show(caller, []*model.Record{record})
	if err != nil {
		return nil, err
	}
	return shown[0], nil
}

// holdsOrFollows is false for a part, of which an integration sees only what its owner's view shows.
func (h *Hub) holdsOrFollows(cfg *config.Config, integration *config.Integration, record *model.Record, find filter.Finder) bool {
	shape := cfg.ShapeByID(record.Shape)
	switch mapping := integration.Mapping(shape); {
	case record.Owner != 0:
		return false
	case record.IsHeldBy(integration.ID):
		return true
	case mapping.Subscribe != config.SubscribeAll:
		return false
	default:
		where, err := filter.OfSubscription(integration, shape, h.hiveIDs)
		return err == nil && where.Holds(record, find)
	}
}
