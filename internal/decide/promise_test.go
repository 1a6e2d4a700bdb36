package decide_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/testkit"
	"github.com/skephub/skep/internal/value"
)

type stamped struct {
	sender, data string
	minute       int
}

// maybe draws a JSON member with its comma, or nothing.
func maybe(t *rapid.T, name string, values ...string) string {
	if chosen := rapid.SampledFrom(append(values, "")).Draw(t, name); chosen != "" {
		return fmt.Sprintf(`, %q: %s`, name, chosen)
	}
	return ""
}

func drawValues(t *rapid.T) string {
	var lines []string
	for _, number := range rapid.SliceOfNDistinct(rapid.IntRange(1, 3), 0, 3, rapid.ID).Draw(t, "lines") {
		lines = append(lines, fmt.Sprintf(`{"number": %d%s}`, number, maybe(t, "quantity", "1", "2", "null")))
	}
	return maybe(t, "name", `"a"`, `"b"`, `""`, "null") + maybe(t, "note", `"a"`, `"b"`, `""`, "null") +
		maybe(t, "price", "1.5", `"2"`) + maybe(t, "tags", `["a"]`, `["a", "b"]`, "[]") + maybe(t, "lines", "["+strings.Join(lines, ",")+"]") +
		maybe(t, "taxes", `[{"rate": 1}]`, `[{"rate": 1}, {"rate": 2}]`, `[{"rate": 2}]`) +
		maybe(t, "address", `{"city": "a"}`, `{"street": "b"}`, `{"city": "c", "street": null}`,
			`{"city": "d", "street": "d", "zip": 1}`, `{"city": "e", "street": "e", "zip": 1}`, `{"zip": 2}`, `{"spot": {"x": 1}}`, `{"spot": {"y": 2}, "city": "a"}`)
}

// drawMessages draws messages about one customer, each sender's in the order of their times.
func drawMessages(t *rapid.T) []stamped {
	var messages []stamped
	for _, sender := range []string{"crm", "erp", "shop"} {
		minutes := rapid.SliceOfNDistinct(rapid.IntRange(1, 8), 1, 4, rapid.ID).Draw(t, "minutes")
		for _, minute := range slices.Sorted(slices.Values(minutes)) {
			messages = append(messages, stamped{sender, `{"code": "K"` + drawValues(t) + "}", minute})
		}
	}
	return messages
}

func promiseConfig(t *testing.T, strategy config.Strategy) *config.Config {
	t.Helper()
	document, err := config.Parse([]byte(strings.ReplaceAll(`
shapes:
  Line: {fields: {number: integer, quantity: {type: integer, authority: {STRATEGY}}}, keys: [{fields: [number]}]}
  Tax: {fields: {rate: integer}}
  Spot: {fields: {x: {type: integer, authority: {STRATEGY}}, y: {type: integer, authority: {STRATEGY}}}}
  Address: {fields: {spot: {ref: Spot, owned: true, authority: {STRATEGY}}, city: {type: text, authority: {STRATEGY}}, street: {type: text, authority: {STRATEGY}}, zip: {type: text, authority: {STRATEGY}}}}
  Thing:
    fields:
      code: text
      kind: text
      name: {type: text, authority: {STRATEGY}}
      note: {type: text, authority: {STRATEGY, rejectEmptyValues: false, rejectEmptyStrings: false}}
      price: {type: decimal, authority: {STRATEGY}}
      tags: {type: text, list: true, authority: {STRATEGY}}
      lines: {ref: Line, list: true, owned: true, authority: {STRATEGY}}
      taxes: {ref: Tax, list: true, owned: true, authority: {STRATEGY}}
      address: {ref: Address, owned: true, authority: {STRATEGY}}
      partner: {ref: Thing, authority: {STRATEGY}}
    keys: [{fields: [code]}]
integrations: {crm: {merges: true}, erp: {}, shop: {}}`, "STRATEGY", "strategy: "+string(strategy))))
	if err != nil {
		t.Fatal(err)
	}
	cfg, err := config.Compile(document, config.Catalog{})
	if err != nil {
		t.Fatal(err)
	}
	return cfg
}

func playAll(t *rapid.T, cfg *config.Config, messages []stamped) (thing stored) {
	s := newScript(t, nil)
	s.world.Config = cfg
	for _, message := range messages {
		thing = s.put(message.sender, "Thing", message.data, at(message.minute))
	}
	return thing
}

// inSendersOrder reorders a shuffle so that each sender's messages first arrive in order, and leaves the senders' turns as they are.
func inSendersOrder(shuffled, messages []stamped) []stamped {
	var ordered []stamped
	for _, message := range shuffled {
		if !slices.Contains(ordered, message) {
			message = messages[slices.IndexFunc(messages, func(m stamped) bool { return m.sender == message.sender && !slices.Contains(ordered, m) })]
		}
		ordered = append(ordered, message)
	}
	for _, message := range messages {
		if !slices.Contains(ordered, message) {
			ordered = append(ordered, message)
		}
	}
	return ordered
}

func TestMessagesGiveEqualValuesInWhateverOrderAndHoweverOften(t *testing.T) {
	testkit.SeedRapid(t)
	for _, strategy := range []config.Strategy{config.LatestRecord, config.LatestChange} {
		cfg := promiseConfig(t, strategy)
		t.Run(string(strategy), rapid.MakeCheck(func(t *rapid.T) {
			messages := drawMessages(t)
			repeats := rapid.SliceOfN(rapid.SampledFrom(messages), 0, 6).Draw(t, "repeats")
			shuffled := rapid.Permutation(slices.Concat(messages, repeats)).Draw(t, "order")
			if strategy == config.LatestChange {
				shuffled = inSendersOrder(shuffled, messages)
			}
			equal(t, "values", value.CanonicalJSON(playAll(t, cfg, shuffled).data()), value.CanonicalJSON(playAll(t, cfg, messages).data()))
		}))
	}
}

func TestJudgingTheJournalAgainChangesNothing(t *testing.T) {
	testkit.SeedRapid(t)
	for _, strategy := range []config.Strategy{config.LatestRecord, config.LatestChange, config.NoStrategy} {
		cfg := promiseConfig(t, strategy)
		t.Run(string(strategy), rapid.MakeCheck(func(t *rapid.T) {
			thing := playAll(t, cfg, rapid.Permutation(drawMessages(t)).Draw(t, "order"))
			for id := range thing.world.LastRecordID {
				var fields []config.FieldID
				for _, cell := range thing.world.Record(id + 1).Cells {
					fields = append(fields, cell.Field)
				}
				equal(t, "changes", fmt.Sprint(thing.world.Redecide(id+1, fields, "admin")), fmt.Sprint([]model.Change(nil)))
			}
		}))
	}
}
