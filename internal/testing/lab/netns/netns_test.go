//go:build lab && linux

package netns_test

import (
	"net"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

// echoes sends count datagrams, and returns how many came back before the line had been quiet for
// so long. Each call has a socket of its own, so that no late echo counts for the next.
func echoes(t *testing.T, from *netns.Host, count int, quiet time.Duration) (back int) {
	conn, err := from.DialContext(t.Context(), "udp", "192.168.77.9:7")
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	for range count {
		_, _ = conn.Write([]byte("x"))
	}
	for ; back < count; back++ {
		_ = conn.SetReadDeadline(time.Now().Add(quiet))
		if _, err := conn.Read(make([]byte, 1)); err != nil {
			break
		}
	}
	return back
}

func TestFaults(t *testing.T) {
	network := netns.NewNetwork(t)
	server, client := network.Host("192.168.77.1/24"), network.Host("192.168.77.2/24")
	var echo *net.UDPConn
	if err := server.Do(func() (err error) { echo, err = net.ListenUDP("udp4", &net.UDPAddr{Port: 7}); return err }); err != nil {
		t.Fatal(err)
	}
	defer echo.Close()
	go func() {
		for buffer := make([]byte, 1); ; {
			_, from, err := echo.ReadFrom(buffer)
			if err != nil {
				return
			}
			_, _ = echo.WriteTo(buffer, from)
		}
	}()
	server.Link.SetAddress("192.168.77.9/24")
	works := func() bool { return echoes(t, client, 1, time.Second) == 1 }
	netns.Eventually(t, "an echo", works)

	client.Link.Delay(100*time.Millisecond, 20*time.Millisecond)
	netns.Eventually(t, "a late echo", works)
	if took := netns.Eventually(t, "a late echo", works); took < 160*time.Millisecond {
		t.Errorf("a delayed round trip took %v", took)
	}
	client.Link.Lose(50)
	netns.Eventually(t, "about a quarter to come back, with half lost each way", func() bool {
		back := echoes(t, client, 200, time.Second)
		if back > 90 {
			t.Fatalf("%d of 200 came back", back)
		}
		return back > 30
	})
	client.Link.Cut()
	if works() {
		t.Error("an echo crossed a cut link")
	}
	client.Link.Heal()
	if back := echoes(t, client, 100, boxtest.Patience); back != 100 {
		t.Errorf("%d of 100 came back on a healed link", back)
	}
}

func TestNothingIsLeft(t *testing.T) {
	var namespace string
	var sleeper *netns.Process
	t.Run("host", func(t *testing.T) {
		host := netns.NewHost(t)
		namespace = host.Namespace
		sleeper = host.Start("sh", "-c", "echo asleep; exec sleep 600")
		sleeper.WaitFor("asleep")
	})
	if _, err := os.Stat("/run/netns/" + namespace); !os.IsNotExist(err) {
		t.Errorf("%s is still there: %v", namespace, err)
	}
	if code := sleeper.Stop(syscall.Signal(0)); code != -1 {
		t.Errorf("the command ended with %d, not by a signal", code)
	}
}
