package voice

import (
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/pion/rtp"
	"github.com/pion/transport/v5/packetio"
)

const talkersOffer = "v=0\r\no=- 1 2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\nm=audio 9 UDP/TLS/RTP/SAVPF 109\r\n" +
	"a=candidate:1 1 udp 1 127.0.0.1 9 typ host\r\na=rtpmap:109 OPUS/48000/2\r\n" +
	"a=extmap:3/sendonly urn:ietf:params:rtp-hdrext:ssrc-audio-level vad=on\r\n"

func TestOfferIsReadAndLosesItsCandidates(t *testing.T) {
	o, err := parseOffer(talkersOffer)
	if err != nil || !o.talks || o.opusType != 109 || o.levelID != 3 || o.streams != 1 || strings.Contains(o.sdp, "candidate") {
		t.Errorf("%+v, %v", o, err)
	}
}

func FuzzOffer(f *testing.F) {
	f.Add(talkersOffer)
	f.Fuzz(func(t *testing.T, text string) {
		if o, err := parseOffer(text); err == nil && (o.streams > 3 || strings.Contains(o.sdp, "\nm=video")) {
			t.Errorf("accepted %+v", o)
		}
	})
}

func TestUplinkTakesOneSourceOfOpusAndReportsItsLoss(t *testing.T) {
	u, o := uplink{allowance: newAllowance()}, offer{opusType: 111}
	send := func(seq uint16, ssrc uint32, payloadType uint8, size int) bool {
		header := rtp.Header{Version: 2, SequenceNumber: seq, SSRC: ssrc, PayloadType: payloadType}
		raw, _ := rtp.Packet{Header: header, Payload: make([]byte, size)}.Marshal()
		_, ok := u.accept(raw, &o, time.Now())
		return ok
	}
	if !send(65530, 7, 111, 80) || send(1, 8, 111, 80) || send(1, 7, 96, 80) || send(1, 7, 111, 1200) || send(1, 7, 111, 0) {
		t.Error("the wrong packets were accepted")
	}
	u.report()
	send(65531, 7, 111, 80)
	u.report()
	for _, seq := range []uint16{65532, 65535, 3, 1} {
		send(seq, 7, 111, 80)
	}
	if report, _ := u.report(); report.Reports[0].FractionLost != 128 || report.Reports[0].LastSequenceNumber != 65536+3 {
		t.Errorf("after losing 4 of 8: %v", report)
	}
}

func TestFloodgateCountsEachSenderEachSecond(t *testing.T) {
	gate, now := newFloodgate(nil), time.Now()
	from := func(port int) netip.AddrPort { return netip.AddrPortFrom(netip.IPv6Loopback(), uint16(port)) }
	for range maxDatagrams {
		gate.admits(from(1), now)
	}
	for port := 2; port < 2*maxSenders; port++ {
		if !gate.admits(from(port), now) {
			t.Fatalf("sender %d paid for the others", port)
		}
	}
	if len(gate.counts) > maxSenders || gate.admits(from(1), now) || !gate.admits(from(1), now.Add(time.Second)) {
		t.Errorf("%d senders are counted, the first at %d", len(gate.counts), gate.counts[from(1)])
	}
}

func TestInventingSourcesEndsAConnection(t *testing.T) {
	p := newPeer("a", offer{}, slog.Default())
	for ssrc := range uint32(maxInlets + 1) {
		if p.ended.Load() {
			t.Fatalf("ended at source %d", ssrc)
		}
		p.newInlet(packetio.RTPBufferPacket, ssrc)
	}
	if !p.ended.Load() {
		t.Error("not ended")
	}
}

func TestCandidatesFollowTheAddressThatWasReached(t *testing.T) {
	machine := func() (addrs []net.Addr, _ error) {
		for _, ip := range []string{"127.0.0.1", "192.168.1.5", "10.8.0.1", "fe80::1", "fd00::5"} {
			addrs = append(addrs, &net.IPNet{IP: net.ParseIP(ip), Mask: net.CIDRMask(120, 128)})
		}
		return addrs, nil
	}
	for via, want := range map[string]string{
		"10.8.0.1":    "[10.8.0.1]",
		"169.254.1.2": "[169.254.1.2]",
		"127.0.0.1":   "[127.0.0.1 192.168.1.5 10.8.0.1 fd00::5]",
		"fe80::1":     "[192.168.1.5 10.8.0.1 fd00::5]",
		"fd00::5":     "[192.168.1.5 10.8.0.1 fd00::5]",
	} {
		if got := fmt.Sprint(candidates(netip.MustParseAddr(via), machine)); got != want {
			t.Errorf("by %s: got %s, want %s", via, got, want)
		}
	}
}

func TestASocketThatPionHasClosedIsOpenedAgain(t *testing.T) {
	loopback := netip.MustParseAddr("127.0.0.1")
	s, err := listen(netip.AddrPortFrom(loopback, 0))
	if err != nil {
		t.Fatal(err)
	}
	defer s.close()
	s.udp[loopback].mux.Close()

	l, err := s.lease(loopback)
	if err != nil {
		t.Fatal(err)
	}
	defer l.release()
	if s.udp[loopback].mux.IsClosed() {
		t.Error("a new connection was given the closed socket")
	}
}
