package store_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store"
)

const storyConfiguration = `
shapes:
  Product:
    fields:
      sku: text
      name: text
      price: {type: decimal, indexed: true, authority: {strategy: SELECTED_SOURCE, source: erp}}
      stock: integer
      active: boolean
      launch: date
      seen: timestamp
      extra: json
      note: {type: text, authority: {rejectEmptyValues: false}}
      tags: {type: text, list: true}
    keys: [{fields: [sku], ignoreCase: true}]
    deletedBy: [erp]
  Customer:
    fields: {name: text, email: email, phone: phone, city: text}
    keys: [{fields: [email]}]
  Bin: {fields: {beside: {ref: Bin, list: true}}}
  Line: {fields: {product: {ref: Product}, quantity: integer}}
  Order: {fields: {customer: {ref: Customer}, lines: {ref: Line, list: true, owned: true}}}
integrations:
  erp: {}
  crm: {}
  shop: {rules: {Order.customer: RETRY_IF_NOT_FOUND}, retry: {limit: 1, first: 20m}}
  till: {shapes: {Product: {subscribe: ALL, sees: [name, price], names: {title: name}}}}
  late: {}`

// story is a hub's life, which leaves something of every kind in its database.
type story struct {
	*hubtest.Hub
	t *testing.T
}

// tellStory returns a backup of the hub, and the calls that read all of it and carry on from it.
func tellStory(t *testing.T) (file string, calls []call) {
	t.Helper()
	folder := t.TempDir()
	s := story{hubtest.Start(t, storyConfiguration, hubtest.FakeClock, hubtest.On(filepath.Join(folder, "story.db"))), t}
	till, revoked := s.WithKey(hub.Integration, "till").Token, s.WithKey(hub.Analyst, "")
	s.mutate(`revokeApiKey(id: %s) { id }`, s.Do(`{ apiKeys { id role } }`).At(`#(role=="ANALYST").id`).Raw)
	cookie, _, _ := strings.Cut(s.Request(http.MethodPost, "/session", `{"token": "`+hubtest.AdminToken+`"}`).Header.Get("Set-Cookie"), ";")
	_, session, _ := strings.Cut(cookie, "=")

	s.trade()
	merged := s.repair()
	s.findDuplicates()
	s.fillDepot()
	lease := s.deliver()
	s.Send("shop", "Order", `{"externalId": "waits", "customer": "to come"}`)
	s.Configure(strings.NewReplacer("stock: integer", "onHand: {type: integer, was: stock}", "      active: boolean\n", "",
		"late: {}", "late: {shapes: {Bin: {subscribe: ALL, sees: ALL}}}").Replace(storyConfiguration))
	s.mutate(`setRule(integrationKey: "erp", path: "Order", rule: FAIL_IF_NOT_FOUND) { version }`)

	file = filepath.Join(folder, "backup.db")
	if err := store.Backup(t.Context(), s.Database(), file); err != nil {
		t.Fatal(err)
	}
	return file, append(sequel(lease, merged), call{Token: till, Query: whoAmI}, call{Token: revoked.Token, Query: whoAmI}, call{Session: session, Query: whoAmI})
}

func (s story) mutate(format string, args ...any) hubtest.Value {
	s.t.Helper()
	return s.Do("mutation { " + fmt.Sprintf(format, args...) + " }")
}

func (s story) trade() {
	s.Put("erp", "Product", `{"externalId": "007", "sku": "JUG", "name": "Krüg 水 \"1\"", "price": "19.90", "stock": 9007199254740993, "active": true,
		"launch": "2025-01-31", "seen": "2025-01-31T08:00:00.5Z", "extra": {"a": [1.10, null, "\u0000"]}, "note": "old", "tags": ["a", "b"]}`, hubtest.Vars{"messageId": "first"})
	for range 2 {
		s.Put("shop", "Product", `{"externalId": ["p1", "p2"], "sku": "jug", "price": "17", "note": null, "updatedAt": "2026-03-02T13:00:00Z"}`)
	}
	s.Put("erp", "Product", `{"externalId": "cup", "sku": "CUP", "name": "Cup", "price": "4"}`)
	s.Put("erp", "Product", `{"externalId": "gone", "sku": "GONE", "isDeleted": true}`)
	s.Put("shop", "Customer", `{"externalId": "ada", "name": "Ada", "email": "Ada@example.test", "phone": "+64 9 1"}`)
	s.Put("shop", "Order", `{"externalId": "o", "customer": "ada", "lines": [{"externalId": 1, "product": "p1", "quantity": 1}, {"externalId": 2, "product": "unknown"}]}`)
	s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": 1, "quantity": 2}]}`)

	s.Send("shop", "Order", `{"externalId": "fails", "customer": "nobody"}`)
	s.Send("shop", "Product", `{"sku": "X", "colour": "red"}`, hubtest.Vars{"messageId": "rejected"})
	s.mutate(`discardMessage(id: %s) { id }`, s.Send("erp", "Product", `{}`).At("id").Raw)
	s.Advance(21 * time.Minute)
}

