//go:build lab && slow

package hdmi

import (
	"image"
	"regexp"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/tv/screentest"
)

const (
	tvSays      = "cec-ctl -s -d0 --to 4 "
	plug, pull  = "v4l2-ctl -d0 -c hdmi_000_0_is_connected_to=2", "v4l2-ctl -d0 -c hdmi_000_0_is_connected_to=1"
	tookTheTV   = `Received from .*: (IMAGE_VIEW_ON|TEXT_VIEW_ON|ACTIVE_SOURCE)`
	answersItOn = tvSays + "--give-device-power-status | grep 'pwr-state: on'"
)

// asked lists the times that the box asked for the TV during do, or when the TV then asked who is playing.
func (r *livingRoom) asked(do func()) (messages []string) {
	r.t.Helper()
	from := r.Run("cat /run/lab/bus 2>/dev/null | wc -l")
	machine := r.Machine
	if do(); r.Machine != machine {
		from = "0"
	}
	// The box answers in order, so nothing that it had to say is still to come after this.
	r.until("the box to answer", answersItOn)
	r.Run("cec-ctl -s -d0 --request-active-source; sleep 2")
	r.until("the box to answer", answersItOn)
	bus := r.Run("tail -n +$((" + from + " + 1)) /run/lab/bus")
	r.contains("the record of the bus", bus, "REPORT_POWER_STATUS")
	for _, match := range regexp.MustCompile(tookTheTV).FindAllStringSubmatch(bus, -1) {
		messages = append(messages, match[1])
	}
	return messages
}

func (r *livingRoom) leavesTheTVAlone(when string, do func()) {
	r.t.Helper()
	if asked := r.asked(do); len(asked) > 0 {
		r.t.Errorf("%s the box sent %v", when, asked)
	}
}

func (r *livingRoom) tvPluggedIn() {
	r.leavesTheTVAlone("when a TV was plugged in", func() { r.Run("sh /usr/local/tv") })
	r.contains("its answers", r.Run(tvSays+"--give-osd-name --give-physical-addr --menu-request menu-req=query --give-deck-status status-req=once"),
		"Bagh Bakri", "phys-addr: 1.0.0.0", "prim-devtype: playback", "menu-state: activated", "reason: unrecognized-op")
}

func (r *livingRoom) shownOnTheTV() {
	show := func() { r.bakri.Do(boxtest.Command{"type": "tv", "on": true}) }
	wakes := func(what string, do func()) {
		r.t.Helper()
		if asked := r.asked(do); len(asked) < 3 || asked[0] != "IMAGE_VIEW_ON" || asked[len(asked)-1] != "ACTIVE_SOURCE" {
			r.t.Errorf("%s the box sent %v", what, asked)
		}
	}
	r.Run("! grep 'Changing state to on' /run/lab/power")
	wakes("at a tap", func() {
		show()
		r.until("the TV to wake", "grep 'Changing state to on' /run/lab/power")
	})
	// The emulated TV takes some seconds to start, and is asked until it has.
	r.until("the TV to say that it is on", "grep -A1 'Transmitted by TV.*REPORT_POWER_STATUS' /run/lab/bus | grep 'pwr-state: on'")
	film := func() { r.Run("sleep 2; cec-ctl -s -d0 --active-source phys-addr=0.0.0.0") }
	film()
	r.leavesTheTVAlone("during a film", func() {
		r.setVolume(2)
		r.expect("a new volume", "bleat at 2")
		r.setVolume(3)
		r.expect("a new volume", "bleat")
	})

	if asked := r.asked(func() { r.Run("cec-ctl -s -d0 --set-stream-path phys-addr=1.0.0.0") }); len(asked) != 2 || asked[0] != "ACTIVE_SOURCE" {
		r.t.Errorf("when its input was chosen on the TV, the box sent %v", asked)
	}

	// Some TVs look unplugged while they sleep.
	r.Run(pull)
	wakes("at a tap while the TV looked unplugged", func() { show(); r.Run("sleep 2; " + plug + "; sleep 4") })
	film()
}

// share is how much of a picture is as wanted.
func share(picture image.Image, wanted func(x, y int) bool) float64 {
	var count int
	size := picture.Bounds().Size()
	for i := range size.X * size.Y {
		if wanted(i%size.X, i/size.X) {
			count++
		}
	}
	return float64(count) / float64(size.X*size.Y)
}

// white is the share that is nearly so, as the ground of a QR code is.
func white(p image.Image) float64 {
	return share(p, func(x, y int) bool { r, g, b, _ := p.At(x, y).RGBA(); return min(r, g, b) > 0xd000 })
}

func changed(p, from image.Image) float64 {
	return share(p, func(x, y int) bool { return p.At(x, y) != from.At(x, y) })
}

// press has the TV pass on a key, and waits for the screen to follow. It is less
// patient than the remote's own pages are, which go back to the game by themselves.
func (r *livingRoom) press(key, what string, shows func(image.Image) bool) {
	r.t.Helper()
	r.Run(tvSays + "--user-control-pressed ui-cmd=" + key + " --user-control-released")
	for began := time.Now(); !shows(r.Screendump()); time.Sleep(time.Second) {
		if time.Since(began) > 35*time.Second {
			r.t.Errorf("the key %s did not bring %s", key, what)
			return
		}
	}
}

func (r *livingRoom) remote() {
	game := r.Screendump()
	theGame := func(p image.Image) bool { return changed(p, game) < 0.03 }
	r.press("up", "the large QR code", func(p image.Image) bool {
		return white(p) > white(game)+0.03 && slices.Contains(screentest.Scan(p), boxURL+"/")
	})
	r.press("back", "the game", theGame)
	r.press("right", "the next page", func(p image.Image) bool { return changed(p, game) > 0.15 })
	r.press("left", "the game", theGame)
}

func (r *livingRoom) wakesNothing() {
	const listening = "listening for the remote"
	r.leavesTheTVAlone("at a restart", func() { r.logged(listening, "systemctl restart mandlibox") })
	r.leavesTheTVAlone("at a restore", func() { r.Run("mandlibox backup /run/lab/backup && mandlibox restore /run/lab/backup") })
	r.leavesTheTVAlone("when the cable was pulled and put back", func() { r.Run(pull + "; sleep 2; " + plug) })
	r.leavesTheTVAlone("when the power came back", func() {
		r.Run("sync")
		r.PowerCut()
		r.switchOn()
		r.until("the picture", "journalctl -b -u mandlibox | grep msg=drawing")
	})
	r.Run("! grep 'Changing state to on' /run/lab/power")
}
