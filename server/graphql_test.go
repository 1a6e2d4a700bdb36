package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql/introspection"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hubtest"
)

const productMeta = `meta: {integrationKey: "erp", shape: "Product"}`

func TestInlineValuesAreAsExactAsVariables(t *testing.T) {
	h := hubtest.Start(t, company)
	const extra = `{none: [], big: 123456789012345678901234567890, small: -1.10e-400, word: RED, text: "é\n\ud83d\ude00", deep: [{a: null}]}`
	for i, query := range []string{
		`mutation { ingest(` + productMeta + `, data: {sku: "%d", price: 19.90, extra: ` + extra + `}) { hiveId } }`,
		`mutation { ingestBatch(messages: [{` + productMeta + `, data: {sku: "%d", price: 19.90, extra: ` + extra + `}}]) { hiveId } }`,
		`mutation($data: JSON = {sku: "%d", price: 19.90, extra: ` + extra + `}) { ingest(` + productMeta + `, data: $data) { hiveId } }`,
		`mutation($price: JSON, $absent: String, $extra: JSON = ` + extra + `) { ...send }
		 fragment send on Mutation { ingest(` + productMeta + `, data: {name: $absent, sku: "%d", price: $price, extra: $extra}) { hiveId } }`,
	} {
		hiveID := h.Do(fmt.Sprintf(query, i), hubtest.Vars{"price": hubtest.Raw("19.90")}).At("[hiveId,0.hiveId].0").Str
		h.Record(hiveID, "data").At("data").Is(fmt.Sprintf(`{"sku": "%d", "price": "19.90", "extra":
			{"none": [], "big": 123456789012345678901234567890, "small": -1.10e-400, "word": "RED", "text": "é\n😀", "deep": [{"a": null}]}}`, i))
	}
}

func TestACachedQueryTakesEachRequestsOwnVariables(t *testing.T) {
	h := hubtest.Start(t, company)
	for _, sku := range []string{"A", "B"} {
		h.Do(`mutation($sku: String) { ingest(`+productMeta+`, data: {sku: $sku}) { payload } }`, hubtest.Vars{"sku": sku}).
			Is(`{"payload": {"meta": {"integrationKey": "erp", "shape": "Product"}, "data": {"sku": "` + sku + `"}}}`)
	}
}

func TestOneBadMessageHarmsNoOtherOfItsBatch(t *testing.T) {
	h := hubtest.Start(t, company)
	var messages []string
	for _, data := range []string{`{"sku": "A"}`, `{"sku": "B", "name": "\ud800"}`, `null`, `[]`, `{"sku": "C"}`} {
		messages = append(messages, `{"meta": {"integrationKey": "erp", "shape": "Product"}, "data": `+data+`}`)
	}
	h.Do(`mutation($m: [MessageInput!]!) { ingestBatch(messages: $m) { status } }`, hubtest.Vars{"m": hubtest.Raw("[" + strings.Join(messages, ",") + "]")}).
		At("#.status").Is(`["ACCEPTED", "REJECTED", "REJECTED", "REJECTED", "ACCEPTED"]`)
}

func TestABadRequestIsRefusedWithItsCause(t *testing.T) {
	h := hubtest.Start(t, company)
	send := func(variables string) string {
		return `{"query": "mutation($meta: Meta!, $data: JSON!) { ingest(meta: $meta, data: $data) { id } }", "variables": ` + variables + `}`
	}
	const meta = `"meta": {"integrationKey": "erp", "shape": "Product"`
	for body, cause := range map[string]string{
		``:                                   "ends too early",
		`{"query": "{ viewer { role } }"} x`: "goes on after",
		`{"query": nul}`:                     "is not valid JSON",
		`[]`:                                 "has no query",
		`{"query": "{ viewer { rol } }"}`:    `Did you mean \"role\"`,
		`{"query": "{ viewer"}`:              "Expected Name",
		`{"query": "subscription { a }"}`:    "subscription",
		`{"query": "{ viewer { ... @defer { role } } }"}`:                                             "Leave @defer out",
		`{"query": "query a { __typename } query b { __typename }"}`:                                  "operationName",
		`{"query": "{ record(hiveId: \"\\ud800\") { shape } }"}`:                                      "half of a character",
		`{"query": "{ messages(filter: {since: \"today\"}) { totalCount } }"}`:                        "is not a time",
		`{"query": "{ overview(stepSeconds: 18446744134) { hasMessages } }"}`:                         "too large for the type Int",
		`{"query": "query($n: Int) { messages(first: $n) { totalCount } }", "variables": {"n": 1.5}}`: "$n must be of the type Int",
		send(`[]`):              "must be an object",
		send(`{` + meta + `}}`): "$data is missing",
		send(`{"meta": {"shape": "Product"}, "data": {}}`):              "$meta.integrationKey is missing",
		send(`{` + meta + `, "messageID": "a"}, "data": {}}`):           `Did you mean \"messageId\"`,
		send(`{` + meta + `, "messageId": "\ud800"}, "data": {}}`):      "$meta.messageId has an escape for half",
		send(`{` + meta + `}, "data": {"sku": "A", "sku": "B"}}`):       `\"sku\" twice in one object, at /variables/data/sku`,
		send(`{` + meta + `}, "data": {"sku": "M` + "\xfc" + `ller"}}`): "not UTF-8",
	} {
		response := h.Request(http.MethodPost, "/graphql", body)
		if wantIn(t, response.Body, cause); response.Code() != fault.Invalid {
			t.Errorf("%s was answered with %s", body, response.Body)
		}
	}
	h.Do(`{ messages { totalCount } }`).Is(`{"totalCount": 0}`)
}

