//go:build lab && slow

package hdmi

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

const soundIsReady = "sound is ready"

func (r *livingRoom) cardComes() {
	r.logged("aplay is missing", "cp /usr/bin/aplay /usr/local/bin/arecord; mv /usr/bin/aplay /usr/bin/away; sh /usr/local/card")
	doctor, _ := r.Try("mandlibox doctor")
	r.contains("the doctor", doctor, "apt install alsa-utils")
	r.logged(soundIsReady, "mv /usr/bin/away /usr/bin/aplay")
	doctor, _ = r.Try("mandlibox doctor")
	r.contains("the doctor", doctor, "aplay plays it on hdmi:CARD=vc4hdmi0", "/dev/cec1 is on the TV's HDMI 1")
	r.contains("the player", r.Run("pid=$(pidof aplay); stat -c %U /proc/$pid; cat /proc/$pid/cgroup /proc/$pid/status"),
		"mandlibox\n", "mandlibox.service", "Seccomp:\t2")
	r.startRecording()
}

func (r *livingRoom) eachMoveSounds() {
	player := r.Run("pidof aplay")
	r.begin()
	r.play("c1 bleat", "e5-d5 step", "a3 place", "d5-e5 step", "c3 place", "e5-d5 step", "b1 place", "d5-c5 step", "a2 place", "c5-d5 step",
		"b2 trap", "d5-e5 step", "e2 place", "e1xe3 capture")
	if now := r.Run("pidof aplay"); now != player {
		r.t.Errorf("the stream did not stay open: the player was %s, and is %s", player, now)
	}
}

func (r *livingRoom) setVolume(volume int) {
	r.bakri.Do(boxtest.Command{"type": "tvVolume", "volume": volume})
}

func (r *livingRoom) turnedDown() {
	r.setVolume(1)
	r.expect("the lowest volume", "bleat at 1")
	r.play("e1 place at 1")
	r.setVolume(0)
	r.play("e5-d5")
	time.Sleep(2 * time.Second) // so that the move is a scene of its own
	r.setVolume(view.FullVolume)
	r.expect("what follows a silent move", "bleat")
}

func (r *livingRoom) soundComesBack() {
	r.logged(soundIsReady, "kill -KILL $(pidof aplay)")
	r.play("d1 place")

	const driver = "/sys/bus/platform/drivers/snd_aloop"
	r.stopRecording()
	r.Run("echo snd_aloop.0 >" + driver + "/unbind")
	r.until("the player to end", "! pidof aplay")
	r.play("d5-e5")
	r.logged(soundIsReady, "echo snd_aloop.0 >"+driver+"/bind")
	r.startRecording()
	r.play("a4 place")
}

// measured only logs: an emulated processor is many times slower than the one under it.
func (r *livingRoom) measured() {
	r.stopRecording()
	r.Run("systemd-run -q --collect -u recorder --nice=-15 sh -c '" + recorder + " --period-time=10000 --buffer-time=500000 | /usr/local/probe >/run/lab/probe'")
	r.until("the probe", "test -s /run/lab/probe")
	for _, move := range strings.Fields("e5-d5 b3 d5-e5 c2 e5-d5 b4 d5-e5 b5 e5-d5") {
		time.Sleep(3 * time.Second)
		r.play(move)
	}
	time.Sleep(3 * time.Second)
	r.stopRecording()
	times := map[string][]int{}
	for line := range strings.Lines(r.Run("cat /run/lab/probe")) {
		var what string
		var ms int
		_, err := fmt.Sscan(line, &what, &ms)
		must(r.t, err)
		times[what] = append(times[what], ms)
	}
	var delays []int
	for _, sound := range times["sound"] {
		distance := func(picture int) int { return max(picture-sound, sound-picture) }
		delays = append(delays, sound-slices.MinFunc(times["picture"], func(a, b int) int { return distance(a) - distance(b) }))
	}
	slices.Sort(delays)
	r.t.Logf("ms from a move's first change on the screen to its sound leaving the card: %v", delays)
	r.startRecording()
}

func (g table) endingsSound() {
	game := g.bakri.Snapshot().Game.ID
	g.bakri.Do(boxtest.Command{"type": "offerDraw", "game": game})
	g.bagh.Do(boxtest.Command{"type": "acceptDraw", "game": game})
	g.expect("a draw", "draw")

	g.begin()
	g.play("d5 bleat", "e5xc5 capture", "b4 place", "a5xc3 capture", "d4 place", "c5xe3 capture", "d4 place", "e3xc5 capture")
	g.bakri.Do(boxtest.Command{"type": "clock", "seconds": view.DefaultMoveSeconds})
	g.play("d4 place")
	// An emulated machine may sleep through a second. The scene's own tests count all five.
	ticks, sound := 0, g.next()
	for ; sound == "tick"; sound = g.next() {
		ticks++
	}
	if ticks < 3 || ticks > 5 || sound != "win" {
		g.t.Errorf("the last five seconds, and the fifth capture that the box then made, sounded as %d ticks and %q", ticks, sound)
	}

	g.bakri.Do(boxtest.Command{"type": "endEvening"})
	g.expect("the end of the evening", "podium")
}
