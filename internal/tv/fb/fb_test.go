package fb

import (
	"bytes"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
)

func TestPixelFormats(t *testing.T) {
	for name, c := range map[string]struct {
		format Format
		orange []byte
	}{
		"RGB565":   {Format{Bits: 16, Red: Channel{11, 5}, Green: Channel{5, 6}, Blue: Channel{0, 5}}, []byte{0x02, 0xfc}},
		"RGB555":   {Format{Bits: 16, Red: Channel{10, 5}, Green: Channel{5, 5}, Blue: Channel{0, 5}}, []byte{0x02, 0x7e}},
		"RGB888":   {Format{Bits: 24, Red: Channel{16, 8}, Green: Channel{8, 8}, Blue: Channel{0, 8}}, []byte{0x10, 0x80, 0xff}},
		"XRGB8888": {Format{Bits: 32, Red: Channel{16, 8}, Green: Channel{8, 8}, Blue: Channel{0, 8}}, []byte{0x10, 0x80, 0xff, 0}},
		"ABGR8888": {Format{Bits: 32, Red: Channel{0, 8}, Green: Channel{8, 8}, Blue: Channel{16, 8}, Alpha: Channel{24, 8}}, []byte{0xff, 0x80, 0x10, 0xff}},
	} {
		for _, padding := range []int{0, 10} {
			for _, rect := range []image.Rectangle{image.Rect(0, 0, 5, 4), image.Rect(1, 2, 3, 4)} {
				format := c.format
				format.Size, format.Stride, format.Start = image.Pt(5, 4), 5*len(c.orange)+padding, 7
				want := bytes.Repeat([]byte{0xaa}, 7+5*format.Stride)
				got := written(t, format, rect, want)
				for y := rect.Min.Y; y < rect.Max.Y; y++ {
					copy(want[7+y*format.Stride+rect.Min.X*len(c.orange):], bytes.Repeat(c.orange, rect.Dx()))
				}
				if !bytes.Equal(got, want) {
					t.Errorf("%s, padded by %d, at %v:\n got %x\nwant %x", name, padding, rect, got, want)
				}
			}
		}
	}
}

// written paints rect orange over memory, and returns the result.
func written(t *testing.T, format Format, rect image.Rectangle, memory []byte) []byte {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.Create(filepath.Join(t.TempDir(), "fb"))
	must(err)
	defer file.Close()
	_, err = file.Write(memory)
	must(err)
	writer, err := NewWriter(file, format)
	must(err)
	var canvas paint.Canvas
	canvas.Reset(rect, 0xffff8010)
	must(writer.Put(&canvas))
	after, err := os.ReadFile(file.Name())
	must(err)
	return after
}

func TestUnusableFormatsAreRefused(t *testing.T) {
	for name, change := range map[string]func(*Format){
		"a palette":  func(f *Format) { f.Bits = 8 },
		"no green":   func(f *Format) { f.Green = Channel{} },
		"short rows": func(f *Format) { f.Stride = 7 },
		"no size":    func(f *Format) { f.Size = image.Point{} },
	} {
		format := Format{Size: image.Pt(4, 4), Bits: 16, Stride: 8, Red: Channel{11, 5}, Green: Channel{5, 6}, Blue: Channel{0, 5}}
		if _, err := NewWriter(nil, format); err != nil {
			t.Fatal(err)
		}
		change(&format)
		if _, err := NewWriter(nil, format); err == nil {
			t.Errorf("a format with %s was accepted", name)
		}
	}
}

func text(s string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(s)} }

func TestDesktopsAreNoticed(t *testing.T) {
	const sockets, manager, target = "proc/self/net/unix", "etc/systemd/system/display-manager.service", "etc/systemd/system/default.target"
	link := func(to string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(to), Mode: fs.ModeSymlink} }
	for name, c := range map[string]struct {
		root fstest.MapFS
		want bool
	}{
		"Lite":               {fstest.MapFS{sockets: text("01 1 /run/dbus/system_bus_socket\n"), target: link("/lib/graphical.target")}, false},
		"X":                  {fstest.MapFS{sockets: text("01 1 @/tmp/.X11-unix/X0\n")}, true},
		"Wayland":            {fstest.MapFS{sockets: text("01 1 /run/user/1000/wayland-0\n")}, true},
		"about to start":     {fstest.MapFS{manager: text(""), target: link("/lib/graphical.target")}, true},
		"by default":         {fstest.MapFS{manager: text("")}, true},
		"boots to a console": {fstest.MapFS{manager: text(""), target: link("/lib/multi-user.target")}, false},
	} {
		if got := (Host{c.root}).HasDesktop(); got != c.want {
			t.Errorf("%s: HasDesktop is %v", name, got)
		}
	}
}

func TestASmallerScreenShowsPartOfTheFramebuffer(t *testing.T) {
	const first, second = "sys/class/graphics/fb0/device/drm/card1/card1-HDMI-A-1/modes", "sys/class/graphics/fb0/device/drm/card1/card1-HDMI-A-2/modes"
	whole := image.Pt(1920, 1080)
	for name, c := range map[string]struct {
		root fstest.MapFS
		want image.Point
	}{
		"no DRM":        {fstest.MapFS{}, whole},
		"unplugged":     {fstest.MapFS{first: text("")}, whole},
		"smaller":       {fstest.MapFS{first: text(""), second: text("1280x720\n1920x1080i\n")}, image.Pt(1280, 720)},
		"larger":        {fstest.MapFS{first: text("3840x2160\n")}, whole},
		"a forced mode": {fstest.MapFS{first: text("1280x720\n"), "proc/cmdline": text("quiet video=HDMI-A-1:1920x1080@60D")}, whole},
	} {
		if got := (Host{c.root}).visible("/dev/fb0", whole); got != c.want {
			t.Errorf("%s: %v is visible, want %v", name, got, c.want)
		}
	}
}
