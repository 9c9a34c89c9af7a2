//go:build lab && linux

package discovery

import (
	"net"
	"net/netip"
	"testing"
	"time"

	"github.com/miekg/dns"

	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

const (
	groupV4 = "224.0.0.251:5353"
	groupV6 = "[ff02::fb]:5353"
)

// oneShot asks as Android's resolver does: once, from a free port. It returns nil if nothing answers.
func oneShot(t *testing.T, phone *netns.Host, group, name string, qtype uint16) *dns.Msg {
	t.Helper()
	to, network := netip.MustParseAddrPort(group), "udp6"
	if to.Addr().Is4() {
		network = "udp4"
	}
	var conn *net.UDPConn
	if err := phone.Do(func() (err error) { conn, err = net.ListenUDP(network, nil); return err }); err != nil {
		t.Fatal(err)
	}
	defer conn.Close()

	query := new(dns.Msg).SetQuestion(name+".", qtype)
	data, err := query.Pack()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := conn.WriteToUDPAddrPort(data, to); err != nil {
		t.Log(err) // IPv6 cannot send for a link's first second or two.
		return nil
	}
	_ = conn.SetReadDeadline(time.Now().Add(300 * time.Millisecond))
	data = make([]byte, dns.MinMsgSize)
	n, err := conn.Read(data)
	if err != nil {
		return nil
	}
	reply := new(dns.Msg)
	if err := reply.Unpack(data[:n]); err != nil || reply.Id != query.Id || len(reply.Question) != 1 {
		t.Fatalf("not a reply to the query: %v %v", reply, err)
	}
	return reply
}

// awaitOneShot waits until a one-shot query for name gives address alone.
func awaitOneShot(t *testing.T, phone *netns.Host, group, name, address string) {
	t.Helper()
	netns.Eventually(t, name+" to be "+address+" on "+group, func() bool {
		reply := oneShot(t, phone, group, name, dns.TypeA)
		return reply != nil && len(reply.Answer) == 1 && dns.Field(reply.Answer[0], 1) == address
	})
}

// newPhone returns a host with a route for multicast, which a router's lease would give it.
func newPhone(network *netns.Network, address string) *netns.Host {
	phone := network.Host(address)
	phone.Run("ip", "route", "add", "224.0.0.0/4", "dev", "eth0")
	return phone
}
