package server_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/value"
)

// wantGone lets the background work end, and then looks for texts in the log and in an SQLite database's files. It needs a fake clock.
func wantGone(t *testing.T, h *hubtest.Hub, texts ...string) {
	t.Helper()
	h.Advance(0)
	h.Do(runningJobs).Is(`[]`)
	places := map[string][]byte{"the log": []byte(h.Do(`{ messages(first: 100) { nodes { payload problems { message path identifiers } } } }`).Raw)}
	if !store.IsPostgres(h.Database()) {
		paths, _ := filepath.Glob(h.Database() + "*")
		for _, path := range append(paths, h.Database()) {
			content, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			places[path] = content
		}
	}
	for place, content := range places {
		content = bytes.ToLower(content)
		for _, text := range texts {
			if at := bytes.Index(content, []byte(text)); at >= 0 {
				t.Errorf("%s still has %q: %q", place, text, content[max(0, at-100):min(len(content), at+100)])
			}
		}
	}
}

const zebedee = `{"externalId": "z", "email": "zebedee@x.org", "name": "Zebedee Quux"}`

func TestAnErasedPersonIsNowhere(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	h.Put("shop", "Customer", `{"externalId": "z", "email": "formerly@x.org", "addresses": [{"street": "Oldlane"}]}`)
	person := h.Put("shop", "Customer", zebedee)
	h.Put("shop", "Customer", `{"externalId": "z", "addresses": [{"street": "Newlane"}]}`)
	h.Put("erp", "Customer", `{"email": "zebedee@x.org", "name": "Losingname", "updatedAt": 1000}`)
	twin := h.Put("till", "Customer", `{"externalId": "t", "phone": "Twinphone", "addresses": [{"street": "Twinlane"}]}`)
	deliverToCRM(h)
	repair(h, `mergeRecords(keep: %q, absorb: %q) { version }`, person, twin)
	repair(h, `pinValue(hiveId: %q, field: "phone", value: "Pinnedphone") { version }`, person)
	badHour := badHourBegins(h, "erp")
	h.Put("erp", "Customer", `{"email": "zebedee@x.org", "name": "Undonename"}`)
	repair(h, `undo(%s) { jobId }`, badHour)

	order := h.Send("shop", "Order", `{"externalId": 1, "note": "ring twice", "customer": `+zebedee+`}`)
	h.Put("till", "Order", `{"externalId": 1, "contact": {"mail": "ZEBEDEE@x.org"}, "customer": {"externalId": "t", "nick": "Ignorednick"}}`)
	for _, rejected := range [][3]string{
		{"shop", "Customer", `{"externalId": "z", "name": ["Listedname"]}`},
		{"shop", "Customer", `{"externalId": "second", "email": "Zebedee@x.org", "name": "Conflictname"}`},
		{"erp", "Customer", `{"emial": "formerly@x.org", "name": "Misspeltname"}`},
		{"shop", "Custmer", `{"externalId": "z", "name": "Shapelessname"}`},
		{"nobody", "Customer", `{"contact": [{"email": "zebedee@x.org"}]}`},
		{"crm", "Customer", `{"hiveId": "` + twin + `", "Oddproperty": 1}`},
	} {
		h.Send(rejected[0], rejected[1], rejected[2]).At("status").Is(`"REJECTED"`)
	}
	bystander := h.Send("shop", "Customer", `{"externalId": "other", "name": ["Bystander"]}`).At("id").Str
	deliverToCRM(h)
	h.Put("shop", "Customer", `{"externalId": "z", "name": "Inflightname"}`)
	repair(h, `claimDeliveries(integrationKey: "crm") { id }`)
	h.Do(`{ records(shape: "Customer", search: "inflightname") { totalCount } }`).Is(`{"totalCount": 1}`)

	repair(h, `{ erasePreview(hiveId: %q) { referrerCount } }`, twin).Is(`{"referrerCount": 2}`)
	repair(h, `eraseRecord(hiveId: %q)`, twin)
	wantGone(t, h, "zebedee", "quux", "formerly", "oldlane", "newlane", "losingname", "twinphone", "twinlane", "pinnedphone", "undonename",
		"ignorednick", "listedname", "conflictname", "misspeltname", "shapelessname", "oddproperty", "inflightname")

	h.Record(person, "isErased isDeleted data lineage { field } history { cause changes { field } }").
		Is(`{"isErased": true, "isDeleted": true, "data": {}, "lineage": [], "history": [{"cause": "ERASE", "changes": [{"field": "isDeleted"}]}]}`)
	h.Message(order.At("id").Str, "payload").At("payload.data").Is(fmt.Sprintf(`{"externalId": 1, "note": "ring twice", "customer": {"hiveId": %q}}`, person))
	h.Message(bystander, "payload").At("payload.data.name").Is(`["Bystander"]`)
	deliverToCRM(h)[person].At("action").Is(`"DELETE"`)
}

