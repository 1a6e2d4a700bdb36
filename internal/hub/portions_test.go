package hub_test

import (
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/server"
)

const coveredFolders = `
shapes:
  Cover: {fields: {name: text, image: text}}
  Folder: {fields: {name: text, cover: {ref: Cover, owned: true}}}
  Scan: {fields: {name: text, folder: {ref: Folder}}}
integrations:
  erp: {}
  shop: {%s}`

// Each of the folders has a small scan and a large cover, of which two fit in a portion.
const folderCount, coverBytes = 10, 14_000_000

// heapWatch is a clock that notes how much memory is in use. The hub reads its clock whenever it lets go of a World.
type heapWatch struct{ peak atomic.Uint64 }

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func (w *heapWatch) now() time.Time {
	if peak := w.peak.Load(); peak != 0 {
		w.peak.Store(max(peak, liveHeap()))
	}
	return hubtest.Noon
}

func (w *heapWatch) wantFewCovers(t *testing.T, what string, do func()) {
	t.Helper()
	before := liveHeap()
	w.peak.Store(before)
	do()
	if held := (w.peak.Swap(0) - before) / coverBytes; held > folderCount/2 {
		t.Errorf("%s held %d covers at once", what, held)
	}
}

// forEachFolder returns a batch from erp. In data, # stands for the folder's number.
func forEachFolder(shape, data string) hubtest.Vars {
	var messages []hubtest.Vars
	for n := range folderCount {
		messages = append(messages, hubtest.Vars{
			"meta": hubtest.Vars{"integrationKey": "erp", "shape": shape}, "data": hubtest.Raw(strings.ReplaceAll(data, "#", fmt.Sprint(n))),
		})
	}
	return hubtest.Vars{"m": messages}
}

func startWithLargeCovers(t *testing.T) (*hubtest.Hub, *heapWatch) {
	t.Helper()
	watch := &heapWatch{}
	h := hubtest.Start(t, fmt.Sprintf(coveredFolders, ""), hubtest.With(func(options *hub.Options, _ *server.Options) { options.Now = watch.now }))
	h.Do(sendOrders, forEachFolder("Scan", `{"externalId": #, "name": "first", "folder": {"externalId": #, "name": "a", "cover": {"name": "b", "image": "small"}}}`))
	h.Advance(0)
	storetest.Exec(t, h.Database(), "UPDATE records SET data = replace(data, 'small', '"+strings.Repeat("x ", coverBytes/2)+"') WHERE owner_id IS NOT NULL")
	return h, watch
}

func TestDeliveriesThatReachLargeRecordsAreHandledAPortionAtATime(t *testing.T) {
	h, watch := startWithLargeCovers(t)
	watch.wantFewCovers(t, "subscribing", func() {
		h.Configure(fmt.Sprintf(coveredFolders, "shapes: {Scan: {subscribe: ALL, sees: [name, folder.cover.name]}}"))
	})
	const claim = `mutation { claimDeliveries(integrationKey: "shop") { id payload } }`
	var claimed hubtest.Value
	watch.wantFewCovers(t, "a claim", func() { claimed = h.Do(claim) })
	for _, id := range claimed.At("#.id").Array() {
		h.Do(`mutation($id: ID!) { decline(id: $id, reason: "no") { id } }`, hubtest.Vars{"id": id.Str})
	}
	watch.wantFewCovers(t, "a release", func() { h.Do(`mutation { releaseDeliveries(integrationKey: "shop", state: FAILING) }`).Is(`10`) })

	var acknowledgements []hubtest.Vars
	for n, delivery := range h.Do(claim).Array() {
		acknowledgements = append(acknowledgements, hubtest.Vars{"id": delivery.Get("id").Str, "externalId": fmt.Sprint(n)})
		data := fmt.Sprintf(`{"externalId": "own %d", "folder": {"hiveId": %s}}`, n, delivery.Get("payload.data.folder.hiveId").Raw)
		h.Send("shop", "Scan", data).At("status").Is(`"WAITING"`)
	}
	watch.wantFewCovers(t, "acknowledging, with the messages that this wakes,", func() {
		h.Do(`mutation($a: [AcknowledgementInput!]!) { acknowledgeBatch(acknowledgements: $a) { problems { code } } }`, hubtest.Vars{"a": acknowledgements}).
			At("#.problems|@flatten").Is(`[]`)
	})
	watch.wantFewCovers(t, "retrying", func() { h.Advance(0) })
	h.Do(`{ records(shape: "Scan", integrationKey: "shop") { totalCount } }`).Is(`{"totalCount": 20}`)

	watch.wantFewCovers(t, "a batch", func() { h.Do(sendOrders, forEachFolder("Scan", `{"externalId": #, "name": "second"}`)) })
	h.Do(claim).At(`[#(payload.data.name=="second")#|#]`).Is(`[10]`)
}

