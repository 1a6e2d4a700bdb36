package store

import (
	"syscall"

	"golang.org/x/sys/unix"
)

// silenceMilliseconds is how long a server may leave packets unanswered. A slow statement is no silence.
const silenceMilliseconds = 30_000

// giveUpOnSilence makes a connection fail once its server has vanished, which Linux would take a quarter of an hour to believe.
func giveUpOnSilence(_, _ string, socket syscall.RawConn) error {
	return socket.Control(func(fd uintptr) {
		// A Unix socket has no such option, and needs none.
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, silenceMilliseconds)
	})
}
