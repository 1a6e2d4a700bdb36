//go:build !cgo

package cli

// Where Go finds no C compiler, it silently builds a driver for SQLite that fails on first use.
const hasCgo = false
