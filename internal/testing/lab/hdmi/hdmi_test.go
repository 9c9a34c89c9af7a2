//go:build lab && slow

package hdmi

import (
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

func TestTheServiceWithATV(t *testing.T) {
	r := newLivingRoom(t)
	for _, chapter := range []struct {
		name string
		live func()
	}{
		{"installed, with no sound card and no TV", r.installed},
		{"a TV is plugged in, and sleeps on", r.tvPluggedIn},
		{"a card comes, and then the player", r.cardComes},
		{"each move has its sound", r.eachMoveSounds},
		{"the host turns it down and off", r.turnedDown},
		{"the player is killed, and the card goes and comes", r.soundComesBack},
		{"Show on the TV", r.shownOnTheTV},
		{"the remote", r.remote},
		{"measured", r.measured},
		{"a draw, the clock, a win and the podium", func() { r.endingsSound() }},
		{"a restart, a restore, a plug and a power cut wake nothing", r.wakesNothing},
	} {
		began := time.Now()
		chapter.live()
		t.Logf("%s (%s)", chapter.name, time.Since(began).Round(time.Second))
	}
}

func (r *livingRoom) installed() {
	r.switchOn()
	r.Run(`set -e
		mkdir -p /boot/firmware; printf '[pi5]\narm_boost=1' >/boot/firmware/config.txt
		printf '%s\n' MANDLIBOX_SCREEN=/dev/fb0 MANDLIBOX_HOTSPOT=false MANDLIBOX_TIMES=pick=10m,move=15s,result=1s >/etc/default/mandlibox
		dpkg --force-confold --install /usr/local/mandlibox.deb`)
	r.contains("config.txt", r.Run("grep -v '^#' /boot/firmware/config.txt | xargs; echo end"), "[pi5] arm_boost=1 [all] hdmi_ignore_cec_init=1\nend")
	r.contains("the service", r.Run("systemctl show -p User -p DevicePolicy mandlibox"), "User=mandlibox", "DevicePolicy=closed")
	r.join()
	r.bakri.Do(boxtest.Command{"type": "clock", "seconds": 0})
	// With nothing to send it on, this must not be kept for a TV that comes later.
	r.bakri.Do(boxtest.Command{"type": "tv", "on": true})
}

func (r *livingRoom) contains(what, text string, wanted ...string) {
	r.t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			r.t.Errorf("%s lacks %q:\n%s", what, want, text)
		}
	}
}
