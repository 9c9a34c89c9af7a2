//go:build lab && slow

package appliance

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/testing/lab/vm"
)

const onCable = "http://" + vm.GuestAddress

func TestTheCardImage(t *testing.T) {
	download := cardImage(t)
	for _, test := range []struct {
		name string
		run  func(*newcomers)
	}{
		{"on a Pi 3", (*newcomers).onPi3},
		{"from the shop to a second card", (*newcomers).life},
		{"on a guest network", (*newcomers).onGuestNetwork},
		{"with its data ruined", (*newcomers).ruined},
		{"power cuts", (*newcomers).powerCuts},
	} {
		t.Run(test.name, func(t *testing.T) {
			n := &newcomers{family: family{house: newHouse(t), points: map[string]map[string]int{}}, download: download}
			n.sd = blankCard(t).flash(download)
			system := n.sd.sum(systemPartition)
			test.run(n)
			if n.PowerCut(); n.sd.sum(systemPartition) != system {
				t.Error("the system partition has changed")
			}
		})
	}
}

// newcomers is a family that has the card image, and never a terminal.
type newcomers struct {
	family
	download string
	sd       sdCard
	stick    usbStick
	shown    invitation
	secrets  string
}

// plugInWithCable boots a machine with no radio. Its phones are on the router's side of the cable.
func (n *newcomers) plugInWithCable(machine vm.Config) {
	machine.Ports = []int{80}
	n.Machine, n.phone = vm.Boot(n.t, machine), nil
}

// plugInWithRadios is [house.plugIn] for the card image.
func (n *newcomers) plugInWithRadios(screen bool) {
	machine := n.sd.machine(vm.Arm)
	machine.Cmdline += " lab.radios"
	machine.Ports, machine.Display, machine.Args = []int{22}, screen, []string{"-device", "qemu-xhci"}
	n.Machine = vm.Boot(n.t, machine)
	n.awaitShell()
	dhcp, err := os.ReadFile("guest/dhcp")
	must(n.t, err)
	n.write("/usr/local/dhcp", string(dhcp))
	n.Run("chmod +x /usr/local/dhcp; mkdir -p /run/lab /etc/netns/phone; touch /etc/netns/phone/resolv.conf")
	n.write("/run/lab/authorized_keys", n.publicKey())
	hostKey := n.Run(`set -e
		printf 'address add 10.0.2.15/24 dev eth0\nlink set eth0 up\nlink set lo up\n' | ip -n phone -batch -
		dropbearkey -t ed25519 -f /run/lab/key 2>&1 | grep ^ssh-
		ip netns exec phone dropbear -r /run/lab/key -D /run/lab -P /run/lab/pid >/dev/null 2>&1`)
	conn, err := n.Dial(n.t.Context(), "tcp", vm.GuestAddress+":22")
	must(n.t, err)
	n.phone = n.logIn(conn, "root", hostKey)
}

func (n *newcomers) onPi3() {
	n.plugInWithCable(n.sd.machine(vm.Pi3))
	n.watchTheStart()
	n.screenShows("cable", func(i invitation) bool { return i == invitation{url: onCable} })
	n.play(onCable)
}

func (n *newcomers) ruined() {
	n.sd.clearFlag() // so that the empty partition is taken for a used one
	n.fillIn(map[string]string{"pin": "141421"})
	n.plugInWithCable(n.quickMachine())
	n.awaitShell()
	n.play(onCable)
	n.expect(n.Run("timeout 10 busybox wget -qO- 'http://127.0.0.1/api/tv/events?scene=1' || true"), "tv.cardRuined")
	n.expect(n.sd.read("mandlibox.txt"), "141421")
}

func (n *newcomers) life() {
	n.stick = newStick(n.t)
	live(n.t, []chapter{
		{"with no set-up, opens its hotspot for a game", n.firstStart},
		{"has what the TV's sound and remote need", n.soundAndRemote},
		{"set up from a phone, first with a wrong password", n.setUpFromAPhone},
		{"keeps backups on a stick, and says when it is full or gone", n.keepsBackups},
		{"a lost PIN and a new Wi-Fi, from the text file", n.setUpFromTheFile},
		{"the image written again, and the points back from the stick", n.newCard},
	})
}

func (n *newcomers) hotspotOnScreen() invitation {
	return n.screenShows("hotspot", func(i invitation) bool { return i.name != "" && i.url != "" })
}

