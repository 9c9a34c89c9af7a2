//go:build lab

package vm

import (
	"bufio"
	"bytes"
	"image"
	"image/png"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const monitorPrompt = "(qemu) "

// Run runs a shell command in the guest as root and returns what it printed.
// The test fails if the command does.
func (m *Machine) Run(command string) string {
	m.tb.Helper()
	output, ok := m.Try(command)
	if !ok {
		m.tb.Fatalf("in the guest, %s failed:\n%s", command, output)
	}
	return output
}

// Try is Run for a command that may fail.
func (m *Machine) Try(command string) (output string, ok bool) {
	m.tb.Helper()
	m.AwaitConsole(ShellReady)
	const status, end = "<lab status ", " lab end>"
	reply := m.shell.exchange("(\n"+command+"\n) </dev/null 2>&1; echo \""+status+"$?"+end+"\"\n", end)
	output, code, _ := strings.Cut(reply, status)
	return strings.TrimSpace(output), code == "0"
}

// Monitor gives QEMU's monitor a command and returns its answer.
func (m *Machine) Monitor(command string) string {
	m.tb.Helper()
	_, answer, _ := strings.Cut(m.monitor.exchange(command+"\n", monitorPrompt), "\n") // drop the echo
	return answer
}

// Screendump returns what the machine's display shows.
func (m *Machine) Screendump() image.Image {
	m.tb.Helper()
	path := filepath.Join(m.dir, "screen.png")
	if complaint := m.Monitor("screendump " + path + " -f png"); complaint != "" {
		m.tb.Fatalf("screendump: %s", complaint)
	}
	data, err := os.ReadFile(path)
	must(m.tb, err)
	picture, err := png.Decode(bytes.NewReader(data))
	must(m.tb, err)
	return picture
}

// port is a socket to QEMU on which requests and answers alternate.
type port struct {
	tb     testing.TB
	conn   net.Conn
	reader *bufio.Reader
}

func (m *Machine) listen(name string) *net.UnixListener {
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(m.dir, name)})
	must(m.tb, err)
	m.tb.Cleanup(func() { _ = listener.Close() })
	return listener
}

func (m *Machine) accept(listener *net.UnixListener) *port {
	var conn net.Conn
	m.Await("QEMU to connect", func() bool {
		must(m.tb, listener.SetDeadline(time.Now().Add(time.Second)))
		var err error
		conn, err = listener.Accept()
		return err == nil
	})
	m.tb.Cleanup(func() { _ = conn.Close() })
	return &port{tb: m.tb, conn: conn, reader: bufio.NewReader(conn)}
}

// exchange sends request and returns what comes back before end.
func (p *port) exchange(request, end string) string {
	p.tb.Helper()
	must(p.tb, p.conn.SetDeadline(time.Now().Add(patience)))
	_, err := io.WriteString(p.conn, request)
	must(p.tb, err)
	var answer []byte
	for !bytes.HasSuffix(answer, []byte(end)) {
		next, err := p.reader.ReadByte()
		if err != nil {
			p.tb.Fatalf("no answer to %q: %v\n%s", request, err, answer)
		}
		answer = append(answer, next)
	}
	return strings.TrimSuffix(string(answer), end)
}
