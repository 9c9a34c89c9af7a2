package fb

import (
	"bytes"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
)

// Host answers questions about the machine from its root file system. It reads
// only what a sandboxed service can see.
type Host struct{ Root fs.FS }

func (h Host) contains(name string, texts ...string) bool {
	data, _ := fs.ReadFile(h.Root, name) // a missing file contains nothing
	for _, text := range texts {
		if bytes.Contains(data, []byte(text)) {
			return true
		}
	}
	return false
}

// IsRaspberryPi reports whether the machine is one.
func (h Host) IsRaspberryPi() bool {
	return h.contains("sys/firmware/devicetree/base/model", "Raspberry Pi")
}

// DesktopRunning reports whether an X or Wayland server is listening.
func (h Host) DesktopRunning() bool {
	return h.contains("proc/self/net/unix", "/.X11-unix/X", "/wayland-")
}

// HasDesktop reports whether a desktop is running, or is set to start at boot:
// the box is up before it.
func (h Host) HasDesktop() bool {
	if h.DesktopRunning() {
		return true
	}
	if _, err := fs.Stat(h.Root, "etc/systemd/system/display-manager.service"); err != nil {
		return false
	}
	target, err := fs.ReadLink(h.Root, "etc/systemd/system/default.target")
	return err != nil || path.Base(target) == "graphical.target" // which is systemd's default
}

// visible returns how much of a framebuffer the screen shows. A DRM driver's
// framebuffer keeps the size of the first screen, and a smaller one plugged in
// later shows its top left corner, in that screen's preferred mode.
func (h Host) visible(device string, size image.Point) image.Point {
	if h.contains("proc/cmdline", "video=") {
		return size // the owner has chosen the mode
	}
	lists, _ := fs.Glob(h.Root, "sys/class/graphics/"+path.Base(device)+"/device/drm/card*/card*/modes")
	for _, list := range lists {
		modes, _ := fs.ReadFile(h.Root, list) // empty with nothing plugged in; preferred first
		first, _, _ := strings.Cut(string(modes), "\n")
		var mode image.Point
		if _, err := fmt.Sscanf(first, "%dx%d", &mode.X, &mode.Y); err == nil && mode.X <= size.X && mode.Y <= size.Y {
			size = mode
		}
	}
	return size
}
