package cli_test

import (
	"bufio"
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/cli"
)

func TestAWrongCommandLineExitsWith2(t *testing.T) {
	run(t, "").exits(0, "Usage: skep")
	run(t, "", "apply", "-").exits(2, "set SKEP_TOKEN")
	run(t, "", "import", "--help").exits(0, "$SKEP_TOKEN")
	run(t, "", "version").exits(0, "skep v1.2.3")
	run(t, "", "serv").exits(2, `did you mean "serve"`)
	run(t, "", "serve", "--webhook-allow", "10.2.0.0/16,localhost").exits(2, `"localhost" is not a range`)
	run(t, "", "import", "-", "--token", "t", "--map", "sku").exits(2, "COLUMN=PATH")
	run(t, "", "import", "-", "--token", "t", "--map", "No=externalId,Text=name").exits(2, "a --map of its own")
	run(t, "", "import", "-", "--token", "t", "--dates", "eu").exits(2, "day-first")
	run(t, "", "export", "--token", "t", "--shape", "P", "--url", "localhost").exits(2, "http://")
}

func TestHelpIsACommandToo(t *testing.T) {
	run(t, "", "help").exits(0, "Usage: skep <command>")
	run(t, "", "help", "apply").exits(0, "--redecide")
}

func TestApplyShowsTheDifferenceAndPublishesItOnce(t *testing.T) {
	s := newShell(t, "")
	s.run(company, "apply", "-", "--dry-run").exits(0, "+ ", "Product", "Nothing was published")
	s.run(company, "apply", "-").exits(0, "Published version 1.")
	s.run(company, "apply", "-").exits(0, "Nothing differs from version 1.")
	s.run("\n", "apply", "-").exits(1, "is empty")
	s.run("", "apply", writeFile(t, "skep.yaml", "shapes:\n  A: {fields: {b: txet}}")).exits(1, "skep.yaml:2:19:", `"text"`)
	s.Do(`{ config { version } }`).At("version").Is(`1`)
}

func TestADryRunListsTheValuesThatRedecideWouldChange(t *testing.T) {
	const before = "shapes: {Site: {fields: {code: text, city: text}, keys: [{fields: [code]}]}}\nintegrations: {erp: {}, crm: {}}"
	after := strings.Replace(before, "city: text", "city: {type: text, authority: {strategy: SELECTED_SOURCE, source: erp}}", 1)
	s := newShell(t, before)
	hiveID := s.Put("erp", "Site", `{"code": "a", "city": "Leeds"}`)
	s.Put("crm", "Site", `{"code": "a", "city": "York"}`)
	s.run(after, "apply", "-", "--redecide", "--dry-run").exits(0, "would change: 1", hiveID+`, city: "York" from crm becomes "Leeds" from erp`)
	s.Record(hiveID, "data").At("data.city").Is(`"York"`)
}

func TestADryRunNamesTheOwnerOfAPartThatRedecideWouldChange(t *testing.T) {
	const before = "shapes: {Place: {fields: {city: text}}, Site: {fields: {place: {ref: Place, owned: true}}}}\nintegrations: {erp: {}, crm: {}}"
	after := strings.Replace(before, "city: text", "city: {type: text, authority: {strategy: SELECTED_SOURCE, source: erp}}", 1)
	s := newShell(t, before)
	hiveID := s.Put("erp", "Site", `{"externalId": 1, "place": {"city": "Leeds"}}`)
	s.Put("crm", "Site", `{"hiveId": "`+hiveID+`", "place": {"city": "York"}}`)
	s.run(after, "apply", "-", "--redecide", "--dry-run").exits(0, " in "+hiveID+", city:")
}