func TestMessagesUnderAnErasedIDAreNotKeptButItsOrdersGoOn(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	const byKeyAlone = `{"email": "zebedee@x.org"}`
	person := h.Put("shop", "Customer", zebedee)
	h.Put("erp", "Customer", byKeyAlone, hubtest.Vars{"messageId": "m1"})
	h.Put("shop", "Product", `{"externalId": "p"}`, hubtest.Vars{"messageId": "taken"})
	waiting := h.Send("shop", "Order", `{"externalId": 1, "note": "ring twice", "product": "late", "customer": `+zebedee+`}`).At("id").Str
	rejected := h.Send("shop", "Order", `{"externalId": 2, "nite": "x", "customer": `+zebedee+`}`).At("id").Str
	repair(h, `eraseRecord(hiveId: %q)`, person)

	const fate = "{status,problems.#.code,problems.#.path}"
	refused := h.Send("shop", "Customer", `{"externalId": "z", "isDeleted": false, "Quux": 1}`)
	for _, answer := range []hubtest.Value{
		refused,
		repair(h, `replayMessage(id: %s) { status problems { code path } }`, refused.At("id").Raw),
		h.Send("erp", "Customer", `{"hiveId": "`+person+`", "name": "Quux"}`),
		h.Send("erp", "Customer", byKeyAlone, hubtest.Vars{"messageId": "m1"}),
		h.Send("shop", "Customer", zebedee, hubtest.Vars{"messageId": "taken"}),
	} {
		answer.At(fate).Is(`{"status": "REJECTED", "code": ["ERASED"], "path": [""]}`)
	}
	h.Send("shop", "Order", `{"externalId": 3, "customer": `+zebedee+`}`).At(fate).Is(`{"status": "REJECTED", "code": ["ERASED"], "path": ["customer"]}`)
	h.Put("shop", "Order", `{"externalId": 3, "customer": "z"}`)
	h.Message(rejected, "problems { code }").At("problems.#.code").Is(`["UNKNOWN_FIELD", "ERASED"]`)

	h.Put("shop", "Product", `{"externalId": "late"}`)
	wantGone(t, h, "zebedee", "quux")
	h.Record(h.Message(waiting, "hiveId").At("hiveId").Str, "data").At("data.{note,customer}").Is(fmt.Sprintf(`{"note": "ring twice", "customer": {"hiveId": %q}}`, person))

	other := h.Put("shop", "Customer", `{"externalId": "other"}`)
	h.Refused(fault.Conflict, fmt.Sprintf(`mutation { mergeRecords(keep: %q, absorb: %q) { version } }`, other, person))
	h.Refused(fault.Conflict, fmt.Sprintf(`mutation { pinValue(hiveId: %q, field: "name", value: "a") { version } }`, person))
	repair(h, `eraseRecord(hiveId: %q)`, person).Is(`true`)
}

func TestASenderIsToldOfAWaitingMessageThatAnErasureRejects(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	person := h.Put("shop", "Customer", zebedee)
	repair(h, `pauseIntegration(integrationKey: "shop", messages: true) { __typename }`)
	h.Send("shop", "Customer", zebedee, hubtest.Vars{"messageId": "m1"}).At("status").Is(`"WAITING"`)
	repair(h, `eraseRecord(hiveId: %q)`, person)
	repair(h, `claimDeliveries(integrationKey: "shop") { payload }`).At("#.payload.[messageId,status,problems.#.code]").Is(`[["m1", "REJECTED", ["ERASED"]]]`)
	wantGone(t, h, "zebedee", "quux")
}

