package config

import (
	"os"
	"reflect"
	"testing"
)

func companySource(t testing.TB) string {
	t.Helper()
	source, err := os.ReadFile("testdata/company.yaml")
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
	config, err := Compile(parsed(t, source), Catalog{})
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func same[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}
