// Package testkit has what tests of any package need. It imports nothing of Skep's.
package testkit

import (
	"flag"
	"testing"
)

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// SeedRapid fixes the seed of property tests, unless the command line gives one.
func SeedRapid(t testing.TB) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		Must(t, seed.Set("1"))
	}
}
