package server_test

import (
	"net/http"
	"os"
	"testing"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/server"
)

const whoAmI = `{ viewer { role name integrationKey } }`

func TestAnIntegrationReadsOnlyWhatItHoldsOrFollows(t *testing.T) {
	h := hubtest.Start(t, company+"  feed: {shapes: {Product: {subscribe: ALL, sees: [name], where: {price: {gt: 5}}}}}")
	crm, feed := h.WithKey(hub.Integration, "crm"), h.WithKey(hub.Integration, "feed")
	jug := h.Put("erp", "Product", `{"externalId": "secret", "sku": "J", "name": "Jug", "price": 31337}`)
	cup := h.Put("erp", "Product", `{"sku": "C", "price": 1}`)
	crm.Put("crm", "Product", `{"externalId": "c1", "sku": "J"}`)

	crm.Record(jug, `view(integrationKey: "crm") identities { externalId }`).Is(`{"identities": [{"externalId": "c1"}], "view": {
		"meta": {"integrationKey": "crm", "shape": "Product"}, "data": {"hiveId": "` + jug + `", "externalId": ["c1"], "sku": "J", "title": "Krug"}}}`)
	crm.Record(cup, "shape").Is(`null`)
	crm.Do(`{ records(shape: "Product") { totalCount } }`).Is(`{"totalCount": 1}`)
	feed.Record(jug, "shape").Is(`{"shape": "Product"}`)
	feed.Record(cup, "shape").Is(`null`)

	crm.Do(`{ messages { totalCount nodes { integrationKey } } }`).Is(`{"totalCount": 1, "nodes": [{"integrationKey": "crm"}]}`)
	crm.Message("1", "payload").Is(`null`)
	for _, query := range []string{
		`{ record(hiveId: "` + jug + `") { view(integrationKey: "erp") } }`,
		`{ recordByExternalId(integrationKey: "erp", shape: "Product", externalId: "secret") { shape } }`,
		`{ records(shape: "Product", integrationKey: "erp") { totalCount } }`,
		`{ records(shape: "Line") { totalCount } }`,
		`{ messages(integrationKey: "erq") { totalCount } }`,
	} {
		wantNotIn(t, crm.Refused(fault.Forbidden, query), "Did you mean")
	}
}

func TestAnIntegrationCannotReadAPartByItself(t *testing.T) {
	h := hubtest.Start(t, company)
	crm := h.WithKey(hub.Integration, "crm")
	line := crm.Send("crm", "Order", `{"externalId": "O", "lines": [{"externalId": 1}]}`).At("objects.1.hiveId").Str
	h.Record(line, "shape").Is(`{"shape": "Line"}`)
	crm.Record(line, "shape").Is(`null`)
}

func TestAVerdictDoesNotTellWhetherAGuessAtAHiddenValueIsRight(t *testing.T) {
	h := hubtest.Start(t, company)
	crm := h.WithKey(hub.Integration, "crm")
	order := h.Put("erp", "Order", `{"externalId": "O", "lines": [{"externalId": 1, "quantity": 2, "cost": 7}]}`)
	line := h.Record(order, "data").At("data.lines.0.hiveId").Str
	guess := func(c *hubtest.Client, cost int) hubtest.Value {
		return c.Do(`mutation($data: JSON!) { ingest(meta: {integrationKey: "crm", shape: "Order"}, data: $data, dryRun: true) {
			objects { outcome fields { field verdict } } } }`,
			hubtest.Vars{"data": hubtest.Vars{"hiveId": order, "lines": []any{hubtest.Vars{"hiveId": line, "quantity": 2, "cost": cost}}}})
	}
	guess(h.Client, 7).At("objects.1.fields.#.verdict").Is(`["SAME", "SAME"]`)
	guess(crm, 7).At("objects.1.fields.#.verdict").Is(`["WRITTEN", "SAME"]`) // cost, quantity
	guess(crm, 7).Is(guess(crm, 8).Raw)
}

func TestAnAnswerDoesNotTellWhetherAGuessAtHiddenPartsIsRight(t *testing.T) {
	const parts = `
shapes:
  Fee: {fields: {name: text, cost: decimal}}
  Line: {fields: {sku: text}, keys: [{fields: [sku]}]}
  Order: {fields: {note: text, fees: {ref: Fee, list: true, owned: true}, lines: {ref: Line, list: true, owned: true}}}
integrations:
  erp: {}
  blind: {shapes: {Order: {sees: [note]}}}
  reader: {shapes: {Order: {sees: [note], writes: [note]}}}
  follower: {shapes: {Order: {subscribe: ALL, sees: [note]}}}
  squinter: {shapes: {Order: {sees: [fees.name]}}}`
	h := hubtest.Start(t, parts)
	plain := h.Put("erp", "Order", `{"externalId": 1, "fees": [{"name": "post", "cost": 7}], "lines": [{"sku": "A"}]}`)
	numbered := h.Put("erp", "Order", `{"externalId": 2, "fees": [{"externalId": 1, "name": "post", "cost": 7}]}`)
	free := h.Put("erp", "Order", `{"externalId": 3, "fees": [{"name": "post"}]}`)
	for _, sender := range []string{"blind", "reader", "follower", "squinter"} {
		key := h.WithKey(hub.Integration, sender)
		guess := func(order, said string) string {
			return key.Do(`mutation($sender: String!, $data: JSON!) { ingest(meta: {integrationKey: $sender, shape: "Order"}, data: $data, dryRun: true) {
				status problems { code } objects { path outcome fields { field verdict } } } }`,
				hubtest.Vars{"sender": sender, "data": hubtest.Raw(`{"hiveId": "` + order + `", ` + said + `}`)}).Raw
		}
		for _, pair := range [][2]string{
			{guess(plain, `"fees": [{"name": "post", "cost": 7}]`), guess(plain, `"fees": [{"name": "post", "cost": 8}]`)},
			{guess(numbered, `"fees": [{"name": "post", "cost": 7}]`), guess(numbered, `"fees": [{"name": "post", "cost": 8}]`)},
			{guess(free, `"fees": [{"name": "post"}]`), guess(plain, `"fees": [{"name": "post"}]`)},
			{guess(plain, `"lines": [{"sku": "A"}]`), guess(plain, `"lines": [{"sku": "B"}]`)},
		} {
			if pair[0] != pair[1] {
				t.Errorf("%s is told of a right guess\n%s\nand of a wrong one\n%s", sender, pair[0], pair[1])
			}
		}
	}
}

