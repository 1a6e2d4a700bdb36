package hub

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

const (
	maxSteps    = 200
	longestStep = 7 * 24 * time.Hour
)

// Overview is how the hub is doing.
type Overview struct {
	HasMessages  bool
	Traffic      []TrafficStep
	Integrations []IntegrationHealth
	Attention    []Attention
}

// IntegrationHealth is how one integration is doing.
type IntegrationHealth struct {
	Integration   *config.Integration
	LastMessageAt model.Instant
	Recent        model.StatusCounts // within the overview's steps
	Open          model.StatusCounts // unaccepted, of any age
}

// Health is the integration's state in a word.
func (i IntegrationHealth) Health() string {
	switch {
	case i.Open[model.Rejected]+i.Open[model.Failed] > 0:
		return "FAILING"
	case i.Open[model.Waiting] > 0:
		return "WAITING"
	case i.Recent.Total() > 0:
		return "HEALTHY"
	default:
		return "QUIET"
	}
}

// Attention is something that an admin should look at.
type Attention struct {
	Kind, Summary  string
	IntegrationKey string
	Count          int
}

// Overview tells how the hub is doing, and how it did in the last steps of time.
// With fit, the steps are shorter while the log is too young to fill them.
func (h *Hub) Overview(ctx context.Context, caller Caller, steps int, step time.Duration, fit bool) (Overview, error) {
	if err := caller.require("see the overview", Admin, Analyst); err != nil {
		return Overview{}, err
	}
	if steps < 1 || steps > maxSteps || step < time.Second || step > longestStep {
		return Overview{}, fault.New(fault.Invalid, "An overview has 1 to %d steps, each from 1 second to 7 days long.", maxSteps)
	}
	h.traffic.mutex.Lock()
	defer h.traffic.mutex.Unlock()
	return readResult(ctx, h, func(s *snapshot) (overview Overview, err error) {
		if fit {
			if step, err = s.fittingStep(steps, step); err != nil {
				return overview, err
			}
		}
		if overview.Traffic, err = h.traffic.count(s, steps, step); err != nil {
			return overview, err
		}
		open, err := s.CountUnaccepted(allSenders(s.config), 0, 0)
		if err != nil {
			return overview, err
		}
		if overview.Integrations, err = s.health(overview.Traffic, open); err != nil {
			return overview, err
		}
		overview.HasMessages = s.state.LastMessageID > 0
		overview.Attention, err = s.attention(overview.Integrations, open)
		return overview, err
	})
}

// roundSteps are the lengths that a step is shortened to. They are few, so that their tallies are used again.
var roundSteps = []time.Duration{
	time.Second, 2 * time.Second, 3 * time.Second, 5 * time.Second, 10 * time.Second, 15 * time.Second, 30 * time.Second,
	time.Minute, 2 * time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute, 15 * time.Minute, 30 * time.Minute,
	time.Hour, 3 * time.Hour, 6 * time.Hour, 12 * time.Hour, 24 * time.Hour,
}

// fittingStep is the shortest length, up to longest, at which the steps reach back to the oldest message in the log.
func (s *snapshot) fittingStep(steps int, longest time.Duration) (time.Duration, error) {
	oldest, err := s.Log(store.LogQuery{}, store.LogPage{Count: 1, IsOldestFirst: true})
	if len(oldest) == 0 {
		return longest, err
	}
	age := s.now().Time().Sub(oldest[0].ReceivedAt.Time())
	for _, step := range roundSteps {
		if step < longest && age <= time.Duration(steps-1)*step { // The last step may have only just begun.
			return step, err
		}
	}
	return longest, err
}

func (s *snapshot) health(traffic []TrafficStep, open store.CountsBySender) (all []IntegrationHealth, err error) {
	for _, integration := range s.config.Integrations {
		health := IntegrationHealth{Integration: integration, Open: open[integration.ID]}
		for _, step := range traffic {
			health.Recent.Add(step.bySender[integration.ID])
		}
		last, err := s.Log(store.LogQuery{Sender: integration.ID}, store.LogPage{Count: 1})
		if err != nil {
			return nil, err
		}
		if len(last) > 0 {
			health.LastMessageAt = last[0].ReceivedAt
		}
		all = append(all, health)
	}
	return all, nil
}

func (s *snapshot) attention(integrations []IntegrationHealth, open store.CountsBySender) ([]Attention, error) {
	attention := s.openMessages(open)
	keys, err := s.APIKeys()
	if err != nil {
		return nil, err
	}
	for _, health := range integrations {
		integration := health.Integration
		hasKey := slices.ContainsFunc(keys, func(key model.APIKey) bool { return key.Integration == integration.ID && key.RevokedAt == 0 })
		if !hasKey && health.LastMessageAt == 0 && integration.Webhook == "" {
			attention = append(attention, Attention{"NO_KEY", integration.Key + " has no key yet.", integration.Key, 1})
		}
		troubles, err := s.deliveryTroubles(integration)
		if err != nil {
			return nil, err
		}
		attention = append(attention, troubles...)
	}
	draft, err := s.Draft()
	if draft.Document != nil {
		if count := len(config.Diff(s.config.Document, draft.Document)); count > 0 {
			attention = append(attention, Attention{"UNPUBLISHED_DRAFT", "The draft has " + counted(count, "unpublished change") + ".", "", count})
		}
	}
	return attention, err
}

func (s *snapshot) openMessages(open store.CountsBySender) (attention []Attention) {
	for _, status := range []model.Status{model.Failed, model.Rejected, model.Waiting} {
		for _, sender := range allSenders(s.config) {
			count := open[sender][status]
			if count == 0 {
				continue
			}
			item, from := Attention{Kind: status.String() + "_MESSAGES", Count: count}, "an unknown integration"
			if integration := s.config.IntegrationByID(sender); integration != nil {
				item.IntegrationKey, from = integration.Key, integration.Key
			}
			item.Summary = fmt.Sprintf("%s from %s.", counted(count, strings.ToLower(status.String())+" message"), from)
			attention = append(attention, item)
		}
	}
	return attention
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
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