func TestAnErasureReachesTheRecordThatItWasSplitFrom(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	ana := joinAnaAndBo(h)
	h.Put("erp", "Product", `{"sku": "bystander"}`) // SQLite clears an index that loses its only entry.
	deliverToCRM(h)
	h.Put("crm", "Customer", fmt.Sprintf(`{"externalId": %q, "name": "Boethius", "phone": "555-0199"}`, ana)) // an echo
	h.Do(`{ records(shape: "Customer", search: "boethius") { totalCount } }`).Is(`{"totalCount": 1}`)
	bo := repair(h, `splitRecord(hiveId: %q, integrationKey: "shop", externalId: "s") { hiveId }`, ana).At("hiveId").Str
	repair(h, `eraseRecord(hiveId: %q)`, bo)

	wantGone(t, h, "boethius", "555-0199", "leeds")
	h.Record(ana, "data").At("data.{email,name,addresses.#.city}").Is(`{"email": "home@x.org", "name": "Ana", "city": ["York"]}`)
	h.Message("1", "payload").At("payload.data.name").Is(`"Ana"`)
	deliverToCRM(h)[ana].At(change).Is(`{"action": "UPDATE", "name": "Ana", "phone": null}`)
}

func TestAnErasureReachesTheRecordThatWasSplitFromIt(t *testing.T) {
	for _, cameByMerge := range []bool{false, true} {
		h := hubtest.Start(t, strings.Replace(household, "name, phone]", "name, phone, addresses]", 1), hubtest.FakeClock)
		const boethius = `"name": "Boethius", "phone": "555-0199", "addresses": [{"city": "Leeds"}]`
		ana := h.Put("crm", "Customer", `{"externalId": "c", "email": "home@x.org", "name": "Ana"}`)
		email := map[bool]string{false: "home@x.org", true: "bo@x.org"}[cameByMerge]
		bo := h.Put("shop", "Customer", `{"externalId": "s", "email": "`+email+`", `+boethius+`}`)
		repair(h, `mergeRecords(keep: %q, absorb: %q) { version }`, bo, ana)
		deliverToCRM(h)
		h.Put("crm", "Customer", `{"externalId": "c", `+boethius+`}`) // an echo
		ana = repair(h, `splitRecord(hiveId: %q, integrationKey: "crm", externalId: "c") { hiveId }`, bo).At("hiveId").Str
		repair(h, `eraseRecord(hiveId: %q)`, bo)

		wantGone(t, h, "boethius", "555-0199", "leeds")
		h.Record(ana, "data").At("data").Is(`{"email": "home@x.org", "name": "Ana"}`)
		deliverToCRM(h)[ana].At(change).Is(`{"action": "UPDATE", "name": "Ana", "phone": null}`)
	}
}

func TestAnErasureReachesAReferenceByTheIDsOfBothSidesOfAMerge(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	kept, ann := h.Put("shop", "Customer", `{"externalId": "keep-0001", "name": "Bo"}`), h.Put("shop", "Customer", `{"externalId": "ann1@x.org", "name": "Ann"}`)
	repair(h, `mergeRecords(keep: %q, absorb: %q) { version }`, kept, ann)
	order := h.Put("shop", "Order", `{"externalId": 1, "customer": {"externalId": ["keep-0001", "ann1@x.org"]}}`)
	repair(h, `unmergeRecord(hiveId: %q) { hiveId }`, ann)
	repair(h, `eraseRecord(hiveId: %q)`, ann)

	wantGone(t, h, "ann1@x.org")
	h.Record(order, "data").At("data.customer.hiveId").Is(`"` + kept + `"`)
}