func TestAnAnalystGetsNothingFromAPayload(t *testing.T) {
	h := hubtest.Start(t, company)
	h.Send("erp", "Product", `{"sku": "K", "price": "secret-price"}`)
	h.Send("shop", "Order", `{"externalId": "O", "lines": [{"product": "secret-id"}]}`)
	const log = `{ message(id: 1) { payload problems { message } } messages { nodes { payload problems { code message identifiers } } } waitingGroups { id identifier count } }`

	wantIn(t, h.Try(log).Body, "secret-price")
	shown := h.WithKey(hub.Analyst, "").Try(log).Body
	wantIn(t, shown, `"code":"INVALID_VALUE","message":"A value does not fit`)
	wantIn(t, shown, `"count":1`)
	wantNotIn(t, shown, "secret", "errors")
}

func TestAKeyWorksUntilItIsRevoked(t *testing.T) {
	h := hubtest.Start(t, company)
	issued := h.Do(`mutation { createApiKey(role: INTEGRATION, integrationKey: "shop", name: "Shop connector") { id token key { prefix } } }`)
	shop, id := h.As(issued.At("token").Str), hubtest.Vars{"id": issued.At("id").Str}
	wantIn(t, shop.Token, issued.At("key.prefix").Str)
	shop.Do(whoAmI).Is(`{"role": "INTEGRATION", "name": "Shop connector", "integrationKey": "shop"}`)

	h.Do(`mutation($id: ID!) { renameApiKey(id: $id, name: "Till") { name } }`, id)
	shop.Do(whoAmI).At("name").Is(`"Till"`)
	h.Do(`{ apiKeys(integrationKey: "shop") { name } }`).Is(`[{"name": "Till"}]`)

	other := shop
	if store.IsPostgres(h.Database()) {
		other = hubtest.Start(t, "", hubtest.With(func(o *hub.Options, _ *server.Options) { o.Database = h.Database() })).As(shop.Token)
	}
	other.Do(whoAmI)
	h.Do(`mutation($id: ID!) { revokeApiKey(id: $id) { id } }`, id)
	other.Refused(fault.Unauthenticated, whoAmI)
	h.Do(`{ apiKeys { name } }`).Is(`[]`)
	h.Do(`{ apiKeys(includeRevoked: true) { name } }`).Is(`[{"name": "Till"}]`)

	h.Refused(fault.Invalid, `mutation { createApiKey(role: INTEGRATION) { id } }`)
	h.Refused(fault.Invalid, `mutation { createApiKey(role: ADMIN, integrationKey: "shop") { id } }`)
}

func TestAKeyFollowsItsIntegrationThroughARenameAndEndsWithIt(t *testing.T) {
	h := hubtest.Start(t, "integrations: {shop: {}}")
	shop := h.WithKey(hub.Integration, "shop")
	h.Configure("integrations: {store: {was: shop}}")
	shop.Do(whoAmI).At("integrationKey").Is(`"store"`)
	h.Configure("integrations: {}")
	shop.Refused(fault.Unauthenticated, whoAmI)
}

func TestTheFirstStartMakesAnAdminKeyOnceAndKeepsOnlyItsHash(t *testing.T) {
	h := hubtest.Start(t, "", hubtest.With(func(o *hub.Options, _ *server.Options) { o.AdminToken = "" }))
	token, err := h.Core.FirstAdminToken(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	h.Restart()
	if again, err := h.Core.FirstAdminToken(t.Context()); again != "" || err != nil {
		t.Errorf("a second start gave %q, %v", again, err)
	}
	admin := h.As(token)
	admin.Refused(fault.Conflict, `mutation($id: ID!) { revokeApiKey(id: $id) { id } }`, hubtest.Vars{"id": admin.Do(`{ viewer { keyId } }`).At("keyId").Str})
	if status := h.As("").Request(http.MethodPost, "/graphql", `{}`, "Authorization", "Bearer ").Status; status != http.StatusUnauthorized {
		t.Errorf("an empty token was answered with %d", status)
	}
	if !store.IsPostgres(h.Database()) {
		file, _ := os.ReadFile(h.Database())
		log, _ := os.ReadFile(h.Database() + "-wal") // A read that a stop cuts off can leave it behind.
		stored := string(file) + string(log)
		wantIn(t, stored, "first admin")
		wantNotIn(t, stored, token)
	}
}
