//go:build lab && slow

package appliance

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/testing/lab/vm"
)

const (
	atHome         = "http://" + leased
	hotspotProfile = "mandlibox-hotspot"
)

func home() network { return network{name: "Ghar", password: "ghar-ka-password"} }
func relatives() network {
	return network{name: "नानी's; घर", password: ` "दाल" \;$'% `, hidden: true} //nolint:gosec // the emulated router's
}

func TestLifeOfABox(t *testing.T) {
	f := &family{house: newHouse(t), points: map[string]map[string]int{}}
	f.image = vm.DebianSystem(t)
	f.card = newCard(t, f.image)
	live(t, []chapter{
		{"installed over ssh", f.installedOverSSH},
		{"draws and plays, unprivileged", f.drawsAndPlays},
		{"after a power cut, with no router, opens its hotspot", f.opensHotspot},
		{"a late router gets it back", f.lateRouter},
		{"the owner forces the hotspot and shuts down", f.forcedAndShutDown},
		{"with no screen, the card leads to it", f.foundByCard},
		{"the owner moves it, first with a wrong password", f.moved},
		{"upgraded", f.upgraded},
		{"a hang ends in a restart, and a changed password in the hotspot", f.changedPassword},
		{"removed", f.removed},
		{"installed by hand, with Wi-Fi blocked as on a new Pi", f.installedByHand},
	})
}

type chapter struct {
	name string
	live func()
}

func live(t *testing.T, chapters []chapter) {
	for _, chapter := range chapters {
		began := time.Now()
		chapter.live()
		t.Logf("%s (%s)", chapter.name, time.Since(began).Round(time.Second))
	}
}

func (f *family) installedOverSSH() {
	f.plugIn(true)
	f.routerOn(home())
	// As Raspberry Pi Imager leaves it.
	f.Run("nmcli connection add type wifi con-name preconfigured ssid Ghar wifi-sec.key-mgmt wpa-psk wifi-sec.psk " + home().password)
	f.boxIsOn("preconfigured")
	f.phoneJoins(home())
	f.Run("iw dev wlan0 set power_save on")

	if output, err := f.install("1.0.0", "qq"); err == nil || !strings.Contains(output, "no country has the code QQ") {
		f.t.Fatalf("with a wrong country: %v\n%s", err, output)
	}
	f.Run("! test -e /usr/bin/mandlibox")
	output, err := f.install("1.0.0", "in")
	pin := regexp.MustCompile(`PIN is (\d+)`).FindStringSubmatch(output)
	if err != nil || pin == nil {
		f.t.Fatalf("%v\n%s", err, output)
	}
	f.t.Log(output)
	f.pin = pin[1]
	f.expect(output, "mandlibox version 1.0.0", "Play at "+atHome)
	f.expect(f.Run("iw reg get; iw dev wlan0 get power_save"), "country IN", "Power save: off")
}

func (f *family) drawsAndPlays() {
	// This machine is no Pi, so its screen has to be named.
	f.Run("echo MANDLIBOX_SCREEN=/dev/fb0 >>/etc/default/mandlibox; sync; systemctl restart mandlibox")
	f.expect(f.Run("stat -c user=%U /proc/$(systemctl show -P MainPID mandlibox)/"), "user=mandlibox")
	f.t.Log(f.Run("systemd-analyze security --threshold=30 mandlibox >/run/score && tail -n 1 /run/score"))
	f.screenShows("home", func(i invitation) bool { return i == invitation{url: atHome} })
	f.play(atHome)
	f.t.Log(f.Run("mandlibox doctor"))
	f.expect(f.Run("ip netns exec phone mandlibox find"), "mandli.local", leased)
	if log := f.Run("journalctl -u mandlibox"); strings.Contains(log, "level=WARN") || strings.Contains(log, "level=ERROR") {
		f.t.Errorf("something does not work in the sandbox:\n%s", log)
	}
	// Last, because the box warns of a name that is not its own.
	if status, _ := f.probe(atHome+"/generate_204", "connectivitycheck.gstatic.com"); status < http.StatusBadRequest {
		f.t.Errorf("a probe on the home network got %d", status)
	}
}