func TestAnErasureReachesAnEchoOfAFieldThatItsSenderMayNotWrite(t *testing.T) {
	h := hubtest.Start(t, strings.Replace(household, "name, phone]", "name, phone, addresses], writes: [email, name]", 1), hubtest.FakeClock)
	const boethius = `"phone": "555-0199", "addresses": [{"city": "Leeds"}]`
	h.Put("crm", "Customer", `{"externalId": "c", "email": "home@x.org", "name": "Ana"}`)
	bo := h.Put("shop", "Customer", `{"externalId": "s", "email": "home@x.org", `+boethius+`}`)
	deliverToCRM(h)
	h.Send("crm", "Customer", `{"externalId": "c", `+boethius+`}`).At("objects.0.fields.0.verdict").Is(`"READ_ONLY"`)
	ana := repair(h, `splitRecord(hiveId: %q, integrationKey: "crm", externalId: "c") { hiveId }`, bo).At("hiveId").Str
	repair(h, `eraseRecord(hiveId: %q)`, bo)

	wantGone(t, h, "555-0199", "leeds")
	wantNotIn(t, h.Record(ana, "lineage { claims { value } }").Raw, "555-0199")
	deliverToCRM(h)[ana].At(change).Is(`{"action": "UPDATE", "name": "Ana", "phone": null}`)
}

func TestErasedTextIsGoneFromPagesThatRowsHaveMovedThrough(t *testing.T) {
	const people = 2000
	h := hubtest.Start(t, strings.Split(household, "  crm:")[0], hubtest.FakeClock)
	for round := range 3 {
		// Rows that grow and shrink make pages split and even out again.
		load(t, h.Core, "Customer", people, func(i int) string {
			i = i * 7 % people
			return fmt.Sprintf(`{"externalId": %d, "name": "who%[1]dx %s"}`, i, strings.Repeat("-", (i*31+round*170)%400))
		})
		h.Advance(0)
	}
	var names []string
	for i := 0; i < people; i += 40 {
		person := repair(h, `{ recordByExternalId(integrationKey: "erp", shape: "Customer", externalId: "%d") { hiveId } }`, i)
		repair(h, `eraseRecord(hiveId: %s)`, person.At("hiveId").Raw)
		names = append(names, fmt.Sprintf("who%dx", i))
	}
	h.Restart()
	wantGone(t, h, names...)
	h.Do(`{ records(shape: "Customer", search: "who1x") { totalCount } }`).Is(`{"totalCount": 1}`)
}

// claimOne returns the only delivery that the crm is due.
func claimOne(h *hubtest.Hub) hubtest.Value {
	deliveries := repair(h, `claimDeliveries(integrationKey: "crm") { id action payload }`)
	deliveries.At("#").Is(`1`)
	return deliveries.At("0")
}

func acknowledgeAs(h *hubtest.Hub, delivery hubtest.Value, id string) hubtest.Value {
	return repair(h, `acknowledge(id: %s, externalId: [%q]) { problems { code } }`, delivery.At("id").Raw, id).At("problems.#.code")
}

const deletionOf = "[action,payload.data.externalId]"

