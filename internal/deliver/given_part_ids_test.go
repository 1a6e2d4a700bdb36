package deliver_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

const nestedAddresses = `
shapes:
  Geo: {fields: {x: text, y: text}}
  Address: {fields: {street: text, zip: text, geo: {ref: Geo, owned: true}}}
  Customer: {fields: {address: {ref: Address, owned: true}}}
integrations:
  erp: {}
  crm: {shapes: {Customer: {subscribe: ALL, sees: ALL}}}`

// numberer is crm as a subscriber that numbers every record and part that it is handed with no ID.
type numberer struct {
	script
	last int
	// echo returns the IDs that it repeats of an object's. If it is nil, crm sends nothing.
	echo func(ids []any) []any
}

// withNumberers runs a test for each way to echo, with the merge in each direction. merge returns the absorbed record.
func withNumberers(t *testing.T, test func(n *numberer, merge func(a, b string) string)) {
	t.Helper()
	t.Parallel()
	for name, echo := range map[string]func([]any) []any{
		"no echo":  nil,
		"all IDs":  func(ids []any) []any { return ids },
		"first ID": func(ids []any) []any { return ids[:1] },
		"last ID":  func(ids []any) []any { return ids[len(ids)-1:] },
	} {
		for _, keepsFirst := range []bool{true, false} {
			t.Run(fmt.Sprint(name, " ", keepsFirst), func(t *testing.T) {
				n := &numberer{script: script{hubtest.Start(t, nestedAddresses, hubtest.FakeClock), t}, echo: echo}
				test(n, func(kept, absorbed string) string {
					if !keepsFirst {
						kept, absorbed = absorbed, kept
					}
					n.merge(kept, absorbed)
					return absorbed
				})
			})
		}
	}
}

// store acts on what is due, after which nothing more may be.
func (n *numberer) store() {
	n.t.Helper()
	for _, delivery := range n.claim("crm").Array() {
		var data map[string]any
		if err := json.Unmarshal([]byte(delivery.Get("payload.data").Raw), &data); err != nil {
			n.t.Fatal(err)
		}
		given := n.number(data)
		n.Do(`mutation($id: ID!, $ids: [String!], $parts: [PartIdentity!]) { acknowledge(id: $id, externalId: $ids, parts: $parts) { problems { code } } }`,
			hubtest.Vars{"id": delivery.Get("id").Str, "ids": given[0]["externalId"], "parts": given[1:]}).At("problems").Is(`[]`)
		if n.echo != nil {
			echo, _ := json.Marshal(data)
			n.Put("crm", "Customer", string(echo))
		}
	}
	n.isDueNothing("crm")
	n.Advance(time.Hour)
}

// number returns the IDs of an object and of those inside it, and turns it into its echo.
func (n *numberer) number(object map[string]any) []hubtest.Vars {
	ids, _ := object["externalId"].([]any)
	if len(ids) == 0 {
		n.last++
		ids = []any{fmt.Sprint(n.last)}
	}
	given := []hubtest.Vars{{"hiveId": object["hiveId"], "externalId": ids}}
	if delete(object, "hiveId"); n.echo != nil {
		object["externalId"] = n.echo(ids)
	}
	for _, property := range object {
		if part, isPart := property.(map[string]any); isPart {
			given = append(given, n.number(part)...)
		}
	}
	return given
}

func (n *numberer) fromERP(id, address string) string {
	n.t.Helper()
	hiveID := n.Put("erp", "Customer", `{"externalId": "`+id+`", "address": `+address+`}`)
	n.store()
	return hiveID
}

func (n *numberer) unmerge(absorbed string) {
	n.t.Helper()
	n.Do(`mutation { unmergeRecord(hiveId: "` + absorbed + `") { hiveId } }`)
	n.store()
}

