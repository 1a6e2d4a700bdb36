package decide_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/testkit"
	"github.com/skephub/skep/internal/value"
)

var (
	senders    = []string{"crm", "erp", "shop"}
	strategies = []config.Strategy{config.LatestRecord, config.LatestChange, config.NoStrategy, config.SelectedSource + ", source: erp"}
)

// forEachStrategy checks a property under each strategy.
func forEachStrategy(t *testing.T, property func(*rapid.T, *config.Config)) {
	t.Helper()
	testkit.SeedRapid(t)
	for _, strategy := range strategies {
		cfg := promiseConfig(t, strategy)
		t.Run(string(strategy), rapid.MakeCheck(func(t *rapid.T) { property(t, cfg) }))
	}
}

// things is a script in which each sender knows thing n by the ID n, and all know it by the code n.
type things struct {
	*script
	byCode map[string]stored
}

// startThings has every sender introduce things 1 to count. It gives a value beside the key,
// since how a first row fares depends on the history that it meets, which a repair does not rewrite.
func startThings(t *rapid.T, cfg *config.Config, count int) things {
	s := things{newScript(t, nil), map[string]stored{}}
	s.world.Config = cfg
	for code := 1; code <= count; code++ {
		for _, sender := range senders {
			s.play(stamped{sender, fmt.Sprintf(`{"externalId": %d, "code": "%[1]d", "kind": "any"}`, code), 0})
		}
	}
	return s
}

func (s things) play(messages ...stamped) {
	s.t.Helper()
	for _, message := range messages {
		thing := s.put(message.sender, "Thing", message.data, at(message.minute))
		if code := thing.record().Value(s.world.Config.Shape("Thing").Field("code").ID).Text(); s.byCode[code].id == 0 {
			s.byCode[code] = thing
		}
	}
}

// drawAbout draws messages about things 1 to count, which refer to things 1 to partners.
func drawAbout(t *rapid.T, count, partners int, more func(code int) string) []stamped {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) stamped {
		code := rapid.IntRange(1, count).Draw(t, "thing")
		partner := maybe(t, "partner", fmt.Sprint(rapid.IntRange(1, partners).Draw(t, "partner")))
		data := fmt.Sprintf(`{"externalId": %d%s%s%s}`, code, more(code), drawValues(t), partner)
		return stamped{rapid.SampledFrom(senders).Draw(t, "sender"), data, rapid.IntRange(1, 9).Draw(t, "minute")}
	}), 0, 10).Draw(t, "messages")
}

// state describes the things, with codes in place of hiveIds. It leaves out one that an undo has deleted.
func (s things) state() string {
	var lines, codes []string
	for code, thing := range s.byCode {
		if record := thing.record(); !record.IsUndone() {
			var copies []string
			for _, held := range record.Copies {
				copies = append(copies, fmt.Sprint(held.Integration, held.ExternalID, held.IsDeleted))
			}
			lines = append(lines, fmt.Sprintln(code, record.IsDeleted, slices.Sorted(slices.Values(copies)), value.CanonicalJSON(thing.data())))
			codes = append(codes, thing.hiveID(), code)
		}
	}
	return strings.NewReplacer(codes...).Replace("\n" + strings.Join(slices.Sorted(slices.Values(lines)), ""))
}

// stateWithParts adds which parts each thing has, and under which IDs.
func (s things) stateWithParts() string {
	state := s.state()
	for _, code := range slices.Sorted(maps.Keys(s.byCode)) {
		state += fmt.Sprintln(code, s.byCode[code].parts(true))
	}
	return state
}

func TestAMergeAndThenASplitGivesBackEachSystemsValuesAndReferences(t *testing.T) {
	forEachStrategy(t, func(t *rapid.T, cfg *config.Config) {
		s := startThings(t, cfg, 3)
		s.play(drawAbout(t, 3, 3, func(int) string { return maybe(t, "isDeleted", "true", "false", "", "", "") })...)
		s.say(drawWords(t, nil, 2, drawGivers(t))...)
		before := s.stateWithParts()

		s.merge(s.byCode["1"], s.byCode["2"])
		returned := s.byCode["1"].split(rapid.SampledFrom(senders).Draw(t, "whose ID"), "2")
		equal(t, "the returned record", returned.id, s.byCode["2"].id)
		equal(t, "the things", s.stateWithParts(), before)
	})
}

var taxes = regexp.MustCompile(`, "taxes": \[.*?\]`)

func TestWhatIsSaidBetweenAMergeAndASplitGoesWhereItWouldHaveGone(t *testing.T) {
	forEachStrategy(t, func(t *rapid.T, cfg *config.Config) {
		merged, never := startThings(t, cfg, 3), startThings(t, cfg, 3)
		messages := drawAbout(t, 3, 3, func(int) string { return "" })
		for i := range messages {
			// On the merged record, a list with no identifiers that repeats the one said under the other ID is a new list.
			messages[i].data = taxes.ReplaceAllString(messages[i].data, "")
		}
		cut := rapid.IntRange(0, len(messages)).Draw(t, "merged after")
		never.play(messages...)

		merged.play(messages[:cut]...)
		merged.merge(merged.byCode["1"], merged.byCode["2"])
		merged.play(messages[cut:]...)
		merged.byCode["1"].split("crm", "2")
		merged.hasThingsOf(never)
	})
}

func TestAnUndoGivesTheValuesOfAHubThatNeverGotTheMessages(t *testing.T) {
	forEachStrategy(t, func(t *rapid.T, cfg *config.Config) {
		undone, never := startThings(t, cfg, 2), startThings(t, cfg, 2)
		// Things 3 and 4 are made on the way, and joined by their codes. A deletion would free those keys.
		messages := drawAbout(t, 4, 2, func(code int) string {
			if code > 2 {
				return fmt.Sprintf(`, "code": "%d"`, code)
			}
			return maybe(t, "isDeleted", "true", "false", "", "")
		})
		cut := rapid.IntRange(0, len(messages)).Draw(t, "undone from")
		never.play(messages[:cut]...)
		never.play(slices.DeleteFunc(slices.Clone(messages[cut:]), func(message stamped) bool { return message.sender == "erp" })...)

		undone.play(messages[:cut]...)
		since := undone.world.Tick()
		undone.play(messages[cut:]...)
		undone.undo("erp", since)
		equal(t, "the things", undone.state(), never.state())
	})
}