func TestQuestionsThatReachLargeRecordsEndEarlyOrAreRefused(t *testing.T) {
	h, watch := startWithLargeCovers(t)
	h.Do(`{ records(shape: "Folder") { nodes { version } pageInfo { hasNextPage } } }`).At("[nodes.#,pageInfo.hasNextPage]").Is(`[2, true]`)
	h.Do(`{ previewDraft { messagesTried } }`).Is(`{"messagesTried": 2}`)

	dryRun := forEachFolder("Folder", `{"externalId": #, "cover": {"name": "c"}}`)
	dryRun["dry"] = true
	h.Refused(fault.TooLarge, sendOrders, dryRun)
	h.Refused(fault.TooLarge, `{ records(shape: "Scan") { nodes { links { field } } } }`)
	h.At("/graphql/data").Refused(fault.TooLarge, `{ Scan { nodes { folder { cover { name } } } } }`)

	h.Configure(fmt.Sprintf(coveredFolders, "shapes: {Scan: {sees: [name, folder.cover.name]}}"))
	h.Refused(fault.TooLarge, `{ records(shape: "Scan") { nodes { view(integrationKey: "shop") } } }`)
	if file := h.Request(http.MethodGet, "/export/Scan?integration=shop", "").Body; strings.Count(file, "first") != folderCount {
		t.Errorf("the export is %s", file)
	}

	h.Do(sendOrders, forEachFolder("Folder", `{"externalId": #, "name": "renamed"}`))
	watch.wantFewCovers(t, "indexing", func() {
		h.Do(`{ records(shape: "Folder", search: "renamed") { totalCount } }`).Is(`{"totalCount": 10}`)
	})
}

func TestAHistoryThatWouldFillTheMemoryIsRefused(t *testing.T) {
	h := hubtest.Start(t, scans, hubtest.FakeClock)
	var id string
	for _, letter := range "abcde" {
		id = h.Put("erp", "Scan", `{"externalId": 1, "image": "`+strings.Repeat(string(letter), 15<<20)+`"}`)
	}
	h.Refused(fault.TooLarge, `query($id: ID!) { record(hiveId: $id) { history { version } } }`, hubtest.Vars{"id": id})
	h.Record(id, "history(first: 2) { version }").At("history.#.version").Is(`[5, 4]`)
}

func TestAPageOfLargeFeedsEndsEarly(t *testing.T) {
	h := startWithScans(t, 5<<20)
	h.Configure(scans + "\n  shop: {shapes: {Scan: {subscribe: ALL, sees: ALL}}}")
	for range 2 {
		h.Do(`mutation { claimDeliveries(integrationKey: "shop") { id } }`).At("#").Is(`2`)
	}
	const list = `query($after: String) { feeds(integrationKey: "shop", after: $after) { nodes { state } pageInfo { hasNextPage endCursor } } }`
	page := h.Do(list)
	page.At("[nodes.#,pageInfo.hasNextPage]").Is(`[3, true]`)
	h.Do(list, hubtest.Vars{"after": page.At("pageInfo.endCursor").Str}).At("[nodes.#,pageInfo.hasNextPage]").Is(`[1, false]`)
}

func TestAPreviewShowsFewerValuesIfTheyAreLarge(t *testing.T) {
	const document = `{shapes: {Scan: {fields: {image: {type: text%s}}}}, integrations: {erp: {}, shop: {}}}`
	h := hubtest.Start(t, fmt.Sprintf(document, ""), hubtest.FakeClock)
	for n := range 3 {
		id := h.Put("erp", "Scan", fmt.Sprintf(`{"externalId": %d, "image": %q}`, n, strings.Repeat("x", 5<<20)))
		h.Put("shop", "Scan", fmt.Sprintf(`{"hiveId": %q, "image": "none"}`, id))
	}
	h.Do(`mutation($d: JSON!) { saveDraft(document: $d) { version } }`, hubtest.Vars{"d": fmt.Sprintf(document, ", authority: {strategy: SELECTED_SOURCE, source: erp}")})
	h.Do(`{ previewDraft(messages: 1) { valueCount values { field } } }`).At("[valueCount,values.#]").Is(`[3, 2]`)
}

func TestMessageIDsOfLargeMessagesAreLookedUpAPortionAtATime(t *testing.T) {
	h := hubtest.Start(t, scans, hubtest.FakeClock)
	var batch []hubtest.Vars
	for n := range 4 {
		meta := hubtest.Vars{"integrationKey": "erp", "shape": "Scan", "messageId": fmt.Sprint(n)}
		h.Do(sendOrders, hubtest.Vars{"m": []hubtest.Vars{{"meta": meta, "data": hubtest.Vars{"externalId": n, "image": strings.Repeat("x", 9<<20)}}}})
		batch = append(batch, hubtest.Vars{"meta": meta, "data": hubtest.Vars{"externalId": "other"}})
	}
	before := commits(t, h)
	h.Do(sendOrders, hubtest.Vars{"m": batch}).At(`#(problems.0.code=="MESSAGE_ID_REUSED")#|#`).Is(`4`)
	if got := commits(t, h) - before; got != 2 {
		t.Errorf("the batch took %d transactions, want 2", got)
	}
}