// shows checks the values that a record's address has, and crm's IDs of it.
func (n *numberer) shows(hiveID, want string, ids ...string) {
	n.t.Helper()
	address := n.Do(`{ record(hiveId: "` + hiveID + `") { data } }`).At("data.address")
	address.At("{street,zip,geo.x,geo.y}").Is(want)
	held := n.Do(`{ record(hiveId: "` + address.At("hiveId").Str + `") { identities { integrationKey externalId } } }`).At(`identities.#(integrationKey=="crm")#`)
	held.At("#").Is(fmt.Sprint(len(ids)))
	for _, id := range ids {
		held.At(`#(externalId=="` + id + `").externalId`).Is(`"` + id + `"`)
	}
}

func TestIDsGivenToHandedPartsDoNotKeepThemApartAndReturnWithThem(t *testing.T) {
	withNumberers(t, func(n *numberer, merge func(a, b string) string) {
		a, c := n.fromERP("a", `{"street": "A", "geo": {"y": "1"}}`), n.fromERP("c", `{"zip": "C"}`)
		for range 2 {
			absorbed := merge(a, c)
			n.store()
			n.shows(a, `{"street": "A", "zip": "C", "y": "1"}`, "2", "5")
			n.unmerge(absorbed)
			n.shows(a, `{"street": "A", "y": "1"}`, "2")
			n.shows(c, `{"zip": "C"}`, "5")
		}
	})
}

func TestWhatASubscriberHadUnderEitherIDOfAMergedPartIsAnEcho(t *testing.T) {
	withNumberers(t, func(n *numberer, merge func(a, b string) string) {
		a, c := n.fromERP("a", `{"street": "A", "zip": "A"}`), n.fromERP("c", `{"street": "C"}`)
		merge(a, c)
		n.Put("crm", "Customer", `{"externalId": 3, "address": {"externalId": 4, "street": "C", "zip": null}}`)
		n.Put("crm", "Customer", `{"externalId": 1, "address": {"externalId": 2, "street": "A", "zip": "A"}}`)
		n.store()
		n.shows(a, `{"street": "C", "zip": "A"}`, "2", "4")
	})
}

func TestAnEditOfANestedPartDuringAMergeJoinsWhatThePartHad(t *testing.T) {
	withNumberers(t, func(n *numberer, merge func(a, b string) string) {
		a, c := n.fromERP("a", `{"street": "A", "geo": {"y": "1"}}`), n.fromERP("c", `{"zip": "C"}`)
		absorbed := merge(a, c)
		n.store()
		n.fromERP("a", `{"zip": "A", "geo": {"x": "2"}}`)
		n.unmerge(absorbed)
		n.shows(a, `{"street": "A", "zip": "A", "x": "2", "y": "1"}`, "2")
		n.shows(c, `{"zip": "C"}`, "5")
	})
}

func TestAnEditOfANestedPartReturnsToAnAddressThatWasKnownApart(t *testing.T) {
	withNumberers(t, func(n *numberer, merge func(a, b string) string) {
		a := n.fromERP("a", `{"externalId": "a", "street": "A", "geo": {"y": "1"}}`)
		c := n.fromERP("c", `{"externalId": "c", "zip": "C"}`)
		absorbed := merge(a, c)
		n.store()
		n.shows(a, `{"zip": "C"}`, "5")
		n.fromERP("a", `{"geo": {"x": "2"}}`)
		n.unmerge(absorbed)
		n.shows(a, `{"street": "A", "x": "2", "y": "1"}`, "2")
		n.shows(c, `{"zip": "C"}`, "5")
	})
}

func TestEachIDReturnsWithItsPartFromAChainOfMerges(t *testing.T) {
	withNumberers(t, func(n *numberer, merge func(a, b string) string) {
		a, b, c := n.fromERP("a", `{"street": "A"}`), n.fromERP("b", `{"zip": "B"}`), n.fromERP("c", `{"street": "C"}`)
		first := merge(a, b)
		n.store()
		second := merge(b, c)
		n.store()
		n.shows(a, `{"street": "C", "zip": "B"}`, "2", "4", "6")
		n.unmerge(first)
		n.unmerge(second)
		n.shows(a, `{"street": "A"}`, "2")
		n.shows(b, `{"zip": "B"}`, "4")
		n.shows(c, `{"street": "C"}`, "6")
	})
}

