package config

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/fault"
)

func companySource(t testing.TB) string {
	t.Helper()
	return fileText(t, "testdata/company.yaml")
}

func fileText(t testing.TB, path string) string {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func parsed(t testing.TB, source string) *Document {
	t.Helper()
	document, err := Parse([]byte(source))
	if err != nil {
		t.Fatalf("refused:\n%v\nin:\n%s", err, source)
	}
	return document
}

func compiled(t testing.TB, source string) *Config {
	t.Helper()
	return published(t, &Config{}, source)
}

// published compiles the version that follows previous.
func published(t testing.TB, previous *Config, source string) *Config {
	t.Helper()
	config, err := Compile(parsed(t, source), previous.Catalog)
	if err != nil {
		t.Fatalf("refused:\n%v\nin:\n%s", err, source)
	}
	return config
}

func onlyProblem(t testing.TB, source string) Problem {
	t.Helper()
	_, err := Parse([]byte(source))
	problems := ProblemsOf(err)
	if len(problems) != 1 || fault.CodeOf(err) != fault.Invalid {
		t.Fatalf("want one problem, got: %v", err)
	}
	return problems[0]
}

func refused(t testing.TB, err error, cause string) {
	t.Helper()
	if fault.CodeOf(err) != fault.Invalid {
		t.Fatalf("want a refusal with %q, got: %v", cause, err)
	}
	contains(t, err.Error(), cause)
}

func contains(t testing.TB, text, piece string) {
	t.Helper()
	if !strings.Contains(text, piece) {
		t.Errorf("%q lacks %q", text, piece)
	}
}

func same[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}
