// Package storetest gives tests an empty database.
package storetest

import (
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// NewDatabase returns the address of a database that goes when the test ends: an SQLite file or,
// if SKEP_TEST_POSTGRES holds a server's URL, a new database there.
func NewDatabase(t testing.TB) string {
	t.Helper()
	return NewDatabaseWith(t, "")
}

// NewDatabaseWith is NewDatabase with options for PostgreSQL's CREATE DATABASE.
func NewDatabaseWith(t testing.TB, options string) string {
	t.Helper()
	server := os.Getenv("SKEP_TEST_POSTGRES")
	if server == "" {
		return filepath.Join(t.TempDir(), "skep.db")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	name := "skep_test_" + strings.ToLower(rand.Text())
	Exec(t, server, "CREATE DATABASE "+name+" "+options)
	t.Cleanup(func() { Exec(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}
