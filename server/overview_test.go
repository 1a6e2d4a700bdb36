package server_test

import (
	"testing"
	"time"
)

func TestTheOverviewsStepsFitAYoungLog(t *testing.T) {
	h := startWithLog(t)
	const overview = `{ overview(steps: 4, stepSeconds: 60, fit: true) { traffic { at counts { accepted waiting rejected } } } }`

	young := h.Do(overview)
	young.At("traffic.0.at").Is(`"2026-03-02T12:00:00Z"`)
	young.At("traffic.#.counts.[accepted,waiting,rejected]").Is(`[[1, 0, 0], [0, 2, 0], [0, 1, 1], [0, 0, 1]]`)

	h.Advance(time.Hour)
	h.Do(overview).At("traffic.0.at").Is(`"2026-03-02T12:57:00Z"`)
}