// repair returns the hiveId of a record that it leaves merged.
func (s story) repair() string {
	customer := func(sender, id, email string) string {
		return s.Put(sender, "Customer", fmt.Sprintf(`{"externalId": %q, "name": %[1]q, "email": "%s@example.test"}`, id, email))
	}
	merged := customer("shop", "bo", "bo")
	s.mutate(`mergeRecords(keep: %q, absorb: %q) { version }`, merged, customer("erp", "Bo", "bo2"))
	customer("erp", "cy", "cy")
	s.mutate(`splitRecord(hiveId: %q, integrationKey: "shop", externalId: "Cy") { version }`, customer("shop", "Cy", "cy"))
	s.mutate(`pinValue(hiveId: %q, field: "name", value: "Di") { version }`, customer("shop", "di", "di"))
	s.mutate(`eraseRecord(hiveId: %q)`, customer("shop", "erased", "erased"))

	s.Put("erp", "Customer", `{"externalId": "ed", "name": "Ed"}`)
	s.Put("crm", "Customer", `{"externalId": [{"integrationKey": "erp", "id": "ed"}], "email": "eve@example.test"}`)
	customer("shop", "eve", "eve")
	s.mutate(`undo(integrationKey: "crm", since: "2026-01-01T00:00:00Z") { jobId }`)
	return merged
}

func (s story) findDuplicates() {
	names := strings.Fields("Abara Bergström Castellano Dubois Eze Fujimoto Gruber Horvath Iversen Jovanovic Kowalczyk Lindqvist")
	for i, name := range names {
		const person = `{"externalId": "%[1]s", "name": "%[1]s %[2]s", "phone": "+49 30 %[3]d", "city": "%[2]sville"}`
		s.Put("erp", "Customer", fmt.Sprintf(person, name, names[(i+5)%len(names)], 1234567*(i+1)))
		if i < 4 {
			s.Put("shop", "Customer", fmt.Sprintf(person, name, names[i+5], 1234567*(i+1)))
		}
	}
	s.mutate(`findDuplicates(shape: "Customer")`)
	s.Advance(time.Minute)
	s.mutate(`dismissSuggestion(id: %s)`, s.Do(`{ suggestions(shape: "Customer") { nodes { id } } }`).At("nodes.0.id").Raw)
}

// fillDepot makes more records than one transaction can make due for a new subscriber.
func (s story) fillDepot() {
	bins := make([]string, 3*deliver.SweepStep)
	for i := range bins {
		bins[i] = strconv.Itoa(i)
	}
	s.Put("crm", "Bin", `{"externalId": "first", "beside": [`+strings.Join(bins, ",")+`]}`)
}

// deliver returns the ID of a delivery that it leaves out.
func (s story) deliver() string {
	out := s.mutate(`claimDeliveries(integrationKey: "till", leaseSeconds: 3600) { id }`)
	s.mutate(`acknowledge(id: %s, externalId: "t1") { problems { code } }`, out.At("0.id").Raw)
	s.Put("erp", "Product", `{"externalId": "007", "price": "21.00"}`)
	s.mutate(`pauseIntegration(integrationKey: "crm", messages: true) { areMessagesPaused }`)
	s.mutate(`rotateWebhookSecret(integrationKey: "till")`)
	return out.At("1.id").Str
}

const whoAmI = `{ viewer { role integrationKey } }`

func sequel(lease, merged string) (calls []call) {
	queries := []string{
		`{ config { version document } draft { document } configVersions { version } apiKeys(includeRevoked: true) { name role prefix revokedAt } }`,
		`{ waitingGroups { shape count } deliveryStatus(integrationKey: "late") { counts { state count } } }`,
		`{ auditLog { nodes { at actor action summary hiveIds } } jobs { kind effect { recordsChanged review { hiveId } } } }`,
		`{ suggestions(shape: "Customer") { nodes { records { hiveId } evidence { field } } } }`,
		`{ feeds(integrationKey: "till") { nodes { hiveId state action attempts } } deliveryStatus(integrationKey: "crm") { areMessagesPaused } }`,
		`{ records(shape: "Product", where: {price: {gt: "5"}}, search: "krüg") { nodes { hiveId } } }`,
	}
	for _, sender := range []string{"erp", "shop"} {
		queries = append(queries, `{ messages(integrationKey: "`+sender+`") { nodes { messageId payload receivedAt `+hubtest.MessageFields+` } } }`)
	}
	for _, shape := range []string{"Product", "Customer", "Order", "Line"} {
		queries = append(queries, `{ records(shape: "`+shape+`", includeDeleted: true) { nodes {
			hiveId version isDeleted isErased isPlaceholder data identities { integrationKey externalId isDeleted }
			lineage { field source pinnedBy messageId updatedAt claims { integrationKey value updatedAt verdict } }
			history { version at cause actor source changes { field before after } } } } }`)
	}
	for _, message := range [][3]string{
		{"erp", "Product", `{externalId: "007"}, meta: {messageId: "first"`},
		{"erp", "Customer", `{externalId: "A", email: "ada@EXAMPLE.test"}, meta: {`},
		{"shop", "Customer", `{externalId: "erased"}, meta: {`},
		{"shop", "Customer", `{externalId: "to come"}, meta: {`},
		{"till", "Product", `{externalId: "t1", title: "Krüg 水 \"1\"", price: "19.90"}, meta: {`},
	} {
		queries = append(queries, fmt.Sprintf(`mutation { ingest(data: %s integrationKey: %q, shape: %q}) {
			status problems { code } objects { outcome fields { field verdict } } } }`, message[2], message[0], message[1]))
	}
	for _, query := range append(queries,
		`{ recordByExternalId(integrationKey: "shop", shape: "Order", externalId: "waits") { version } }`,
		`mutation { acknowledge(id: "`+lease+`", externalId: "t2") { problems { code } } claimDeliveries(integrationKey: "till") { action hiveId payload } }`,
		`mutation { splitRecord(hiveId: "`+merged+`", integrationKey: "erp", externalId: "Bo") { hiveId data } }`,
	) {
		calls = append(calls, call{Token: hubtest.AdminToken, Query: query})
	}
	return calls
}
