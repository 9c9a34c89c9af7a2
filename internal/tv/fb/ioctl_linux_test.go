package fb

import (
	"math/bits"
	"testing"
	"unsafe"
)

// The kernel fills the whole of its struct, so one that is too short here would corrupt memory.
// The figures are the C compiler's for linux/fb.h and linux/vt.h.
func TestStructsAreLaidOutAsTheKernelsAre(t *testing.T) {
	fixedSize, strideAt := uintptr(80), uintptr(48)
	if bits.UintSize == 32 {
		fixedSize, strideAt = 68, 44
	}
	for name, c := range map[string]struct{ got, want uintptr }{
		"fb_var_screeninfo": {unsafe.Sizeof(variableInfo{}), 160},
		"xoffset":           {unsafe.Offsetof(variableInfo{}.xOffset), 16},
		"bits_per_pixel":    {unsafe.Offsetof(variableInfo{}.bits), 24},
		"red":               {unsafe.Offsetof(variableInfo{}.red), 32},
		"fb_fix_screeninfo": {unsafe.Sizeof(fixedInfo{}), fixedSize},
		"line_length":       {unsafe.Offsetof(fixedInfo{}.stride), strideAt},
		"vt_mode":           {unsafe.Sizeof(switchMode{}), 8},
		"relsig":            {unsafe.Offsetof(switchMode{}.releaseSignal), 2},
	} {
		if c.got != c.want {
			t.Errorf("%s: %d, want %d", name, c.got, c.want)
		}
	}
}
