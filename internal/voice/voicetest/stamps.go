package voicetest

import (
	"encoding/binary"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/pion/rtp"
)

// stampedSocket notes when the kernel had each RTP packet ready. What comes after that is the listener's own
// work, which a phone does on a processor of its own. It has one reader.
type stampedSocket struct {
	*net.UDPConn
	control [64]byte

	mu      sync.Mutex // Guards arrived.
	arrived map[packetID]time.Time
}

type packetID struct {
	ssrc uint32
	seq  uint16
}

func newStampedSocket() (*stampedSocket, error) {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, err
	}
	if err := askForStamps(conn); err != nil {
		conn.Close()
		return nil, err
	}
	return &stampedSocket{UDPConn: conn, arrived: map[packetID]time.Time{}}, nil
}

// ReadFromAddrPort and WriteToAddrPort are what pion uses, where it finds them.
func (s *stampedSocket) ReadFromAddrPort(buf []byte) (int, netip.AddrPort, error) {
	n, controlSize, _, from, err := s.ReadMsgUDPAddrPort(buf, s.control[:])
	// SRTP leaves the header in the clear.
	if err == nil && n >= 12 && buf[0]>>6 == 2 && buf[1]&0x7f == uint8(Opus().PayloadType) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.arrived[packetID{binary.BigEndian.Uint32(buf[8:]), binary.BigEndian.Uint16(buf[2:])}] = stampIn(s.control[:controlSize])
	}
	return n, from, err
}

func (s *stampedSocket) WriteToAddrPort(buf []byte, to netip.AddrPort) (int, error) {
	return s.WriteToUDPAddrPort(buf, to)
}

// takeStamp is zero for a packet that the kernel did not stamp.
func (s *stampedSocket) takeStamp(header *rtp.Header) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := packetID{header.SSRC, header.SequenceNumber}
	defer delete(s.arrived, id)
	return s.arrived[id]
}
