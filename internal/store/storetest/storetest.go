// Package storetest gives tests an empty database.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// NewDatabase returns the address of a database that goes when the test ends: an SQLite file or,
// if SKEP_TEST_POSTGRES holds a server's URL, a new database there.
func NewDatabase(t testing.TB) string {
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
	execute(t, server, "CREATE DATABASE "+name)
	t.Cleanup(func() { execute(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}

func execute(t testing.TB, server, statement string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context()) // It has ended by the time of the cleanup.
	connection, err := pgx.Connect(ctx, server)
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close(ctx)
	if _, err := connection.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}
