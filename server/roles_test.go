package server_test

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/server"
)

// nobody stands for a caller without a token.
const nobody hub.Role = "nobody"

var (
	admins  = []hub.Role{hub.Admin}
	readers = []hub.Role{hub.Admin, hub.Analyst}
	senders = []hub.Role{hub.Admin, hub.Integration}
	holders = []hub.Role{hub.Admin, hub.Analyst, hub.Integration}
	anyone  = []hub.Role{hub.Admin, hub.Analyst, hub.Integration, nobody}
)

// door is one way to call something, and who may. The INTEGRATION key is the shop's, and ID is the hiveId of a product of the shop.
type door struct {
	call    string
	allowed []hub.Role
}

const shopMessage = `meta: {integrationKey: "shop", shape: "Product"}, data: {sku: "K"}`

var queries = map[string]door{
	"viewer":             {`{ role }`, holders},
	"config":             {`{ version }`, readers},
	"draft":              {`{ version }`, readers},
	"configVersions":     {`{ version }`, readers},
	"configDiff":         {`{ before }`, readers},
	"previewDraft":       {`{ valueCount }`, admins},
	"proposeShapes":      {`(name: "A", sample: {a: 1}) { shapes }`, admins},
	"shapeTree":          {`(integrationKey: "shop") { path }`, readers},
	"overview":           {`{ hasMessages }`, readers},
	"apiKeys":            {`{ id }`, admins},
	"message":            {`(id: 1) { status }`, holders},
	"messages":           {`{ totalCount }`, holders},
	"waitingGroups":      {`{ count }`, readers},
	"record":             {`(hiveId: ID) { version }`, holders},
	"recordByExternalId": {`(integrationKey: "shop", shape: "Product", externalId: "p") { version }`, holders},
	"records":            {`(shape: "Product") { totalCount }`, holders},
	"splitPreview":       {`(hiveId: ID, integrationKey: "shop", externalId: "p") { isReturn }`, admins},
	"unmergePreview":     {`(hiveId: ID) { isReturn }`, admins},
	"merges":             {`(hiveId: ID) { at }`, readers},
	"csv":                {`(header: ["a"], rows: [])`, holders},
	"erasePreview":       {`(hiveId: ID) { messageCount }`, admins},
	"auditLog":           {`{ nodes { id } }`, admins},
	"jobs":               {`{ id }`, admins},
	"job":                {`(id: 1) { id }`, admins},
	"aggregate":          {`(shape: "Product") { count }`, holders},
	"scoredShapes":       {``, readers},
	"suggestions":        {`(shape: "Product") { totalCount }`, readers},
	"deliveryStatus":     {`(integrationKey: "shop") { isCatchingUp }`, holders},
	"feeds":              {`(integrationKey: "shop") { nodes { id } }`, holders},
	"recordFeeds":        {`(hiveId: ID) { id }`, readers},
}

var mutations = map[string]door{
	"ingest":          {`(` + shopMessage + `) { id }`, senders},
	"ingestBatch":     {`(messages: [{` + shopMessage + `}], dryRun: true) { id }`, senders},
	"replayMessage":   {`(id: 1) { id }`, admins},
	"discardMessage":  {`(id: 1) { id }`, admins},
	"replayMessages":  {`(filter: {}) { total }`, admins},
	"discardMessages": {`(filter: {}) { total }`, admins},
	"mergeRecords":    {`(keep: ID, absorb: ID) { version }`, admins},
	"splitRecord":     {`(hiveId: ID, integrationKey: "shop", externalId: "p") { version }`, admins},
	"unmergeRecord":   {`(hiveId: ID) { version }`, admins},
	"keepApart":       {`(messageId: 1) { id }`, admins},
	"pinValue":        {`(hiveId: ID, field: "name", value: "a") { version }`, admins},
	"unpinValue":      {`(hiveId: ID, field: "name") { version }`, admins},
	"undo":            {`(integrationKey: "erp", since: "2025-01-01T00:00:00Z") { recordsChanged }`, admins},
	"eraseRecord":     {`(hiveId: "none")`, admins},
	"createApiKey":    {`(role: ADMIN) { id }`, admins},
	"renameApiKey":    {`(id: 0, name: "a") { id }`, admins},
	"revokeApiKey":    {`(id: 0) { id }`, admins},
	"saveDraft":       {`(document: {}, revision: -1) { version }`, admins},
	"setRule":         {`(integrationKey: "erp", path: "Order", rule: FAIL_IF_NOT_FOUND) { version }`, admins},
	"setAuthority":    {`(shape: "Product", field: "name", authority: {strategy: NONE}) { version }`, admins},
	"discardDraft":    {`{ version }`, admins},
	"restoreVersion":  {`(version: 1) { version }`, admins},
	"publishDraft":    {`{ version }`, admins},
	"applyConfig":     {`(document: {}, dryRun: true) { isPublished }`, admins},

	"addProposedShapes": {`(name: "A", sample: {a: 1}, integrationKey: "erp", revision: -1) { version }`, admins},
	"publishAhead":      {`(document: {}, revision: -1) { version }`, admins},

	"findDuplicates":      {`(shape: "Product")`, admins},
	"dismissSuggestion":   {`(id: 0)`, admins},
	"claimDeliveries":     {`(integrationKey: "shop") { id }`, senders},
	"acknowledge":         {`(id: "a") { problems { code } }`, senders},
	"acknowledgeBatch":    {`(acknowledgements: []) { problems { code } }`, senders},
	"decline":             {`(id: "a", reason: "b") { id }`, senders},
	"retryDeliveries":     {`(integrationKey: "shop", state: PARKED)`, admins},
	"releaseDeliveries":   {`(integrationKey: "shop", state: BLOCKED)`, admins},
	"pauseIntegration":    {`(integrationKey: "shop") { isCatchingUp }`, admins},
	"rotateWebhookSecret": {`(integrationKey: "shop")`, admins},
	"testWebhook":         {`(integrationKey: "shop") { status }`, admins},
}