// codeOnScreen reads the strip at the foot of the last picture that hotspotOnScreen took.
func (n *newcomers) codeOnScreen() string {
	file, err := os.ReadFile(filepath.Join(n.t.ArtifactDir(), "hotspot.png"))
	must(n.t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	must(n.t, err)
	size := picture.Bounds().Size()
	var strip bytes.Buffer
	must(n.t, png.Encode(&strip, picture.(*image.RGBA).SubImage(image.Rect(size.X/16, size.Y*895/1000, size.X*15/16, size.Y*945/1000))))
	read := exec.Command("tesseract", "--psm", "7", "-", "-") // one line
	read.Stdin = &strip
	text, err := read.Output()
	must(n.t, err)
	code := regexp.MustCompile(`\d{4} ?\d{4} ?\d{4}`).Find(text)
	if code == nil {
		n.t.Fatalf("there is no code in what the screen says:\n%s", text)
	}
	return string(code)
}

func (n *newcomers) readSecrets() string {
	return n.Run(`cd /data; cat machine-id box/owner-pin && findmnt -no UUID /data && grep password box/wifi.json`)
}

func (n *newcomers) firstStart() {
	n.plugInWithRadios(true)
	n.shown = n.hotspotOnScreen()
	n.t.Logf("the hotspot's codes after %.0f s of the processor", n.Effort().Seconds())
	n.t.Log(n.Run("journalctl -b -o short-monotonic | grep -E 'Started (mandlibox|NetworkManager).service|hotspot=true'"))
	n.phoneJoins(n.shown.network)
	n.play(n.shown.url)
	n.until("the start to end", "systemctl is-system-running")
	n.sd.fetch("mandlibox-card.pdf", n.dir)
	if printed := n.readCard(); printed != n.shown {
		n.t.Errorf("the screen says %v, the card %v", n.shown, printed)
	}
	n.Run(`! ss -Htln | grep ':22 ' && ! grep -v '^[^:]*:[*!]' /etc/shadow`)
	n.secrets = n.readSecrets()
}

// soundAndRemote borrows the emulated card of the hdmi lab, which checks what is played and what the keys do.
func (n *newcomers) soundAndRemote() {
	card, err := os.ReadFile("../hdmi/guest/card")
	must(n.t, err)
	n.Run("modprobe --dry-run --all vc4 snd-soc-hdmi-codec")
	n.Run(string(card))
	n.Run("modprobe vivid node_types=0x101 num_inputs=1 input_types=3 num_outputs=1 output_types=1")
	for _, line := range []string{"sound is ready", "listening for the remote"} {
		n.until("the box to log "+line, "journalctl -b -u mandlibox | grep '"+line+"'")
	}
	// The player would take the emulated processor from the rest.
	n.Run("echo snd_aloop.0 >/sys/bus/platform/drivers/snd_aloop/unbind")
}

func (n *newcomers) setUpWithCode(url string) ownersPage {
	page := ownersPage{n.browser(url), n.t}
	if page.Post("/api/owner/setup", map[string]any{"code": "0000 0000 0000"}, nil) == nil {
		n.t.Error("any code lets a phone in")
	}
	code := n.codeOnScreen()
	page.ask("setup", map[string]any{"code": code})
	page.ask("pin", map[string]any{"pin": n.pin})
	if page.Post("/api/owner/setup", map[string]any{"code": code}, nil) == nil {
		n.t.Error("the code still lets a phone in")
	}
	return page
}

func (n *newcomers) setUpFromAPhone() {
	n.pin = "271828"
	page := n.setUpWithCode(n.shown.url)
	page.ask("language", map[string]any{"language": "hi"})
	page.ask("wifi/country", map[string]any{"country": "IN"})
	n.routerOn(home())
	page.ask("wifi/join", map[string]any{"name": home().name, "password": "not the password"})
	n.until("the attempt to end", "journalctl -b -u mandlibox | grep 'joining a Wi-Fi network'")
	n.boxIsOn(hotspotProfile)
	n.phoneJoins(n.shown.network)
	page = n.owner(n.shown.url)
	if got := page.wifi().Attempt.Outcome; got != wifi.WrongPassword {
		n.t.Errorf("the owner is told %q", got)
	}
	page.ask("wifi/join", map[string]any{"name": home().name, "password": home().password})
	n.screenShows("home", func(i invitation) bool { return i == invitation{url: atHome} })
	n.phoneJoins(home())

	var found struct {
		Report string
		Faults []string
	}
	if must(n.t, n.owner(atHome).Get("/api/owner/doctor", &found)); len(found.Faults) > 0 {
		n.t.Error(found.Report)
	}
}

func (o ownersPage) state() (state owner.State) {
	must(o.t, o.Get("/api/owner", &state))
	return state
}

func (n *newcomers) plugInStick(page ownersPage) {
	n.stick.plugInto(n.Machine)
	n.eventually("the stick to be seen", func() bool { return page.state().Stick.Present })
}

func (n *newcomers) keepsBackups() {
	page := n.owner(atHome)
	told := func(problem string) {
		n.eventually("the stick to be "+problem, func() bool { return page.state().Stick.Problem == problem })
	}
	n.plugInStick(page)
	page.ask("stick", map[string]any{"on": true})
	n.Run("! cp /dev/zero /media/sda/film")
	if page.Post("/api/owner/stick", map[string]any{"on": true}, nil) == nil {
		n.t.Error("a full stick took a backup")
	}
	told("full")
	n.Run("rm /media/sda/film")
	n.until("the stick to be left alone", "! grep '/media/sda vfat' /proc/mounts")
	n.Monitor("device_del stick")
	told("missing")
	n.play(atHome)
	n.plugInStick(page)
	told("")
}

// fillIn edits the text file, as whoever holds the card can.
func (n *newcomers) fillIn(settings map[string]string) {
	text := n.sd.read("mandlibox.txt")
	for name, value := range settings {
		text = strings.Replace(text, "\n"+name+" = ", "\n"+name+" = "+value, 1)
	}
	n.sd.write("mandlibox.txt", text)
}

func (n *newcomers) setUpFromTheFile() {
	n.PowerCut()
	there := relatives()
	n.pin = "314159"
	n.fillIn(map[string]string{
		"wifi name": there.name, "wifi password": `"` + there.password + `"`, "country": "np", "pin": n.pin,
		"ssh key": n.publicKey() + "\r\ncolour = red",
	})
	n.plugInWithRadios(false)
	n.routerOn(there)
	n.boxIsOn("Wi-Fi " + there.name)
	n.phoneJoins(there)
	n.checkPoints(atHome)
	page := n.owner(atHome)
	if country := page.wifi().Country; country != "NP" {
		n.t.Errorf("the country is %q", country)
	}
	n.expect(n.sd.read("mandlibox-note.txt"), "will join the Wi-Fi “"+there.name, "The PIN is now", "ssh is on", "was not understood")
	boot, err := io.ReadAll(n.sd.partition(bootPartition))
	must(n.t, err)
	if bytes.Contains(boot, []byte(there.password)) || bytes.Contains(boot, []byte("pin = "+n.pin)) {
		n.t.Error("a secret can still be read from the boot partition")
	}

	n.Run("ip netns exec phone env HOME=/run/lab dbclient -y root@" + leased + " true; ls /etc/dropbear/*ed25519*")
	conn, err := n.dial(n.t.Context(), "tcp", leased+":22")
	must(n.t, err)
	n.logIn(conn, "root", n.Run("dropbearkey -y -f /etc/dropbear/dropbear_ed25519_host_key | grep ^ssh-"))

	request, err := http.NewRequestWithContext(n.t.Context(), http.MethodGet, atHome+"/api/owner/log", nil)
	must(n.t, err)
	answer, err := page.Client.Do(request)
	must(n.t, err)
	defer answer.Body.Close()
	log, err := io.ReadAll(answer.Body)
	must(n.t, err)
	n.expect(string(log), "joining a Wi-Fi network", "Linux version") // the first is from before the cut
	for _, secret := range []string{there.password, home().password, n.shown.password} {
		if bytes.Contains(log, []byte(secret)) {
			n.t.Errorf("the log holds %q", secret)
		}
	}
}

func (n *newcomers) newCard() {
	n.PowerCut()
	n.sd.flash(n.download)
	n.plugInWithRadios(true)
	shown := n.hotspotOnScreen()
	for secret := range strings.Lines(n.readSecrets()) {
		if strings.Contains(n.secrets, strings.TrimSpace(secret)) {
			n.t.Errorf("both cards have %s", secret)
		}
	}
	n.phoneJoins(shown.network)
	page := n.setUpWithCode(shown.url)
	n.plugInStick(page)
	var found struct{ Backups []owner.StickBackup }
	if must(n.t, page.Get("/api/owner/stick/backups", &found)); len(found.Backups) != 1 || found.Backups[0].Games != 2 || found.Backups[0].Now.Games != 0 {
		n.t.Fatalf("the stick offers %+v", found.Backups)
	}
	page.ask("stick/restore", map[string]any{"name": found.Backups[0].File})
	n.checkPoints(shown.url)

	n.owner(shown.url).ask("shutdown", map[string]any{})
	n.Await("the box to switch off", n.Off)
	n.stick.wantOnlyBackupsAdded()
}
