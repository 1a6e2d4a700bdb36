//go:build !linux

package store

import "syscall"

// giveUpOnSilence leaves it to TCP's keep-alive to notice a server that has vanished.
func giveUpOnSilence(_, _ string, _ syscall.RawConn) error { return nil }
