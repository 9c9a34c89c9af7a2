package cec

import (
	"errors"
	"fmt"
	"math/bits"
	"os"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// osdName is what a TV calls the box in its list of inputs.
const osdName = "Bagh Bakri"

// From linux/cec.h. Its structs are laid out alike on 32 and 64 bits.
const (
	getPhysicalAddress  = 0x80026101 // CEC_ADAP_G_PHYS_ADDR
	getLogicalAddresses = 0x805c6103 // CEC_ADAP_G_LOG_ADDRS
	setLogicalAddresses = 0xc05c6104 // CEC_ADAP_S_LOG_ADDRS
	transmit            = 0xc0386105 // CEC_TRANSMIT
	receive             = 0xc0386106 // CEC_RECEIVE
	nextEvent           = 0xc0506107 // CEC_DQEVENT
	setMode             = 0x40046109 // CEC_S_MODE

	initiatorAndFollower = 0x11
	stateChange          = 1
	unplugged            = 0xffff
)

// kernelMessage is struct cec_msg.
type kernelMessage struct {
	_        [2]uint64
	length   uint32
	_        [3]uint32
	bytes    [16]byte
	_        byte
	received byte // rx_status
	_        [6]byte
}

// logicalAddresses is struct cec_log_addrs.
type logicalAddresses struct {
	_                        [6]byte
	version, count           byte
	vendor, _                uint32
	name                     [15]byte
	deviceTypes, addressType [4]byte
	_                        [53]byte
}

// event is struct cec_event, as it is for a change of state.
type event struct {
	_                 uint64
	kind, _           uint32
	physical, claimed uint16
	_                 [60]byte
}

// adapter never blocks in the kernel, so that closing it ends a wait.
type adapter struct {
	*os.File
	conn syscall.RawConn
}

func open(device string) (*adapter, error) {
	file, err := os.OpenFile(device, os.O_RDWR|unix.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	conn, err := file.SyscallConn()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &adapter{file, conn}, nil
}

func ioctl[T any](fd, request uintptr, value *T) error {
	//nolint:gosec // The kernel reads or fills the struct.
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, fd, request, uintptr(unsafe.Pointer(value))); errno != 0 {
		return errno
	}
	return nil
}

func ask[T any](a *adapter, request uintptr, value *T) (err error) {
	closed := a.conn.Control(func(fd uintptr) { err = ioctl(fd, request, value) })
	return errors.Join(closed, err)
}

// inspect returns the physical address, and whether the adapter is set up as the box's.
func (a *adapter) inspect() (physical uint16, ours bool, err error) {
	var set logicalAddresses
	if err := errors.Join(ask(a, getPhysicalAddress, &physical), ask(a, getLogicalAddresses, &set)); err != nil {
		return 0, false, err
	}
	name := unix.ByteSliceToString(set.name[:])
	if physical != 0 && set.count > 0 && name != osdName {
		return 0, false, fmt.Errorf("another program uses it as %q; stop that, and restart the machine", name)
	}
	return physical, set.count > 0, nil
}

// claim has the kernel take a player's address, now and whenever a TV is plugged in. That outlasts
// the box, so a restart says nothing on the bus. No flag is set, so no key reaches the console.
func (a *adapter) claim() error {
	const version14, noVendor, playbackDevice, playbackAddress = 5, 0xffffffff, 4, 3
	set := logicalAddresses{version: version14, count: 1, vendor: noVendor}
	set.deviceTypes[0], set.addressType[0] = playbackDevice, playbackAddress
	copy(set.name[:], osdName)
	return ask(a, setLogicalAddresses, &set)
}

func (a *adapter) follow() error { return ask(a, setMode, new(uint32(initiatorAndFollower))) }

// moves are the changes of place since the last call. The first is where the adapter was when it was opened.
func (a *adapter) moves() (places []place) {
	for e := (event{}); ask(a, nextEvent, &e) == nil; {
		if e.kind == stateChange {
			places = append(places, place{e.physical, byte(bits.TrailingZeros16(e.claimed | 1<<everyone))})
		}
	}
	return places
}

func (a *adapter) send(m message) error {
	out := kernelMessage{length: uint32(len(m))}
	copy(out.bytes[:], m)
	return ask(a, transmit, &out)
}

// next waits for a message from another device.
func (a *adapter) next() (message, error) {
	for {
		var (
			in  kernelMessage
			err error
		)
		closed := a.conn.Read(func(fd uintptr) bool {
			err = ioctl(fd, receive, &in)
			return !errors.Is(err, unix.EAGAIN)
		})
		if err := errors.Join(closed, err); err != nil {
			return nil, err
		}
		if in.received != 0 { // The rest say how our own messages fared.
			return in.bytes[:in.length], nil
		}
	}
}
