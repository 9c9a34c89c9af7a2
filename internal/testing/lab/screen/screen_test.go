//go:build lab

// Package screen_test runs the box on a real kernel's framebuffers and console.
package screen_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/vm"
	"github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	boxURL = "http://" + vm.GuestAddress + ":8080"
	// The VESA modes of 800x600, for the kernel's command line.
	vesa16, vesa24 = "vga=0x314", "vga=0x315"
	bochsDriver    = "/sys/bus/pci/drivers/bochs-drm"
)

type lab struct {
	*vm.Machine
	t *testing.T
}

func boot(t *testing.T, initramfs, mode string) lab {
	config := vm.Config{Initramfs: initramfs, Cmdline: mode, Display: true, Ports: []int{8080}}
	return lab{vm.Boot(t, config), t}
}

func (l lab) start(screen string) {
	l.Run("mandlibox --data /tmp/data --tls-listen off --screen " + screen + " >/dev/ttyS0 2>&1 & echo $! >/tmp/pid")
	l.Await("the box to be ready", func() bool { return boxtest.Ready(l.Client(), boxURL) })
}

func (l lab) stop(signal string) {
	l.Run("pid=$(cat /tmp/pid); kill -" + signal + " $pid; while [ -e /proc/$pid/exe ]; do usleep 50000; done")
}

func (l lab) see(what string, shows func(image.Image) bool) {
	l.t.Helper()
	l.t.Log("waiting for", what)
	l.Await(what, func() bool { return shows(l.Screendump()) })
}

func joinCode(picture image.Image) bool {
	return slices.Equal(screentest.Scan(picture), []string{boxURL + "/"})
}

// near allows for the rounding of 16 bits.
func near(picture image.Image, x, y int, rgb uint32) bool {
	r, g, b, _ := picture.At(x, y).RGBA()
	within := func(got, want uint32) bool { return max(got>>8, want&0xff)-min(got>>8, want&0xff) <= 10 }
	return within(r, rgb>>16) && within(g, rgb>>8) && within(b, rgb)
}

func pixels(picture image.Image, r image.Rectangle, rgb uint32) (n int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if near(picture, x, y, rgb) {
				n++
			}
		}
	}
	return n
}

const floor, earth, cream, consoleGrey = 0x47190f, 0x9c3a1e, 0xfff6e0, 0xaaaaaa

// clearMargin is the picture's top margin in its true colour, where the console has its first line.
func clearMargin(picture image.Image) bool {
	margin := image.Rect(0, 0, picture.Bounds().Dx(), 16)
	return pixels(picture, margin, floor) == margin.Dx()*margin.Dy()
}

// wholePicture must be waited for: any one dump may catch the code half repainted,
// as when it shrinks to make room for the name that the box has just claimed.
func wholePicture(picture image.Image) bool { return clearMargin(picture) && joinCode(picture) }

func consoleText(picture image.Image) bool {
	return pixels(picture, picture.Bounds(), floor) == 0 && pixels(picture, picture.Bounds(), consoleGrey) > 200
}

