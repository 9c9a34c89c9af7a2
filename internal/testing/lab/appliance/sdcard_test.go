//go:build lab && slow

package appliance

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/vm"
)

// cardImage is the file in MANDLIBOX_LAB_IMAGE, packed or not, or else a new one from scripts/image.
func cardImage(t *testing.T) string {
	if given := os.Getenv("MANDLIBOX_LAB_IMAGE"); given != "" {
		return given
	}
	dist := t.TempDir()
	build := exec.Command("../../../../scripts/image")
	build.Env = append(os.Environ(), "DIST="+dist)
	boxtest.Run(t, build)
	images, _ := filepath.Glob(filepath.Join(dist, "*.img.xz"))
	return images[0]
}

// sdCard is a file that stands for one.
type sdCard struct {
	t    *testing.T
	path string
	file *os.File
}

// The partitions, as in image/layout.
const (
	bootPartition   = 1
	systemPartition = 2
	flagPartition   = 3
)

// blankCard is a power of two in size, as QEMU's cards have to be.
func blankCard(t *testing.T) sdCard {
	file, err := os.Create(filepath.Join(t.TempDir(), "card"))
	must(t, err)
	t.Cleanup(func() { _ = file.Close() })
	must(t, file.Truncate(4<<30))
	return sdCard{t, file.Name(), file}
}

// flash writes as Imager and Etcher do: the image's bytes, over whatever the card held.
func (c sdCard) flash(image string) sdCard {
	boxtest.Run(c.t, exec.Command("bash", "-o", "pipefail", "-c", `xz -dcf "$0" | dd of="$1" bs=1M conv=notrunc status=none`, image, c.path))
	return c
}

func (c sdCard) partition(number int64) *io.SectionReader {
	var sectors struct{ First, Count uint32 }
	must(c.t, binary.Read(io.NewSectionReader(c.file, 438+16*number, 8), binary.LittleEndian, &sectors))
	return io.NewSectionReader(c.file, 512*int64(sectors.First), 512*int64(sectors.Count))
}

