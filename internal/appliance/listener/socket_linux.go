package listener

import "golang.org/x/sys/unix"

const errAddressInUse = unix.EADDRINUSE

func giveUpAfterSilence(socket uintptr) {
	_ = unix.SetsockoptInt(int(socket), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(Silence.Milliseconds()))
}