func TestAttachedScreen(t *testing.T) {
	initramfs := vm.Initramfs(t, vm.System{
		LateModules: []string{"bochs"},
		Files:       map[string]string{"/bin/mandlibox": boxtest.Build(t)},
		Script:      "echo 'mandli login: on the first terminal' >/dev/tty1; echo 'mandli login: on the second' >/dev/tty2",
	})

	t.Run("a game, and screens that come and go", func(t *testing.T) {
		l := boot(t, initramfs, vesa16)
		l.start("/dev/fb0")
		l.see("the join code at 16 bits", wholePicture)
		l.AwaitConsole("800x600, 16 bits")
		l.makeAMove()
		l.makeASideMove()

		// The card's own driver throws out the VESA one, with another size and depth.
		l.Run("modprobe bochs")
		l.see("the picture on the swapped screen", func(p image.Image) bool { return p.Bounds().Dx() > 800 && wholePicture(p) })
		l.AwaitConsole("32 bits")

		card := l.Run("basename " + bochsDriver + "/0000:*")
		l.Run("echo " + card + " >" + bochsDriver + "/unbind")
		l.AwaitConsole("no screen is plugged in")
		l.stop("TERM")
		l.start("/dev/fb0")
		l.Run("echo " + card + " >" + bochsDriver + "/bind")
		l.Await("the late screen to be opened", func() bool { return strings.Count(l.Console(), "32 bits") == 2 })
		l.see("the picture on a screen plugged in late", wholePicture)
	})

	t.Run("the console is taken and given back", func(t *testing.T) {
		l := boot(t, initramfs, vesa24)
		l.start("auto")
		l.Run("sleep 2") // two of the box's looks at the screen
		if !consoleText(l.Screendump()) {
			t.Error("auto took over a machine that is no Pi")
		}
		l.stop("TERM")

		l.start("/dev/fb0")
		l.see("the join code at 24 bits", wholePicture)
		l.AwaitConsole("800x600, 24 bits")
		l.Run(`printf '\033[Ha message for the console' >/dev/tty1`)
		if !clearMargin(l.Screendump()) {
			t.Error("the console drew over the picture")
		}

		l.Monitor("sendkey alt-f2")
		l.see("the second terminal", consoleText)
		l.Monitor("sendkey alt-f1")
		l.see("the picture again", wholePicture)

		l.stop("KILL")
		l.start("/dev/fb0")
		l.Await("the screen to be opened after a crash", func() bool { return strings.Count(l.Console(), "24 bits") == 2 })
		l.stop("TERM")
		l.see("the console given back", consoleText)
	})
}

// makeAMove plays over HTTP, and sees a goat appear in the middle of the board.
func (l lab) makeAMove() {
	bagh := boxtest.NewPhone(l.t, boxURL, l.Dial).Join("HOME", "Asha")
	bakri := boxtest.NewPhone(l.t, boxURL, l.Dial).Join("HOME", "दादी")
	bagh.Do(boxtest.Command{"type": "clock", "seconds": 0})
	boxtest.StartGame(bagh, bakri)

	const goatPixels = 400
	c3 := image.Rect(227, 273, 287, 333) // at 800x600
	l.see("the empty board", func(p image.Image) bool {
		return pixels(p, c3, earth) > 1400 && pixels(p, c3, cream) < goatPixels && wholePicture(p)
	})
	boxtest.Play(bagh, bakri, []engine.Move{screentest.Move("c3")})
	l.see("a goat on c3", func(p image.Image) bool { return pixels(p, c3, cream) > goatPixels && wholePicture(p) })
}

// makeASideMove starts a side game, and sees a goat appear on its small board.
func (l lab) makeASideMove() {
	phones := map[string]*boxtest.Phone{}
	var room boxtest.Snapshot
	for _, name := range []string{"Kabir", "🐯🐯"} {
		phone := boxtest.NewPhone(l.t, boxURL, l.Dial).Join("HOME", name)
		phone.Do(boxtest.Command{"type": "playNow"})
		room = phone.Snapshot()
		phones[room.You] = phone
	}
	var board view.Board
	bakri := phones[room.Boards[0].Bakri]
	if err := bakri.Get(bakri.RoomPath("/boards/"+room.Boards[0].ID), &board); err != nil {
		l.t.Fatal(err)
	}

	const goatPixels = 130
	c3 := image.Rect(576, 186, 616, 226) // at 800x600
	l.see("the empty small board", func(p image.Image) bool {
		return pixels(p, c3, earth) > 600 && pixels(p, c3, cream) < goatPixels && wholePicture(p)
	})
	bakri.Do(boxtest.Move(board.Game.ID, 0, screentest.Move("c3")))
	l.see("a goat on the small board", func(p image.Image) bool { return pixels(p, c3, cream) > goatPixels && wholePicture(p) })
}
