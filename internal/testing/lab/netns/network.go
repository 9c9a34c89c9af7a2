//go:build linux

package netns

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"os"
	"strconv"
	"strings"
	"testing"
)

const bridge = "br0"

// Network is a switch that hosts plug into.
type Network struct {
	// The bridge and the faults live in a namespace of their own, so that a
	// sender cannot tell that its packet was dropped.
	fabric *Host
	ports  int
	// seeded is made at the first fault that needs it.
	seeded *rand.Rand
}

// NewNetwork returns a network with nothing plugged in.
func NewNetwork(tb testing.TB) *Network {
	tb.Helper()
	n := &Network{fabric: NewHost(tb)}
	n.addBridge(bridge)
	return n
}

// dice returns a new source of chance. LAB_SEED gives a run the losses and delays of an earlier one.
func (n *Network) dice() *rand.Rand {
	if n.seeded == nil {
		tb := n.fabric.tb
		seed, err := strconv.ParseUint(cmp.Or(os.Getenv("LAB_SEED"), fmt.Sprint(rand.Uint32())), 10, 64)
		if err != nil {
			tb.Fatalf("LAB_SEED: %v", err)
		}
		tb.Logf("LAB_SEED=%d gives these losses and delays again", seed)
		n.seeded = rand.New(rand.NewPCG(seed, 0))
	}
	return rand.New(rand.NewPCG(n.seeded.Uint64(), 0))
}

func (n *Network) addBridge(name string) {
	n.fabric.tb.Helper()
	n.fabric.Run("ip", "link", "add", name, "up", "type", "bridge", "mcast_snooping", "0")
}

// Host returns a new host whose eth0 is on the network, with an address such as "192.168.77.10/24".
func (n *Network) Host(address string) *Host {
	n.fabric.tb.Helper()
	h := NewHost(n.fabric.tb)
	h.Plug(n, "eth0", address)
	return h
}

// Link is one interface of a host, and its cable. Faults apply in both directions.
type Link struct {
	host    *Host
	network *Network
	name    string // the host's end
	port    string // the network's end
	address netip.Prefix
	wire    *wire
}

// Plug gives the host an interface on a network. The address may be empty.
func (h *Host) Plug(n *Network, name, address string) *Link {
	h.tb.Helper()
	n.ports++
	l := &Link{host: h, network: n, name: name, port: fmt.Sprint("port", n.ports)}
	// One segment a packet, or a single drop would take a whole burst with it.
	h.Run("ip", "link", "add", name, "up", "gso_max_segs", "1", "type", "veth", "peer", "name", l.port, "netns", n.fabric.Namespace)
	n.fabric.Run("ip", "link", "set", l.port, "master", bridge, "up")
	l.SetAddress(address)
	if h.Link == nil {
		h.Link = l
	}
	return l
}

// Addr returns the link's present address.
func (l *Link) Addr() netip.Addr { return l.address.Addr() }

// SetAddress replaces the link's address, as a new DHCP lease would. Empty leaves it with none.
func (l *Link) SetAddress(address string) {
	l.host.tb.Helper()
	if l.address.IsValid() {
		l.host.Run("ip", "address", "delete", l.address.String(), "dev", l.name)
		l.address = netip.Prefix{}
	}
	if address != "" {
		l.host.Run("ip", "address", "add", address, "dev", l.name)
		l.address = netip.MustParsePrefix(address)
	}
}

// SetCarrier pulls the cable out or puts it back. Unlike Cut, the host notices.
func (l *Link) SetCarrier(on bool) {
	l.host.tb.Helper()
	state := "down"
	if on {
		state = "up"
	}
	l.network.fabric.Run("ip", "link", "set", l.port, state)
}

// Drop silently drops the frames that match an nftables expression, such as
// "meta l4proto udp". It replaces any earlier Drop, Lose or Cut.
func (l *Link) Drop(match string) {
	l.host.tb.Helper()
	l.filter(fmt.Sprintf(`
		chain from { type filter hook prerouting priority 0; iifname %[1]q %[2]s drop; }
		chain to { type filter hook postrouting priority 0; oifname %[1]q %[2]s drop; }`, l.port, match))
}

// Lose drops a share of the frames. The network's seed says which.
func (l *Link) Lose(percent int) {
	l.host.tb.Helper()
	const round = 1000
	var lost []string
	for _, frame := range l.network.dice().Perm(round)[:round*percent/100] {
		lost = append(lost, strconv.Itoa(frame))
	}
	l.Drop(fmt.Sprintf("numgen inc mod %d { %s }", round, strings.Join(lost, ", ")))
}

// Cut drops every frame.
func (l *Link) Cut() {
	l.host.tb.Helper()
	l.Drop("")
}

// Heal ends all loss and delay.
func (l *Link) Heal() {
	l.host.tb.Helper()
	if l.wire != nil {
		l.Delay(0, 0)
	}
	l.filter("")
}

// filter replaces the link's chains in one transaction.
func (l *Link) filter(chains string) {
	l.host.tb.Helper()
	cmd := l.network.fabric.Command("nft", "-f", "-")
	cmd.Stdin = strings.NewReader(fmt.Sprintf(
		"table bridge %[1]s\ndelete table bridge %[1]s\ntable bridge %[1]s {%[2]s\n}\n", l.port, chains))
	if _, err := output(cmd); err != nil {
		l.host.tb.Fatal(err)
	}
}
