//go:build lab

package vm

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// Kernel is Debian's amd64 kernel, unpacked and not installed.
type Kernel struct {
	Image   string // the vmlinuz file
	Root    string // holds lib/modules/Version
	Version string
}

// DebianKernel returns the kernel that linux-image-amd64 names. The first call
// on a machine downloads it.
func DebianKernel(tb testing.TB) Kernel {
	tb.Helper()
	root := cached(tb, "kernel", func(dir string) {
		depends := run(tb, "", "apt-cache", "depends", "linux-image-amd64")
		name := regexp.MustCompile(`linux-image-(\d\S+)`).FindStringSubmatch(depends)
		if name == nil {
			tb.Fatalf("apt knows no kernel; run apt-get update:\n%s", depends)
		}
		unpack(tb, name[0], dir)
		// From Debian 13 on the modules are under usr/lib.
		if err := os.Symlink("usr/lib", filepath.Join(dir, "lib")); !errors.Is(err, fs.ErrExist) {
			must(tb, err)
		}
		run(tb, "", "depmod", "--basedir", dir, name[1])
	})
	image := only(tb, filepath.Join(root, "boot", "vmlinuz-*"))
	return Kernel{Image: image, Root: root, Version: strings.TrimPrefix(filepath.Base(image), "vmlinuz-")}
}

// moduleFiles lists the files of the modules and of all that they depend on.
func (k Kernel) moduleFiles(tb testing.TB, modules []string) []string {
	tb.Helper()
	if len(modules) == 0 {
		return nil
	}
	args := append([]string{"--dirname", k.Root, "--set-version", k.Version, "--show-depends", "--all"}, modules...)
	var files []string
	for line := range strings.Lines(run(tb, "", "modprobe", args...)) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] == "insmod" {
			files = append(files, fields[1])
		}
	}
	return files
}

func busybox(tb testing.TB) string {
	tb.Helper()
	root := cached(tb, "busybox", func(dir string) { unpack(tb, "busybox-static", dir) })
	if merged := filepath.Join(root, "usr/bin/busybox"); exists(merged) {
		return merged
	}
	return filepath.Join(root, "bin/busybox")
}

// cached returns a directory of the user's cache that fill has filled. It
// appears whole or not at all, so several test binaries may race for it.
func cached(tb testing.TB, name string, fill func(dir string)) string {
	tb.Helper()
	cache, err := os.UserCacheDir()
	must(tb, err)
	dir := filepath.Join(cache, "mandlibox", "vm", name)
	if exists(dir) {
		return dir
	}
	must(tb, os.MkdirAll(filepath.Dir(dir), 0o750))
	partial, err := os.MkdirTemp(filepath.Dir(dir), name+"-partial")
	must(tb, err)
	defer func() { must(tb, os.RemoveAll(partial)) }()
	fill(partial)
	if err := os.Rename(partial, dir); !exists(dir) {
		tb.Fatal(err)
	}
	return dir
}

func unpack(tb testing.TB, debianPackage, dir string) {
	tb.Helper()
	downloads := tb.TempDir()
	run(tb, downloads, "apt-get", "download", debianPackage)
	run(tb, "", "dpkg-deb", "--extract", only(tb, filepath.Join(downloads, "*.deb")), dir)
}

func run(tb testing.TB, dir, program string, args ...string) string {
	tb.Helper()
	cmd := exec.CommandContext(tb.Context(), program, args...)
	cmd.Dir = dir
	return boxtest.Run(tb, cmd)
}

func only(tb testing.TB, pattern string) string {
	tb.Helper()
	matches, err := filepath.Glob(pattern)
	if err != nil || len(matches) != 1 {
		tb.Fatalf("want one %s, found %v (%v)", pattern, matches, err)
	}
	return matches[0]
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
