package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/cli"
	"github.com/skephub/skep/internal/hubtest"
)

const company = `
shapes:
  Product:
    fields:
      sku: text
      name: text
      price: decimal
      launch: date
      active: boolean
      extra: json
      tags: {type: text, list: true}
    keys: [{fields: [sku]}]
  Address: {fields: {city: text}}
  Line: {fields: {product: {ref: Product}, quantity: integer}}
  Order:
    fields:
      note: text
      gift: {ref: Product}
      shipTo: {ref: Address, owned: true}
      lines: {ref: Line, list: true, owned: true}
integrations:
  erp: {}
  shop:
    rules: {Order.gift: RETRY_IF_NOT_FOUND}
    shapes:
      Product: {sees: [name, active], names: {title: name}, values: {active: {live: true}}}
`

// result is what a command left behind.
type result struct {
	t        *testing.T
	code     int
	out, err string
}

func run(t *testing.T, input string, args ...string) result {
	t.Helper()
	var out, errs bytes.Buffer
	code := cli.Run(t.Context(), args, cli.Terminal{In: strings.NewReader(input), Out: &out, Err: &errs}, "v1.2.3")
	return result{t, code, out.String(), errs.String()}
}

// exits checks the exit code, and that each of the texts was printed.
func (r result) exits(code int, texts ...string) result {
	r.t.Helper()
	if r.code != code {
		r.t.Fatalf("exit %d, want %d:\n%s%s", r.code, code, r.out, r.err)
	}
	for _, text := range texts {
		if !strings.Contains(r.out+r.err, text) {
			r.t.Errorf("%q is not in:\n%s%s", text, r.out, r.err)
		}
	}
	return r
}

func (r result) lacks(text string) result {
	r.t.Helper()
	if strings.Contains(r.out+r.err, text) {
		r.t.Errorf("%q is in:\n%s%s", text, r.out, r.err)
	}
	return r
}

// shell runs commands against a hub of its own.
type shell struct {
	*hubtest.Hub
	t     *testing.T
	token string
}

func newShell(t *testing.T, configuration string) shell {
	t.Helper()
	return shell{hubtest.Start(t, configuration), t, hubtest.AdminToken}
}

func (s shell) run(input string, args ...string) result {
	s.t.Helper()
	return run(s.t, input, append(args, "--url", s.URL, "--token", s.token)...)
}

// imports sends rows from standard input, as the erp's.
func (s shell) imports(shape, content string, flags ...string) result {
	s.t.Helper()
	return s.run(content, append([]string{"import", "-", "--integration", "erp", "--shape", shape}, flags...)...)
}

func (s shell) records(shape string) hubtest.Value {
	s.t.Helper()
	return s.Do(`query($shape: String!) { records(shape: $shape, first: 1000) { nodes { version data } } }`, hubtest.Vars{"shape": shape}).At("nodes")
}

func writeFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
