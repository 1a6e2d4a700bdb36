//go:build !cgo

package store

// Without cgo there is only PostgreSQL, and SQLite's driver has no error type.
func sqliteTrouble(error) trouble { return noTrouble }
