package voicetest

import (
	"encoding/binary"
	"errors"
	"net"
	"time"

	"golang.org/x/sys/unix"
)

func askForStamps(conn *net.UDPConn) error {
	raw, err := conn.SyscallConn()
	if err != nil {
		return err
	}
	var refused error
	err = raw.Control(func(fd uintptr) { refused = unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_TIMESTAMPNS_NEW, 1) })
	return errors.Join(err, refused)
}

func stampIn(control []byte) time.Time {
	if len(control) < unix.CmsgLen(16) {
		return time.Time{}
	}
	stamp := control[unix.CmsgLen(0):] // Seconds and nanoseconds, of 64 bits on every machine.
	return time.Unix(int64(binary.NativeEndian.Uint64(stamp)), int64(binary.NativeEndian.Uint64(stamp[8:])))
}
