package hub

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/fault"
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
	return answer(ctx, h, func(s *snapshot) (status DeliveryStatus, err error) {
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
	return answer(ctx, h, func(s *snapshot) (page Page[*model.Feed], err error) {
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
		feeds, err := s.ListFeeds(integration.ID, after, last, request.First+1)
		page.Items, page.HasNext = caller.redactFeeds(feeds[:min(len(feeds), request.First)]), len(feeds) > request.First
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
		return store.FeedPlace{}, errCursor(cursor)
	}
	return store.FeedPlace{State: model.FeedStateNamed(state), DueAt: id.HandedAt, Key: id.FeedKey}, nil
}

// redactFeeds keeps from an analyst what may quote a message's payload.
func (c Caller) redactFeeds(feeds []*model.Feed) []*model.Feed {
	for _, feed := range feeds {
		if c.Role == Analyst && feed.Message != 0 && feed.Out != nil {
			feed.Out.Payload, feed.Out.Failures = "", nil
		}
	}
	return feeds
}

// RecordFeeds returns the feed of each subscriber that has a record or is due it. Version is that which it has.
func (h *Hub) RecordFeeds(ctx context.Context, caller Caller, hiveID string) ([]*model.Feed, error) {
	return answer(ctx, h, func(s *snapshot) (feeds []*model.Feed, err error) {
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

// FeedSelection names some of an integration's feeds: those with these IDs or, without any, all in a state.
type FeedSelection struct {
	IntegrationKey string
	IDs            []string
	State          model.FeedState
}

// RetryDeliveries sends failing and parked deliveries again, now and as they are. It returns how many.
func (h *Hub) RetryDeliveries(ctx context.Context, caller Caller, selection FeedSelection) (int, error) {
	return h.mendFeeds(ctx, caller, "Retried", selection, (*deliver.Desk).Retry)
}

// ReleaseDeliveries has feeds send their records' present state, whatever held them up. It returns how many.
func (h *Hub) ReleaseDeliveries(ctx context.Context, caller Caller, selection FeedSelection) (int, error) {
	return h.mendFeeds(ctx, caller, "Released", selection, (*deliver.Desk).Release)
}

func (h *Hub) mendFeeds(ctx context.Context, caller Caller, deed string, selection FeedSelection, mend func(*deliver.Desk, []model.FeedKey) int) (total int, err error) {
	if err := caller.require("retry or release deliveries", Admin); err != nil {
		return 0, err
	}
	keys, err := answer(ctx, h, func(s *snapshot) ([]model.FeedKey, error) { return s.selectFeeds(selection) })
	for ; len(keys) > 0 && err == nil; keys = keys[min(len(keys), pageSize):] {
		err = h.write(ctx, func(w *work) error {
			total += mend(w.desk, keys[:min(len(keys), pageSize)])
			if len(keys) > pageSize || total == 0 {
				return nil
			}
			return w.auditIntegration(caller, "%s deliveries to %s: %d.", deed, selection.IntegrationKey, total)
		})
	}
	return total, err
}

func (s *snapshot) selectFeeds(selection FeedSelection) ([]model.FeedKey, error) {
	integration, err := integrationNamed(s.config, selection.IntegrationKey)
	switch {
	case err != nil:
		return nil, err
	case (selection.IDs == nil) == (selection.State == model.Current):
		return nil, fault.New(fault.Invalid, "Give either ids, or a state other than CURRENT.")
	case selection.IDs == nil:
		return s.FeedsDueBy(integration.ID, selection.State, math.MaxInt64, math.MaxInt32)
	}
	keys := make([]model.FeedKey, len(selection.IDs))
	for i, text := range selection.IDs {
		id, ok := deliver.ParseID(text, s.hub.hiveIDs)
		if keys[i] = id.FeedKey; !ok || id.Subscriber != integration.ID {
			return nil, deliver.ErrUnknown(text)
		}
	}
	return keys, nil
}

// deliveryTroubles is an integration's share of what needs an admin's attention.
func (s *snapshot) deliveryTroubles(integration *config.Integration) (troubles []Attention, err error) {
	for _, direction := range directions {
		if s.state.Pauses.Has(integration.ID, direction) {
			troubles = append(troubles, Attention{"PAUSED", fmt.Sprintf("The %s %s are paused.", direction, integration.Key), integration.Key, 1})
		}
	}
	counts, err := s.CountFeeds(integration.ID)
	var said []string
	total := 0
	for state := model.Parked; state <= model.Blocked; state++ {
		if counts[state] > 0 {
			said, total = append(said, fmt.Sprintf("%d %s", counts[state], strings.ToLower(state.String()))), total+counts[state]
		}
	}
	if total > 0 {
		summary := fmt.Sprintf("Deliveries to %s: %s.", integration.Key, strings.Join(said, ", "))
		troubles = append(troubles, Attention{"STUCK_DELIVERIES", summary, integration.Key, total})
	}
	return troubles, err
}

func (s *snapshot) measureDeliveries(g gauges) error {
	open := g.add("skep_deliveries", "Records and notices that a subscriber is not in step with, by state.", "integration", "state")
	oldest := g.add("skep_oldest_due_delivery_seconds", "How long the oldest delivery has been due without being handed out. 0 if none is.", "integration")
	for _, integration := range s.config.Integrations {
		counts, err := s.CountFeeds(integration.ID)
		if err != nil {
			return err
		}
		for state := model.Parked; state <= model.Due; state++ {
			open.WithLabelValues(integration.Key, state.String()).Set(float64(counts[state]))
		}
		due, err := s.FirstFeedDue(integration.ID, model.Due)
		if err != nil {
			return err
		}
		if age := oldest.WithLabelValues(integration.Key); due != 0 {
			age.Set(s.secondsSince(due))
		}
	}
	return nil
}
