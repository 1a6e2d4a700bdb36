package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hubtest"
)

const undoEffect = `{ recordsChanged recordsDeleted recordsRestored identitiesWithdrawn messagesDiscarded reviewCount review { hiveId } }`

// badHourBegins returns the arguments of an undo of what a sender says from now on. It needs a fake clock.
func badHourBegins(h *hubtest.Hub, sender string) string {
	h.Advance(time.Hour)
	return fmt.Sprintf(`integrationKey: %q, since: %q`, sender, h.Now().Format(time.RFC3339))
}

func TestAnUndoDoesWhatItsDryRunSaidAndReachesSubscribers(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	ana := h.Put("shop", "Customer", `{"externalId": "ana", "name": "Ana"}`)
	gone := h.Put("shop", "Product", `{"externalId": "p", "sku": "P"}`)
	earlier := h.Send("shop", "Order", `{"externalId": 1, "product": "late"}`).At("id").Str
	deliverToCRM(h)

	badHour := badHourBegins(h, "shop")
	h.Put("shop", "Customer", `{"externalId": "ana", "name": "###", "phone": "###"}`)
	h.Put("shop", "Product", `{"externalId": "p", "isDeleted": true}`)
	junk := h.Put("shop", "Customer", `{"externalId": "junk", "name": "###"}`)
	joined := h.Put("shop", "Customer", `{"externalId": "bo", "email": "bo@x.org"}`)
	h.Put("erp", "Customer", `{"externalId": "bo", "email": "bo@x.org", "name": "Bo"}`)
	waiting := h.Send("shop", "Order", `{"externalId": 2, "product": "late"}`).At("id").Str
	deliverToCRM(h)
	h.Put("crm", "Customer", fmt.Sprintf(`{"externalId": %q, "name": "###"}`, junk)) // an echo

	want := fmt.Sprintf(`{"recordsChanged": 4, "recordsDeleted": 1, "recordsRestored": 1, "identitiesWithdrawn": 1,
		"messagesDiscarded": 1, "reviewCount": 1, "review": [{"hiveId": %q}]}`, joined)
	repair(h, `undo(%s, dryRun: true) %s`, badHour, undoEffect).Is(want)
	repair(h, `undo(%s, dryRun: true) { toDelete { hiveId isDeleted } }`, badHour).At("toDelete").Is(fmt.Sprintf(`[{"hiveId": %q, "isDeleted": false}]`, junk))
	repair(h, `undo(%s) %s`, badHour, undoEffect).Is(want)

	handed := deliverToCRM(h)
	handed[ana].At(change).Is(`{"action": "UPDATE", "name": "Ana", "phone": null}`)
	handed[junk].At("action").Is(`"DELETE"`)
	if len(handed) != 2 {
		t.Errorf("the crm was handed %v", handed)
	}
	h.Record(gone, "isDeleted").Is(`{"isDeleted": false}`)
	h.Message(earlier, "status").Is(`{"status": "WAITING"}`)
	h.Message(waiting, "status").Is(`{"status": "DISCARDED"}`)

	h.Put("shop", "Customer", `{"externalId": "junk", "name": "Jun Kim"}`)
	deliverToCRM(h)[junk].At("payload.data.name").Is(`"Jun Kim"`)
}

func TestAnUndoNeedsAKnownIntegrationAndAMomentThatHasCome(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	wantIn(t, h.Refused(fault.Invalid, `mutation { undo(integrationKey: "shpo", since: "2020-01-01T00:00:00Z") { jobId } }`), `Did you mean "shop"?`)
	wantIn(t, h.Refused(fault.Invalid, `mutation { undo(integrationKey: "shop", since: "2026-03-02T13:00:00Z") { jobId } }`), "time zone")
	repair(h, `undo(integrationKey: "shop", since: "0001-01-01T00:00:00Z") { recordsChanged }`).Is(`{"recordsChanged": 0}`)
}

const (
	manyRecords = 1300
	runningJobs = `{ jobs(isRunning: true) { kind progress } }`
)

