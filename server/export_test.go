package server

import (
	"maps"
	"slices"
)

// Routes lists the patterns of all routes.
func Routes() []string { return slices.Sorted(maps.Keys((&server{}).routes())) }

// NewPages lets a test serve files of its own.
var NewPages = newPages
