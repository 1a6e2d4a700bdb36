package server_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/duplicates/duplicatestest"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/server"
)

const firms = `
shapes:
  Firm:
    fields: {name: text, phone: phone, turnover: decimal, office: {ref: Office, owned: true}}
  Office:
    fields: {street: text, city: text}
  Note:
    fields: {text: text}
integrations: {crm: {}}`

const (
	findDuplicates = `mutation { findDuplicates(shape: "Firm") }`
	dismiss        = `mutation($id: ID!) { dismissSuggestion(id: $id) }`
	mergeFirms     = `mutation($keep: ID!, $absorb: ID!) { mergeRecords(keep: $keep, absorb: $absorb) { hiveId } }`
)

// firmHub knows each firm that it was sent by its external ID.
type firmHub struct {
	*hubtest.Hub
	t       *testing.T
	hiveIDs map[string]string
}

// startWithFirms has forty firms with nothing in common, and the twins "acme" and "acme2". All are scored.
func startWithFirms(t *testing.T) firmHub {
	t.Helper()
	h := firmHub{hubtest.Start(t, firms, hubtest.FakeClock), t, map[string]string{}}
	var messages []hubtest.Vars
	for thing, row := range duplicatestest.Companies.Rows(duplicatestest.Plan{Seed: 1, Rows: 40}) {
		messages = append(messages, hubtest.Vars{
			"meta": hubtest.Vars{"integrationKey": "crm", "shape": "Firm"},
			"data": hubtest.Vars{"externalId": thing, "name": row[0], "phone": row[3], "office": hubtest.Vars{"street": row[1], "city": row[2]}},
		})
	}
	h.Do(`mutation($messages: [MessageInput!]!) { ingestBatch(messages: $messages) { id } }`, hubtest.Vars{"messages": messages})
	h.putAcme("acme", "Acme Anvils Limited")
	h.putAcme("acme2", "ACME Anvils Ltd.")
	h.Do(findDuplicates)
	h.wantPairs("acme acme2")
	return h
}

func (h firmHub) put(id, fields string) {
	h.t.Helper()
	h.hiveIDs[id] = h.Put("crm", "Firm", fmt.Sprintf(`{"externalId": %q, %s}`, id, fields))
}

func (h firmHub) putAcme(id, name string) {
	h.t.Helper()
	quoted, _ := json.Marshal(name)
	h.put(id, `"name": `+string(quoted)+`, "phone": "+64 9 555 0101", "office": {"street": "7 Canyon Road", "city": "Mesa"}`)
}

func (h firmHub) acmePair() hubtest.Vars {
	return hubtest.Vars{"id": h.hiveIDs["acme"] + "-" + h.hiveIDs["acme2"]}
}

// listed names each suggestion by the first external IDs of its records.
func (h firmHub) listed() []string {
	h.t.Helper()
	var pairs []string
	for _, node := range h.Do(`{ suggestions(shape: "Firm") { nodes { records { identities { externalId } } } } }`).At("nodes").Array() {
		pairs = append(pairs, node.Get("records.0.identities.0.externalId").Str+" "+node.Get("records.1.identities.0.externalId").Str)
	}
	slices.Sort(pairs)
	return pairs
}

// wantPairs lets the background work catch up first.
func (h firmHub) wantPairs(want ...string) {
	h.t.Helper()
	h.Advance(time.Second)
	if got := h.listed(); !slices.Equal(got, want) {
		h.t.Fatalf("suggested are %q, want %q", got, want)
	}
}

func TestASuggestionShowsWhatEachFieldAddedAndMergesNothing(t *testing.T) {
	t.Parallel()
	h := startWithFirms(t)
	h.put("acme", `"turnover": "19.9"`)
	h.put("acme2", `"turnover": "199"`)
	h.wantPairs("acme acme2")

	found := h.WithKey(hub.Analyst, "").Do(`{ suggestions(shape: "Firm") { totalCount nodes { id probability evidence { field weight } } } }`)
	found.At("totalCount").Is(`1`)
	found.At("nodes.0.id").Is(fmt.Sprintf("%q", h.acmePair()["id"]))
	found.At("nodes.0.evidence.#(weight>0)#.field").Is(`["name", "phone", "office.street", "office.city"]`)
	found.At("nodes.0.evidence.#(weight<0)#.field").Is(`["turnover"]`)
	if probability := found.At("nodes.0.probability").Num; probability < 0.9 || probability > 1 {
		t.Errorf("the probability is %v", probability)
	}
	h.Do(`{ records(shape: "Firm") { totalCount } }`).At("totalCount").Is(`42`)
}

