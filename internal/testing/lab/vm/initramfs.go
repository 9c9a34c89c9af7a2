//go:build lab

package vm

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// System describes a tiny Linux: busybox, a few modules and a few files.
type System struct {
	// Modules are loaded at boot, such as "bochs", or "virtio_blk" and "ext4".
	Modules []string
	// LateModules are only carried along, for a test to modprobe.
	LateModules []string
	// Files maps paths in the guest to files on the host. All are executable.
	Files map[string]string
	// Script runs at the end of boot. The shell that serves Machine.Run starts
	// after it, so servers belong in the background.
	Script string
}

const bootScript = `#!/bin/busybox sh
/bin/busybox --install -s /bin
export PATH=/bin
mkdir -p /proc /sys /dev /tmp /run /mnt /etc
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs dev /dev
depmod
for module in MODULES; do modprobe $module; done
ip link set lo up
if ip link set eth0 up 2>/dev/null; then
	ip addr add ` + GuestAddress + `/24 dev eth0
	ip route add default via 10.0.2.2
fi
SCRIPT
exec <>/dev/ttyS1 >&0 2>&0 # first: opening the port drops what has come in
stty raw -echo
echo ` + ShellReady + ` >/dev/ttyS0
tee | sh # through a pipe, so that it neither prompts nor echoes
poweroff -f
`

// Initramfs builds the system into a file that any number of machines can boot.
//
//nolint:gosec // The guest's users must be able to read and run its files.
func Initramfs(tb testing.TB, system System) string {
	tb.Helper()
	kernel, root := DebianKernel(tb), tb.TempDir()
	place := func(guestPath string, data []byte) {
		path := filepath.Join(root, guestPath)
		must(tb, os.MkdirAll(filepath.Dir(path), 0o755))
		must(tb, os.WriteFile(path, data, 0o755))
	}
	copyIn := func(guestPath, hostPath string) {
		data, err := os.ReadFile(hostPath)
		must(tb, err)
		place(guestPath, data)
	}

	copyIn("bin/busybox", busybox(tb))
	for guestPath, hostPath := range system.Files {
		copyIn(guestPath, hostPath)
	}
	modules := append([]string{"virtio_pci", "virtio_net"}, system.Modules...)
	for _, file := range kernel.moduleFiles(tb, append(modules, system.LateModules...)) {
		copyIn(filepath.Join("lib/modules", kernel.Version, filepath.Base(file)), file)
	}
	script := strings.NewReplacer("MODULES", strings.Join(modules, " "), "SCRIPT", system.Script)
	place("init", []byte(script.Replace(bootScript)))

	must(tb, os.Chmod(root, 0o755)) // it becomes the guest's root directory
	archive := filepath.Join(tb.TempDir(), "initramfs")
	run(tb, root, "sh", "-c", `find . | cpio --create --format newc --owner 0:0 --quiet >"$0"`, archive)
	return archive
}
