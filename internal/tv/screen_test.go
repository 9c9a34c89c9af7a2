package tv

import (
	"context"
	"errors"
	"image"
	"image/png"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/tv/fb"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
	"github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/tv/sound"
	"github.com/mandlibox/mandlibox/internal/view"
)

func TestPictureFileFollowsTheBoxAndOutlastsTrouble(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, path := screentest.Box(t), filepath.Join(t.TempDir(), "late", "tv.PNG")
		var logged strings.Builder
		ctx, stop := context.WithCancel(t.Context())
		done := make(chan struct{})
		go func() {
			Run(ctx, b, Where(path), sound.Auto, slog.New(slog.NewTextHandler(&logged, nil)))
			close(done)
		}()
		pass := func(d time.Duration) { time.Sleep(d); synctest.Wait() }

		pass(3 * time.Second)
		if err := os.Mkdir(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		pass(time.Second)
		expectCode(t, path, screentest.Site().URL+"/")

		b.UpdateSite(func(site *view.Site) { site.URL = "http://192.168.1.77" })
		pass(time.Second)
		expectCode(t, path, "http://192.168.1.77/")

		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
		pass(5 * time.Second)
		if left, _ := os.ReadDir(filepath.Dir(path)); len(left) > 0 {
			t.Errorf("%v was written though the picture had not changed", left)
		}
		stop()
		<-done
		if n := strings.Count(logged.String(), "cannot draw"); n != 1 {
			t.Errorf("the missing folder was logged %d times:\n%s", n, &logged)
		}
	})
}

func TestAPictureFileAtRestHoldsNoPixelsAndLosesNone(t *testing.T) {
	out := &pictureFile{path: filepath.Join(t.TempDir(), "tv.png")}
	want := repaint.NewPicture(image.Pt(pictureWidth, pictureHeight))
	var canvas paint.Canvas
	for _, patch := range []struct {
		area   image.Rectangle
		colour paint.Colour
	}{{want.Rect, 0xff47190f}, {image.Rect(10, 10, 90, 50), 0xfffff6e0}, {image.Rect(50, 30, 400, 700), 0xff9c3a1e}} {
		canvas.Reset(patch.area, patch.colour)
		canvas.CopyTo(want.RGBA)
		if err := out.Put(&canvas); err != nil {
			t.Fatal(err)
		}
		out.rest() // too soon: the patch is in no file yet
		if _, err := out.flush(); err != nil {
			t.Fatal(err)
		}
		if got, ok := readPicture(t, out.path).(*image.RGBA); !ok || !slices.Equal(got.Pix, want.Pix) {
			t.Errorf("the file is wrong after the patch at %v", patch.area)
		}
		if out.rest(); out.picture.RGBA != nil {
			t.Error("the pixels are held at rest")
		}
	}
}

func readPicture(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func expectCode(t *testing.T, path, want string) {
	t.Helper()
	if got := screentest.Scan(readPicture(t, path)); !slices.Equal(got, []string{want}) {
		t.Errorf("the picture scans as %q, want %q", got, want)
	}
}

type panicky struct{ pictureFile }

func (*panicky) look() (image.Point, bool, error) { panic("a bug") }

func TestAPanicInDrawingStopsOnlyTheScreen(t *testing.T) {
	err := follow(t.Context(), new(box.Box), &panicky{}, sound.Off, nil, slog.Default())
	if err == nil || !strings.Contains(err.Error(), "a bug") {
		t.Errorf("got %v", err)
	}
}

func TestAutoLeavesLaptopsAndDesktopsAlone(t *testing.T) {
	if _, err := Auto.output(fb.Host{Root: fstest.MapFS{}}, slog.Default()); !errors.Is(err, errNoPi) {
		t.Errorf("on a laptop: %v", err)
	}
	out, err := Auto.output(fb.Host{Root: fstest.MapFS{
		"sys/firmware/devicetree/base/model": {Data: []byte("Raspberry Pi 4 Model B Rev 1.4\x00")},
		"proc/self/net/unix":                 {Data: []byte("/run/user/1000/wayland-0\n")},
	}}, slog.Default())
	if err != nil {
		t.Fatalf("on a Pi: %v", err)
	}
	out.(*device).path = filepath.Join(t.TempDir(), "fb0") // never this machine's own, even if the guard fails
	if _, _, err := out.look(); !errors.Is(err, errDesktop) {
		t.Errorf("on a Pi with a desktop: %v", err)
	}
}

func TestCheck(t *testing.T) {
	dir := t.TempDir()
	notes := filepath.Join(dir, "notes.txt")
	if err := os.WriteFile(notes, []byte("keep"), 0o600); err != nil {
		t.Fatal(err)
	}
	for where, want := range map[string]string{
		"off":                              ErrOff.Error(),
		"on":                               "is not auto, off",
		"":                                 "is not auto, off",
		filepath.Join(dir, "fb9"):          ErrUnplugged.Error(),
		notes:                              "framebuffer",
		filepath.Join(dir, "no", "tv.png"): "may write to",
	} {
		if _, err := Check(where); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Check(%q) = %v, want %q", where, err, want)
		}
	}
	if _, err := Check(filepath.Join(dir, "tv.png")); err != nil {
		t.Error(err)
	}
	kept, _ := os.ReadFile(notes)
	if left, _ := os.ReadDir(dir); len(left) != 1 || string(kept) != "keep" {
		t.Errorf("checking left %v, and the notes say %q", left, kept)
	}
}
