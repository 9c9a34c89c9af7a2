//go:build lab

// Package release checks what scripts/release makes, and runs it on emulated ARM processors.
package release

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// The processors of the oldest Pi that each binary is for. They refuse newer instructions.
const (
	piZero = "qemu-arm-static -cpu arm1176"
	pi3    = "qemu-aarch64-static -cpu cortex-a53"
)

const repository = "../../../.."

func shell(t *testing.T, dir, script string, args ...string) string {
	t.Helper()
	cmd := exec.Command("sh", append([]string{"-ec", script, "sh"}, args...)...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "BOXTEST_PROGRAM=", "DIST=", "VERSION=1.2.3")
	return boxtest.Run(t, cmd)
}

// Every run builds the one with most to go wrong, as ARMv6 is 32-bit. The slow tier builds all three.
func TestReleaseFitsAndPlaysOnARMv6(t *testing.T) {
	dist := t.TempDir()
	t.Log(shell(t, repository, `DIST=$1 scripts/release armhf`, dist))
	playEmulated(t, piZero, filepath.Join(dist, "mandlibox_1.2.3_linux_armhf"))
}

func playEmulated(t *testing.T, emulator, binary string) {
	program := filepath.Join(t.TempDir(), "emulated")
	script := fmt.Appendf(nil, "#!/bin/sh\nexec %s '%s' \"$@\"\n", emulator, binary)
	if err := os.WriteFile(program, script, 0o700); err != nil { //nolint:gosec // it is to be run
		t.Fatal(err)
	}
	box := boxtest.Start(t, program)
	bagh, bakri := boxtest.Join(t, box.URL, "Asha"), boxtest.Join(t, box.URL, "बिमल")
	boxtest.StartGame(bagh, bakri)
	boxtest.Play(bagh, bakri, boxtest.GameEndingBy(engine.FiveCaptured, 1))
	won := bagh.Snapshot()
	winner, _ := won.Player(bagh.ID)

	box.Restart()
	back := bagh.Connect()
	if kept, _ := back.Player(bagh.ID); winner.Points == 0 || kept.Points != winner.Points {
		t.Errorf("the winner had %d points, and %d after a restart", winner.Points, kept.Points)
	}
}
