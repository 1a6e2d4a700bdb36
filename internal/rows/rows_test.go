package rows_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/testkit"
)

func knows(name string) bool { return slices.Contains([]string{"id", "name", "price"}, name) }

func load(t *testing.T, content string, options rows.Options) (*rows.File, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "upload")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	options.Knows = knows
	file, err := rows.Load(t.Context(), path, "", options)
	if err == nil {
		t.Cleanup(func() { _ = file.Close() })
	}
	return file, err
}

// read returns a file as "id=1 name=Jug | line 3: the fault", or its error.
func read(t *testing.T, content string, options rows.Options) string {
	t.Helper()
	file, err := load(t, content, options)
	if err != nil {
		return "error: " + err.Error()
	}
	var lines []string
	for row, err := range file.All(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		var cells []string
		for name, cell := range file.Cells(row) {
			cells = append(cells, name+"="+cmp.Or(cell.Text, cell.Raw))
		}
		if row.Fault != "" {
			cause, _, _ := strings.Cut(row.Fault, ";")
			cells = []string{fmt.Sprintf("line %d: %s", row.Line, cause)}
		}
		lines = append(lines, strings.Join(cells, " "))
	}
	return strings.Join(lines, " | ")
}

func TestOneTableSavedInManyWaysGivesTheSameRows(t *testing.T) {
	const clean, want = "id,name\n007,Café\n8,\"Mug, large\"\n", "id=007 name=Café | id=8 name=Mug, large"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for way, content := range map[string]string{
		"clean":               clean,
		"Windows":             "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"old Mac":             strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":              utf16,
		"no last line break":  strings.TrimSuffix(clean, "\n"),
		"titles":              "Price list, January, 2025\n\nname\n" + clean,
		"empty rows":          strings.ReplaceAll(clean, "\n", "\n \n,,,\n"),
		"semicolons":          "sep=;\nid;name\n007;Café\n8;Mug, large\n",
		"tabs":                "id\tname\n007\tCafé\n8\tMug, large\n",
		"spaces":              "id, name\n007, Café \n8, \"Mug, large\"\n",
		"trailing separators": "id,name\n007,Café,\n8,\"Mug, large\",\n",
		"two files joined":    "id,name\n007,Café\n\ufeffid,name\n8,\"Mug, large\"\n",
		"two quoted, joined":  "\ufeff\"id\",\"name\"\n\"007\",\"Café\"\n\ufeff\"id\",\"name\"\n\"8\",\"Mug, large\"\n",
		"a headless second":   "id,name\n007,Café\n\ufeff8,\"Mug, large\"\n",
		"an underline":        "id,name\n--,----\n007,Café\n8,\"Mug, large\"\n",
		"NDJSON":              "\ufeff{\"id\":\"007\",\"name\":\"Café\"}\r\n\r\n{\"id\":8,\"name\":\"Mug, large\"}",
		"a list":              `[{"id":"007","name":"Caf\u00e9"},{"id":8,"name":"Mug, large"}]`,
		"indented objects":    "{\n \"id\":\"007\",\n \"name\":\"Café\"\n}\n{\"id\":8,\n\"name\":\"Mug, large\"}",
		"an envelope":         `{"count":2,"items":[{"id":"007","name":"Café"},{"id":8,"name":"Mug, large"}],"next":null}`,
	} {
		if got := read(t, content, rows.Options{}); got != want {
			t.Errorf("%s: got %q", way, got)
		}
	}
	if got := read(t, strings.Replace(clean, "é", "\xe9", 1), rows.Options{Encoding: "windows-1252"}); got != want {
		t.Errorf("a named encoding: got %q", got)
	}
}

func TestAnEnvelopeMayBeEmpty(t *testing.T) {
	for content, want := range map[string]string{
		`{"items":[],"total":0}`: "",
		`{"items":[]}`:           "",
		`{"errors":[],"items":[{"id":1}],"warnings":[]}`: "id=1",
		`{"items":[],"error":"busy"}`:                    "items=[] error=busy",
		`{"id":1,"tags":[]}`:                             "id=1 tags=[]",
	} {
		if got := read(t, content, rows.Options{}); got != want {
			t.Errorf("%s: got %q", content, got)
		}
	}
}

func TestALoneColumnsHeaderMayBeRepeated(t *testing.T) {
	if got := read(t, "name\nJug\n\ufeffname\nName\n-\n", rows.Options{}); got != "name=Jug | name=Name | name=-" {
		t.Errorf("got %q", got)
	}
}

