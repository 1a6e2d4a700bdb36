// Skep is a self-hosted data hub. Run "skep demo" to see it at work, or "skep --help".
package main

import (
	"os"

	"github.com/skephub/skep/internal/cli"
)

// version is set by the Makefile.
var version string

func main() { os.Exit(cli.Main(version)) }
