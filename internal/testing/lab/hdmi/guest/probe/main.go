//go:build lab && slow

// Probe runs in the guest. It watches the screen, listens to a recording on its
// standard input, and prints the time in ms at which each ends a spell of rest.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

const (
	rest = 400 * time.Millisecond
	// A look takes these rows of the emulated screen, which is 1280 by 800 with 32 bits.
	rowSize, rows, rowsApart = 1280 * 4, 16, 50
)

func main() {
	screen, err := os.Open("/dev/fb0")
	if err != nil {
		log.Fatal(err)
	}
	pixels, err := unix.Mmap(int(screen.Fd()), 0, rowSize*rows*rowsApart, unix.PROT_READ, unix.MAP_SHARED)
	if err != nil {
		log.Fatal(err)
	}
	began, last := time.Now(), map[string]time.Time{}
	note := func(what string) {
		if time.Since(last[what]) > rest {
			fmt.Println(what, time.Since(began).Milliseconds())
		}
		last[what] = time.Now()
	}
	var seen [rows][rowSize]byte
	for frames := make([]byte, 1<<16); ; {
		n, err := os.Stdin.Read(frames) // all that there is, so that it never falls behind
		if err != nil {
			return
		}
		for i := 0; i < n; i += 4 {
			if x := int16(binary.LittleEndian.Uint16(frames[i:])); x > 2 || x < -2 {
				note("sound")
				break
			}
		}
		for i := range seen {
			if row := pixels[i*rowsApart*rowSize:][:rowSize]; !bytes.Equal(row, seen[i][:]) {
				copy(seen[i][:], row)
				note("picture")
			}
		}
	}
}
