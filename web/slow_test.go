package web_test

import (
	"io"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

func TestSlowConnectionsTimeOutAndStreamsDoNot(t *testing.T) {
	if testing.Short() {
		t.Skip("waits 20 s for the real timeouts")
	}
	t.Parallel()
	s := serve(t)
	asha := s.join("Asha")
	var slow sync.WaitGroup
	for _, sent := range []string{
		"",
		"GET /healthz HTTP/1.1\r\nHost: local",
		"POST /api/me HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{",
	} {
		conn, err := net.Dial("tcp", s.url[len("http://"):])
		check(t, err)
		defer conn.Close()
		_, err = io.WriteString(conn, sent)
		check(t, err)
		check(t, conn.SetReadDeadline(time.Now().Add(boxtest.Patience)))
		slow.Go(func() {
			if _, err := io.ReadAll(conn); err != nil {
				t.Errorf("after %q the box did not hang up: %v", sent, err)
			}
		})
	}
	slow.Wait()
	beats := len(asha.Events("heartbeat"))
	asha.Until("another heartbeat", func(boxtest.Snapshot) bool { return len(asha.Events("heartbeat")) > beats })
}
