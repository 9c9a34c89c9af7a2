//go:build lab

// Package vm boots Debian's kernel in QEMU, for lab tests that need a real
// framebuffer, a real disk or a real power cut. A guest can reach nothing
// outside itself; the test reaches it through Machine.Client.
package vm

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	// GuestAddress is the address of the guest's eth0.
	GuestAddress = "10.0.2.15"
	// ShellReady is what a guest prints on its console once a shell reads its
	// second serial port, raw and without prompts. A System does so by itself.
	ShellReady = "LAB-SHELL-READY"

	// Pi3Screen is the address of that board's picture, which is 1280 by 720 pixels of RGB565.
	Pi3Screen = 0x3c100000

	// patience bounds every wait. Emulation on a busy host is very slow.
	patience = 10 * time.Minute
)

// Board is a kind of machine.
type Board int

// The boards. Only a PC runs DebianKernel.
const (
	PC  Board = iota
	Arm       // 64-bit, with a PC's devices; its second serial port is hvc0
	Pi3       // its disk is an SD card, and its network is on USB; its display is the memory at Pi3Screen
)

// Config describes the hardware and what it boots.
type Config struct {
	Board     Board
	Initramfs string   // from the function of that name; optional with a root disk
	Kernel    string   // DebianKernel's image unless set
	Cmdline   string   // added to the kernel's command line
	MemoryMB  int      // 256 unless set
	Disks     []string // raw images: /dev/vda, /dev/vdb, …
	Ports     []int    // the guest's TCP ports that Client reaches; with none it has no eth0
	Display   bool     // a VGA card, which the module "bochs" drives
	Args      []string // more arguments for QEMU
}

// Machine is a running guest. It is switched off when the test ends.
type Machine struct {
	tb        testing.TB
	process   *os.Process
	exited    chan struct{}
	dir       string
	monitor   *port
	shell     *port
	forwarded map[string]string // guest port to host address
}

