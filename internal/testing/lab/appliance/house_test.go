//go:build lab && slow

package appliance

import (
	"context"
	"crypto/pbkdf2"
	"crypto/sha1" //nolint:gosec // WPA2 derives its key so
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/vm"
)

// house is one emulated machine that holds the box, a router and a phone, each with its own radio.
type house struct {
	*vm.Machine
	t     *testing.T
	dir   string
	image string
	card  string
	phone *ssh.Client
}

type network struct {
	name, password string
	hidden         bool
}

// leased is the one address that the router keeps for the box's radio.
const leased = "192.168.50.20"

func newHouse(t *testing.T) *house {
	h := &house{t: t, dir: t.TempDir()}
	boxtest.Run(t, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", h.path("key")))
	return h
}

func (h *house) path(name string) string { return filepath.Join(h.dir, name) }

// plugIn boots the machine, with the router off and the phone on no network.
func (h *house) plugIn(screen bool) {
	h.Machine = vm.Boot(h.t, vm.Config{
		Kernel: filepath.Join(h.image, "vmlinuz"), Initramfs: filepath.Join(h.image, "initrd.img"),
		Cmdline: "root=/dev/vda rw net.ifnames=0 mitigations=off systemd.ssh_auto=no systemd.mask=serial-getty@ttyS0.service",
		Disks:   []string{h.card}, MemoryMB: 768, Ports: []int{22}, Display: screen,
	})
	h.awaitShell()
	h.Run("mkdir -p ~pi/.ssh")
	h.write("/home/pi/.ssh/authorized_keys", h.publicKey())
	hostKey := h.Run("cat /etc/ssh/ssh_host_ed25519_key.pub")
	must(h.t, os.WriteFile(h.path("known_hosts"), []byte("* "+hostKey+"\n"), 0o600))
	conn, err := h.Dial(h.t.Context(), "tcp", vm.GuestAddress+":22")
	must(h.t, err)
	h.phone = h.logIn(conn, "pi", hostKey)

	// For scripts/install: a laptop that is on the same Wi-Fi as the phone.
	_, port, _ := net.SplitHostPort(conn.RemoteAddr().String())
	config := fmt.Sprintf("Host phone\nHostName 127.0.0.1\nPort %s\nUser pi\nHost * !phone\nProxyJump phone\n"+
		"Host *\nBatchMode yes\nIdentitiesOnly yes\nIdentityAgent none\nIdentityFile %s\nUserKnownHostsFile %s\n", port, h.path("key"), h.path("known_hosts"))
	must(h.t, os.WriteFile(h.path("ssh_config"), []byte(config), 0o600))
	h.Run("systemctl is-system-running --wait || true")
}

func (h *house) awaitShell() {
	machine := h.Machine
	h.t.Cleanup(func() {
		if h.t.Failed() && machine == h.Machine && !h.Off() {
			journal, _ := h.Try("journalctl -b --no-pager -n 150 -u 'mandlibox*' -u NetworkManager -u wpa_supplicant -u 'lab*' -u polkit")
			h.t.Log(journal)
		}
	})
	h.AwaitConsole(vm.ShellReady)
}

func (h *house) publicKey() string {
	key, err := os.ReadFile(h.path("key.pub"))
	must(h.t, err)
	return strings.TrimSpace(string(key))
}

func (h *house) logIn(conn net.Conn, user, hostKey string) *ssh.Client {
	h.t.Cleanup(func() { _ = conn.Close() })
	private, err := os.ReadFile(h.path("key"))
	must(h.t, err)
	key, err := ssh.ParsePrivateKey(private)
	must(h.t, err)
	public, _, _, _, err := ssh.ParseAuthorizedKey([]byte(hostKey))
	must(h.t, err)
	session, channels, requests, err := ssh.NewClientConn(conn, "guest", &ssh.ClientConfig{
		User: user, Auth: []ssh.AuthMethod{ssh.PublicKeys(key)},
		HostKeyCallback: ssh.FixedHostKey(public), HostKeyAlgorithms: []string{ssh.KeyAlgoED25519},
	})
	must(h.t, err)
	return ssh.NewClient(session, channels, requests)
}

// dial connects from the phone, with the phone's DNS. It cannot reach beyond the machine.
func (h *house) dial(ctx context.Context, network, address string) (net.Conn, error) {
	if h.phone == nil { // the box has no radio, and is on a cable
		return h.Dial(ctx, network, address)
	}
	return h.phone.DialContext(ctx, network, address)
}

func (h *house) write(path, text string) {
	h.Run("cat >" + path + " <<'END'\n" + text + "\nEND")
}

// until runs a command in the guest until it succeeds.
func (h *house) until(what, command string) {
	h.t.Helper()
	h.eventually(what, func() bool { _, ok := h.Try(command); return ok })
}

// eventually asks seldom, because asking takes the emulated processor from the box.
func (h *house) eventually(what string, done func() bool) {
	h.t.Helper()
	h.Await(what, func() bool {
		if done() {
			return true
		}
		time.Sleep(2 * time.Second)
		return false
	})
}

func (n network) key() []byte {
	key, _ := pbkdf2.Key(sha1.New, n.password, []byte(n.name), 4096, 32) // fails only in FIPS mode
	return key
}

func (h *house) routerOn(n network) {
	h.routerOff()
	hidden := 0
	if n.hidden {
		hidden = 1
	}
	h.write("/run/router.conf", fmt.Sprintf("p2p_disabled=1\nap_scan=2\nnetwork={\nmode=2\nfrequency=2437\nssid=%x\nignore_broadcast_ssid=%d\n"+
		"proto=RSN\nkey_mgmt=WPA-PSK\npairwise=CCMP\ngroup=CCMP\nwps_disabled=1\npsk=%x\n}", n.name, hidden, n.key()))
	h.Run(`set -e
		ip -n router address replace 192.168.50.1/24 dev wlan2
		systemd-run -q --collect -u lab-router ip netns exec router wpa_supplicant -i wlan2 -c /run/router.conf
		systemd-run -q --collect -u lab-dhcp ip netns exec router dnsmasq --keep-in-foreground --port=0 --pid-file= --leasefile-ro \
			--no-ping --dhcp-authoritative --dhcp-range=192.168.50.100,192.168.50.150 --dhcp-host=02:00:00:00:00:00,` + leased)
	h.until("the router", "ip -n router link show wlan2 | grep LOWER_UP")
}

func (h *house) routerOff() { h.Try("systemctl stop lab-router lab-dhcp") }

// phoneJoins returns once the phone has an address. It joins again by itself, as phones do.
func (h *house) phoneJoins(n network) {
	h.t.Helper()
	h.Try("systemctl stop lab-phone")
	h.write("/run/phone.conf", fmt.Sprintf("p2p_disabled=1\nnetwork={\nssid=%x\npsk=%x\nscan_ssid=1\nproto=RSN\npairwise=CCMP\nscan_freq=%s\n}",
		n.name, n.key(), "2412 2417 2422 2427 2432 2437 2442 2447 2452 2457 2462 2467 2472"))
	h.Run("ip -n phone address flush dev wlan1; systemd-run -q --collect -u lab-phone ip netns exec phone wpa_supplicant -i wlan1 -c /run/phone.conf")
	h.until("the phone to join "+n.name, "ip -n phone link show wlan1 | grep 'state UP' && ip netns exec phone busybox udhcpc -fqn -i wlan1 -s /usr/local/dhcp")
}

// boxIsOn waits until NetworkManager says that the box's radio is using the named profile.
func (h *house) boxIsOn(profile string) {
	h.t.Helper()
	h.eventually("the box to be on "+profile, func() bool {
		devices, _ := h.Try("LC_ALL=C.UTF-8 nmcli --terse --escape no device")
		return strings.Contains(devices, "wlan0:wifi:connected:"+profile)
	})
}