func (f *family) opensHotspot() {
	f.PowerCut()
	f.plugIn(true)
	shown := f.screenShows("hotspot", func(i invitation) bool { return i.name != "" && i.url != "" })
	if printed := f.readCard(); shown != printed {
		f.t.Errorf("the screen says %v, the card %v", shown, printed)
	}
	f.phoneJoins(shown.network)
	f.play(shown.url)
	f.checkPoints(shown.url)
	beacon := f.Run("ip netns exec phone iw dev wlan1 scan dump")
	if !regexp.MustCompile(`(?s)set: channel (1|6|11)\n.*Pairwise ciphers: CCMP`).MatchString(beacon) || regexp.MustCompile(`MFP|SAE|TKIP|WPS`).MatchString(beacon) {
		f.t.Errorf("the hotspot is not plain WPA2:\n%s", beacon)
	}

	if status, _ := f.probe("http://connectivitycheck.gstatic.com/generate_204", ""); status != http.StatusNoContent {
		f.t.Errorf("Android's probe got %d", status)
	}
	for url, want := range map[string]string{
		"http://captive.apple.com/hotspot-detect.html":   "<BODY>Success</BODY>",
		"http://www.msftconnecttest.com/connecttest.txt": "Microsoft Connect Test",
		"http://detectportal.firefox.com/success.txt":    "success\n",
	} {
		_, body := f.probe(url, "")
		f.expect(body, want)
	}
	owner := f.owner(shown.url)
	f.eventually("the phone to be counted", func() bool { return owner.wifi().Phones == 1 })
}

func (f *family) lateRouter() {
	// A hotspot that has been played on stays for half an hour.
	f.PowerCut()
	f.plugIn(true)
	f.boxIsOn(hotspotProfile)
	f.routerOn(home())
	f.boxIsOn("preconfigured")
	f.screenShows("back-home", func(i invitation) bool { return i == invitation{url: atHome} })
	f.expect(f.Run("iw reg get; iw dev wlan0 get power_save"), "country IN", "Power save: off")
	f.expect(f.Run("nmcli --get-values GENERAL.AUTOCONNECT device show wlan0"), "yes")
	f.phoneJoins(home())
}

func (f *family) forcedAndShutDown() {
	owner := f.owner(atHome)
	owner.ask("wifi/country", map[string]any{"country": "NP"})
	f.expect(f.Run("iw reg get"), "country NP")
	if !owner.lists(home().name) {
		f.t.Error("the home network is not listed")
	}
	owner.ask("wifi/hotspot", map[string]any{"forced": true})
	f.boxIsOn(hotspotProfile)

	card := f.readCard()
	f.phoneJoins(card.network)
	if owner = f.owner(card.url); !owner.lists(home().name) {
		f.t.Error("the home network is not listed on the hotspot")
	}
	owner.ask("shutdown", map[string]any{})
	f.AwaitConsole("Power down")
	f.PowerCut()
}

func (f *family) foundByCard() {
	f.plugIn(false)
	card := f.readCard()
	f.phoneJoins(card.network)
	f.play(card.url)
	f.checkPoints(card.url)
}

func (f *family) moved() {
	card, there := f.readCard(), relatives()
	f.routerOn(there)
	f.owner(card.url).ask("wifi/join", map[string]any{"name": there.name, "password": strings.TrimSpace(there.password), "hidden": true})
	f.until("the attempt to end", "journalctl -b -u mandlibox | grep 'joining a Wi-Fi network'")
	f.boxIsOn(hotspotProfile)
	f.phoneJoins(card.network)
	owner := f.owner(card.url)
	if got := owner.wifi().Attempt; got != (wifi.Attempt{Network: there.name, Outcome: wifi.WrongPassword}) {
		f.t.Errorf("the owner is told %+v", got)
	}
	f.Run("! nmcli --terse connection | grep '^Wi-Fi'")

	owner.ask("wifi/join", map[string]any{"name": there.name, "password": there.password, "hidden": true})
	f.boxIsOn("Wi-Fi " + there.name)
	f.phoneJoins(there)
	owner = f.owner(atHome)
	f.eventually("the owner to be told", func() bool {
		return owner.wifi() == wifi.Status{
			Available: true, Country: "NP", Network: there.name, Attempt: wifi.Attempt{Network: there.name, Outcome: wifi.Joined},
		}
	})
	f.Run("grep hidden=true /etc/NetworkManager/system-connections/Wi-Fi*")
}