// Boot starts a machine and returns without waiting for its kernel.
func Boot(tb testing.TB, config Config) *Machine {
	tb.Helper()
	if config.Kernel == "" {
		config.Kernel = DebianKernel(tb).Image
	}
	// A socket's path must be short, and tb.TempDir holds the test's name.
	dir, err := os.MkdirTemp("", "vm")
	must(tb, err)
	tb.Cleanup(func() { must(tb, os.RemoveAll(dir)) })
	m := &Machine{tb: tb, dir: dir, exited: make(chan struct{}), forwarded: map[string]string{}}
	monitor, shell := m.listen("monitor"), m.listen("shell")

	console, err := os.Create(filepath.Join(dir, "console"))
	must(tb, err)
	// The test's context ends before its cleanups, which may still need the guest.
	command := config.command(dir)
	cmd := exec.CommandContext(context.WithoutCancel(tb.Context()), command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = console, console
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	must(tb, cmd.Start())
	must(tb, console.Close())
	m.process = cmd.Process
	go func() {
		_ = cmd.Wait() // being killed is the usual end
		close(m.exited)
	}()
	tb.Cleanup(func() {
		m.PowerCut()
		if tb.Failed() {
			tb.Logf("the guest's console:\n%s", m.Console())
		}
	})

	m.monitor, m.shell = m.accept(monitor), m.accept(shell)
	m.monitor.exchange("", monitorPrompt)
	forward := regexp.MustCompile(`HOST_FORWARD\]\s+\d+\s+(\S+)\s+(\d+)\s+\S+\s+(\d+)`)
	for _, match := range forward.FindAllStringSubmatch(m.Monitor("info usernet"), -1) {
		m.forwarded[match[3]] = net.JoinHostPort(match[1], match[2])
	}
	return m
}

func (c Config) command(dir string) []string {
	memory := " -device virtio-rng-pci -m " + strconv.Itoa(cmp.Or(c.MemoryMB, 256))
	board := map[Board]struct{ machine, console, display, disk, nic string }{
		PC: {"qemu-system-x86_64 -serial chardev:shell" + memory, "ttyS0", "-vga std", "virtio", "virtio-net-pci"},
		Arm: {
			"qemu-system-aarch64 -M virt -cpu cortex-a53 -device virtio-serial-pci -device virtconsole,chardev=shell" + memory,
			"ttyAMA0", "-device bochs-display,romfile=", "virtio", "virtio-net-pci,romfile=",
		},
		Pi3: {"qemu-system-aarch64 -M raspi3b", "ttyS1", "-global bcm2835-fb.xres=1280 -global bcm2835-fb.yres=720", "sd", "usb-net"},
	}[c.Board]
	machine := strings.Fields(board.machine)
	args := []string{
		// Always emulated: a nested KVM can open and then never run the guest.
		machine[0], "-nodefaults", "-display", "none", "-accel", "tcg",
		"-kernel", c.Kernel, "-append", "console=" + board.console + " quiet " + c.Cmdline,
		"-chardev", "socket,id=shell,path=" + filepath.Join(dir, "shell"),
		"-monitor", "unix:" + filepath.Join(dir, "monitor"),
	}
	if c.Board == Pi3 {
		args = append(args, "-serial", "null") // the first port is Bluetooth's
	}
	args = append(append(args, "-serial", "stdio"), machine[1:]...)
	if c.Initramfs != "" {
		args = append(args, "-initrd", c.Initramfs)
	}
	if c.Display {
		args = append(args, strings.Fields(board.display)...)
	}
	for _, disk := range c.Disks {
		args = append(args, "-drive", "if="+board.disk+",format=raw,file="+disk)
	}
	if len(c.Ports) > 0 {
		network := []string{"user,id=lan,restrict=on,ipv6=off"}
		for _, port := range c.Ports {
			network = append(network, fmt.Sprintf("hostfwd=tcp:127.0.0.1:0-:%d", port))
		}
		args = append(args, "-netdev", strings.Join(network, ","), "-device", board.nic+",netdev=lan")
	}
	return append(args, c.Args...)
}

// PowerCut kills the machine at once. What the guest had not sent to its disks is lost.
func (m *Machine) PowerCut() {
	_ = m.process.Kill() // it may be off already
	<-m.exited
}

// Off reports whether the machine has stopped.
func (m *Machine) Off() bool {
	select {
	case <-m.exited:
		return true
	default:
		return false
	}
}

// Effort is the processor time that the machine has taken, which a busy host changes less than the clock's.
func (m *Machine) Effort() time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", m.process.Pid))
	must(m.tb, err)
	var user, system time.Duration
	_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system)
	must(m.tb, err)
	return (user + system) * 10 * time.Millisecond
}

// Console returns all that the guest has printed on its first serial port.
func (m *Machine) Console() string {
	text, err := os.ReadFile(filepath.Join(m.dir, "console"))
	must(m.tb, err)
	return string(text)
}

// Await waits until done reports true, and fails the test if it never does.
func (m *Machine) Await(what string, done func() bool) {
	m.tb.Helper()
	deadline := time.After(patience)
	for !done() {
		select {
		case <-m.exited:
			if !done() {
				m.tb.Fatalf("the machine stopped before %s", what)
			}
			return
		case <-deadline:
			m.tb.Fatalf("gave up waiting for %s", what)
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// AwaitConsole waits until the guest has printed text.
func (m *Machine) AwaitConsole(text string) {
	m.tb.Helper()
	m.Await(strconv.Quote(text), func() bool { return strings.Contains(m.Console(), text) })
}

// Dial connects to one of Config.Ports, given as GuestAddress:port.
func (m *Machine) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	host, port, _ := net.SplitHostPort(address)
	target, ok := m.forwarded[port]
	if host != GuestAddress || !ok {
		return nil, fmt.Errorf("%s is not a forwarded port of the guest", address)
	}
	return new(net.Dialer).DialContext(ctx, network, target)
}

// Client returns a client for URLs on GuestAddress, so that a link which the
// guest shows works as it stands. It reaches no other host.
func (m *Machine) Client() *http.Client {
	return &http.Client{Transport: &http.Transport{DialContext: m.Dial}}
}