func TestAnErasedPersonsIDsAreNowhere(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	const id, order = `"Zebedee@x.org"`, `{"externalId": 1, "customer": "Zebedee@x.org"}`
	person := h.Put("shop", "Customer", `{"externalId": `+id+`, "email": "old@x.org"}`, hubtest.Vars{"messageId": "zebedee@x.org/1"})
	h.Send("shop", "Customer", `{"externalId": "heir", "email": "old@x.org"}`).At("problems.#.code").Is(`["IDENTITY_CONFLICT"]`) // It quotes the ID.
	h.Put("shop", "Customer", `{"externalId": `+id+`, "email": "home@x.org"}`)
	ana := h.Put("erp", "Customer", `{"externalId": "ana", "email": "old@x.org", "name": "Ana"}`)
	twin := h.Put("till", "Customer", `{"externalId": ["+15550199", `+id+`], "name": "Z"}`)
	h.Put("erp", "Customer", `{"externalId": "housemate", "email": "home@x.org"}`)
	h.Put("erp", "Customer", `{"externalId": ["housemate", {"integrationKey": "shop", "id": `+id+`}], "name": "Bo"}`)
	h.Put("shop", "Order", order, hubtest.Vars{"messageId": "order of zebedee@x.org"})
	h.Put("till", "Order", `{"externalId": 2, "customer": {"externalId": "+15550199"}}`)
	h.Put("till", "Order", `{"externalId": 2, "customer": null}`) // No link leads to it any more.
	h.Put("erp", "Order", `{"externalId": 3, "customer": {"externalId": {"integrationKey": "shop", "id": `+id+`}}}`)
	person = repair(h, `splitRecord(hiveId: %q, integrationKey: "shop", externalId: %s) { hiveId }`, person, id).At("hiveId").Str
	repair(h, `mergeRecords(keep: %q, absorb: %q) { version }`, person, twin)
	waiting := h.Send("shop", "Order", `{"externalId": 4, "product": "late", "customer": `+id+`}`).At("id").Str
	for _, rejected := range [][2]string{
		{"Order", `{"externalId": 5, "note": ["x"], "customer": ` + id + `}`},
		{"Order", `{"externalId": 6, "custmer": ` + id + `}`},
		{"Ordr", `{"externalId": 7, "customer": ` + id + `}`},
		{"Customer", `{"externalID": ` + id + `}`},
	} {
		h.Send("shop", rejected[0], rejected[1]).At("status").Is(`"REJECTED"`)
	}
	repair(h, `claimDeliveries(integrationKey: "shop") { id }`) // notices
	h.Do(`{ records(shape: "Customer", search: "zebedee") { totalCount } }`).Is(`{"totalCount": 1}`)
	repair(h, `eraseRecord(hiveId: %q)`, person)
	wantGone(t, h, "zebedee", "15550199")
	h.Restart()

	h.Record(person, "identities { externalId }").Is(`{"identities": []}`)
	h.Record(ana, "identities { externalId }").At("identities.#.externalId").Is(`["ana"]`)
	for _, known := range [][2]string{{"shop", id}, {"till", `"+15550199"`}} {
		repair(h, `{ recordByExternalId(integrationKey: %q, shape: "Customer", externalId: %s) { hiveId isErased } }`, known[0], known[1]).
			Is(fmt.Sprintf(`{"hiveId": %q, "isErased": true}`, person))
		h.Send(known[0], "Customer", `{"externalId": `+known[1]+`}`, hubtest.Vars{"messageId": known[1]}).At("problems.#.code").Is(`["ERASED"]`)
	}
	h.Send("shop", "Order", order, hubtest.Vars{"messageId": "order of zebedee@x.org"}).At("[status,isDuplicate]").Is(`["ACCEPTED", true]`)
	h.Send("shop", "Order", `{"externalId": 8}`, hubtest.Vars{"messageId": "order of zebedee@x.org"}).At("problems.#.code").Is(`["MESSAGE_ID_REUSED"]`)
	h.Send("shop", "Order", `{"externalId": 8, "customer": {"externalId": `+id+`, "hiveId": "`+ana+`"}}`).At("problems.#.code").Is(`["ERASED"]`)
	h.Send("shop", "Order", `{"externalId": 8, "product": "never", "customer": `+id+`}`).At("status").Is(`"WAITING"`)
	later := h.Put("shop", "Order", `{"externalId": 9, "customer": `+id+`}`)
	h.Put("shop", "Product", `{"externalId": "late"}`)
	repair(h, `claimDeliveries(integrationKey: "shop") { id }`)
	repair(h, `eraseRecord(hiveId: %q)`, person)
	wantGone(t, h, "zebedee", "15550199")

	// The first order was made with the ID before the split, and judging it again must not give it to the housemate.
	first := h.Put("shop", "Order", `{"externalId": 1}`)
	repair(h, `mergeRecords(keep: %q, absorb: %q) { version }`, first, h.Put("erp", "Order", `{"externalId": 10, "note": "again"}`))
	for _, order := range []string{first, later, h.Message(waiting, "hiveId").At("hiveId").Str} {
		h.Record(order, "data").At("data.customer.hiveId").Is(fmt.Sprintf("%q", person))
	}
}