var recordFields = map[string]door{
	"hiveId":        {``, holders},
	"shape":         {``, holders},
	"version":       {``, holders},
	"isDeleted":     {``, holders},
	"isErased":      {``, holders},
	"view":          {`(integrationKey: "shop")`, holders},
	"identities":    {`{ externalId }`, holders},
	"isPlaceholder": {``, readers},
	"owner":         {`{ hiveId }`, readers},
	"data":          {``, readers},
	"views":         {`{ view }`, readers},
	"links":         {`{ field }`, readers},
	"lineage":       {`{ field }`, readers},
	"asOf":          {`(time: "2025-01-01T00:00:00Z") { version }`, readers},
	"history":       {`{ version }`, readers},
}

// routes holds, for each pattern, a path and a body with a space between them.
var routes = map[string]door{
	"GET /healthz":    {`/healthz`, anyone},
	"GET /readyz":     {`/readyz`, anyone},
	"GET /metrics":    {`/metrics`, readers},
	"GET /session":    {`/session`, anyone},
	"POST /session":   {`/session {"token": "` + hubtest.AdminToken + `"}`, anyone},
	"DELETE /session": {`/session`, anyone},
	"POST /graphql":   {`/graphql {"query": "{ __typename }"}`, holders},

	"POST /graphql/data": {`/graphql/data {"query": "{ __typename }"}`, readers},

	"POST /ingest/{shape}": {`/ingest/Product {"sku": "K"}`, []hub.Role{hub.Integration}},
	"POST /import":         {`/import ` + importForm, senders},
	"POST /import/inspect": {`/import/inspect ` + importForm, admins},
	"GET /export/{shape}":  {`/export/Product`, holders},
}

const importForm = "--b\r\nContent-Disposition: form-data; name=options\r\n\r\n" + `{"integration": "shop", "shape": "Product"}` +
	"\r\n--b\r\nContent-Disposition: form-data; name=file; filename=a.csv\r\n\r\nsku\nK\r\n--b--"

func clientsOf(h *hubtest.Hub) map[hub.Role]*hubtest.Client {
	return map[hub.Role]*hubtest.Client{
		hub.Admin: h.WithKey(hub.Admin, ""), hub.Analyst: h.WithKey(hub.Analyst, ""), hub.Integration: h.WithKey(hub.Integration, "shop"), nobody: h.As(""),
	}
}

// checkDoors tries each of names with each role. It fails for a name that doors lacks, and the reverse.
func checkDoors(t *testing.T, h *hubtest.Hub, names []string, doors map[string]door, try func(c *hubtest.Client, name, call string) hubtest.Response) {
	t.Helper()
	clients := clientsOf(h)
	for name := range doors {
		if !slices.Contains(names, name) {
			t.Errorf("%s is in the table, but does not exist", name)
		}
	}
	for _, name := range names {
		door, isListed := doors[name]
		if !isListed {
			t.Errorf("%s is missing from the table: add it, with the roles that may use it", name)
			continue
		}
		for _, role := range slices.Sorted(maps.Keys(clients)) {
			response := try(clients[role], name, door.call)
			if !isFitting(response, role, slices.Contains(door.allowed, role)) {
				t.Errorf("%s as %s (allowed: %v) was answered with %d: %.300s", name, role, door.allowed, response.Status, response.Body)
			}
		}
	}
}

func isFitting(response hubtest.Response, role hub.Role, isAllowed bool) bool {
	switch code := response.Code(); {
	case isAllowed:
		return code != fault.Forbidden && code != fault.Unauthenticated && code != fault.Internal && response.Status != http.StatusBadRequest
	case role == nobody:
		return response.Status == http.StatusUnauthorized
	default:
		return code == fault.Forbidden
	}
}

func TestEveryFieldWithEveryRole(t *testing.T) {
	for typeName, test := range map[string]struct {
		doors         map[string]door
		before, after string
	}{
		"Query":    {queries, "{", "}"},
		"Mutation": {mutations, "mutation {", "}"},
		"Record":   {recordFields, "{ record(hiveId: ID) {", "} }"},
	} {
		t.Run(typeName, func(t *testing.T) {
			h := hubtest.Start(t, company)
			withID := strings.NewReplacer(": ID", ": "+quoted(h.Put("shop", "Product", `{"externalId": "p", "sku": "P"}`)))
			var names []string
			for _, name := range h.Do(`{ __type(name: "` + typeName + `") { fields { name } } }`).At("fields.#.name").Array() {
				names = append(names, name.Str)
			}
			checkDoors(t, h, names, test.doors, func(c *hubtest.Client, name, call string) hubtest.Response {
				return c.Try(withID.Replace(test.before + name + call + test.after))
			})
		})
	}
}

func TestEveryRouteWithEveryRole(t *testing.T) {
	checkDoors(t, hubtest.Start(t, company), server.Routes(), routes, func(c *hubtest.Client, pattern, call string) hubtest.Response {
		method, _, _ := strings.Cut(pattern, " ")
		path, body, _ := strings.Cut(call, " ")
		if body == importForm {
			return c.Request(method, path, body, "Content-Type", "multipart/form-data; boundary=b")
		}
		return c.Request(method, path, body)
	})
}
