//go:build bench && linux

package voice_test

import (
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// spareCore moves this process off one core, and returns that core's number for the server.
// Real phones do not run on the box, so time spent waiting behind their stand-ins is not the relay's.
func spareCore(b *testing.B) string {
	b.Helper()
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		b.Fatal(err)
	}
	var cores []string
	for core := 0; len(cores) < allowed.Count(); core++ {
		if allowed.IsSet(core) {
			cores = append(cores, strconv.Itoa(core))
		}
	}
	if len(cores) < 2 {
		b.Fatal("this benchmark needs two cores")
	}
	keepTo := func(cores []string) {
		cmd := exec.Command("taskset", "--all-tasks", "--cpu-list", "--pid", strings.Join(cores, ","), strconv.Itoa(os.Getpid()))
		if output, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("taskset: %v: %s", err, output)
		}
		runtime.GOMAXPROCS(len(cores))
	}
	keepTo(cores[1:])
	b.Cleanup(func() { keepTo(cores) })
	return cores[0]
}
