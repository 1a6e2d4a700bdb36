package hub_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

func TestLargeRecordsAreWorkedThroughInPortions(t *testing.T) {
	const document = `{shapes: {Scan: {fields: {name: {type: text%s}, image: text}}}, integrations: {erp: {}, shop: {%s}}}`
	h := hubtest.Start(t, fmt.Sprintf(document, "", ""), hubtest.FakeClock)
	for n := range 4 {
		id := h.Put("erp", "Scan", fmt.Sprintf(`{"externalId": %d, "name": "first", "image": %q}`, n, strings.Repeat("x", 9<<20)))
		h.Put("shop", "Scan", fmt.Sprintf(`{"hiveId": %q, "name": "second"}`, id))
	}
	const list = `query($after: String) { records(shape: "Scan", after: $after) { nodes { version } pageInfo { hasNextPage endCursor } } }`
	page := h.Do(list)
	page.At("[nodes.#,pageInfo.hasNextPage]").Is(`[3, true]`)
	h.Do(list, hubtest.Vars{"after": page.At("pageInfo.endCursor").Str}).At("[nodes.#,pageInfo.hasNextPage]").Is(`[1, false]`)

	h.Do(`mutation($d: JSON!) { applyConfig(document: $d, redecide: true) { isPublished } }`, hubtest.Vars{
		"d": fmt.Sprintf(document, ", authority: {strategy: SELECTED_SOURCE, source: erp}", "shapes: {Scan: {subscribe: ALL, sees: [name]}}"),
	})
	h.Advance(time.Minute)
	h.Do(`{ records(shape: "Scan", search: "first") { totalCount } }`).Is(`{"totalCount": 4}`)
	h.Do(`mutation { claimDeliveries(integrationKey: "shop") { payload } }`).At("#.payload.data.name").Is(`["first", "first", "first", "first"]`)
}

const scans = `
shapes:
  Folder: {fields: {name: text}}
  Scan: {fields: {name: text, image: text, folder: {ref: Folder}}}
integrations:
  erp: {rules: {Scan.folder: RETRY_IF_NOT_FOUND}}`

// startWithScans starts a hub with four records, each with an image of some size.
func startWithScans(t *testing.T, size int, options ...hubtest.Option) *hubtest.Hub {
	t.Helper()
	h := hubtest.Start(t, scans, append(options, hubtest.FakeClock)...)
	for n := range 4 {
		h.Put("erp", "Scan", fmt.Sprintf(`{"externalId": %d, "name": "first", "image": %q}`, n, strings.Repeat("x", size)))
	}
	return h
}

// makeHeavy has three records count as a portion, until they are next written.
const makeHeavy = "UPDATE records SET weight = 9000000"

// sendToEachScan sends one batch that says the same about all four.
func sendToEachScan(h *hubtest.Hub, fields string) hubtest.Value {
	var messages []hubtest.Vars
	for n := range 4 {
		messages = append(messages, hubtest.Vars{
			"meta": hubtest.Vars{"integrationKey": "erp", "shape": "Scan"}, "data": hubtest.Raw(fmt.Sprintf(`{"externalId": %d, %s}`, n, fields)),
		})
	}
	return h.Do(`mutation($m: [MessageInput!]!) { ingestBatch(messages: $m) { id status } }`, hubtest.Vars{"m": messages})
}

func wantScansNamed(h *hubtest.Hub, name string) {
	h.Do(`query($name: JSON) { records(shape: "Scan", where: {name: {eq: $name}}) { totalCount } }`, hubtest.Vars{"name": name}).Is(`{"totalCount": 4}`)
}

func commits(t *testing.T, h *hubtest.Hub) int {
	t.Helper()
	_, rest, _ := strings.Cut(h.Request(http.MethodGet, "/metrics", "").Body, "\nskep_commit_seconds_count ")
	var count int
	_, err := fmt.Sscan(rest, &count)
	testkit.Must(t, err)
	return count
}

