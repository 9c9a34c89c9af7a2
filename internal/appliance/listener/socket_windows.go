package listener

import "golang.org/x/sys/windows"

const errAddressInUse = windows.WSAEADDRINUSE

func giveUpAfterSilence(socket uintptr) {
	_ = windows.SetsockoptInt(windows.Handle(socket), windows.IPPROTO_TCP, windows.TCP_MAXRT, int(Silence.Seconds()))
}
