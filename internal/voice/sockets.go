package voice

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/pion/ice/v4"
	"golang.org/x/net/netutil"
)

const (
	// socketBuffer rides out a pause of the whole process, such as a slow SD card causes.
	socketBuffer = 1 << 20
	// tcpBacklog is about a second of speech. A listener that is further behind loses packets and stalls nobody.
	tcpBacklog = 16 << 10
	// tcpPatience is how long a TCP connection has to show that it belongs to an offer.
	tcpPatience = 3 * time.Second
)

// sockets is the relay's one port. TCP has a single listener. UDP has a socket for each address in use,
// because a reply must leave from the address that was asked, and on a machine with two the kernel would
// choose for itself.
type sockets struct {
	addr netip.AddrPort
	tcp  *ice.TCPMuxDefault

	mu  sync.Mutex // Guards udp.
	udp map[netip.Addr]*udpSocket
}

type udpSocket struct {
	mux   *ice.UDPMuxDefault
	users int
}

func listen(addr netip.AddrPort) (*sockets, error) {
	s, err := listenOnce(addr)
	// The port that is free for TCP may be taken for UDP.
	for tries := 0; err != nil && addr.Port() == 0 && tries < 10; tries++ {
		s, err = listenOnce(addr)
	}
	return s, err
}

func listenOnce(addr netip.AddrPort) (*sockets, error) {
	listener, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(addr))
	if err != nil {
		return nil, err
	}
	bound, err := netip.ParseAddrPort(listener.Addr().String())
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	s := &sockets{addr: bound, udp: map[netip.Addr]*udpSocket{}}
	if err := s.claimUDP(); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	s.tcp = ice.NewTCPMuxDefault(ice.TCPMuxParams{
		Listener:       netutil.LimitListener(listener, 2*maxPeers),
		Logger:         silentLogs().NewLogger(""),
		ReadBufferSize: 8, WriteBufferSize: tcpBacklog,
		FirstStunBindTimeout: tcpPatience, AliveDurationForConnFromStun: tcpPatience,
	})
	return s, nil
}

// claimUDP finds out at the start whether the port is free, and keeps it if the address is known already.
func (s *sockets) claimUDP() error {
	if !s.addr.Addr().IsUnspecified() {
		_, err := s.openUDP(s.addr.Addr())
		return err
	}
	probe, err := net.ListenUDP("udp", &net.UDPAddr{Port: int(s.addr.Port())})
	if err != nil {
		return err
	}
	return probe.Close()
}

func (s *sockets) openUDP(addr netip.Addr) (*ice.UDPMuxDefault, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	socket := cmp.Or(s.udp[addr], &udpSocket{})
	// Pion closes the socket at any failed read, which on Windows one oversized datagram causes.
	if socket.mux == nil || socket.mux.IsClosed() {
		conn, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.AddrPortFrom(addr, s.addr.Port())))
		if err != nil {
			return nil, err
		}
		_, _ = conn.SetReadBuffer(socketBuffer), conn.SetWriteBuffer(socketBuffer) // The defaults will do.
		socket.mux = ice.NewUDPMuxDefault(ice.UDPMuxParams{UDPConn: newFloodgate(conn), Logger: silentLogs().NewLogger("")})
		s.udp[addr] = socket
	}
	socket.users++
	return socket.mux, nil
}

func (s *sockets) closeUDP(addr netip.Addr) {
	s.mu.Lock()
	defer s.mu.Unlock()
	socket := s.udp[addr]
	if socket == nil {
		return
	}
	if socket.users--; socket.users == 0 {
		_ = socket.mux.Close() // It never fails.
		delete(s.udp, addr)
	}
}

func (s *sockets) close() error {
	s.closeUDP(s.addr.Addr())
	return s.tcp.Close()
}

// lease opens the port on the addresses where a browser that reached via can send audio.
func (s *sockets) lease(via netip.Addr) (*lease, error) {
	l := &lease{sockets: s}
	var failures error
	for _, addr := range s.addressesFor(via.Unmap()) {
		mux, err := s.openUDP(addr)
		if err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		l.addrs, l.muxes = append(l.addrs, addr), append(l.muxes, mux)
	}
	if len(l.addrs) == 0 {
		return nil, errors.Join(fmt.Errorf("no address for audio beside %v", via), failures)
	}
	return l, nil
}

func (s *sockets) addressesFor(via netip.Addr) []netip.Addr {
	if !s.addr.Addr().IsUnspecified() {
		return []netip.Addr{s.addr.Addr()}
	}
	return candidates(via, net.InterfaceAddrs)
}

// candidates is via alone where that is sure to work. Otherwise the browser is behind a proxy on this machine,
// or came by an IPv6 address that it may not use for WebRTC, and is given every address to try.
func candidates(via netip.Addr, interfaceAddrs func() ([]net.Addr, error)) []netip.Addr {
	if via.Is4() && !via.IsLoopback() {
		return []netip.Addr{via}
	}
	var addrs []netip.Addr
	if via.IsLoopback() {
		addrs = append(addrs, via)
	}
	own, _ := interfaceAddrs() // If there are none, the caller says so.
	for _, a := range own {
		if prefix, err := netip.ParsePrefix(a.String()); err == nil && prefix.Addr().IsGlobalUnicast() {
			addrs = append(addrs, prefix.Addr())
		}
	}
	return addrs
}
