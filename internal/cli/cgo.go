//go:build cgo

package cli

const hasCgo = true