func countNamed(h *hubtest.Hub, name string) hubtest.Value {
	return repair(h, `{ records(shape: "Product", where: {name: {eq: %q}}) { totalCount } }`, name).At("totalCount")
}

func TestALargeUndoGoesOnInStepsBesideIngestAndAfterARestart(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	load(t, h.Core, "Product", manyRecords, func(i int) string { return fmt.Sprintf(`{"externalId": %d, "sku": "K%[1]d", "name": "good"}`, i) })
	badHour := badHourBegins(h, "erp")
	for _, name := range []string{"bad", "worse"} {
		load(t, h.Core, "Product", manyRecords, func(i int) string { return fmt.Sprintf(`{"externalId": %d, "name": %q}`, i, name) })
	}

	effect := repair(h, `undo(%s) { recordsChanged jobId }`, badHour)
	effect.At("recordsChanged").Is(`1300`)
	countNamed(h, "good").Is(`500`)
	if progress := h.Do(runningJobs).At("0.progress").Num; progress <= 0 || progress >= 0.5 {
		t.Errorf("the progress is %v", progress)
	}
	// What is said after the undo began stays, and what a split moves meanwhile is still found.
	h.Put("erp", "Product", `{"externalId": 1299, "name": "later"}`)
	h.Put("erp", "Product", `{"externalId": 0, "name": "later"}`)
	joined := h.Put("shop", "Product", `{"externalId": "s", "sku": "K1000"}`)
	moved := repair(h, `splitRecord(hiveId: %q, integrationKey: "erp", externalId: "1000") { hiveId }`, joined).At("hiveId").Str

	h.Restart()
	h.Advance(0)
	countNamed(h, "good").Is(`1298`)
	countNamed(h, "later").Is(`2`)
	h.Record(moved, "data").At("data.name").Is(`"good"`)
	repair(h, `{ job(id: %s) { progress effect { recordsChanged } } }`, effect.At("jobId").Raw).Is(`{"progress": 1, "effect": {"recordsChanged": 1299}}`)
}

func TestALargeRedecideGoesOnInStepsAndAfterARestart(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	for _, said := range []string{`"name": "newer", "updatedAt": 2000`, `"name": "older", "updatedAt": 1000`} {
		load(t, h.Core, "Product", manyRecords, func(i int) string { return fmt.Sprintf(`{"externalId": %d, %s}`, i, said) })
	}
	lastWins := strings.Replace(household, "sku: text, name: text", "sku: text, name: {type: text, authority: {strategy: NONE}}", 1)
	h.Do(`mutation($document: JSON!) { applyConfig(document: $document, redecide: true) { isPublished } }`, hubtest.Vars{"document": lastWins})
	countNamed(h, "older").Is(`500`)
	h.Do(runningJobs).At("#.kind").Is(`["REDECIDE"]`)

	h.Restart()
	h.Advance(0)
	countNamed(h, "older").Is(`1300`)
	h.Do(`{ auditLog(first: 1) { nodes { job { progress effect { recordsChanged } } } } }`).At("nodes.0.job").Is(`{"progress": 1, "effect": {"recordsChanged": 1300}}`)
}

func TestAnUndoFromAMomentInTheHistoryIsRefusedWithTheTimeOfReceipt(t *testing.T) {
	h := hubtest.Start(t, household)
	ana := h.Put("shop", "Customer", `{"externalId": "ana", "name": "Ana"}`)
	receivedAt := h.Message(h.Send("shop", "Customer", `{"externalId": "ana", "name": "###"}`).At("id").Str, "receivedAt").At("receivedAt").Str
	changedAt := h.Record(ana, "history(first: 1) { at }").At("history.0.at").Str
	wantIn(t, h.Refused(fault.Invalid, fmt.Sprintf(`mutation { undo(integrationKey: "shop", since: %q) { recordsChanged } }`, changedAt)), "received at "+receivedAt)

	repair(h, `undo(integrationKey: "shop", since: %q) { recordsChanged }`, receivedAt).Is(`{"recordsChanged": 1}`)
	h.Record(ana, "data").At("data.name").Is(`"Ana"`)
}