func TestASubscribersIDOutlastsAnErasureOnlyUntilItsDeleteIsAcknowledged(t *testing.T) {
	h := hubtest.Start(t, strings.Replace(household, "customer.name]", "customer]", 1), hubtest.FakeClock)
	person := h.Put("shop", "Customer", `{"externalId": "z", "name": "Z"}`)
	creation := claimOne(h)
	acknowledgeAs(h, creation, "zebedee@x.org").Is(`[]`)
	h.Put("shop", "Order", `{"externalId": 1, "customer": "z"}`)
	claimOne(h).At("payload.data.customer.externalId").Is(`["zebedee@x.org"]`)
	h.Put("shop", "Customer", `{"externalId": "other", "name": "Other"}`)
	other := claimOne(h)
	acknowledgeAs(h, other, "zebedee@x.org").Is(`["IDENTITY_CONFLICT"]`)
	repair(h, `eraseRecord(hiveId: %q)`, person)
	repair(h, `eraseRecord(hiveId: %q)`, person)
	h.Restart()

	deletion := claimOne(h)
	deletion.At(deletionOf).Is(`["DELETE", ["zebedee@x.org"]]`)
	h.Advance(0)
	acknowledgeAs(h, deletion, "zebedee@x.org").Is(`[]`)
	wantGone(t, h, "zebedee")

	acknowledgeAs(h, creation, "zebedee@x.org").Is(`[]`)
	acknowledgeAs(h, deletion, "zebedee@x.org").Is(`[]`)
	acknowledgeAs(h, other, "zebedee@x.org").Is(`["IDENTITY_CONFLICT"]`)
	wantGone(t, h, "zebedee")
}

func TestAnIDThatComesAfterAnErasureGetsItsDeleteAndThenGoes(t *testing.T) {
	for _, isFirstAcknowledged := range []bool{false, true} {
		h := hubtest.Start(t, household, hubtest.FakeClock)
		person := h.Put("shop", "Customer", `{"externalId": "z", "name": "Z"}`)
		creation := claimOne(h)
		repair(h, `eraseRecord(hiveId: %q)`, person)
		first := claimOne(h)
		first.At(deletionOf).Is(`["DELETE", []]`)
		if isFirstAcknowledged {
			acknowledgeAs(h, first, "").Is(`[]`)
		}
		acknowledgeAs(h, creation, "zebedee@x.org").Is(`[]`)
		acknowledgeAs(h, first, "").Is(`[]`)
		deliverToCRM(h)[person].At(deletionOf).Is(`["DELETE", ["zebedee@x.org"]]`)
		h.Send("crm", "Customer", `{"externalId": "zebedee@x.org", "name": "Z"}`).At("problems.#.code").Is(`["ERASED"]`)
		wantGone(t, h, "zebedee")
	}
}

func TestAnErasedIDGoesWhenItsSubscriberStopsSubscribing(t *testing.T) {
	h := hubtest.Start(t, household, hubtest.FakeClock)
	repair(h, `eraseRecord(hiveId: %q)`, h.Put("crm", "Customer", `{"externalId": "zebedee@x.org", "name": "Z"}`))
	claimOne(h).At(deletionOf).Is(`["DELETE", ["zebedee@x.org"]]`)
	h.Advance(0)
	h.Configure(strings.Replace(household, "Customer: {subscribe: ALL, ", "Customer: {", 1))
	wantGone(t, h, "zebedee")
}

func TestAnErasureReachesMessagesThatWereRefusedUnread(t *testing.T) {
	h := hubtest.Start(t, `
shapes:
  Person: {fields: {name: text}}
  Sale: {fields: {note: text, buyer: {ref: Person}}}
  Bill: {fields: {payer: {ref: Person}}}
  Tag:
integrations: {till: {sends: [Tag, Person], shapes: {Person: {names: {id: externalId}}}}}`)
	jane := h.Put("till", "Person", `{"id": 77}`)
	payloads := map[string]string{}
	for _, c := range [][3]string{
		{"Persn", `{"id": 77, "name": "Jane"}`, `null`},
		{"Persn", `{"externalId": ["77"], "name": "Jane"}`, `null`},
		{"Person", `[{"id": 77, "name": "Jane"}]`, `null`},
		{"Sale", `{"note": "a", "buyer": {"id": 77, "name": "Jane"}}`, `{"note": "a", "buyer": {"hiveId": "` + jane + `"}}`},
		{"Sael", `{"note": "a", "buyer": {"id": 77, "name": "Jane"}}`, `{"note": "a", "buyer": {"hiveId": "` + jane + `"}}`},
		{"Sael", `{"buyer": {"id": 77, "name": "Jane"}, "payer": {"id": 77, "name": "Jane"}}`, `{"buyer": {"hiveId": "` + jane + `"}, "payer": {"hiveId": "` + jane + `"}}`},
		{"Persn", `{"id": 78, "name": "Bo"}`, `{"id": 78, "name": "Bo"}`},
	} {
		payloads[h.Send("till", c[0], c[1]).At("id").Str] = c[2]
	}
	h.Do(`mutation($id: ID!) { eraseRecord(hiveId: $id) }`, hubtest.Vars{"id": jane})
	for id, want := range payloads {
		path := "payload.data"
		if want == `null` {
			path = "payload"
		}
		message := h.Do(`query($id: ID!) { message(id: $id) { payload problems { code } } }`, hubtest.Vars{"id": id})
		message.At(path).Is(want)
		if notices := message.At(`problems.#(code=="ERASED")#`).Array(); len(notices) > 1 {
			t.Errorf("message %s tells of its erasure %d times", id, len(notices))
		}
	}
}

