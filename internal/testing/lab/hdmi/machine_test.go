//go:build lab && slow

package hdmi

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/vm"
)

const (
	boxURL = "http://" + vm.GuestAddress
	labURL = boxURL + ":8000/"
)

// livingRoom is one emulated machine that holds the box, its screen, a sound card and a TV.
type livingRoom struct {
	*vm.Machine
	table
	system, disk string
}

func newLivingRoom(t *testing.T) *livingRoom {
	dir := t.TempDir()
	r := &livingRoom{system: vm.DebianSystem(t), disk: filepath.Join(dir, "disk.img")}
	r.ear = &ear{t: t, tape: r.tape}

	release := exec.Command("../../../../scripts/release", "amd64")
	release.Env = append(os.Environ(), "VERSION=1.0.0", "DIST="+dir)
	boxtest.Run(t, release)
	boxtest.Run(t, exec.Command("go", "build", "-tags", "lab,slow", "-o", dir, "./guest/probe"))
	boxtest.Run(t, exec.Command("cp", "--sparse=always", filepath.Join(r.system, "root.img"), r.disk))
	edit := exec.Command("debugfs", "-w", "-f", "-", r.disk)
	edit.Stdin = strings.NewReader(`cd /usr/local
write guest/lab lab
write guest/tv tv
write guest/card card
write ` + dir + `/probe probe
write ` + dir + `/mandlibox_1.0.0_amd64.deb mandlibox.deb
cd /etc/systemd/system
write guest/lab.service lab.service
cd multi-user.target.wants
symlink lab.service ../lab.service
`)
	boxtest.Run(t, edit)
	return r
}

func (r *livingRoom) switchOn() {
	cmdline := "root=/dev/vda rw net.ifnames=0 mitigations=off systemd.ssh_auto=no"
	for _, unit := range []string{"serial-getty@ttyS0", "NetworkManager", "wpa_supplicant", "avahi-daemon", "ssh"} {
		cmdline += " systemd.mask=" + unit + ".service"
	}
	machine := vm.Boot(r.t, vm.Config{
		Kernel: filepath.Join(r.system, "vmlinuz"), Initramfs: filepath.Join(r.system, "initrd.img"), Cmdline: cmdline,
		Disks: []string{r.disk}, MemoryMB: 1024, Ports: []int{80, 8000}, Display: true,
	})
	r.Machine = machine
	r.t.Cleanup(func() {
		if r.t.Failed() && !machine.Off() {
			logs, _ := machine.Try("journalctl -b --no-pager -n 60 -u mandlibox -u lab; grep -v POLL /run/lab/bus | tail -n 60; grep '>>>' /run/lab/power")
			r.t.Log(logs)
		}
	})
	r.AwaitConsole(vm.ShellReady)
}

// until runs a command in the guest until it succeeds. It asks seldom, as that takes the processor from the box.
func (r *livingRoom) until(what, command string) {
	r.t.Helper()
	r.Await(what, func() bool {
		_, ok := r.Try(command)
		if !ok {
			time.Sleep(time.Second)
		}
		return ok
	})
}

// logged runs a command, and waits for the box to log a text once more than it had.
func (r *livingRoom) logged(text, command string) {
	r.t.Helper()
	count := "$(journalctl -b -u mandlibox -o cat | grep -c '" + text + "')"
	before := r.Run("echo " + count)
	r.Run(command)
	r.until("the box to log "+text, "[ "+count+" -gt "+before+" ]")
}

func (r *livingRoom) join() {
	r.Await("the box", func() bool { return boxtest.Ready(r.Client(), boxURL) })
	r.bakri = boxtest.NewPhone(r.t, boxURL, r.Dial).Join("HOME", "Asha")
	r.bagh = boxtest.NewPhone(r.t, boxURL, r.Dial).Join("HOME", "Ravi")
}

const recorder = "arecord -q -D hw:vc4hdmi0,1 -t raw -f S16_LE -c 2 -r 48000"

func (r *livingRoom) startRecording() {
	r.read, r.left = 0, nil
	r.Run("rm -f /run/lab/tape; systemd-run -q --collect -u recorder " + recorder + " --period-time=100000 --buffer-time=4000000 /run/lab/tape")
	r.until("the recording", "test -s /run/lab/tape")
}

func (r *livingRoom) stopRecording() { r.Run("systemctl stop recorder") }

func (r *livingRoom) tape(from int) []byte {
	time.Sleep(400 * time.Millisecond) // Serving it takes the processor from the box, too.
	request, err := http.NewRequestWithContext(r.t.Context(), http.MethodGet, labURL+"tape", nil)
	must(r.t, err)
	// It asks for the last byte again, as a range past the end would bring the whole file.
	again := min(from, 1)
	request.Header.Set("Range", fmt.Sprintf("bytes=%d-", from-again))
	response, err := r.Client().Do(request)
	must(r.t, err)
	defer response.Body.Close()
	frames, err := io.ReadAll(response.Body)
	if err != nil || from > 0 && response.StatusCode != http.StatusPartialContent {
		r.t.Fatalf("fetching the recording from byte %d: %s, %v", from, response.Status, err)
	}
	return frames[again:]
}