func TestABadRowIsNamedAndTheRestAreRead(t *testing.T) {
	for content, want := range map[string]string{
		"id,name\n1,\"a\nb\"\n2,Mug, large\n3,Jug\n": "id=1 name=a\nb | line 4: it has 3 cells, but the header has 2 | id=3 name=Jug",
		"id,name,price\n1,Jug\n2,Mug,\n":             "line 2: it has 2 of the header's 3 cells | id=2 name=Mug",
		"id,name\n1,\"Jug\n2,Cup\n3,\"Mug\"\n":       "line 2: a quote is opened and not closed before the next separator | id=2 name=Cup | id=3 name=Mug",
		"id,name\n1,5\" pipe\n2,\"Best\" jug\n":      `id=1 name=5" pipe | id=2 name="Best" jug`,
		"id,price\n1,2.50\nTotal,2.50\n":             "id=1 price=2.50 | line 3: it looks like a row of totals, not a record",
		"id;price\n1;2,50\nGesamtergebnis;2,50\n":    "id=1 price=2,50 | line 3: it looks like a row of totals, not a record",
		"{\"id\":1\n{\"id\":2}\n3\n":                 "line 1: it is not valid JSON: it ends too early | id=2 | line 3: 3 is not a JSON object",
		"[\n{\"id\":1},\n{\"id\":2,\n\"id\":3}]":     `id=1 | line 3: it is not valid JSON: it has the name "id" twice in one object, at /id`,
		`{"id":1,"lines":[{"id":2}]}`:                `id=1 lines=[{"id":2}]`,
	} {
		if got := read(t, content, rows.Options{}); got != want {
			t.Errorf("%q\n got %q\nwant %q", content, got, want)
		}
	}
}

func TestAFileThatCannotBeReadIsRefusedWithTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                               "it is empty",
		"id,name\n1,Jug\n2,Caf\xe9\n":    "line 3 is not UTF-8",
		"i\x00d\x00\n\x00":               "--encoding utf-16le",
		"\xd0\xcf\x11\xe0\xa1\xb1":       "old .xls",
		"PK\x03\x04 cut short":           "cannot be read as an .xlsx workbook",
		"[\n{\"id\":1},\n{\"id\":2,}\n]": "at line 3, it is not valid JSON",
		"[{\"id\":1},":                   "it ends too early",
		"id,name\n1,Jug\n\ufeff\"name\",\"id\"\nMug,2\n":                "two different headers",
		"id\n\"" + strings.Repeat("x", rows.MaxRowSize):                 "line 2 is longer than 16 MiB",
		"[{\"id\":\"" + strings.Repeat("x", 2*rows.MaxRowSize) + "\"}]": "longer than 16 MiB",
	} {
		if got := read(t, content, rows.Options{}); !strings.HasPrefix(got, "error: ") || !strings.Contains(got, want) {
			t.Errorf("%.40q: got %.200q, want %q", content, got, want)
		}
	}
}

func TestAnyTextSurvivesBeingWrittenAndRead(t *testing.T) {
	testkit.SeedRapid(t)
	letters := rapid.SampledFrom([]rune("a'=+-@\t\r\n\",;| é"))
	rapid.Check(t, func(r *rapid.T) {
		texts := rapid.SliceOfN(rapid.StringOfN(letters, 0, 6, -1), 1, 20).Draw(r, "texts")
		content := rows.AppendLine(nil, []string{"id", "name"}, ',')
		for _, text := range texts {
			if escaped := rows.Escape(text); escaped != "" && strings.ContainsAny(escaped[:1], "=+-@\t\r") {
				r.Fatalf("a spreadsheet would run %q", escaped)
			}
			content = rows.AppendLine(content, []string{"1", rows.Escape(text)}, ',')
		}
		file, err := load(t, string(content), rows.Options{})
		if err != nil || file.Len() != len(texts) {
			r.Fatalf("%q gave %v", content, err)
		}
		for i, text := range texts {
			if row, _ := file.Row(i); rows.Unescape(row.Cells[1].Text) != text {
				r.Fatalf("%q came back as %q", text, row.Cells[1].Text)
			}
		}
	})
}

func TestAFormulasErrorIsKnownInAnyLanguageOfExcel(t *testing.T) {
	for want, texts := range map[bool]string{
		true:  "#N/A #DIV/0! #NAME? #NV #WERT! #BEZUG! #¡VALOR! #¿NOMBRE? #N/B #N/D! #DEEL/0! #VÆRDI! #ЗНАЧ! #Н/Д",
		false: "#1 #1001 #FF0000 #ABCDEF #SALE #sale! #Wow! #1! # NV",
	} {
		for text := range strings.FieldsSeq(texts) {
			if rows.IsFormulaError(text) != want {
				t.Errorf("%s: want %v", text, want)
			}
		}
	}
}
