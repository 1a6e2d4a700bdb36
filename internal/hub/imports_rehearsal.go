package hub

import (
	"context"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// Survey shows an import's payloads, under their rising numbers, to what waits and to its series, which may be nil.
func (h *Hub) Survey(ctx context.Context, waiting *WaitingPayloads, series *decide.Series, numbers []int64, payloads []model.Payload) error {
	return h.read(ctx, func(s *snapshot) error {
		world, messages := s.trialWorld(), parseAll(s.config, payloads)
		if !waiting.IsEmpty() {
			waiting.survey(numbers, messages)
		}
		if series != nil {
			series.Survey(world, numbers, messages)
		}
		return world.Err()
	})
}

// Rehearse visits an import's payloads in order, each in a World that has its records and is never stored.
func (h *Hub) Rehearse(ctx context.Context, payloads []model.Payload, visit func(world *decide.World, at int, message *decide.Parsed)) error {
	return h.read(ctx, func(s *snapshot) error { return s.eachPreloaded(parseAll(s.config, payloads), visit) })
}

func parseAll(cfg *config.Config, payloads []model.Payload) []*decide.Parsed {
	return xslices.Map(payloads, func(payload model.Payload) *decide.Parsed { return decide.Parse(cfg, payload) })
}

// eachPreloaded loads the records of as many messages at a time as fit in memory.
func (s *snapshot) eachPreloaded(messages []*decide.Parsed, visit func(*decide.World, int, *decide.Parsed)) error {
	var world *decide.World
	preload := func(some []*decide.Parsed) error {
		world = s.trialWorld()
		world.Preload(some...)
		return world.Err()
	}
	at := 0
	return eachLoaded(s.Reader, messages, preload, func(some []*decide.Parsed) error {
		for _, message := range some {
			visit(world, at, message)
			at++
		}
		return world.Err()
	})
}
