// Package voicetest is a stand-in for a browser on voice: a real WebRTC connection whose packets carry labels
// in place of sound, so that a test can tell who was heard, and how late.
package voicetest

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"sync"
	"time"

	"github.com/pion/rtp"
	"github.com/pion/webrtc/v4"
)

// Levels to speak at, in dBov.
const (
	Loud   = -10
	Normal = -25
	Hush   = -80
)

// Frame is the time between two packets of a talker.
const Frame = 20 * time.Millisecond

// payloadSize is that of 20 ms of speech at 32 kbit/s.
const payloadSize = 80

// Options describes a peer. The zero value listens to three streams over UDP, on loopback alone.
type Options struct {
	// Name labels what the peer says. Without one it has no microphone.
	Name string
	// Streams is how many streams it asks for, if not three.
	Streams int
	// TCP has it use TCP alone.
	TCP bool
	// AnyAddress lets it use addresses beyond loopback. It is for network namespaces.
	AnyAddress bool
	// Stamped has it measure each packet's Transit. It needs Linux, and UDP on loopback.
	Stamped bool
	// OnPacket is called for each packet that it hears, from one goroutine for each stream.
	OnPacket func(Packet)
}

// Packet is a packet that was heard.
type Packet struct {
	Talker string
	// Number counts the talker's packets from 1.
	Number uint32
	// Delay runs from the talker's Say until this peer has read and decrypted the packet, and Transit only until
	// it was waiting at this peer's socket. Without a stamp they are the same.
	Delay, Transit time.Duration
	// Header is as the relay sent it.
	Header rtp.Header
}

// Peer is a connection to a relay.
type Peer struct {
	options    Options
	conn       *webrtc.PeerConnection
	stamped    *stampedSocket
	microphone *webrtc.TrackLocalStaticRTP
	sender     *webrtc.RTPSender
	levelID    uint8
	connected  chan struct{}
	ended      chan struct{}

	mu    sync.Mutex // Guards said and heard.
	said  uint32
	heard map[string]int
}

// Dial makes an offer, has exchange trade it for an answer, and waits until it is connected.
func Dial(ctx context.Context, options Options, exchange func(offer string) (answer string, err error)) (*Peer, error) {
	p := &Peer{options: options, connected: make(chan struct{}), ended: make(chan struct{}), heard: map[string]int{}}
	if err := p.connect(ctx, exchange); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return p, nil
}

// Say sends one packet at a level in dBov.
func (p *Peer) Say(level int) error {
	p.mu.Lock()
	p.said++
	number := p.said
	p.mu.Unlock()

	payload := make([]byte, 0, payloadSize)
	payload = binary.BigEndian.AppendUint32(payload, number)
	payload = binary.BigEndian.AppendUint64(payload, uint64(time.Now().UnixNano()))
	payload = append(payload, byte(len(p.options.Name)))
	payload = append(payload, p.options.Name...)
	packet := rtp.Packet{
		Header:  rtp.Header{Version: 2, SequenceNumber: uint16(number), Timestamp: number * 960},
		Payload: payload[:max(len(payload), payloadSize)],
	}
	if err := packet.SetExtension(p.levelID, []byte{byte(-level)}); err != nil {
		return err
	}
	return p.microphone.WriteRTP(&packet)
}

// Talk says a packet every Frame, until ctx or the connection ends.
func (p *Peer) Talk(ctx context.Context, level int) {
	ticker := time.NewTicker(Frame)
	defer ticker.Stop()
	for p.Say(level) == nil {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		case <-p.ended:
			return
		}
	}
}

// Heard is how many packets of a talker have arrived.
func (p *Peer) Heard(talker string) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.heard[talker]
}

// Ended is closed once either side has closed the connection, or it has failed.
func (p *Peer) Ended() <-chan struct{} { return p.ended }

// Sender is the microphone's sender, for tests that read its feedback.
func (p *Peer) Sender() *webrtc.RTPSender { return p.sender }

// Close hangs up.
func (p *Peer) Close() (err error) {
	if p.conn != nil {
		err = p.conn.GracefulClose()
	}
	if p.stamped != nil {
		p.stamped.Close()
	}
	return err
}

func (p *Peer) listen(track *webrtc.TrackRemote, _ *webrtc.RTPReceiver) {
	const label = 13 // The number, the time and the length of the name.
	buf := make([]byte, 1500)
	var packet rtp.Packet
	for {
		n, _, err := track.Read(buf)
		if err != nil {
			return
		}
		now := time.Now()
		if packet.Unmarshal(buf[:n]) != nil || len(packet.Payload) < label {
			continue
		}
		name := packet.Payload[label:]
		talker := string(name[:min(int(packet.Payload[label-1]), len(name))])
		if p.options.OnPacket != nil {
			sent := time.Unix(0, int64(binary.BigEndian.Uint64(packet.Payload[4:])))
			arrived := now
			if p.stamped != nil {
				arrived = cmp.Or(p.stamped.takeStamp(&packet.Header), now)
			}
			p.options.OnPacket(Packet{talker, binary.BigEndian.Uint32(packet.Payload), now.Sub(sent), arrived.Sub(sent), packet.Header})
		}
		p.mu.Lock()
		p.heard[talker]++
		p.mu.Unlock()
	}
}
