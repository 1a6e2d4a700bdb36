// Package frontend holds the built admin app. dist is committed, so that Go alone builds Skep.
package frontend

import (
	"embed"
	"io/fs"
)

//go:embed dist
var built embed.FS

// Files is the admin app, with index.html at its root and the API console under console/.
// Its error is dropped because fs.Sub fails only for a malformed name.
var Files, _ = fs.Sub(built, "dist")