func (f *family) upgraded() {
	card := f.readCard()
	output, err := f.install("1.0.1", "") // accepts the country that is set
	if err != nil {
		f.t.Fatalf("%v\n%s", err, output)
	}
	f.expect(output, "[NP]", "mandlibox version 1.0.1", "PIN is "+f.pin)
	f.Run("grep ^MANDLIBOX_SCREEN /etc/default/mandlibox; cmp /usr/bin/mandlibox /proc/$(systemctl show -P MainPID mandlibox)/exe")
	if now := f.readCard(); now != card {
		f.t.Errorf("the card %v became %v", card, now)
	}
	f.checkPoints(atHome)
}

func (f *family) changedPassword() {
	changed := relatives()
	changed.password = "another password"
	f.Try("systemctl stop lab-phone")
	f.routerOn(changed)
	f.Run("systemctl kill --kill-whom=main --signal=STOP mandlibox")
	f.until("the watchdog", `journalctl -b -u mandlibox | grep "result 'watchdog'" && systemctl is-active mandlibox`)
	f.boxIsOn(hotspotProfile)
	f.until("the box to try the old password", "journalctl -b -u mandlibox | grep 'returning to a known network.*password'")
	f.boxIsOn(hotspotProfile)
	card := f.readCard()
	f.phoneJoins(card.network)
	if got := f.owner(card.url).wifi().Attempt.Outcome; got != wifi.WrongPassword {
		f.t.Errorf("the owner is told %q", got)
	}
	f.checkPoints(card.url)
}

func (f *family) removed() {
	log := f.Run("journalctl -o cat -u mandlibox -u NetworkManager -u 'mandlibox-country*'")
	for _, secret := range []string{f.pin, f.readCard().password, home().password, "दाल"} {
		if regexp.MustCompile(`(^|[^\d.])` + regexp.QuoteMeta(secret)).MatchString(log) {
			f.t.Errorf("the log holds %q", secret)
		}
	}
	f.t.Log(f.Run("journalctl -o short-monotonic -u mandlibox | grep -E 'level=|Started'"))

	// As dpkg does when a removal cannot go on.
	f.Run("cd /var/lib/dpkg/info; export DPKG_MAINTSCRIPT_PACKAGE=mandlibox; ./mandlibox.prerm remove && ! systemctl is-active mandlibox" +
		" && ./mandlibox.postinst abort-remove && systemctl is-active mandlibox")

	f.Run("dpkg --purge mandlibox && ! test -e /etc/NetworkManager/dnsmasq-shared.d/mandlibox.conf")
	f.Run("! systemctl is-active mandlibox && test -s /var/lib/mandlibox/wifi.json && ls /var/lib/mandlibox/*.db")
	f.until("the hotspot to close", "! nmcli --terse connection | grep "+hotspotProfile)
}

func (f *family) installedByHand() {
	f.Run("nmcli radio wifi off")
	f.upload("1.0.1", "/tmp/mandlibox.deb")
	card := f.readCard()
	f.expect(f.Run("apt-get install -y /tmp/mandlibox.deb"), "PIN is "+f.pin, card.name, card.password, "card.pdf")
	diagnosis, healthy := f.Try("mandlibox doctor")
	if healthy || !strings.Contains(diagnosis, "mandlibox-country@") {
		f.t.Errorf("with Wi-Fi blocked, the doctor says:\n%s", diagnosis)
	}
	f.Run("systemctl start mandlibox-country@IN")
	f.boxIsOn(hotspotProfile)
	f.phoneJoins(card.network)
	f.checkPoints(card.url)

	diagnosis, _ = f.Try("systemctl stop NetworkManager; mandlibox doctor")
	f.expect(diagnosis, "enable --now NetworkManager")
}
