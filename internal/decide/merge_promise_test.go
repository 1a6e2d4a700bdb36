package decide_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// word is a message about one of several things, which may all be one.
type word struct {
	sender     string
	thing      int
	values     string
	minute     int // 0 if it has no timestamp
	isSnapshot bool
}

// drawWords draws messages about things 1 to count, with resends. The senders in givesIDs have an ID for each part.
func drawWords(t *rapid.T, earlier []word, count int, givesIDs map[string]bool) (words []word) {
	for range rapid.IntRange(1, 6).Draw(t, "messages") {
		if all := slices.Concat(earlier, words); len(all) > 0 && rapid.Bool().Draw(t, "is a resend") {
			words = append(words, all[rapid.IntRange(0, len(all)-1).Draw(t, "resent")])
			continue
		}
		w := word{sender: rapid.SampledFrom(senders).Draw(t, "sender"), thing: rapid.IntRange(1, count).Draw(t, "thing"), values: drawValues(t)}
		if givesIDs[w.sender] {
			w.values = strings.NewReplacer(`"address": {`, `"address": {"externalId": "a", `,
				`{"number": 1`, `{"externalId": 1, "number": 1`, `{"number": 2`, `{"externalId": 2, "number": 2`).Replace(w.values)
		}
		switch minute := rapid.IntRange(1, 9).Draw(t, "minute"); rapid.IntRange(0, 2).Draw(t, "kind") {
		case 0:
			w.isSnapshot = true
		case 2:
			w.minute = minute
		}
		words = append(words, w)
	}
	return words
}

func drawGivers(t *rapid.T) map[string]bool {
	givesIDs := map[string]bool{}
	for _, sender := range senders {
		givesIDs[sender] = rapid.Bool().Draw(t, sender+" gives IDs")
	}
	return givesIDs
}

func (s things) say(words ...word) {
	s.t.Helper()
	for _, w := range words {
		s.put(w.sender, "Thing", fmt.Sprintf(`{"externalId": %d%s}`, w.thing, w.values), func(meta *model.Meta) {
			if meta.IsSnapshot = w.isSnapshot; w.minute != 0 {
				at(w.minute)(meta)
			}
		})
	}
}

// parts describes a record's parts at every depth: their IDs in other systems and, if asked for, their numbers.
func (r stored) parts(withNumbers bool) (described []string) {
	for _, field := range r.world.Config.ShapeByID(r.record().Shape).Fields {
		for _, id := range r.record().Targets(field.ID) {
			if !field.IsOwned {
				continue
			}
			part := r.world.Record(id)
			equal(r.t, "a listed part's owner and state", fmt.Sprint(part.Owner, part.IsDeleted, part.MergedInto), fmt.Sprint(r.record().ID, r.record().IsDeleted, 0))
			var names []string
			for _, held := range part.Copies {
				names = append(names, fmt.Sprint(held.Integration, ":", held.ExternalID))
			}
			if withNumbers {
				names = append(names, fmt.Sprint("#", id))
			}
			described = append(described, fmt.Sprint(field.Name, slices.Sorted(slices.Values(names)), stored{r.script, id}.parts(withNumbers)))
		}
	}
	return described
}

var codeMember = regexp.MustCompile(`"code":"\d"`)

func TestAMergedRecordIsAsIfItsMessagesHadFoundOneRecordFromTheStart(t *testing.T) {
	forEachStrategy(t, func(t *rapid.T, cfg *config.Config) {
		merged, one, givesIDs := startThings(t, cfg, 3), startThings(t, cfg, 3), drawGivers(t)
		order, isByMessage := rapid.Permutation([]string{"1", "2", "3"}).Draw(t, "order"), rapid.Bool().Draw(t, "by a message")
		merge := func(s things) {
			if isByMessage {
				s.put("crm", "Thing", `{"externalId": [`+strings.Join(order, ", ")+`]}`)
			} else {
				s.merge(s.byCode[order[1]], s.byCode[order[2]])
				s.merge(s.byCode[order[0]], s.byCode[order[1]])
			}
		}
		merge(one)
		describe := func(s things) string {
			return fmt.Sprint(codeMember.ReplaceAllString(value.CanonicalJSON(s.byCode["3"].data()), ""), s.byCode["3"].parts(false))
		}
		words := drawWords(t, nil, 3, givesIDs)
		words = append(words, drawWords(t, words, 3, givesIDs)...)
		if isByMessage { // Before a system has merged its copies, each of their rows repeats itself. Afterwards they are one.
			words = slices.DeleteFunc(words, func(w word) bool { return w.sender == "crm" && w.isSnapshot })
		}
		for i, w := range words {
			// Whether a copy's repeat loses depends on whose the list is, and equal lists are one only if no other came between.
			if cfg.Shape("Thing").Field("taxes").Authority.Strategy == config.LatestChange && w.sender != senders[w.thing-1] {
				words[i].values = taxes.ReplaceAllString(w.values, "")
			}
		}
		one.say(words...)
		merged.say(words...)
		merge(merged)
		equal(t, "after the merge", describe(merged), describe(one))
		for _, later := range drawWords(t, words, 3, givesIDs) {
			one.say(later)
			merged.say(later)
			equal(t, "after a later message", describe(merged), describe(one))
		}
	})
}

func TestAnUndoTakesBackTheMergeOfPartsToo(t *testing.T) {
	forEachStrategy(t, func(t *rapid.T, cfg *config.Config) {
		s := startThings(t, cfg, 3)
		words := drawWords(t, nil, 3, drawGivers(t))
		s.say(words...)
		before, since := s.stateWithParts(), s.world.Tick()
		s.put("crm", "Thing", `{"externalId": [`+strings.Join(rapid.Permutation([]string{"1", "2", "3"}).Draw(t, "order"), ", ")+`]`+drawValues(t)+`}`)
		s.undo("crm", since)
		equal(t, "the things", s.stateWithParts(), before)
	})
}

func TestWhatIsSaidToMergedPartsGoesWhereItWouldHaveGone(t *testing.T) {
	forEachStrategy(t, func(t *rapid.T, cfg *config.Config) {
		merged, never, givesIDs := startThings(t, cfg, 3), startThings(t, cfg, 3), drawGivers(t)
		words := drawWords(t, nil, 3, givesIDs)
		later := drawWords(t, words, 3, givesIDs)
		for i := range later {
			later[i].values = taxes.ReplaceAllString(later[i].values, "")
		}
		never.say(slices.Concat(words, later)...)

		merged.say(words...)
		order := rapid.Permutation([]string{"1", "2", "3"}).Draw(t, "order")
		merged.merge(merged.byCode[order[1]], merged.byCode[order[2]])
		merged.merge(merged.byCode[order[0]], merged.byCode[order[1]])
		merged.say(later...)
		for _, code := range rapid.Permutation(order[1:]).Draw(t, "taken back") {
			merged.byCode[code].unmerge()
		}
		merged.hasThingsOf(never)
	})
}

// hasThingsOf compares the values of all things, and the IDs of their parts.
func (s things) hasThingsOf(other things) {
	s.t.Helper()
	equal(s.t, "the things", s.state(), other.state())
	for code, thing := range s.byCode {
		equal(s.t, "the parts of "+code, fmt.Sprint(thing.parts(false)), fmt.Sprint(other.byCode[code].parts(false)))
	}
}