func TestAnErasureReachesWhatARefusedMessageHoldsUnread(t *testing.T) {
	h := hubtest.Start(t, `
shapes:
  Person: {fields: {name: text, email: email}, keys: [{fields: [email]}]}
  Sale: {fields: {note: text, buyer: {ref: Person}}}
integrations: {till: {}, shop: {}}`, hubtest.FakeClock)
	jane := h.Put("till", "Person", `{"externalId": 77, "name": "Jane Quux", "email": "jane@x.org"}`)
	for _, buyer := range []string{
		`"byuer": {"name": "Jane Quux", "email": "Jane@x.org"}`,
		`"byuer": {"externalId": 77, "name": "Jane Quux"}`,
		`"buyer": [{"name": "Jane Quux", "email": "jane@x.org"}]`,
		`"buyer": [{"externalId": 77, "name": "Jane Quux"}]`,
	} {
		h.Send("till", "Sale", `{"externalId": 1, "note": "a", `+buyer+`}`).At("status").Is(`"REJECTED"`)
	}
	h.Send("shop", "Person", `[{"externalId": {"integrationKey": "till", "id": 77}, "name": "Jane Quux"}]`)
	const namesake = `{"externalId": 2, "byuer": {"externalId": 78, "name": "Jane Quux II"}}`
	other := h.Send("till", "Sale", namesake).At("id").Str

	h.Do(`mutation($id: ID!) { eraseRecord(hiveId: $id) }`, hubtest.Vars{"id": jane})
	wantGone(t, h, `jane quux"`, `jane quux\"`, "jane@x.org")
	h.Do(`query($id: ID!) { message(id: $id) { payload } }`, hubtest.Vars{"id": other}).At("payload.data").Is(namesake)
}

func TestNoReferenceKeepsAMarkOfAnErasedKeyValue(t *testing.T) {
	h := hubtest.Start(t, `
shapes:
  Person: {fields: {email: email}, keys: [{fields: [email]}]}
  Sale: {fields: {buyer: {ref: Person}}}
integrations: {till: {}}`, hubtest.FakeClock)
	if store.IsPostgres(h.Database()) {
		t.Skip("It looks in the database's file.")
	}
	h.Put("till", "Sale", `{"externalId": 1, "buyer": {"email": "jane@x.org"}}`)
	jane := h.Put("till", "Person", `{"email": "jane@x.org"}`)
	h.Put("till", "Sale", `{"externalId": 1, "buyer": {"email": "bo@x.org"}}`)
	h.Do(`mutation($id: ID!) { eraseRecord(hiveId: $id) }`, hubtest.Vars{"id": jane})
	h.Advance(0)

	content, err := os.ReadFile(h.Database())
	if err != nil {
		t.Fatal(err)
	}
	person := h.Core.Config().Shape("Person")
	for email, want := range map[string]bool{"jane@x.org": false, "bo@x.org": true} {
		cell := model.Cell{Field: person.Fields[0].ID, Agreed: model.Claim{Value: value.FromStored(value.Email, strconv.Quote(email))}}
		mark := decide.KeyDigests(person, &model.Record{Cells: []model.Cell{cell}})[0].Mark()
		if has := bytes.Contains(content, []byte(mark)); has != want {
			t.Errorf("the file has the mark of %s: %t, want %t", email, has, want)
		}
	}
}
