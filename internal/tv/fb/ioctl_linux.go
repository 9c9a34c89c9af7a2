package fb

import (
	"errors"
	"image"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// From linux/fb.h.
const (
	getVariableInfo = 0x4600 // FBIOGET_VSCREENINFO
	getFixedInfo    = 0x4602 // FBIOGET_FSCREENINFO
)

// variableInfo is struct fb_var_screeninfo.
type variableInfo struct {
	width, height           uint32
	_, _                    uint32
	xOffset, yOffset        uint32
	bits, _                 uint32
	red, green, blue, alpha struct {
		Channel
		_ uint32
	}
	_ [20]uint32
}

// fixedInfo is struct fb_fix_screeninfo. A uintptr is as wide as C's long.
type fixedInfo struct {
	_      [16]byte
	_      uintptr
	_      [4]uint32
	_      [3]uint16
	stride uint32
	_      uintptr
	_      [2]uint32
	_      [3]uint16
}

func ioctl[T any](file *os.File, request uintptr, value *T) error {
	//nolint:gosec // The kernel reads or fills the struct.
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, file.Fd(), request, uintptr(unsafe.Pointer(value))); errno != 0 {
		return errno
	}
	return nil
}

func queryFormat(file *os.File) (Format, error) {
	var (
		v variableInfo
		f fixedInfo
	)
	if ioctl(file, getVariableInfo, &v) != nil || ioctl(file, getFixedInfo, &f) != nil {
		return Format{}, errors.New("it is not a framebuffer, such as /dev/fb0")
	}
	return Format{
		Size:   image.Pt(int(v.width), int(v.height)),
		Bits:   int(v.bits),
		Stride: int(f.stride),
		Start:  int64(v.yOffset)*int64(f.stride) + int64(v.xOffset*v.bits/8),
		Red:    v.red.Channel, Green: v.green.Channel, Blue: v.blue.Channel, Alpha: v.alpha.Channel,
	}, nil
}