func (c sdCard) sum(partition int64) string {
	hash := sha256.New()
	_, err := io.Copy(hash, c.partition(partition))
	must(c.t, err)
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// isNew reports that the data partition is still to be made.
func (c sdCard) isNew() bool { return c.byteAt(flagPartition, 0) != 0 }

func (c sdCard) clearFlag() {
	_, offset, _ := c.partition(flagPartition).Outer()
	_, err := c.file.WriteAt(make([]byte, 512), offset)
	must(c.t, err)
}

// bootIsDirty reads the bit that Linux sets in a FAT32 for as long as it may write there.
func (c sdCard) bootIsDirty() bool { return c.byteAt(bootPartition, 0x41)&1 != 0 }

func (c sdCard) byteAt(partition, offset int64) byte {
	var one [1]byte
	_, err := c.partition(partition).ReadAt(one[:], offset)
	must(c.t, err)
	return one[0]
}

func (c sdCard) mtools(tool string, arguments ...string) *exec.Cmd {
	_, offset, _ := c.partition(bootPartition).Outer()
	return exec.Command(tool, append([]string{"-i", fmt.Sprintf("%s@@%d", c.path, offset)}, arguments...)...)
}

// read gives a file of the boot partition as a laptop sees it, or nothing.
func (c sdCard) read(name string) string {
	text, _ := c.mtools("mcopy", "::"+name, "-").Output()
	return string(text)
}

func (c sdCard) write(name, text string) {
	write := c.mtools("mcopy", "-o", "-", "::"+name)
	write.Stdin = strings.NewReader(text)
	boxtest.Run(c.t, write)
}

// fetch copies a file of the boot partition to a folder.
func (c sdCard) fetch(name, dir string) string {
	boxtest.Run(c.t, c.mtools("mcopy", "-n", "::"+name, dir))
	return filepath.Join(dir, name)
}

// machine does the part of the Pi's firmware, which QEMU does not run: it loads what config.txt names.
func (c sdCard) machine(board vm.Board) vm.Config {
	dir, config := filepath.Dir(c.path), c.read("config.txt")
	named := func(key string) string {
		return c.fetch(regexp.MustCompile(`(?m)^` + key + `[= ](\S+)`).FindStringSubmatch(config)[1], dir)
	}
	machine := vm.Config{
		Board: board, Kernel: named("kernel"), Initramfs: named("initramfs"), Cmdline: strings.TrimSpace(c.read("cmdline.txt")),
		Disks: []string{c.path}, MemoryMB: 448, // what a Zero 2 W leaves to Linux
	}
	machine.Cmdline += " systemd.default_timeout_start_sec=600 mitigations=off norandmaps init_on_alloc=0" // emulation is slow
	if board == vm.Pi3 {
		tree := c.fetch("bcm2837-rpi-3-b.dtb", dir)
		c.addScreen(tree)
		machine.Args, machine.Display = []string{"-dtb", tree}, true
		// QEMU has no hardware for the one, and takes any use of the other for a reset.
		machine.Cmdline += " module_blacklist=vc4,bcm2835_wdt"
		// Its network adapter passes for a USB gadget, on which NetworkManager would not ask for an address.
		machine.Cmdline += credential("tmpfiles.extra", `f /run/NetworkManager/system-connections/lab.nmconnection 0600 - - - [connection]\nid=lab\ntype=ethernet`)
		return machine
	}
	machine.Cmdline += " systemd.wants=lab.service"
	for name, file := range map[string]string{"systemd.extra-unit.lab.service": "guest/image.service", "lab": "guest/image"} {
		text, err := os.ReadFile(file)
		must(c.t, err)
		machine.Cmdline += credential(name, string(text))
	}
	return machine
}

// addScreen tells a device tree of the picture, as the firmware does when a TV is on.
func (c sdCard) addScreen(tree string) {
	boxtest.Run(c.t, exec.Command("sh", "-ec", `
		put() { fdtput --auto-path "$0" "$@"; }
		put /chosen '#address-cells' 1
		put /chosen '#size-cells' 1
		put /chosen ranges
		put /chosen/framebuffer -ts compatible simple-framebuffer
		put /chosen/framebuffer -ts format r5g6b5
		put /chosen/framebuffer reg "$1" $((2560 * 720))
		put /chosen/framebuffer width 1280
		put /chosen/framebuffer height 720
		put /chosen/framebuffer stride 2560`, tree, strconv.Itoa(vm.Pi3Screen)))
}

func credential(name, text string) string {
	return " systemd.set_credential_binary=" + name + ":" + base64.StdEncoding.EncodeToString([]byte(text))
}

// usbStick is a small one with a family's photo on it.
type usbStick struct {
	t    *testing.T
	path string
}

const photo = "a wedding"

func newStick(t *testing.T) usbStick {
	stick := usbStick{t, filepath.Join(t.TempDir(), "stick")}
	boxtest.Run(t, exec.Command("mkfs.vfat", "-C", stick.path, "8192"))
	write := exec.Command("mcopy", "-i", stick.path, "-", "::photo.jpg")
	write.Stdin = strings.NewReader(photo)
	boxtest.Run(t, write)
	return stick
}

func (s usbStick) plugInto(m *vm.Machine) {
	m.Monitor("drive_add 0 if=none,id=stick,format=raw,file=" + s.path)
	if complaint := m.Monitor("device_add usb-storage,id=stick,drive=stick"); strings.TrimSpace(complaint) != "" {
		s.t.Fatal(complaint)
	}
}

func (s usbStick) wantOnlyBackupsAdded() {
	listed, _ := exec.Command("mdir", "-b", "-i", s.path, "::").Output()
	kept, _ := exec.Command("mcopy", "-i", s.path, "::photo.jpg", "-").Output()
	if string(listed) != "::/photo.jpg\n::/mandlibox-backups/\n" || string(kept) != photo {
		s.t.Errorf("the stick has %q, and the photo is %q", listed, kept)
	}
}