func TestNothingIsScoredUntilAnAdminAsksAndTheRequestSurvivesARestart(t *testing.T) {
	t.Parallel()
	const state = `{ suggestions(shape: "Firm") { isScoring scoredAt totalCount } }`
	h := firmHub{hubtest.Start(t, firms, hubtest.FakeClock), t, map[string]string{}}
	h.putAcme("acme", "Acme Anvils")
	h.putAcme("acme2", "Acme Anvils")
	h.Advance(time.Hour)
	h.Do(state).Is(`{"isScoring": false, "scoredAt": null, "totalCount": 0}`)
	h.Do(`{ scoredShapes }`).Is(`[]`)

	h.Do(findDuplicates)
	h.Restart()
	h.Do(`{ scoredShapes }`).Is(`["Firm"]`)
	h.Do(state).Is(`{"isScoring": true, "scoredAt": null, "totalCount": 0}`)
	h.wantPairs("acme acme2")
	h.Do(state).At("isScoring").Is(`false`)
}

func TestNewAndChangedRecordsAreScoredWithoutAsking(t *testing.T) {
	t.Parallel()
	h := startWithFirms(t)
	h.Put("crm", "Note", `{"externalId": "n", "text": "Acme Anvils"}`)
	h.putAcme("acme3", "Acme Anivls Limited")
	h.wantPairs("acme acme2", "acme acme3", "acme2 acme3")

	h.put("acme2", `"name": "Zenith Springs", "phone": "020 7946 0958", "office": {"street": "90 Coil Way", "city": "Leeds"}`)
	h.wantPairs("acme acme3")

	h.put("zenith", `"name": "Zenith Springs", "phone": "020-7946-0958", "office": {"street": "90 Coil Way", "city": "Leeds"}`)
	h.Restart()
	h.wantPairs("acme acme3", "acme2 zenith")
}

func TestAShapeThatWasEmptyWhenScoredIsScoredAsItFills(t *testing.T) {
	t.Parallel()
	h := firmHub{hubtest.Start(t, firms, hubtest.FakeClock), t, map[string]string{}}
	h.Do(findDuplicates)
	h.wantPairs()
	h.putAcme("acme", "Acme Anvils")
	h.put("zenith", `"name": "Zenith Springs", "phone": "020 7946 0958", "office": {"street": "90 Coil Way", "city": "Mesa"}`)
	h.wantPairs()
	h.putAcme("acme2", "Acme Anvils")
	h.wantPairs("acme acme2")
}

func TestMergedAndDeletedRecordsLeaveTheSuggestionsAtOnce(t *testing.T) {
	t.Parallel()
	h := startWithFirms(t)
	h.putAcme("acme3", "Acme Anvils Limited")
	h.wantPairs("acme acme2", "acme acme3", "acme2 acme3")

	h.put("acme3", `"isDeleted": true`)
	h.Do(mergeFirms, hubtest.Vars{"keep": h.hiveIDs["acme"], "absorb": h.hiveIDs["acme2"]})
	if pairs := h.listed(); len(pairs) > 0 {
		t.Errorf("still suggested: %q", pairs)
	}
	h.Refused(fault.Conflict, dismiss, h.acmePair())

	h.put("acme3", `"isDeleted": false`)
	h.wantPairs("acme acme3")
}

func TestADismissedPairIsNeverSuggestedAgain(t *testing.T) {
	t.Parallel()
	h := startWithFirms(t)
	h.Do(dismiss, h.acmePair())
	h.Do(dismiss, h.acmePair())
	h.wantPairs()
	h.Do(`{ auditLog { nodes { action } } }`).At("nodes.0.action").Is(`"KEEP_APART"`)

	h.putAcme("acme2", "Acme Anvils Limited")
	h.wantPairs()
	h.Do(findDuplicates)
	h.wantPairs()

	h.putAcme("acme3", "Acme Anvils Limited")
	h.wantPairs("acme acme3", "acme2 acme3")
	h.Do(mergeFirms, hubtest.Vars{"keep": h.hiveIDs["acme3"], "absorb": h.hiveIDs["acme2"]})
	h.wantPairs()
	h.Do(findDuplicates)
	h.wantPairs()
}

