package bot

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// pageOut tells the kernel that embedded data will not be read for a while.
// It comes back from the program's file by itself when it is.
func pageOut(data []byte) {
	page := os.Getpagesize()
	skip := int(-uintptr(unsafe.Pointer(&data[0])) % uintptr(page)) //nolint:gosec // Only to find a page's start.
	_ = unix.Madvise(data[skip:], unix.MADV_PAGEOUT)                // unknown before Linux 5.4, which is harmless
}

// yieldThread hands the core to any thread that is waiting for it.
func yieldThread() { _, _, _ = unix.Syscall(unix.SYS_SCHED_YIELD, 0, 0, 0) }
