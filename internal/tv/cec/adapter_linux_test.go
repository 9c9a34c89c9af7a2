package cec

import (
	"testing"
	"unsafe"
)

// A request's number holds the size of the kernel's struct.
func TestStructsAreTheKernelsSize(t *testing.T) {
	for request, size := range map[uint32]uintptr{
		getLogicalAddresses: unsafe.Sizeof(logicalAddresses{}),
		transmit:            unsafe.Sizeof(kernelMessage{}),
		nextEvent:           unsafe.Sizeof(event{}),
	} {
		if want := uintptr(request >> 16 & 0x3fff); size != want {
			t.Errorf("the struct of request %#x has %d bytes, want %d", request, size, want)
		}
	}
}