// start runs a hub's command until it has printed a line that matches last. It returns all
// that was printed, and a function that stops the hub and checks its exit code.
func start(t *testing.T, last string, args ...string) (printed string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	exit := make(chan int, 1)
	go func() {
		exit <- cli.Run(ctx, append(args, "--listen", "127.0.0.1:0"), cli.Terminal{Out: writer, Err: t.Output()}, "")
		_ = writer.Close()
	}()
	for lines := bufio.NewScanner(reader); !regexp.MustCompile(last).MatchString(printed) && lines.Scan(); {
		printed += lines.Text() + "\n"
	}
	go func() { _, _ = io.Copy(io.Discard, reader) }()
	return printed, func() {
		t.Helper()
		cancel()
		if code := <-exit; code != 0 {
			t.Errorf("exit %d", code)
		}
	}
}

func find(t *testing.T, pattern, text string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		t.Fatalf("%s is not in: %s", pattern, text)
	}
	return match[1]
}

func TestAMistakeInASubscriptionsFilterIsPlacedInTheFile(t *testing.T) {
	path := writeFile(t, "skep.yaml", `shapes: {Product: {fields: {price: decimal}}}
integrations:
  shop:
    shapes:
      Product: {subscribe: ALL, sees: ALL, where: {prize: {gt: 0}}}`)
	newShell(t, "").run("", "apply", path).exits(1, "skep.yaml:5:51:", `Did you mean "price"?`)

	database := filepath.Join(t.TempDir(), "skep.db")
	run(t, "", "serve", "--config", path, "--db", database, "--listen", "127.0.0.1:0").exits(1, "skep.yaml:5:51:")
	if _, err := os.Stat(database); err == nil {
		t.Error("a start that failed left a database behind")
	}
}

func TestAMistakeThatOnlyTheHubFindsHasItsLineInTheFile(t *testing.T) {
	newShell(t, company).run("\ufeffshapes:\n  Product:\n    fields:\n      title: {type: text, was: nome}\n", "apply", "-").exits(1, "4:32: shapes.Product")
}

func TestServeShowsItsFirstTokenOnceAndKeepsItsData(t *testing.T) {
	t.Setenv("SKEP_DB", filepath.Join(t.TempDir(), "skep.db"))
	printed, stop := start(t, "running at", "serve", "--config", writeFile(t, "skep.yaml", company))
	t.Setenv("SKEP_TOKEN", find(t, `\n  (\S+)\n`, printed))
	t.Setenv("SKEP_URL", find(t, `(http://\S+)`, printed))
	run(t, "sku\nA\n", "import", "-", "--integration", "erp", "--shape", "Product").exits(0, "1 created")
	run(t, "", "serve", "--listen", "127.0.0.1:0").exits(1, "in use")
	stop()

	printed, stop = start(t, "running at", "serve")
	defer stop()
	t.Setenv("SKEP_URL", find(t, `^Skep is running at (\S+)\n$`, printed))
	run(t, "", "export", "--shape", "Product").exits(0, ",A,")
}

func TestTheDemosLinkSignsInToACompanyAtWork(t *testing.T) {
	printed, stop := start(t, "#token=", "demo")
	defer stop()
	hub := client.New(find(t, `(http://\S+)/#`, printed), find(t, `#token=(\S+)`, printed))
	var got struct {
		Shop, SAP         struct{ HiveID string }
		Waiting, Rejected struct{ TotalCount int }
	}
	err := hub.Query(t.Context(), `{
		shop: recordByExternalId(integrationKey: "shopify_nz_integration", shape: "Product", externalId: "123-456") { hiveId }
		sap: recordByExternalId(integrationKey: "SapS4", shape: "Product", externalId: "MAT-47110823") { hiveId }
		waiting: messages(status: WAITING) { totalCount }
		rejected: messages(status: REJECTED) { totalCount }
	}`, nil, &got)
	if err != nil || got.Shop.HiveID == "" || got.Shop != got.SAP || got.Waiting.TotalCount < 3 || got.Rejected.TotalCount != 4 {
		t.Errorf("got %+v, %v", got, err)
	}
}