func TestAPairThatWasSplitIsNotSuggestedAgainAndAnErasedRecordNotAtAll(t *testing.T) {
	t.Parallel()
	h := startWithFirms(t)
	h.Do(mergeFirms, hubtest.Vars{"keep": h.hiveIDs["acme"], "absorb": h.hiveIDs["acme2"]})
	h.wantPairs()
	h.Do(`mutation($id: ID!) { splitRecord(hiveId: $id, integrationKey: "crm", externalId: "acme2") { hiveId } }`, hubtest.Vars{"id": h.hiveIDs["acme"]})
	h.putAcme("acme3", "Acme Anvils Limited")
	h.wantPairs("acme acme3", "acme2 acme3")

	h.Do(`mutation($id: ID!) { eraseRecord(hiveId: $id) }`, hubtest.Vars{"id": h.hiveIDs["acme2"]})
	h.wantPairs("acme acme3")
	h.Do(findDuplicates)
	h.wantPairs("acme acme3")
}

func TestWeightsOutlastARenameAndARemovedField(t *testing.T) {
	t.Parallel()
	h := startWithFirms(t)
	h.Configure(strings.Replace(firms, "name: text, phone: phone,", "title: {type: text, was: name},", 1))
	h.put("acme3", `"title": "Acme Anvils Limited", "office": {"street": "7 Canyon Road", "city": "Mesa"}`)
	h.wantPairs("acme acme2", "acme acme3", "acme2 acme3")
	h.Do(`{ suggestions(shape: "Firm") { nodes { evidence { field } } } }`).At("nodes.0.evidence.#.field").
		Is(`["title", "turnover", "office.street", "office.city"]`)
}

func TestSuggestionsComeInPagesLikeliestFirst(t *testing.T) {
	t.Parallel()
	h := startWithFirms(t)
	for n := range 4 {
		h.putAcme(fmt.Sprint("copy", n), "Acme Anvils Limited")
	}
	h.Advance(time.Second)
	seen, previous := map[string]bool{}, 1.0
	for after, hasNext := "", true; hasNext; {
		page := h.Do(`query($after: String) { suggestions(shape: "Firm", first: 4, after: $after, minProbability: 0.1) {
			nodes { id probability } pageInfo { hasNextPage endCursor } } }`, hubtest.Vars{"after": after})
		for _, node := range page.At("nodes").Array() {
			id, probability := node.Get("id").Str, node.Get("probability").Num
			if seen[id] || probability > previous {
				t.Errorf("%s comes twice or out of order", node.Raw)
			}
			seen[id], previous = true, probability
		}
		after, hasNext = page.At("pageInfo.endCursor").Str, page.At("pageInfo.hasNextPage").Bool()
	}
	if len(seen) != 15 {
		t.Errorf("six records make %d pairs", len(seen))
	}
	h.Do(`{ suggestions(shape: "Firm", minProbability: 1) { totalCount } }`).At("totalCount").Is(`0`)
}

func TestQuestionsAboutDuplicatesThatMakeNoSenseAreRefused(t *testing.T) {
	t.Parallel()
	h := hubtest.Start(t, firms)
	h.Refused(fault.Invalid, `mutation { findDuplicates(shape: "Frim") }`)
	h.Refused(fault.Invalid, `mutation { findDuplicates(shape: "Office") }`)
	h.Refused(fault.Invalid, `{ suggestions(shape: "Firm", minProbability: 50) { totalCount } }`)
	h.Refused(fault.Invalid, `{ suggestions(shape: "Firm", after: "x") { totalCount } }`)
	h.Refused(fault.TooLarge, `{ suggestions(shape: "Firm", first: 1001) { totalCount } }`)
	h.Refused(fault.NotFound, dismiss, hubtest.Vars{"id": "7"})
}

func TestOneProcessScoresAndAnotherTakesOverWhenItEnds(t *testing.T) {
	t.Parallel()
	first := startWithFirms(t)
	if !store.IsPostgres(first.Database()) {
		t.Skip("only PostgreSQL is shared")
	}
	sameDatabase := hubtest.With(func(o *hub.Options, _ *server.Options) { o.Database = first.Database() })
	second := firmHub{hubtest.Start(t, "", hubtest.FakeClock, sameDatabase), t, first.hiveIDs}
	second.putAcme("acme3", "Acme Anvils Limited")
	second.wantPairs("acme acme2")
	first.wantPairs("acme acme2", "acme acme3", "acme2 acme3")

	first.Restart()
	second.put("acme2", `"name": "Zenith Springs", "phone": "020 7946 0958", "office": {"street": "90 Coil Way", "city": "Leeds"}`)
	// PostgreSQL frees the lock a moment after the connection has closed.
	for deadline := time.Now().Add(10 * time.Second); len(second.listed()) > 1 && time.Now().Before(deadline); {
		second.Advance(time.Second)
	}
	second.wantPairs("acme acme3")
}
