package doctor

import (
	"net"
	"os"
	"os/exec"
	"testing"
)

func TestAPortThatAnotherProgramHoldsWhileTheBoxRuns(t *testing.T) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	socket, err := listener.File()
	if err != nil {
		t.Fatal(err)
	}
	other := exec.CommandContext(t.Context(), "sleep", "600")
	other.ExtraFiles = []*os.File{socket}
	if err := other.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = other.Wait() })
	socket.Close()
	listener.Close()
	expect(t, "FAULT", "sleep has tcp")(tryPorts([]port{{"--tls-listen", "tcp", listener.Addr().String()}}, true))
}
