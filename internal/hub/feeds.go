package hub

import (
	"context"
	"strings"

	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// DeliveryStatus is how an integration's deliveries stand.
type DeliveryStatus struct {
	Counts                                 model.FeedCounts
	AreMessagesPaused, AreDeliveriesPaused bool
	IsCatchingUp                           bool // some of its records have yet to be looked at
	SecretRotatedAt                        model.Instant
}

// DeliveryStatus tells how an integration's deliveries stand.
func (h *Hub) DeliveryStatus(ctx context.Context, caller Caller, integrationKey string) (DeliveryStatus, error) {
	return readResult(ctx, h, func(s *snapshot) (status DeliveryStatus, err error) {
		integration, err := caller.readsAs(s.config, integrationKey)
		if err != nil {
			return status, err
		}
		id := integration.ID
		status.AreMessagesPaused, status.AreDeliveriesPaused = s.state.Pauses.Has(id, model.Inbound), s.state.Pauses.Has(id, model.Outbound)
		if status.Counts, err = s.CountFeeds(id); err != nil {
			return status, err
		}
		if status.IsCatchingUp, err = s.HasSweeps(id); err != nil {
			return status, err
		}
		secrets, err := s.WebhookSecrets(id)
		status.SecretRotatedAt = secrets.RotatedAt
		return status, err
	})
}

// Feeds returns a page of an integration's feeds in one state or, for Current, of all that are not in step.
func (h *Hub) Feeds(ctx context.Context, caller Caller, integrationKey string, state model.FeedState, request PageRequest) (Page[*model.Feed], error) {
	return readResult(ctx, h, func(s *snapshot) (page Page[*model.Feed], err error) {
		integration, err := caller.readsAs(s.config, integrationKey)
		if err == nil {
			err = checkPageSize(request.First)
		}
		if err != nil {
			return page, err
		}
		after, last := store.FeedPlace{State: state}, state
		if state == model.Current {
			last = model.Due
		}
		if request.After != "" {
			if after, err = h.parseFeedPlace(request.After); err != nil {
				return page, err
			}
		}
		feeds, hasNext, err := s.ListFeeds(integration.ID, after, last, request.First)
		page.Items, page.HasNext = caller.redactFeeds(feeds), hasNext
		if len(page.Items) > 0 {
			end := page.Items[len(page.Items)-1]
			page.EndCursor = end.State.String() + "." + deliver.ID{FeedKey: end.FeedKey, HandedAt: end.DueAt}.Format(h.hiveIDs)
		}
		return page, err
	})
}

func (h *Hub) parseFeedPlace(cursor string) (store.FeedPlace, error) {
	state, place, _ := strings.Cut(cursor, ".")
	id, ok := deliver.ParseID(place, h.hiveIDs)
	if !ok || model.FeedStateNamed(state) == model.Current {
		return store.FeedPlace{}, badCursor(cursor)
	}
	return store.FeedPlace{State: model.FeedStateNamed(state), DueAt: id.HandedAt, Key: id.FeedKey}, nil
}

// RecordFeeds returns the feed of each subscriber that has a record or is due it. Version is that which it has.
func (h *Hub) RecordFeeds(ctx context.Context, caller Caller, hiveID string) ([]*model.Feed, error) {
	return readResult(ctx, h, func(s *snapshot) (feeds []*model.Feed, err error) {
		if err := caller.require("see who has a record", Admin, Analyst); err != nil {
			return nil, err
		}
		world := s.trialWorld()
		record := world.Survivor(h.RecordID(hiveID))
		if record == nil || s.config.ShapeByID(record.Shape) == nil {
			return nil, world.Err()
		}
		for _, integration := range s.config.Integrations {
			feed := *world.Feed(model.FeedKey{Subscriber: integration.ID, Record: record.ID})
			if feed.Shape = record.Shape; feed.State.IsInStep() {
				if feed.Version = record.Version; !record.IsHeldBy(integration.ID) {
					continue
				}
			}
			if integration.Mapping(s.config.ShapeByID(record.Shape)).Subscribe != "" {
				feeds = append(feeds, &feed)
			}
		}
		return feeds, world.Err()
	})
}
