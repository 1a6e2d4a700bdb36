package hub

import (
	"errors"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// sabotagedSource runs a function before each look-up of keys.
type sabotagedSource struct {
	decide.Source
	beforeKeys func()
}

func (s sabotagedSource) KeyHolders(digests []model.KeyDigest) (map[model.KeyDigest]model.KeyHolder, error) {
	s.beforeKeys()
	return s.Source.KeyHolders(digests)
}

func TestAPanicVoidsTheTransactionOnlyIfTheMessageCannotBeTakenBack(t *testing.T) {
	// A message that changes a key looks up the new value to match, and the old one just before it is settled.
	const toMatch, toSettle = 1, 2
	for lookUp, want := range map[int]error{toMatch: nil, toSettle: decide.ErrCutShort} {
		h, log := openBare(t)
		admin := Caller{Role: Admin}
		document := `{shapes: {Product: {fields: {name: text, sequel: {ref: Product}}, keys: [{fields: [name]}]}}, integrations: {shop: {}, erp: {}}}`
		if _, err := h.Apply(t.Context(), admin, []byte(document), PublishOptions{}, false); err != nil {
			t.Fatal(err)
		}
		named := func(name string) *request {
			payloads := productFrom("shop")
			payloads[0].Data = `{"externalId": "p", "name": "` + name + `", "sequel": "q"}`
			return h.parseRequest(h.Config(), admin, payloads, mostObjectsAtOnce)
		}
		h.intake.submit(named("Jug"))

		var result decide.Result
		err := h.write(t.Context(), func(w *work) error {
			lookUps := 0
			source := sabotagedSource{w.Reader, func() {
				if lookUps++; lookUps == lookUp {
					w.world.Config = nil // The next use of it panics.
				}
			}}
			w.world = decide.NewWorld(source, w.config, h.hiveIDs, w.State.LastRecordID, w.world.Clock, false)
			renaming := named("Mug").cases[0]
			renaming.message.ID, renaming.message.ReceivedAt = 2, w.world.Tick()
			result = w.court().decide(renaming, false)
			w.world.Config = w.config
			return nil
		})
		if !errors.Is(err, want) || result.Status != model.Rejected || result.Problems[0].Code != model.Internal || !strings.Contains(log.String(), "panic while deciding") {
			t.Errorf("a panic after look-up %d gave %v and %+v, and the log has %q", lookUp, err, result, log)
		}
		again := named("Jug")
		if h.intake.submit(again); again.cases[0].message.Objects[0].Outcome != model.Unchanged {
			t.Errorf("a panic after look-up %d left its value behind", lookUp)
		}
	}
}