func TestSmallMessagesAboutLargeRecordsGoInAPortionAtATime(t *testing.T) {
	h := startWithScans(t, 9<<20)
	before := commits(t, h)
	sendToEachScan(h, `"name": "sent"`).At("#.id").Is(`["5", "6", "7", "8"]`)
	wantScansNamed(h, "sent")
	if got := commits(t, h) - before; got != 2 {
		t.Errorf("the batch took %d transactions, want 2", got)
	}

	sendToEachScan(h, `"name": "retried", "folder": "a"`).At("#.status").Is(`["WAITING", "WAITING", "WAITING", "WAITING"]`)
	h.Put("erp", "Folder", `{"externalId": "a"}`)
	h.Advance(0)
	wantScansNamed(h, "retried")

	sendToEachScan(h, `"name": "replayed", "folder": "b"`)
	h.Put("erp", "Folder", `{"externalId": "b"}`)
	before = commits(t, h)
	h.Do(`mutation { replayMessages(filter: {}) { total counts { accepted } } }`).Is(`{"total": 4, "counts": {"accepted": 4}}`)
	wantScansNamed(h, "replayed")
	if got := commits(t, h) - before; got != 3 {
		t.Errorf("the replay took %d transactions, want 2 and the one that finds no more", got)
	}
}

func TestAnUndoTakesLargeRecordsAPortionAtATime(t *testing.T) {
	const undo = `mutation($since: Time!) { undo(integrationKey: "erp", since: $since) { recordsChanged recordsDeleted } }`
	h := startWithScans(t, 1)
	h.Advance(time.Hour)
	sendToEachScan(h, `"name": "wrong"`)
	storetest.Exec(t, h.Database(), makeHeavy)
	h.Do(undo, hubtest.Vars{"since": h.Now()}).Is(`{"recordsChanged": 4, "recordsDeleted": 0}`)
	h.Do(`{ jobs(isRunning: true) { effect { recordsChanged } } }`).At("#.effect.recordsChanged").Is(`[3]`)
	h.Advance(0)
	wantScansNamed(h, "first")
}

func TestLargeRecordsAreCheckedAndScoredAcrossPortions(t *testing.T) {
	h := startWithScans(t, 1, hubtest.Unchecked)
	h.Do(`mutation { findDuplicates(shape: "Scan") }`)
	h.Advance(0)
	sendToEachScan(h, `"name": "changed"`)
	storetest.Exec(t, h.Database(), makeHeavy)
	h.Advance(time.Minute)
	h.Do(`{ suggestions(shape: "Scan", minProbability: 0) { totalCount } }`).Is(`{"totalCount": 6}`)

	storetest.Exec(t, h.Database(), "DELETE FROM external_identities")
	findings, err := hub.Check(t.Context(), h.Database())
	if err != nil || findings.Records != 4 || findings.Revisions != 8 || findings.ProblemCount != 4 {
		t.Errorf("check found %+v (%v)", findings, err)
	}
}

func TestASweepReachesLargeReferrersPastItsFirstPortion(t *testing.T) {
	h := startWithScans(t, 1)
	h.Configure(scans + "\n  shop: {shapes: {Scan: {subscribe: ALL, sees: [name, folder.name]}}}")
	h.Put("erp", "Folder", `{"externalId": "a", "name": "old"}`)
	sendToEachScan(h, `"folder": "a"`)
	const claim = `mutation { claimDeliveries(integrationKey: "shop") { id payload } }`
	for n, id := range h.Do(claim).At("#.id").Array() {
		h.Do(`mutation($id: ID!, $n: [String!]) { acknowledge(id: $id, externalId: $n) { problems { code } } }`, hubtest.Vars{"id": id.Str, "n": fmt.Sprint(n)})
	}
	storetest.Exec(t, h.Database(), makeHeavy)
	h.Put("erp", "Folder", `{"externalId": "a", "name": "new"}`)
	h.Do(claim).At("#.payload.data.folder.name").Is(`["new", "new", "new", "new"]`)
}
