//go:build !linux

package voicetest

import (
	"errors"
	"net"
	"time"
)

func askForStamps(*net.UDPConn) error { return errors.ErrUnsupported }

func stampIn([]byte) time.Time { return time.Time{} }
