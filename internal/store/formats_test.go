package store_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/ent/migrate"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

var isWriting = flag.Bool("write-format", false, "store a database of the newest format in testdata; never do it for one that is released")

// call is a request with a token or a session, and the answer of the release that wrote the database.
type call struct {
	Token, Session string `json:",omitempty"`
	Query          string
	Answer         json.RawMessage
}

// carryOn starts a hub on the story's database, and gives each call's answer to a function.
func carryOn(t *testing.T, database string, calls []call, answered func(*call, hubtest.Value)) {
	t.Helper()
	h := hubtest.Start(t, "", hubtest.FakeClock, hubtest.On(database))
	address, _ := url.Parse(h.URL)
	h.Advance(30 * time.Minute) // to the story's end
	for i := range calls {
		h.Advance(time.Second)
		body, _ := json.Marshal(hubtest.Vars{"query": calls[i].Query})
		response := h.As(calls[i].Token).Request(http.MethodPost, "/graphql", string(body), "Cookie", "skep_session"+address.Port()+"="+calls[i].Session)
		if code := response.Code(); code != "" && code != fault.Unauthenticated {
			t.Fatalf("%s\nwas answered with %s", calls[i].Query, response.Body)
		}
		answered(&calls[i], h.Value(cmp.Or(gjson.Get(response.Body, "data").Raw, "null")))
	}
}

func wantAnswers(t *testing.T, database string, calls []call) {
	t.Helper()
	carryOn(t, database, calls, func(c *call, answer hubtest.Value) { answer.Is(string(c.Answer)) })
}

// record tells the story, and returns its database with the calls and their answers.
func record(t *testing.T) (file string, calls []call) {
	t.Helper()
	file, calls = tellStory(t)
	scratch := filepath.Join(t.TempDir(), "scratch.db")
	testkit.Must(t, store.Backup(t.Context(), file, scratch))
	carryOn(t, scratch, calls, func(c *call, answer hubtest.Value) { c.Answer = json.RawMessage(answer.Raw) })
	return file, calls
}

func TestTheStoryLeavesRowsInEveryTable(t *testing.T) {
	file, _ := tellStory(t)
	for _, table := range migrate.Tables {
		if storetest.Count(t, file, table.Name) == 0 {
			t.Errorf("%s is empty, so no test of old formats or of `skep copy` covers it: add to tellStory", table.Name)
		}
	}
}

func TestADatabaseOfEachReleasedFormatOpensWhole(t *testing.T) {
	migrations, _ := filepath.Glob("../../ent/migrations/sqlite/*.sql")
	archive := func(format int) string { return fmt.Sprintf("testdata/format-%d.zip", format) }
	if *isWriting {
		writeArchive(t, archive(len(migrations)))
	}
	for i := range migrations {
		t.Run(archive(i+1), func(t *testing.T) {
			t.Log("`make format-sample` stores a database of the newest format.")
			stored, err := zip.OpenReader(archive(i + 1))
			testkit.Must(t, err)
			defer stored.Close()
			folder := t.TempDir()
			testkit.Must(t, os.CopyFS(folder, stored))
			text, err := os.ReadFile(filepath.Join(folder, "calls.json"))
			testkit.Must(t, err)
			var calls []call
			testkit.Must(t, json.Unmarshal(text, &calls))
			wantAnswers(t, filepath.Join(folder, "skep.db"), calls)
		})
	}
}

func writeArchive(t *testing.T, path string) {
	t.Helper()
	file, calls := record(t)
	database, err := os.ReadFile(file)
	testkit.Must(t, err)
	text, err := json.MarshalIndent(calls, "", "  ")
	testkit.Must(t, err)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	testkit.Must(t, archive.AddFS(fstest.MapFS{"skep.db": {Data: database}, "calls.json": {Data: text}}))
	testkit.Must(t, archive.Close())
	testkit.Must(t, os.WriteFile(path, packed.Bytes(), 0o644))
}

func TestEveryTableIsCopiedOrMadeAgain(t *testing.T) {
	file, _ := tellStory(t)
	known := []string{"'skep_formats'", "'search_progress'"}
	for _, table := range migrate.Tables {
		known = append(known, "'"+table.Name+"'")
	}
	others := "sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'record_words*' AND name NOT IN (" + strings.Join(known, ", ") + ")"
	if count := storetest.Count(t, file, others); count > 0 {
		t.Errorf("%d tables are not in ent/schema, so `skep copy` would leave them behind", count)
	}
}

func TestAHubCarriesOnOnPostgresAfterACopy(t *testing.T) {
	storetest.NeedPostgres(t)
	file, calls := record(t)
	target := storetest.NewDatabase(t)
	testkit.Must(t, store.Copy(t.Context(), file, target, func(string, int64) {}))
	for _, table := range migrate.Tables {
		if got, want := storetest.Count(t, target, table.Name), storetest.Count(t, file, table.Name); got != want {
			t.Errorf("%s has %d rows, want %d", table.Name, got, want)
		}
	}
	if storetest.Count(t, target, "pg_indexes WHERE tablename = 'records' AND indexdef LIKE '%data%'") == 0 {
		t.Error("the indexed field has no index")
	}
	wantAnswers(t, target, calls)
}

func TestACopyThatCannotBeWholeCopiesNothing(t *testing.T) {
	storetest.NeedPostgres(t)
	file, _ := tellStory(t)
	target := storetest.NewDatabase(t)
	wantRefusal := func(part string) {
		t.Helper()
		if err := store.Copy(t.Context(), file, target, func(string, int64) {}); err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("got %v, want an error with %q", err, part)
		}
	}
	running, err := store.Open(t.Context(), file)
	testkit.Must(t, err)
	wantRefusal("stop the hub")
	testkit.Must(t, running.Close())

	storetest.Exec(t, file, "UPDATE revisions SET version = 'x' || version WHERE id = 9")
	wantRefusal("the table revisions")
	storetest.Exec(t, file, "UPDATE revisions SET version = substr(version, 2) WHERE id = 9")
	testkit.Must(t, store.Copy(t.Context(), file, target, func(string, int64) {}))
	wantRefusal("already used")
}
