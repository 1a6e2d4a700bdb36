package server_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/server"
)

const everyType = `
shapes:
  Line: {fields: {item: {ref: Item}, quantity: integer}}
  Item:
    fields:
      {name: text, mail: email, phone: phone, count: integer, price: decimal, active: boolean, day: date, at: timestamp,
       extra: json, tags: {type: text, list: true}, parent: {ref: Item}, lines: {ref: Line, list: true, owned: true}}
    keys: [{fields: [name]}]
integrations:
  erp: {timeZone: Europe/Berlin}`

// target is a hub with two items, to which nothing that is sent may be a cause to fail.
type target struct {
	*hubtest.Hub
	handler http.Handler
}

func newTarget(f *testing.F) target {
	h := hubtest.Start(f, everyType, hubtest.FakeClock)
	for _, id := range []string{"1", "2"} {
		h.Put("erp", "Item", `{"externalId": `+id+`, "name": "Jug `+id+`", "mail": "a@b.test", "phone": "+1 2", "count": 3, "price": "1.50", "active": true,
			"day": "2025-01-31", "at": 1700000000, "parent": "1", "lines": [{"item": "1", "quantity": 2}]}`)
	}
	return target{h, server.New(h.Core, server.Options{})}
}

// socketless gives a recorder what an import asks of a connection.
type socketless struct{ *httptest.ResponseRecorder }

func (socketless) SetReadDeadline(time.Time) error { return nil }

func (to target) post(t *testing.T, token, path, contentType, body string) {
	t.Helper()
	request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, strings.NewReader(body)), httptest.NewRecorder()
	request.Header = http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {contentType}}
	to.handler.ServeHTTP(socketless{answer}, request)
	for line := range strings.Lines(answer.Body.String()) {
		if answer.Code >= http.StatusInternalServerError || !json.Valid([]byte(line)) || strings.Contains(line, `"code":"INTERNAL"`) {
			t.Fatalf("%s answered %d: %s", path, answer.Code, line)
		}
	}
}

func FuzzARequestIsAnsweredOrRefused(f *testing.F) {
	to := newTarget(f)
	sender, analyst := to.WithKey(hub.Integration, "erp").Token, to.WithKey(hub.Analyst, "").Token
	for _, seed := range [][2]string{
		{`mutation($d: JSON!) { ingest(meta: {integrationKey: "erp", shape: "Item", messageId: "m"}, data: $d) { status } }`, `{"d": {"name": "a", "price": 1.10}}`},
		{`mutation { ingestBatch(messages: [{meta: {integrationKey: "erp", shape: "Item"}, data: {externalId: 9, tags: ["\u00e9"]}}]) { id } }`, `null`},
		{`query($w: JSON, $n: Int = 1) { records(shape: "Item", where: $w, first: $n, search: "jug") { ...F } } fragment F on RecordConnection { totalCount }`, `{"w": {"price": {"gt": 1}}}`},
		{`query($s: String!) { messages(messageId: $s, after: "1") { totalCount } recordByExternalId(integrationKey: "erp", shape: "Item", externalId: $s) { version } }`, `{"s": "\u0000"}`},
		{`{ aggregate(shape: "Item", groupBy: ["day"], sum: ["lines.quantity * 2"]) { count } }`, `{}`},
		{`{ Item(where: {name: {eq: "Jug 1"}}) { nodes { parent { name @skip(if: false) } } } }`, `{}`},
	} {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, query, variables string) {
		text, _ := json.Marshal(query)
		body := fmt.Sprintf(`{"query": %s, "variables": %s}`, text, variables)
		for _, call := range [][3]string{{sender, "/graphql", body}, {analyst, "/graphql", body}, {analyst, "/graphql/data", body}, {sender, "/ingest/Item", variables}} {
			to.post(t, call[0], call[1], "application/json", call[2])
		}
	})
}

func FuzzACursorIsFollowedOrRefused(f *testing.F) {
	to := newTarget(f)
	const page = `query($by: String!, $after: String) { records(shape: "Item", orderBy: [{field: $by}], first: 1, after: $after) { pageInfo { endCursor } } }`
	for _, field := range []string{"name", "mail", "phone", "count", "price", "active", "day", "at", "parent.name"} {
		cursor, _ := base64.RawURLEncoding.DecodeString(to.Do(page, hubtest.Vars{"by": field}).At("pageInfo.endCursor").Str)
		f.Add(field, cursor)
	}
	f.Fuzz(func(t *testing.T, field string, cursor []byte) {
		body, _ := json.Marshal(hubtest.Vars{"query": page, "variables": hubtest.Vars{"by": field, "after": base64.RawURLEncoding.EncodeToString(cursor)}})
		to.post(t, to.Token, "/graphql", "application/json", string(body))
	})
}

func FuzzAFileOfRowsIsReadOrRefused(f *testing.F) {
	to := newTarget(f)
	for _, seed := range []string{
		"External ID;Name;Price;Day;At;Active\r\n7;\"A \"\"jug\"\"\";1.234,50;31.01.2025;31.01.2025 08:00;yes\r\n",
		"Stock\n\nexternalId,lines.item,lines.quantity,tags,extra\n1,2,3,a,{}\n1,4.00638E+12,'=1,\n",
		"\xff\xfen\x00a\x00m\x00e\x00\t\x00c\x00o\x00u\x00n\x00t\x00\n\x00a\x00\t\x001\x00",
		`[{"name": "a", "price": 1e2, "lines": [{"quantity": 1}]}]`,
		"{\"name\": \"a\"}\n{\"name\": \n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		const head = "--fuzz\r\nContent-Disposition: form-data; name="
		to.post(t, to.Token, "/import", "multipart/form-data; boundary=fuzz",
			head+"options\r\n\r\n"+`{"integration": "erp", "shape": "Item", "dryRun": true}`+"\r\n"+head+"file; filename=rows\r\n\r\n"+file+"\r\n--fuzz--")
	})
}