func TestARequestAsToolsReallyWriteItIsRead(t *testing.T) {
	h := hubtest.Start(t, company)
	response := h.As("").Request(http.MethodPost, "/graphql", "\ufeff"+`{"operationName": null, "extensions": {}, "variables":
		{"meta": {"integrationKey": "erp", "shape": "Product", "messageId": 9007199254740993, "updatedAt": 1700000000}, "data": {"sku": "A"}, "unused": 1},
		"query": "mutation($meta: Meta!, $data: JSON!) { ingest(meta: $meta, data: $data) { status messageId } }"}`+"\r\n",
		"Authorization", "bearer  "+hubtest.AdminToken, "Content-Type", "application/x-www-form-urlencoded")
	wantIn(t, response.Body, `{"data":{"ingest":{"status":"ACCEPTED","messageId":"9007199254740993"}}}`)
}

func TestInputPastALimitIsRefusedWithTheLimitNamed(t *testing.T) {
	h := hubtest.Start(t, company)
	bomb := "{ ...f0 } fragment f40 on Query { __typename }"
	for i := range 40 {
		bomb += fmt.Sprintf(" fragment f%d on Query { ...f%d ...f%[2]d }", i, i+1)
	}
	for query, limit := range map[string]string{
		`{ shapeTree(integrationKey: "erp") {` + strings.Repeat("children {", 30) + "path" + strings.Repeat("}", 32): "24 levels",
		`{ record(hiveId: [` + strings.Repeat("1 ", 60_000) + `]) { shape } }`:                                       "50000 tokens",
		`{` + strings.Repeat("__typename ", 2001) + `}`:                                                              "2000 fields",
		`{ ...a } fragment a on Query { ...a }`:                                                                      "2000 fields",
		bomb:                                                                                                         "2000 fields",
		`{ records(shape: "Order", first: 1000) { nodes { history(first: 1000) { version } } } }`: "500000 fields",
	} {
		wantIn(t, h.Refused(fault.TooLarge, query), limit)
	}
	if response := h.Request(http.MethodPost, "/graphql", strings.Repeat(" ", 16<<20+1)); response.Status != http.StatusRequestEntityTooLarge {
		t.Errorf("a body past the limit was answered with %d", response.Status)
	}
}

func TestAVariableCountsWhereverItIsUsed(t *testing.T) {
	h := hubtest.Start(t, company)
	text := strings.Repeat("x", 1<<20)
	inData := func(uses int) string {
		return `ingest(` + productMeta + `, data: {sku: "A", extra: [` + strings.Repeat("$text ", uses) + `]}) { status }`
	}
	inBatch := `ingestBatch(messages: [` + strings.Repeat(`{`+productMeta+`, data: $data}`, 20) + `]) { status }`
	variables := hubtest.Vars{"text": text, "data": hubtest.Vars{"sku": "A", "extra": text}}
	for _, query := range []string{
		`mutation($text: String) {` + inData(20) + `}`,
		`mutation($other: String = "` + text + `") {` + strings.ReplaceAll(inData(20), "$text", "$other") + `}`,
		`mutation($data: JSON!) {` + inBatch + `}`,
	} {
		if response := h.Try(query, variables); response.Code() != fault.TooLarge || !strings.Contains(response.Body, "16 MiB") {
			t.Errorf("%.60s was answered with %.200s", query, response.Body)
		}
	}
	h.Do(`{ messages { totalCount } }`).Is(`{"totalCount": 0}`)
	h.Do(`query($text: String!) { `+strings.Repeat(`more: __type(name: $text) { name } `, 15)+`}`, variables)
}

func TestAnAnswerThatGrowsThroughReferencesIsStopped(t *testing.T) {
	h := hubtest.Start(t, `{shapes: {Node: {fields: {next: {ref: Node, list: true}, text: text}}}, integrations: {erp: {}}}`)
	ids := `["a", "b", "c", "d", "e", "f", "g", "h"]`
	for id := range strings.SplitSeq("abcdefgh", "") {
		h.Put("erp", "Node", fmt.Sprintf(`{"externalId": %q, "next": %s, "text": %q}`, id, ids, strings.Repeat("x", 100_000)))
	}
	query := `{ records(shape: "Node") { nodes {` + strings.Repeat("links { records {", 9) + "data" + strings.Repeat("} }", 10) + "}"
	wantIn(t, h.Refused(fault.TooLarge, query), "The answer has more than")
}

func TestTheSchemaDescribesEverythingInIt(t *testing.T) {
	h := hubtest.Start(t, "")
	for _, described := range h.Do(introspection.Query).At("types").Array() {
		name := described.Get("name").Str
		if strings.HasPrefix(name, "__") {
			continue
		}
		for _, member := range described.Get("[[@this],fields,inputFields,enumValues,fields.#.args]|@flatten:{\"deep\":true}").Array() {
			if member.IsObject() && member.Get("description").Str == "" {
				t.Errorf("%s in %s has no description", member.Get("name").Str, name)
			}
		}
	}
}