func TestAnEditUnderBothIDsOfAMergedPartCountsForBothSides(t *testing.T) {
	withNumberers(t, func(n *numberer, merge func(a, b string) string) {
		a, c := n.fromERP("a", `{"street": "A"}`), n.fromERP("c", `{"street": "C"}`)
		absorbed := merge(a, c)
		n.store()
		n.Put("crm", "Customer", `{"externalId": [1, 3], "address": {"externalId": [2, 4], "zip": "Z"}}`)
		n.store()
		n.unmerge(absorbed)
		n.shows(a, `{"street": "A", "zip": "Z"}`, "2")
		n.shows(c, `{"street": "C", "zip": "Z"}`, "4")
	})
}

func TestAnIDFirstGivenInAnEchoKeepsNoPartsApart(t *testing.T) {
	withNumberers(t, func(n *numberer, merge func(a, b string) string) {
		echoed := func(id, address string) string {
			hiveID := n.Put("erp", "Customer", fmt.Sprintf(`{"externalId": %q, "address": {%s}}`, id, address))
			n.ack(n.take("crm", "CREATE"), id)
			n.Put("crm", "Customer", fmt.Sprintf(`{"externalId": %q, "address": {"externalId": %[1]q, %s}}`, id, address))
			return hiveID
		}
		a, c := echoed("a", `"street": "A"`), echoed("c", `"zip": "C"`)
		absorbed := merge(a, c)
		n.store()
		n.shows(a, `{"street": "A", "zip": "C"}`, "a", "c")
		n.unmerge(absorbed)
		n.shows(a, `{"street": "A"}`, "a")
		n.shows(c, `{"zip": "C"}`, "c")
	})
}

func TestEqualLinesThatASubscriberHasNumberedBecomeOneWithBothIDs(t *testing.T) {
	s := start(t, "", "", follows("Order"))
	order := func(id string) string {
		hiveID := s.Put("erp", "Order", `{"externalId": "`+id+`", "lines": [{"quantity": 1}, {"quantity": 2}]}`)
		s.ack(s.take("crm", "CREATE"), id, id+"1", id+"2")
		return hiveID
	}
	a, c := order("a"), order("c")
	s.merge(a, c)
	merged := s.take("crm", "MERGE")
	merged.At("payload.data.lines.#.externalId").Is(`[["a1", "c1"], ["a2", "c2"]]`)
	s.ack(merged)
	s.Put("crm", "Order", merged.At("payload.data").Raw)
	s.isDueNothing("crm")

	s.Do(`mutation { unmergeRecord(hiveId: "` + c + `") { hiveId } }`)
	claimed := s.claim("crm")
	claimed.At(`#(hiveId=="` + a + `").payload.data.lines.#.externalId`).Is(`[["a1"], ["a2"]]`)
	claimed.At(`#(hiveId=="` + c + `").payload.data.lines.#.externalId`).Is(`[["c1"], ["c2"]]`)
}

func TestASubscriberThatGavePartsIDsMustUseThemInItsFirstList(t *testing.T) {
	s := start(t, follows("Order"), "", "")
	s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a", "quantity": 1}]}`)
	order := s.take("erp", "CREATE")
	s.Do(`mutation($id: ID!, $part: ID!) { acknowledge(id: $id, externalId: ["SO-1"], parts: [{hiveId: $part, externalId: ["10"]}]) { __typename } }`,
		hubtest.Vars{"id": order.Get("id").Str, "part": order.Get("payload.data.lines.0.hiveId").Str})

	s.Send("erp", "Order", `{"externalId": "SO-1", "lines": [{"quantity": 2}]}`).At("problems.#.code").Is(`["IDENTITY_CONFLICT"]`)
	s.Put("erp", "Order", `{"externalId": "SO-1", "lines": [{"externalId": "20", "quantity": 2}]}`)
}
