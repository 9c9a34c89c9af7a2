//go:build lab

package storage_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// TestMain runs the tests in a mount namespace of their own, so that no failure leaves a mount behind.
func TestMain(m *testing.M) {
	const inside = "MANDLILAB_OWN_MOUNTS"
	if os.Getenv(inside) != "" {
		os.Exit(m.Run())
	}
	again := exec.Command("/proc/self/exe", os.Args[1:]...) //nolint:gosec // this very program
	again.Env, again.Stdout, again.Stderr = append(os.Environ(), inside+"=1"), os.Stdout, os.Stderr
	again.SysProcAttr = &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS, Pdeathsig: syscall.SIGKILL}
	if err := again.Run(); err != nil {
		fmt.Println("running the tests in a mount namespace, as root:", err)
		os.Exit(1)
	}
}

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	return boxtest.Run(t, exec.Command(name, args...))
}

func ext4Image(t *testing.T, size string) string {
	image := filepath.Join(t.TempDir(), "card.img")
	run(t, "mkfs.ext4", "-q", "-b", "4096", "-m", "0", "-E", "lazy_itable_init=0,lazy_journal_init=0", image, size)
	return image
}

// card is a small ext4 file system.
type card struct {
	t          *testing.T
	image, dir string
}

func newCard(t *testing.T) card {
	c := card{t, ext4Image(t, "16M"), t.TempDir()}
	c.mount()
	t.Cleanup(func() { run(t, "umount", c.dir) })
	return c
}

func (c card) mount()                { run(c.t, "mount", "-o", "loop,errors=remount-ro", c.image, c.dir) }
func (c card) remount(option string) { run(c.t, "mount", "-o", "remount,"+option, c.dir) }
func (c card) data() string          { return filepath.Join(c.dir, "data") }

// fill takes every free block, until the function returned is called.
func (c card) fill() (free func()) {
	filler, err := os.Create(filepath.Join(c.dir, "filler"))
	must(c.t, err)
	// ext4 holds some blocks back for writes that are under way, and gives them up at a sync.
	for range 3 {
		for err = nil; err == nil; {
			_, err = filler.Write(make([]byte, 4096))
		}
		must(c.t, filler.Sync())
	}
	if !errors.Is(err, syscall.ENOSPC) {
		c.t.Fatal(err)
	}
	must(c.t, filler.Close())
	return func() { must(c.t, os.Remove(filler.Name())) }
}
